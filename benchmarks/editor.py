"""Measures the wiki's editor in Chromium: its download, its first face, and a key.

cardwright wiki --editor && python benchmarks/editor.py build/site GAME
"""

import gzip
import json
import shutil
import statistics
import subprocess
import sys
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

_SENTENCE = "It waits behind the door, and listens."
_TIME_A_KEY = """async ([text, pause]) => {
    const [box, preview] = [document.querySelector("#cw-form [name=flavor]"), document.getElementById("cw-preview")];
    const isDrawn = () => preview.dataset.state !== "waiting";
    box.value = text;
    const start = performance.now();
    box.dispatchEvent(new Event("input", {bubbles: true}));
    await new Promise((resolve) => {
        const watcher = new MutationObserver(() => isDrawn() && resolve(watcher.disconnect()));
        watcher.observe(preview, {attributeFilter: ["data-state"]});
    });
    await document.getElementById("cw-true-face").decode();
    const taken = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, pause));
    return taken / 1000;
}"""


class _Counting(SimpleHTTPRequestHandler):
    asked: set[str] = set()  # noqa: RUF012

    def log_message(self, *_: object) -> None:
        self.asked.add(self.translate_path(self.path))


def _seconds_until(page: Page, selector: str, start: float) -> float:
    page.locator(selector).wait_for(timeout=300_000)
    return time.perf_counter() - start


def _keys(page: Page, count: int, pause_ms: int) -> dict[str, float]:
    times = sorted(page.evaluate(_TIME_A_KEY, [_SENTENCE[:end], pause_ms]) for end in range(1, count + 1))
    return {"median": statistics.median(times), "most": times[-1]}


def measure(site: Path, game: str) -> dict[str, object]:
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Counting, directory=str(site)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.perf_counter()
        page.goto(f"http://127.0.0.1:{server.server_port}/{game}/write.html")
        page.locator("#cw-form [name=name]").first.fill("Lodger")
        found: dict[str, object] = {
            "can type": time.perf_counter() - start,
            "first face": _seconds_until(page, "#cw-true-face", start),
            "first findings": _seconds_until(page, "#cw-preview[data-state=checked]", start),
            "key": _keys(page, len(_SENTENCE), 100),
            "key, after a pause that starts the rules": _keys(page, 10, 400),
        }
        page.locator("#cw-form [name=flavor]").fill("A misspeling fetches the last dictionary.")
        page.locator("#cw-preview[data-state=checked]").wait_for()
    files = [Path(each).read_bytes() for each in _Counting.asked if "/editor/" in each]
    found["MB"] = sum(map(len, files)) / 1e6
    found["MB, gzipped"] = sum(len(gzip.compress(each, 6)) for each in files) / 1e6
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "cardwright", "check", "--game", game], capture_output=True, check=False)
    return found | {"cardwright check": time.perf_counter() - start}


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1]), sys.argv[2]), indent=1))

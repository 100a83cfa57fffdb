"""Times `cardwright serve`, from the save of a card to its new face at the address that its page uses."""

import re
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

_SAVES, _PAUSE, _POLL, _PATIENCE = 5, 0.5, 0.005, 120
_OPENER = build_opener(ProxyHandler({}))


def seconds_to_new_face(project: Path, card: Path) -> list[float]:
    """The saves come half a second apart, so the later ones are made while the wiki is being rebuilt."""
    command = [sys.executable, "-m", "cardwright", "serve", "--set", "bench", "--port", "0"]
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            if not (address := re.search(r"http://\S+", server.stdout.readline() if server.stdout else "")):
                sys.exit("`cardwright serve` did not start")
            page = f"{address[0]}{card.parent.parent.name}/cards/{card.stem}.html"
            face = urljoin(page, re.findall(r'<img[^>]* src="([^"]*/faces/[^"]*)"', _fetch(page).decode())[0])
            return [_timed_save(card, face) for _ in range(_SAVES)]
        finally:
            server.terminate()


def _fetch(address: str) -> bytes:
    with _OPENER.open(address, timeout=_PATIENCE) as response:
        return bytes(response.read())


def _timed_save(card: Path, face: str) -> float:
    time.sleep(_PAUSE)
    before, fields = _fetch(face), card.read_text(encoding="utf-8").partition("flavor:")[0]
    start = time.perf_counter()
    card.write_text(f"{fields}flavor: It was last seen at door {time.time_ns() // 1000 % 10**7}.\n", encoding="utf-8")
    while _fetch(face) == before:
        if time.perf_counter() - start > _PATIENCE:
            sys.exit(f"the face of {card} did not change")
        time.sleep(_POLL)
    return time.perf_counter() - start

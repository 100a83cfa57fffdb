"""A real browser and a static server, for any test that needs them."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}
SUB_PATH = "/some/project/"
# The first has no window of its own to draw, which makes it much quicker.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")


@contextmanager
def chromium():
    """Only one can be open at a time in a process, so a fixture that holds it lasts for a module at most."""
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)  # Only a test that fails waits so long, and a slow machine fails none.
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        try:
            yield browser
        finally:
            browser.close()


class _UnderSubPath(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path[len(SUB_PATH) - 1 :] if path.startswith(SUB_PATH) else "/no/such/file")

    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    """Yields the folder's address on loopback, with a final slash. It is under a sub-path, as on GitHub Pages."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_UnderSubPath, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


@contextmanager
def watched_page(browser, viewport=DESKTOP, allow_failures=False, **options):
    """A page that fails its test on a script error, a dialog, a failed response or a request to another host.

    Such a request is never sent. `options` go to Playwright's `new_context`.
    """
    faults = []

    def is_elsewhere(url):
        return urlsplit(url).hostname not in (None, "127.0.0.1", "localhost")

    def refuse(route):
        faults.append(f"asked another host for {route.request.url}")
        route.abort()

    def note(response):
        if response.status >= 400 and not allow_failures:
            faults.append(f"{response.status} for {response.url}")

    with browser.new_context(viewport=viewport, **options) as context:
        context.route(is_elsewhere, refuse)
        page = context.new_page()
        page.on("response", note)
        page.on("pageerror", lambda error: faults.append(f"script error: {error}"))
        page.on("dialog", lambda dialog: (faults.append(f"dialog: {dialog.message}"), dialog.dismiss()))
        yield page
    assert faults == []


def serious_findings(page):
    """What axe-core calls serious or critical, each with the first element at fault."""
    from axe_playwright_python.sync_playwright import Axe

    violations = Axe().run(page).response["violations"]
    serious = (each for each in violations if each["impact"] in ("serious", "critical"))
    return [(each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"]) for each in serious]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")

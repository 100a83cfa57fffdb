"""The real `serve` command, in a process of its own."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

PATIENCE = 120
WATCHMAN = "name: Night Watchman\ntype: creature\ncost: 2\ntext: Gain {gold} {{gold}}.\n"


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


class Served:
    def __init__(self, project, process, temporary):
        self.project, self.process, self.temporary = project, process, temporary
        self.url = process.stdout.readline().removeprefix("Serving on ").strip()
        self.port = urlsplit(self.url).port

    @contextmanager
    def _response(self, method, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, body, headers or {})
            with connection.getresponse() as response:
                yield response
        finally:
            connection.close()

    def request(self, method, path, body=None, headers=None):
        with self._response(method, path, body, headers) as response:
            response.body = response.read()
            return response

    def get(self, path):
        return self.request("GET", path).body

    def state(self, since=0):
        with self._response("GET", f"/_cardwright/events?since={since}") as response:
            return json.loads(response.readline().removeprefix(b"data: "))

    def settled(self, condition=lambda state: True, since=0):
        """The state, once no build is under way and it meets the condition."""
        return until(lambda: not (state := self.state(since))["building"] and condition(state) and state)


@contextmanager
def serving(project, *arguments):
    temporary, log = project.root.parent / "temporary", project.root.parent / "serve.log"
    temporary.mkdir(exist_ok=True)
    command = [sys.executable, "-m", "cardwright", "-C", str(project.root), "serve", "--port", "0", *arguments]
    options = {"env": os.environ | {"TMPDIR": str(temporary)}, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with log.open("wb") as errors, subprocess.Popen(command, stderr=errors, **options) as process:
        try:
            served = Served(project, process, temporary)
            assert served.port, log.read_text(encoding="utf-8")
            yield served
        finally:
            process.terminate()
    assert "Traceback" not in log.read_text(encoding="utf-8"), log.read_text(encoding="utf-8")

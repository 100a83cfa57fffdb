"""The running command: what it serves, to whom, and how it ends."""

import os
import sys
from pathlib import Path

import pytest

from cardwright.core.errors import CardwrightError
from cardwright.pipeline.serve import server
from cardwright.pipeline.serve.watching import watching_sources
from cardwright.pipeline.serve.worker_process import WorkerProcess
from pipeline.serve.serving_project import WATCHMAN, serving, until
from projects import Project

pytestmark = pytest.mark.slow

FACE = "/demo/faces/night-watchman.svg"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    project = Project.demo(tmp_path_factory.mktemp("served") / "project")
    earlier = project.write("build/site/index.html", "From an earlier build.")
    with serving(project) as served:
        yield served
        served.process.terminate()
        served.process.communicate(timeout=60)  # Its output ends only when every process that shares it has gone.
        assert served.process.wait() == 0
    assert list(served.temporary.iterdir()) == []
    assert sorted(each.name for each in (project.root / "build").iterdir()) == [".cache", "site"]
    assert earlier.read_text(encoding="utf-8") == "From an earlier build."


def test_every_page_says_that_it_is_served(served):
    for path, status in (("/", 200), ("/demo/cards/night-watchman.html", 200), ("/no/such/page.html", 404)):
        response = served.request("GET", path)
        assert response.status == status
        assert response.body.count(b'<meta name="cardwright-serve" content="/_cardwright/">') == 1


def test_a_save_by_renaming_changes_the_face(served):
    before = served.get(FACE)
    draft = served.project.write("cards/demo/core/.night-watchman.yaml.tmp", WATCHMAN.format(gold=41))
    draft.replace(draft.with_name("night-watchman.yaml"))
    assert b"Gain 41" in until(lambda: (face := served.get(FACE)) != before and face)
    until(lambda: b"Gain 41" in served.get("/demo/cards/night-watchman.html"))
    until(lambda: served.get("/demo/thumbnails/night-watchman.webp").startswith(b"RIFF"))


def test_folders_that_come_later_are_watched(served):
    served.project.card("name: Wolf\ntype: creature", set="later")
    for words in ("First words", "Second words"):
        served.project.write("site/about.md", f"# About\n\n{words}\n")
        until(lambda words=words: words.encode() in served.get("/about.html"))
    assert served.request("GET", "/demo/cards/wolf.html").status == 200
    (served.project.root / "cards/demo/later").rename(served.project.root / "put-away")
    until(lambda: served.request("GET", "/demo/cards/wolf.html").status == 404)
    assert served.request("GET", "/demo/faces/wolf.svg").status == 404


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_utf8_does_not_end_the_watching(demo):
    told = set()
    with watching_sources(demo.root, told.update):
        demo.write(os.fsdecode(b"cards/demo/core/caf\xe9.txt"), "")
        until(lambda: told)
        until(lambda: demo.card("name: Wolf") and "cards/demo/core/wolf.yaml" in told)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "127.0.0.1.rebound.example"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_other_sites_are_refused(served, headers):
    for method, path in (("GET", "/"), ("GET", FACE), ("GET", "/_cardwright/events"), ("POST", "/")):
        assert served.request(method, path, None, headers).status == 403


def test_its_own_pages_are_let_in_and_nothing_is_shared(served):
    own = {"Origin": served.url.rstrip("/"), "Sec-Fetch-Site": "same-origin"}
    response = served.request("GET", "/", None, own)
    assert (response.status, response.headers["X-Frame-Options"]) == (200, "DENY")
    assert not [name for name in response.headers if name.lower().startswith("access-control")]
    assert served.request("POST", "/", None, own).status == 405


def test_nothing_outside_the_site_is_served(served):
    (site,) = served.temporary.glob("cardwright-serve-*/site")
    secret = site.parent / "secret.txt"
    secret.write_text("confidential", encoding="utf-8")
    (site / "link.txt").symlink_to(secret)
    for path in (
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/..%2fsecret.txt",
        "/..%5csecret.txt",
        f"/{secret}",
        "/link.txt",
        "/%00",
        "/" + "x" * 5000,
        "/_cardwright/../../secret.txt",
    ):
        response = served.request("GET", path)
        assert (response.status, b"confidential" in response.body) == (404, False)


def test_a_busy_port_is_named_or_passed_over(served, monkeypatch):
    with pytest.raises(CardwrightError, match=f"port {served.port} is in use"):
        server.listening(served.port, None, None)
    monkeypatch.setattr(server, "_USUAL_PORTS", [served.port])
    with server.listening(None, None, None) as other:
        host, port = other.server_address
        assert (host, port == served.port) == ("127.0.0.1", False)


class Mortal:
    def process(self):
        yield os.getpid()

    def die(self):
        os._exit(1)


def test_a_helper_that_dies_is_started_again(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent)
    helper = WorkerProcess("test_server", "Mortal")
    try:
        first = list(helper.ask("process"))
        with pytest.raises(CardwrightError, match="died"):
            list(helper.ask("die"))
        assert list(helper.ask("process")) != first
    finally:
        helper.close()

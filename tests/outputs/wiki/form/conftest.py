import pytest

from browsing import chromium, served
from outputs.wiki.form.form_filling import opened, workshop
from outputs.wiki.showcase import make_wiki


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def relics(tmp_path_factory):
    project = workshop(tmp_path_factory.mktemp("workshop"))
    make_wiki(project)
    return project


@pytest.fixture(scope="module")
def address(relics):
    with served(relics.root / "build/site") as home:
        yield f"{home}demo/write.html"


@pytest.fixture
def form(browser, address):
    with opened(browser, address, permissions=["clipboard-read", "clipboard-write"]) as filled:
        yield filled

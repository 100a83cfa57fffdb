import pytest

from browsing import chromium, served
from editing import runtime
from outputs.wiki.form.form_filling import opened, workshop
from outputs.wiki.showcase import make_wiki

CLIPBOARD = ["clipboard-read", "clipboard-write"]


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
    """With no editor, so that it opens at once."""
    with opened(browser, address, permissions=CLIPBOARD) as filled:
        yield filled


@pytest.fixture(scope="module")
def editor_page(browser, tmp_path_factory):
    """One for a whole module, since Cardwright takes seconds to start in it."""
    site = make_wiki(workshop(tmp_path_factory.mktemp("editor")), runtime=runtime())
    with served(site) as home, opened(browser, f"{home}demo/write.html", permissions=CLIPBOARD) as filled:
        filled.fill(name="Typed while it loads")
        filled.checked()
        assert filled.file[0].endswith("/typed-while-it-loads.yaml")
        yield filled


@pytest.fixture
def editor(editor_page):
    editor_page.open_draft({})
    return editor_page

"""The examples in the manual do what it says."""

import json
import re
import runpy

import pytest

from projects import REPOSITORY, Project

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md"))]


def blocks(page):
    return re.findall(r"(?ms)^```\w*\n(.*?)^```", (REPOSITORY / page).read_text(encoding="utf-8"))


def write_named_blocks(project, page):
    """The blocks whose first line is a comment that names a file."""
    for block in blocks(page):
        if named := re.match(r"(?:# |<!-- )((?:games|cards)/\S+)", block):
            project.write(named[1], block)


@pytest.mark.slow
def test_the_readme_shows_the_real_message(tmp_path):
    project = Project.shipped(tmp_path, "backrooms")
    write_named_blocks(project, "README.md")
    shown = next(block for block in blocks("README.md") if block.startswith("$ ")).partition("\n")[2]
    assert project.run("check", "cards").stdout.startswith(shown)


@pytest.mark.slow
def test_the_small_game_builds_with_no_code_and_no_warning(tmp_path):
    project = Project(tmp_path, "tides")
    write_named_blocks(project, "docs/guides/games.md")
    done = project.run("build", "--strict")
    assert done.returncode == 0, done.stdout + done.stderr
    made = ("packs/tides/png/reef-crab.png", "print/tides.pdf", "site/tides/cards/reef-crab.html")
    assert all((tmp_path / "build" / path).is_file() for path in made)


def test_the_phrasebook_example_gives_the_effects_shown(demo):
    phrasebook, effects = blocks("docs/guides/phrasebook.md")[2:4]
    demo.write("games/demo/phrasebook.yaml", phrasebook)
    demo.card("name: Zap\ntype: spell\ntext: If you have no cards, deal 2 damage to an opposing creature.", id="zap")
    assert demo.pack_json()["cards"][-1]["text"]["effects"] == json.loads(effects)


def test_the_house_rule_example_finds_its_offence(demo):
    demo.write("games/demo/rules.yaml", blocks("docs/guides/house-rules.md")[0])
    demo.card("name: Zap\ntype: spell\ncost: 0")
    assert demo.findings() == [("free-spell", 3)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)
    targets = [(page.parent / path if path else page, anchor) for path, anchor in links]
    assert [
        (file.name, anchor) for file, anchor in targets if not file.exists() or (anchor and anchor not in anchors(file))
    ] == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_index_lists_every_page():
    index = (REPOSITORY / "docs/README.md").read_text(encoding="utf-8")
    pages = [page.relative_to(REPOSITORY / "docs").as_posix() for page in PAGES if page.name != "README.md"]
    assert [page for page in pages if f"]({page})" not in index] == []


def test_the_generated_pages_are_current():
    for name, text in runpy.run_path(str(REPOSITORY / "docs/generate.py"))["pages"]().items():
        assert (REPOSITORY / "docs/reference" / name).read_text(encoding="utf-8") == text, "run `python3 tasks.py docs`"

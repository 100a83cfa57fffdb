"""The rulebook's page, read from the HTML that MkDocs makes of it."""

import pytest
from lxml import html

from cardwright.pipeline.building import build
from cardwright.support.workers import silent
from projects import Project

BOOK = r"""
# How to play

## First <b>steps</b>

Pay 2{gold} for the [[Night Watchman]].

- Not <script>x</script> _a_ \{: .x\}

3. **Three.**

> [!RULING] The *first* tie
> | Roll | Winner |
> |---|---|
> | 1 | a\|b |
>
> 1. Roll again for the [[Night Watchman]].

> [!GLOSSARY]
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project.demo(tmp_path_factory.mktemp("rulebook"))
    project.write("games/demo/rulebook.md", BOOK)
    build(project.check(), ["wiki"], "a4", silent)
    return project.root / "build/site"


def article(site, name):
    return html.fromstring((site / name).read_text(encoding="utf-8")).find(".//article")


def texts(element, path):
    return [" ".join(each.text_content().split()) for each in element.xpath(path)]


def test_the_games_page_leads_to_the_book(site):
    assert "demo/rulebook.html" in article(site, "demo.html").xpath(".//a/@href")


def test_links_and_icons_lead_somewhere(site):
    page = article(site, "demo/rulebook.html")
    targets = page.xpath(".//a/@href | .//img/@src")
    assert {"cards/night-watchman.html", "keywords/ambush.html", "icons/gold.svg", "#first-b-steps-b"} <= set(targets)
    for target in targets:
        assert page.xpath(f".//*[@id='{target[1:]}']") if target[0] == "#" else (site / "demo" / target).is_file()


def test_text_stays_text(site):
    page = article(site, "demo/rulebook.html")
    assert texts(page, ".//h1 | .//h2") == ["How to play", "First <b>steps</b>"]
    assert texts(page, ".//ul/li") == ["Not <script>x</script> _a_ {: .x}"]
    assert texts(page, ".//ol[@start='3']/li/strong") == ["Three."]


def test_a_ruling_is_marked_as_ours(site):
    (ruling,) = article(site, "demo/rulebook.html").find_class("cw-ruling")
    assert texts(ruling, "./p[@class='admonition-title']") == ["Our ruling: The first tie"]
    assert texts(ruling, ".//td | .//li/a") == ["1", "a|b", "Night Watchman"]

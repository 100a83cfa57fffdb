"""The rulebook's page, read from the HTML that MkDocs makes of it."""

import pytest
from lxml import html
from markdown import markdown

from cardwright.outputs.wiki.markdown import TextWriter
from cardwright.outputs.wiki.rulebook import RulebookWriter
from outputs.wiki.showcase import article, texts

pytestmark = pytest.mark.slow


def test_the_games_page_leads_to_the_book(site):
    assert "demo/rulebook.html" in article(site, "demo").xpath(".//a/@href")


def test_links_and_icons_lead_somewhere(site):
    (page,) = article(site, "demo/rulebook").find_class("cw-rulebook")
    targets = page.xpath(".//a[not(@class='md-button')]/@href | .//img/@src")
    assert {"cards/night-watchman.html", "keywords/ambush.html", "icons/gold.svg", "#first-b-steps-b"} <= set(targets)
    for target in targets:
        assert page.xpath(f".//*[@id='{target[1:]}']") if target[0] == "#" else (site / "demo" / target).is_file()


def test_text_stays_text(site):
    page = article(site, "demo/rulebook")
    assert texts(page, ".//h1 | .//h2") == ["How to play", "First <b>steps</b>"]
    assert texts(page, ".//ul/li") == ["Not <script>x</script> _a_ {: .x}"]
    assert texts(page, ".//ol[@start='3']/li/strong") == ["Three."]


def test_a_ruling_is_marked_as_ours(site):
    (ruling,) = article(site, "demo/rulebook").find_class("cw-ruling")
    assert texts(ruling, "./p[@class='admonition-title']") == ["Our ruling: The first tie"]
    assert texts(ruling, ".//td | .//li/a") == ["1", "a|b", "Night Watchman"]


def test_a_marked_ruling_leads_to_its_note_and_the_index_to_its_section(demo):
    book = "# Learn\n\n## Ties\n\nA **draw** stands.^[<b>Ties</b>]\n\n# More\n\n> [!RULINGS]\n\n> [!INDEX]"
    demo.write("games/demo/rulebook.md", f"# Demo\n\n{book}")
    pack = demo.pack()
    body = RulebookWriter(TextWriter(pack)).body(pack.contents.rulebook)
    page = html.fromstring(markdown(body, extensions=["attr_list", "md_in_html"]))
    assert texts(page, ".//h2 | .//h3") == ["Learn", "Ties", "More"]
    (mark,) = page.find_class("cw-mark")
    assert page.get_element_by_id(mark.get("href")[1:]).text_content() == "<b>Ties</b> Ties"
    assert (texts(page, ".//ul/li")[0], page.xpath(".//ul/li//@href")[0]) == ("Draw Ties", "#ties")

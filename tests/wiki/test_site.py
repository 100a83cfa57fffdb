"""The wiki, read from the HTML that MkDocs makes of it."""

import json
import shutil
import subprocess
import sys
from urllib.parse import unquote, urlsplit

import pytest
from lxml import html

from cardwright.model.errors import CardwrightError
from cardwright.pipeline.building import build
from cardwright.support.workers import silent
from projects import REPOSITORY, Project

NAMES = [
    "<script>",
    "{{ 7*7 }}",
    "a|b",
    "[x](y)",
    "*a* _b_ `c`",
    "1. One #",
    "&amp; \\ {: .x}",
    '"><img src=x>',
    "--- !!! note",
    "https://example.com",
]


def make_wiki(project, **scope):
    checked = project.check(**scope)
    assert [each for each in checked.diagnostics if each.severity == "error"] == []
    build(checked, ["wiki"], "a4", silent)
    return project.root / "build/site"


def page(site, name):
    file = next(each for each in (site / f"{name}.html", site / name / "index.html") if each.is_file())
    return html.fromstring(file.read_text(encoding="utf-8"))


def article(site, name):
    return page(site, name).find(".//article")


def words(element):
    return " ".join(element.text_content().split())


def tiles(element):
    return element.xpath(".//div[contains(@class, 'cw-gallery')]//img/@alt")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project.demo(tmp_path_factory.mktemp("wiki"))
    project.define("""
        banned: [wolf]
        origins: [{title: The Old Game, author: Ada, url: "https://example.com/old_(game)", license: CC BY 4.0}]
        vocabularies: {when: {arrive: {name: On Arrival}}}
        fields:
          abilities:
            description: Its abilities.
            type: array
            items:
              type: object
              properties:
                trigger: {description: When., vocabulary: when}
                text: {description: What., format: rules-text}
        types: {spell: {optional: [cost, rarity, text, abilities]}}
    """)
    project.card("""
        name: Wolf
        type: spell
        cost: 0
        rarity: rare
        text: Give [[Night Watchman]] Ambush. ~ *isn't* worth 2 {gold}.
        abilities: [{trigger: arrive, text: Howl.}]
        flavor: "    Hush."
        author: Bo
        artist: Cy
        source: javascript:alert(1)
        rulings: [It stacks., {text: Only once., date: 2026-02-03}]
        errata: [{date: 2026-01-02, was: <b>Old</b>, note: Cheaper.}]
    """)
    project.write("cards/demo/promo/set.yaml", "name: Promo\nreleased: 2026-05-06\nreprints: [{id: wolf, number: 7}]")
    for number, name in enumerate(NAMES):
        project.card(
            f"name: {json.dumps(name)}\ntype: land\ntext: See ~\nauthor: {json.dumps(name)}", f"odd-{number}", "odd"
        )
    for name in ("index", "readme", "café"):
        project.card(f"name: The {name}\ntype: land", name, "index")
    return make_wiki(project)


def test_a_cards_page_has_its_rules_facts_and_history(site):
    wolf = article(site, "demo/cards/wolf")
    assert [[words(cell) for cell in row] for row in wolf.iter("tr")] == [
        ["Type", "Spell"],
        ["Cost", "0"],
        ["Rarity", "Rare"],
        ["Author", "Bo"],
        ["Artist", "Cy"],
        ["Source", "javascript:alert(1)"],
        ["Licence", "CC0 1.0"],
    ]
    for expected in (
        "Banned This card may not be played.",
        "Give Night Watchman Ambush. Wolf isn’t worth 2 .",
        "On Arrival: Howl.",
        "Rulings It stacks. Only once. (2026-02-03)",
        "2026-01-02: Cheaper. Was: <b>Old</b>",
        "Promo, number 7",
        "Based on The Old Game, by Ada (CC BY 4.0). Demo is shared under CC0 1.0.",
    ):
        assert expected in words(wolf)
    links = {words(link): link.get("href") for link in wolf.iter("a")}
    assert (links["Night Watchman"], links["Ambush"]) == ("night-watchman.html", "../keywords/ambush.html")
    assert "javascript:alert(1)" not in links
    assert wolf.xpath(".//img[@class='cw-icon']/@alt | .//p[@class='cw-flavor']/text()") == ["Gold", "Hush."]


def test_sets_keywords_and_bans_list_their_cards(site):
    assert tiles(article(site, "demo/sets/core")) == ["Night Watchman", "Wolf"]
    promo = article(site, "demo/sets/promo")
    assert promo.xpath(".//img/@src") == ["../thumbnails/wolf.promo.webp"]
    assert "1 card, released 2026-05-06" in words(promo)
    assert tiles(article(site, "demo/keywords/ambush")) == ["Night Watchman", "Wolf"]
    assert "It ignores X damage." in words(article(site, "demo/keywords/guard"))
    assert "Banned cards Wolf" in words(article(site, "demo"))


@pytest.mark.parametrize("number", range(len(NAMES)))
def test_a_name_is_shown_exactly_as_it_was_typed(site, number):
    name, whole = NAMES[number], page(site, f"demo/cards/odd-{number}")
    card = whole.find(".//article")
    assert (words(card.find(".//h1")), whole.findtext(".//title")) == (name, f"{name} - Cards")
    assert card.xpath(".//img/@alt") == [name]
    assert ["Author", name] in [[words(cell) for cell in row] for row in card.iter("tr")]
    assert f"See {name}".replace('"', "“") in words(card)
    assert name in tiles(article(site, "demo/sets/odd"))
    assert not card.xpath(".//script | .//code | .//em")


def test_ids_that_mkdocs_treats_specially_get_their_pages(site):
    for name in ("index", "readme", "café"):
        assert words(article(site, f"demo/cards/{name}").find(".//h1")) == f"The {name}"
    assert len(tiles(article(site, "demo/sets/index"))) == 3


def test_every_link_leads_to_a_file_and_nothing_is_loaded_from_elsewhere(site):
    for file in set(site.rglob("*.html")) - {site / "404.html"}:
        for element, _, link, _ in html.parse(file).getroot().iterlinks():
            address = urlsplit(link)
            if address.netloc:
                assert element.tag == "a", link
            elif address.path:
                assert (file.parent / unquote(address.path)).is_file(), (file, link)


def test_plain_mkdocs_builds_the_same_pages_from_the_root(demo):
    shutil.copy(REPOSITORY / "mkdocs.yml", demo.root)
    demo.write("site/index.md", "# Welcome\n\n<!-- games -->\n\n[Rules](rules.md)")
    demo.write("site/rules.md", "# Rules")
    site = make_wiki(demo)
    assert tiles(article(site, "index")) == ["Night Watchman"]
    ours = {path: path.read_bytes() for path in site.rglob("*.html")}
    shutil.rmtree(site)
    done = subprocess.run([sys.executable, "-m", "mkdocs", "build", "--strict"], cwd=demo.root, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert {path: path.read_bytes() for path in site.rglob("*.html")} == ours


def test_a_game_called_index_leaves_the_home_page_alone(demo):
    for folder in ("games", "cards"):
        (demo.root / folder / "demo").rename(demo.root / folder / "index")
    site = make_wiki(demo)
    assert [words(article(site, name).find(".//h1")) for name in ("index", "index-game")] == ["Games", "Demo"]


@pytest.mark.parametrize(
    ("path", "content", "complaint"),
    [
        ("site/rules.md", "[Gone](gone.md)", r"gone\.md"),
        ("site/demo.md", "# Mine", r"site/demo\.md has the name of a page"),
        ("mkdocs.yml", "site_name: [", r"Correct mkdocs\.yml"),
    ],
)
def test_a_mistake_in_the_projects_own_pages_is_named(demo, path, content, complaint):
    demo.write(path, content)
    with pytest.raises(CardwrightError, match=complaint):
        make_wiki(demo)
    assert not (demo.root / "build/site").exists()

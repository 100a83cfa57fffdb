"""The gallery's queries, filters and views, in Chromium."""

import json
import re
from contextlib import contextmanager
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from browsing import chromium, served, watched_page
from outputs.wiki.showcase import NAMES

pytestmark = pytest.mark.slow

BEASTS = ["Bear", "Cub", "Élan"]


@pytest.fixture(scope="module")
def open_gallery(site):
    @contextmanager
    def opened():
        with watched_page(browser) as page:
            page.goto(f"{home}demo/gallery.html")
            yield page

    with chromium() as browser, served(site) as home:
        yield opened


@pytest.fixture
def page(open_gallery):
    with open_gallery() as page:
        yield page


@pytest.fixture(scope="module")
def shared_page(open_gallery):
    """For the tests that only type queries, since loading the page takes far longer."""
    with open_gallery() as page:
        yield page


def search(page, query):
    page.locator("#cw-query").fill(query)
    return found(page)


def found(page):
    return page.locator("#cw-results a").all_text_contents()


def address(page):
    return {key: value for key, (value,) in parse_qs(page.evaluate("location.search")[1:]).items()}


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("type:beast cost<=3 -keyword:ambush (text:draw or text:summon)", ["Cub"]),
        ("cub", ["Cub", "Bear"]),
        ("ELAN", ["Élan"]),
        ("T:Bea", BEASTS),
        ("type:spell,creature", ["Hex", "Night Watchman", "Wolf"]),
        ("cost > 3", ["Élan"]),
        ("cost=0 or cost=1 and type:beast", ["Cub", "Wolf"]),
        ("type:beast not (cost:1 OR cost:3)", ["Élan"]),
        ("power!=1", ["Bear", "Élan"]),
        ("power:x", ["Élan"]),
        ("power>=0", ["Bear", "Cub"]),
        ("power>cost", ["Bear"]),
        ("type:beast rarity>common", ["Bear"]),
        ("keyword:ambush", ["Bear", "Night Watchman"]),
        ("uses:ambush", ["Bear", "Night Watchman", "Wolf"]),
        ("keyword:howl", ["Élan", "Wolf"]),
        ('trigger:"On Arrival"', ["Wolf"]),
        ("text:“isn’t worth 2 gold”", ["Wolf"]),
        ("name=cu", []),
        ("set:promo is:banned number>=7 artist:cy flavor:hush", ["Wolf"]),
        ("number:007", ["Wolf"]),
        ("number:1", ["Bear"]),
        ("has:power", BEASTS),
        ("creates=cub deck:den", ["Bear"]),
        ("scenario:siege", ["Hex", "Night Watchman"]),
        *((f'name="{name}"', [name]) for name in NAMES[:4]),
        ("rules", ["R.U.L.E.S."]),
        ("nightwatchman", ["Night Watchman", "Wolf"]),
        ("isnt worth", ["Wolf"]),
        ('"guard 2"', ["Élan"]),
        ('"nothing moves" wall', ["R.U.L.E.S."]),
        ("rare beast", ["Bear"]),
        ("hush", ["Wolf"]),
        ("atchman", ["Night Watchman", "Wolf"]),
        ("ear", []),
        ("type:spell, creature", ["Hex", "Night Watchman", "Wolf"]),
        ("type:spell, creature, cost<1", ["Wolf"]),
        (r'name="\"><img src=x>"', ['"><img src=x>']),
    ],
)
def test_a_query_finds_its_cards(shared_page, query, names):
    assert len(search(shared_page, "")) == 20
    assert search(shared_page, query) == names
    assert shared_page.locator("#cw-problem").text_content() == ""


@pytest.mark.parametrize(
    ("query", "marked", "explanation"),
    [
        ("bear cots<3", "cots<3", "There is no field called “cots”. Did you mean “cost”?"),
        ("type:baest", "type:baest", "Did you mean “beast”?"),
        ("rarity:<script>", "rarity:<script>", "“rarity” is never “<script>”. Try common, rare."),
        ("cost<=many", "cost<=many", "is a number"),
        ("name>b", "name>b", "holds words"),
        ("cost<=", "cost<=", "needs a value"),
        ("a (b or c", "(", "never closed"),
        ("a b)", ")", "closes nothing"),
        ('text:"a card', '"a card', "never closed"),
        ("bear or", "or", "needs something to look for"),
        ("constructor:x", "constructor:x", "no field"),
        ("(" * 99, "(", "nested too deeply"),
    ],
)
def test_a_bad_query_is_explained_and_the_last_cards_stay(shared_page, query, marked, explanation):
    search(shared_page, "type:beast")
    assert search(shared_page, query) == BEASTS
    assert shared_page.locator("#cw-problem mark").text_content() == marked
    assert explanation in shared_page.locator("#cw-problem").text_content()


def test_filters_write_the_query_and_follow_it(page):
    search(page, "bear or wolf")
    page.get_by_role("checkbox", name="Beast").check()
    assert (address(page), found(page)) == ({"query": "(bear or wolf) type:beast"}, ["Bear", "Élan"])
    assert page.get_by_role("group", name="Type").locator("small").all_text_contents() == ["0", "1", "0", "2"]
    page.get_by_role("checkbox", name="Spell").press("Space")
    assert address(page) == {"query": "(bear or wolf) type:spell,beast"}
    search(page, "rarity:RARE cost:3")
    page.get_by_role("checkbox", name="Rare").uncheck()
    assert address(page) == {"query": "cost:3"}


def test_sorting_and_the_table_survive_a_reload(page):
    search(page, "type:beast or hex")
    page.get_by_label("Sort by").select_option("Power")
    assert found(page) == ["Cub", "Bear", "Élan", "Hex"]
    page.get_by_role("button", name="Table").click()
    for _ in range(2):
        page.get_by_role("button", name="Cost").click()
    assert address(page) == {"query": "type:beast or hex", "sort": "cost", "order": "desc", "view": "table"}
    page.reload()
    assert found(page) == ["Élan", "Bear", "Cub", "Hex"]
    assert page.locator("#cw-results td").all_inner_texts()[:6] == ["Élan", "Beast", "10", "Common", "Guard", "X"]
    assert set(NAMES) <= set(search(page, "set:odd"))


def test_of_ten_thousand_cards_only_those_near_the_screen_are_made(page, site):
    script = (site / "demo/gallery.js").read_text(encoding="utf-8")
    data = json.loads(json.loads(re.search(r"JSON\.parse\((.*)\)", script)[1]))
    for column, key in [
        *((data, key) for key in ("pages", "faces", "heights")),
        *((f, "values") for f in data["fields"]),
    ]:
        column[key] = (column[key] * 1000)[:10_000]
    next(field for field in data["fields"] if field["id"] == "cost")["values"] = list(range(10_000))
    body = f"window.cardwright = {{gallery: {json.dumps(data)}}}"
    page.route("**/demo/gallery.js", lambda route: route.fulfill(body=body), times=1)
    page.reload()
    expect(page.locator("#cw-count")).to_have_text("10,000 cards")
    assert page.locator("#cw-results img[loading=lazy]").count() == 48
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(page.locator("#cw-results img")).to_have_count(96)
    page.get_by_role("group", name="Cost").get_by_label("from").fill("9990")
    assert (address(page), len(found(page))) == ({"query": "cost>=9990"}, 10)
    expect(page.locator("#cw-more")).to_be_hidden()

"""What each page says, read from the HTML that MkDocs makes of it."""

import json
from types import SimpleNamespace

import pytest

from cardwright.outputs.wiki.scenario_pages import start_of
from cardwright.pack.json_form import from_json
from cardwright.pack.scenarios import PackClause, PackCounter, PackOp
from outputs.wiki.showcase import NAMES, REPO_URL, article, charts, links, texts, tiles, whole_page, words


def facts(page):
    return dict(zip(texts(page, ".//dt"), texts(page, ".//dd"), strict=True))


def test_a_cards_page_has_its_rules_facts_and_history(site):
    wolf = article(site, "demo/cards/wolf")
    assert facts(wolf) == {
        "Type": "Spell",
        "Cost": "0",
        "Rarity": "Rare",
        "Author": "Bo",
        "Artist": "Cy",
        "Source": "javascript:alert(1)",
        "Licence": "CC0 1.0",
        "File": "cards/demo/core/wolf.yaml",
    }
    for expected in (
        "Banned This card may not be played.",
        "Give Night Watchman Ambush. Wolf isn’t worth 2 .",
        "On Arrival: Howl.",
        "Rulings It stacks. Only once. (2026-02-03)",
        "2026-01-02: Cheaper. Was: <b>Old</b> and 2 for Gone.",
        "Core, Rare, picture by Cy",
        "Promo, number 7, Common, picture by CyListen.",
        "Based on The Old Game, by Ada (CC BY 4.0). Demo is shared under CC0 1.0.",
    ):
        assert expected in words(wolf)
    found = links(wolf)
    assert (found["Night Watchman"], found["Ambush"]) == ("night-watchman.html", "../keywords/ambush.html")
    assert found["Edit this card"] == f"{REPO_URL}/edit/trunk/cards/demo/core/wolf.yaml"
    assert "javascript:alert(1)" not in found
    assert wolf.xpath(".//img[@class='cw-icon']/@alt | .//p[@class='cw-flavor']/text()") == ["Gold", "Hush.", "Gold"]


def test_a_trigger_leads_to_its_meaning_and_an_entry_is_a_paragraph(site):
    assert links(article(site, "demo/cards/wolf"))["On Arrival"] == "../triggers/arrive.html"
    trigger = article(site, "demo/triggers/arrive")
    assert ("As it comes in." in words(trigger), tiles(trigger)) == (True, ["Wolf"])
    assert texts(article(site, "demo/cards/rules"), ".//p[strong]") == ["Wall: Nothing moves."]


def test_the_sites_search_knows_a_cards_facts_and_no_charts_numbers(site):
    index = json.loads((site / "search/search_index.json").read_bytes())["docs"]

    def indexed(page):
        return " ".join(each["text"] for each in index if each["location"].partition("#")[0] == f"demo/{page}.html")

    assert all(word in indexed("cards/elan") for word in ("Beast", "Guard 2", "Common"))
    assert "RULES" in indexed("cards/rules")
    assert "curve" not in indexed("sets/core") + indexed("decks/den")


def test_a_card_leads_to_what_it_creates_and_what_uses_it(site):
    bear, cub, watchman = (article(site, f"demo/cards/{id}") for id in ("bear", "cub", "night-watchman"))
    assert (tiles(bear, "Creates"), tiles(bear, "Created by")) == (["Cub"], [])
    assert (tiles(cub, "Creates"), tiles(cub, "Created by")) == ([], ["Bear"])
    assert (tiles(watchman, "Created by"), tiles(watchman, "Mentioned by")) == ([], ["Wolf"])
    assert "Decks <script> × 3" in words(cub)
    assert (links(watchman)["Siege"], "Siege" in links(cub)) == ("../scenarios/siege.html", False)
    assert cub.xpath(".//a[@rel='prev' or @rel='next']/@href") == ["bear.html", "elan.html"]


def test_sets_keywords_and_bans_list_their_cards(site):
    assert tiles(article(site, "demo/sets/core")) == ["Night Watchman", "Hex", "Wolf", "Bear", "Cub", "Élan"]
    promo = article(site, "demo/sets/promo")
    assert promo.xpath(".//img/@src") == ["../thumbnails/wolf.promo.webp"]
    assert "1 card, released 2026-05-06" in words(promo)
    assert tiles(article(site, "demo/keywords/ambush")) == ["Bear", "Night Watchman", "Wolf"]
    assert "It ignores X damage." in words(article(site, "demo/keywords/guard"))
    assert "Ambush 3 cards It strikes first." in words(article(site, "demo/keywords"))
    assert "Banned cards Wolf" in words(article(site, "demo"))


def test_a_set_has_charts_of_its_games_own_fields(site):
    drawn = charts(article(site, "demo/sets/core"))
    assert drawn[0].startswith("Cost curve. 0: 1; 1: 2; ")
    assert drawn[0].endswith("9: 0; 10: 1.")
    assert "Type. Beast: 3; Spell: 2; Creature: 1." in drawn
    assert charts(article(site, "demo/sets/odd")) == ["Type. Land: 10."]


def test_a_deck_has_its_list_and_a_curve_that_counts_copies(site):
    deck = article(site, "demo/decks/den")
    assert words(deck.find(".//h1")) == "<script>"
    assert "5 cards, plus 4 Land cards." in words(deck)
    rows = [texts(row, "td") for row in deck.xpath(".//tbody/tr")]
    assert rows == [*(["1", name] for name in NAMES[:4]), ["3", "Cub", "1"], ["2", "Bear", "3"]]
    assert texts(deck, ".//li") == ["2 × Cub", "2 × The index"]
    assert deck.get_element_by_id("cw-list").text.endswith("\n\nBeast (5)\n3 Cub\n2 Bear\n")
    assert charts(deck)[0] == "Cost curve. 1: 3; 2: 0; 3: 2."


def test_a_scenario_has_its_steps_its_map_and_what_a_variant_changes(site):
    siege = article(site, "demo/scenarios/siege")
    assert texts(siege, ".//ol/li") == ["Take a hero.", "Fill the cages."]
    assert "Variant: a|b More time. Losing, also: Dawn comes." in words(siege)
    contents = siege.xpath(".//p[@class='cw-contents']/a/@href")
    assert {"#setup", "#variant-long", "#map"} <= set(contents) <= {f"#{id}" for id in siege.xpath(".//@id")}
    assert siege.xpath(".//a[@download]/@href") == ["../../downloads/demo/scenarios/siege.pdf"]
    assert tiles(siege, "Cards: curse") == ["Hex"]
    (source,) = siege.xpath(".//img[@class='cw-map']/@src")
    assert "Step 2: curse" in (site / "demo/scenarios" / source).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("step", "start"),
    [
        ({"text": "Rest."}, "starts at 3"),
        ({"do": [{"op": "add", "counter": "dusk", "amount": 2}]}, "starts at 5"),
        ({"do": [{"op": "add", "counter": "dusk", "amount": -5, "per_player": 1}]}, "the number of players, less 2"),
        ({"text": "Roll a die, and add it to Dusk."}, "starts as step 1 of the set-up says"),
    ],
)
def test_a_counter_starts_where_set_up_leaves_it(step, start):
    text = step.get("text", "")
    clause = PackClause(text, text, effects=(), when=(), do=tuple(from_json(PackOp, op) for op in step.get("do", ())))
    assert start_of(PackCounter("dusk", "Dusk", 3), SimpleNamespace(setup=[clause])).endswith(start)


def test_the_house_wording_has_examples_and_linked_phrases(site):
    wording = article(site, "demo/wording")
    assert texts(wording, ".//li") == [
        "Summon a Cub. Bear",
        "Draw 2 cards. Cub",
        "act",
        "summon [a] card",
        "(draw / take) number cards",
        *("Common", "Rare", "On Arrival"),
    ]
    assert wording.get_element_by_id(links(wording)["act"][1:]).text == "Act"
    assert "What <happens>." in words(wording)


@pytest.mark.parametrize("number", range(len(NAMES)))
def test_a_name_is_shown_exactly_as_it_was_typed(site, number):
    name, card = NAMES[number], article(site, f"demo/cards/odd-{number}")
    assert words(card.find(".//h1")) == name
    assert whole_page(site, f"demo/cards/odd-{number}").findtext(".//title").rpartition(" - ")[0] == name
    assert card.xpath(".//img/@alt") == [name]
    assert facts(card)["Author"] == name
    assert f"See {name}".replace('"', "“") in words(card)
    assert set(texts(card, ".//a[@rel='prev' or @rel='next']")) <= set(NAMES)
    assert name in tiles(article(site, "demo/sets/odd"))
    assert not card.xpath(".//script | .//code | .//em")


def test_ids_that_mkdocs_treats_specially_get_their_pages(site):
    for name in ("index", "readme", "café"):
        assert words(article(site, f"demo/cards/{name}").find(".//h1")) == f"The {name}"
    assert len(tiles(article(site, "demo/sets/index"))) == 4

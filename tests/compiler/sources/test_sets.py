"""Cards, sets, reprints, errata and bans, from their files to the pack."""

import pytest

from compiler.sources.readback import HEAD, Read
from projects import Project


def packed(project):
    return {card["id"]: card for card in project.pack_json()["cards"]}


@pytest.mark.slow
def test_the_backrooms_example_cards(tmp_path):
    project = Project.shipped(tmp_path, "backrooms")
    lurker = """
        name: Stairwell Lurker
        type: entity
        faction: neutral
        rarity: common
        cost: 3
        atk: 2
        hp: 4
        cc: 1
        keywords: [Shield 1]
        abilities:
          - trigger: On Arrival
            text: Deal 2 damage to an opposing Entity. Draw a card.
        flavor: It is always one landing below you.
    """
    level = """
        name: Level 94
        type: level
        rarity: uncommon
        level: 94
        static: Entities have +1 ATK.
        encounter: Each player draws a card.
    """
    project.card(lurker, id="stairwell-lurker")
    project.card(level, id="level-94")
    project.card("name: Unknown\ntype: object\ncost: ?", id="unknown")
    project.card("name: Summons\ntype: phenomenon\ncost: 1\nabilities: Create 1 [[Unknown]].", id="summons")
    cards = packed(project)
    lurker, level = cards["stairwell-lurker"], cards["level-94"]
    names = ("set", "name", "type", "faction", "rarity", "cost", "atk", "hp", "cc")
    assert [lurker[name] for name in names] == ["core", "Stairwell Lurker", "entity", "neutral", "common", 3, 2, 4, 1]
    assert lurker["keywords"] == [{"id": "shield", "value": 1}]
    assert [(each["trigger"], each["plain"]) for each in lurker["abilities"]] == [
        ("On Arrival", "Deal 2 damage to an opposing Entity. Draw a card.")
    ]
    assert lurker["flavor"] == "It is always one landing below you."
    assert (level["level"], level["rarity"], level["static"]["text"]) == (94, "uncommon", "Entities have +1 ATK.")
    assert level["encounter"]["plain"] == "Each player draws a card."
    assert cards["unknown"]["cost"] == "?"


def test_the_scp_example_card(tmp_path):
    project = Project.shipped(tmp_path, "scp")
    janitor = """
        name: Janitor
        type: character
        clearance: 1
        moves: 5
        health: 6
        abilities:
          - name: Master Key
            text: Opening a locked door costs you 1 move.
    """
    project.card(janitor, id="janitor")
    card = packed(project)["janitor"]
    assert [card[name] for name in ("name", "clearance", "moves", "health")] == ["Janitor", 1, 5, 6]
    assert [(each["name"], each["text"]) for each in card["abilities"]] == [
        ("Master Key", "Opening a locked door costs you 1 move.")
    ]


def test_a_reprint_is_one_card_with_several_printings(demo):
    demo.card(f"{HEAD}number: 007\nrarity: common\nflavor: Old.")
    details = """
        name: Promo Pack
        code: 01
        released: 2026-03-31
        reprints:
          - night-watchman
          - {id: wolf, number: P1, rarity: rare, flavor: New.}
    """
    demo.write("cards/demo/promo/set.yaml", details)
    demo.write("cards/demo/second-wave/set.yaml", "reprints: wolf, night-watchman")
    contents = demo.pack().contents
    assert [(each.id, each.name, each.code, each.released) for each in contents.sets[:2]] == [
        ("core", "Core", "CORE", None),
        ("promo", "Promo Pack", "01", "2026-03-31"),
    ]
    _, card = contents.cards
    names = ("set", "number", "rarity", "flavor")
    assert [[each.get(name) for name in names] for each in (card, *card.printings)] == [
        ["core", "007", "common", "Old."],
        ["core", "007", "common", "Old."],
        ["promo", "P1", "rare", "New."],
        ["second-wave", None, "common", "Old."],
    ]
    assert card.printings[1].cardwright.face == "wolf.promo"


def test_errata_bans_and_former_ids(demo):
    demo.define("banned: [wolf]")
    demo.card(f"{HEAD}former_ids: [pup]\nerrata:\n  - date: 2026-01-02\n    was: Cost 1.\n    note: Too cheap.")
    cards = packed(demo)
    assert cards["wolf"]["errata"] == [{"date": "2026-01-02", "was": "Cost 1.", "note": "Too cheap."}]
    assert cards["wolf"]["former_ids"] == ["pup"]
    assert [card["cardwright"]["banned"] for card in cards.values()] == [False, True]


@pytest.mark.parametrize(
    ("typed", "places", "words"),
    [
        ("reprints: [wlof]", [("bad-reference", 1, 12)], "did you mean `wolf`?"),
        ("reprints: [pup]", [("bad-reference", 1, 12)], "is now `wolf`"),
        ("reprints: [wolf, wolf]", [("duplicate-id", 1, 18)], "remove"),
        ("reprints:\n  - id: wolf\n    cost: 1", [("unknown-field", 3, 5)], "`rarity`"),
        ("reprints:\n  - id: wolf\n    art: none.png", [("missing-art", 3, 10)], "add the picture"),
        ("reprints:\n  - id: wolf\n    flavor: A {gld}", [("unknown-icon", 3, 15)], "`gold`"),
        ("reprints:\n  - id: wlof\n    rarity: rar", [("bad-reference", 2, 9), ("unknown-value", 3, 13)], "`wolf`"),
        ("reprints:\n  - number: 1", [("missing-field", 2, 5)], "`id:`"),
        ("released: March 2026", [("bad-value", 1, 11)], "year-month-day"),
    ],
)
def test_mistakes_in_a_set(demo, typed, places, words):
    demo.card(f"{HEAD}former_ids: [pup]")
    demo.write("cards/demo/promo/set.yaml", typed)
    read = Read(demo)
    assert read.places == places
    assert words in read.found[0].hint


@pytest.mark.parametrize("content", ["<<<<<<< HEAD", "nmae: Big Wolf\ntype: creature"])
def test_a_broken_card_is_not_reported_again_where_it_is_named(demo, content):
    demo.card(content, id="big-wolf")
    demo.card(f"{HEAD}flavor: Beware the [[Big Wolf]].")
    demo.write("cards/demo/promo/set.yaml", "reprints: [big-wolf]")
    assert Read(demo).only.span.path == "cards/demo/core/big-wolf.yaml"


def test_a_value_that_one_field_allows_is_still_refused_by_another_on_every_card(demo):
    demo.define("{fields: {size: {type: integer, maximum: 2}}, types: {land: {optional: [cost, size]}}}")
    for name in ("bog", "fen"):
        demo.card(f"name: {name.title()}\ntype: land\ncost: 3\nsize: 3", id=name)
    assert [each for each in demo.findings("cards") if each[0] == "bad-value"] == [("bad-value", 4)] * 2

"""A definition that an import inferred follows the sheet from week to week."""

import io

import pytest
from openpyxl import Workbook

from cardwright.authoring.yaml.extending import extended

SHEET = """\
Name,Type,Cost,Rarity,Traits,Effect
Crab,Creature,1,Common,"Shell, Shore",Gain 1 [pearl].
Eel,Creature,2,Common,Shore,Lose 1 [pearl].
Tide,Spell,,Common,,Draw two cards.
"""
NEXT_WEEK = """\
Name,Type,Cost,Rarity,Traits,Effect,Speed,Notes
Crab,Creature,1.5,Common,"Shell, Shore",Gain 1 [pearl].,2,Too good?
Tide,Spell,X,Mythic,,Draw X cards.,,
Wreck,Site,,Common,"Deep, Shore",Gain 1 [gold].,,
"""
DEFINITION = "games/tides/game.yaml"


def workbook(**sheets):
    book, file = Workbook(write_only=True), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows.split():
            sheet.append(row.split(","))
    book.save(file)
    return file.getvalue()


@pytest.mark.slow
def test_new_types_fields_values_and_icons_are_added_and_reported(into_nothing):
    into_nothing.run(SHEET)
    file = into_nothing.project.root / DEFINITION
    file.write_text(file.read_text("utf-8").replace("[Common]", "[Common]  # Mine."), encoding="utf-8")
    plan = into_nothing.run(NEXT_WEEK)
    assert [note.removeprefix("game.yaml gains the ") for note in plan.notes if "gains" in note] == [
        "type `site`",
        "value `Mythic` for `rarity`",
        "value `Deep` for `traits`",
        "values `1.5` and `X` for `cost`",
        "fields `speed` and `notes` for the type `creature`",
        "field `cost` for the type `spell`",
        "fields `rarity`, `traits` and `effect` for the type `site`",
    ]
    cards = into_nothing.cards()
    assert (cards["crab"]["cost"], cards["crab"]["speed"], cards["tide"]["cost"]) == (1.5, 2, "X")
    assert (cards["wreck"]["type"], cards["wreck"]["effect"]["text"]) == ("site", "Gain 1 {gold}.")
    assert "  rarity: [Common, Mythic]  # Mine.\n" in file.read_text("utf-8")
    assert (into_nothing.project.findings(), into_nothing.plan(NEXT_WEEK).changes.writes) == ([], {})


def test_typos_stop_the_import_at_their_rows_and_are_never_declared(into_nothing):
    into_nothing.run(SHEET)
    rows = ("Cod,Creture,1,,,", "Pike,Creature,lots,,,", "Ray,Creature,1,Comon,,", 'Gull,Creature,1,"Common, Rare",,')
    assert [line[:5] for line in sorted(into_nothing.refusal(SHEET + "\n".join(rows)).splitlines())] == [
        f"row {number}" for number in (5, 6, 7, 8)
    ]
    plan = into_nothing.plan(SHEET.replace("Rarity", "Raritty"))
    assert (plan.changes.outcomes[0].action, 'add --map "rarity=Raritty"' in plan.notes[0]) == ("keep", True)


def test_a_new_sheet_is_a_new_type_and_an_old_one_keeps_its_own(into_nothing):
    into_nothing.run(workbook(Main="Name,Cost Crab,1"))
    into_nothing.run(workbook(Main="Name,Cost Crab,1 Eel,2", Sites="Name,Depth Wreck,9"))
    into_nothing.run(workbook(Main="Name,Cost Crab,1 Eel,2 Ray,", Sites="Name,Depth Wreck,9 Cave,"))
    types = {name: card["type"] for name, card in into_nothing.cards().items()}
    assert types == {"crab": "card", "eel": "card", "ray": "card", "wreck": "site", "cave": "site"}


def test_neither_a_form_nor_a_game_that_is_no_longer_inferred_is_added_to(into_nothing):
    into_nothing.run(SHEET)
    form = "### Card name\n\nRay\n\n### Card type\n\nSpell\n\n### Rarity\n\nMythic\n"
    assert "cannot be `Mythic`" in into_nothing.refusal(form)
    into_nothing.project.define("inferred: false")
    assert "cannot be `Mythic`" in into_nothing.refusal(NEXT_WEEK)


def test_an_import_killed_before_its_cards_leaves_a_sound_game_that_the_next_one_fills(into_nothing):
    sheet = SHEET + "Cod,Creture,1,Comon,,Swim.\n"
    writes = into_nothing.plan(sheet).changes.writes
    for path in [path for path in writes if path.startswith("games/")]:
        into_nothing.project.write(path, writes.pop(path))
    assert (into_nothing.project.findings(), into_nothing.plan(sheet).changes.writes) == ([], writes)


@pytest.mark.parametrize(
    ("before", "more", "after"),
    [
        ("a:\n  b:\n  - x  # One.\n\n# Next.\nc: 1", ["z"], "a:\n  b:\n  - x  # One.\n  - z\n\n# Next.\nc: 1\n"),
        ("a: {b: [x,], c: 1}\n", ["No", "p, q"], 'a: {b: [x, "No", "p, q",], c: 1}\n'),
        ("a: {b: []}\n", ["x", "z"], "a: {b: [x, z]}\n"),
        ("a: {}\n", ["x"], "a: {b: [x]}\n"),
        ("a:  # None yet.\n", ["x"], "a: {b: [x]}  # None yet.\n"),
        ("a:\n    b:\n        x: 1\nc: 1\n", {"z": 2}, "a:\n    b:\n        x: 1\n        z: 2\nc: 1\n"),
        ("c: 1\n", ["x"], "c: 1\n\na:\n  b: [x]\n"),
        (f"a:\n  b: [{'x' * 110}]\n", ["long"], f"a:\n  b: [{'x' * 110},\n    long]\n"),
    ],
)
def test_an_addition_follows_the_way_that_the_file_is_typed(before, more, after):
    assert extended(before, ("a", "b"), more) == after


def test_a_group_gains_members_and_a_reprint_may_differ(into_nothing):
    into_nothing.run("id,set,name,rarity,stats.hull\ncrab,core,Crab,Rare,1\neel,core,Eel,Rare,1\n")
    sheet = "id,set,name,rarity,stats.hull,stats.topSpeed\ncrab,core,Crab,Rare,X,2\ncrab,promo,,Foil,,\n"
    into_nothing.run(sheet)
    crab = into_nothing.cards()["crab"]
    assert crab["stats"] == {"hull": "X", "top_speed": 2}
    assert ([each["rarity"] for each in crab["printings"]], into_nothing.plan(sheet).changes.writes) == (
        ["Rare", "Foil"],
        {},
    )

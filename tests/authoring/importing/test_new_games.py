"""A game that does not exist is made from its cards."""

import json
from collections import Counter

import pytest
from PIL import Image

from cardwright.authoring.importing.defining.new_game import card_size
from cardwright.authoring.importing.understanding.typos import likely_typos
from cardwright.core.errors import UsageError

SHEET = """\
Name,Type,Cost,Rarity,Traits,Unique,Effect
Crab,Creature,1,Common,"Shell, Shore",yes,Gain 1 [pearl].
Eel,Creature,2,Common,Deep,,Lose 1 [pearl].
Ray,Creature,X,Rare,"Deep, Flat",no,Pay X {pearl}.
Gull,Creature,3,common,Shore,,Draw a card.
Tide,Spell,,Rare,,,Draw two cards.
Wave,Spell,,Common,,,Discard a card.
"""


@pytest.mark.slow
def test_types_fields_vocabularies_and_icons_are_inferred(into_nothing):
    game = into_nothing.run(SHEET).game
    assert {name: list(each.fields) for name, each in game.types.items()} == {
        "creature": ["cost", "rarity", "traits", "unique", "effect"],
        "spell": ["rarity", "effect"],
    }
    assert {name: list(each) for name, each in game.vocabularies.items()} == {
        "rarity": ["Common", "Rare"],
        "traits": ["Shell", "Shore", "Deep", "Flat"],
    }
    crab, ray = (into_nothing.cards()[name] for name in ("crab", "ray"))
    assert (crab["cost"], ray["cost"], crab["traits"], crab["unique"]) == (1, "X", ["Shell", "Shore"], True)
    assert crab["effect"]["text"] == "Gain 1 {pearl}."
    assert into_nothing.project.findings() == []


@pytest.mark.slow
def test_the_first_check_names_the_typos_and_importing_again_changes_nothing(into_nothing):
    sheet = SHEET + "Cod,Creture,1,Rare,,,Swim.\nPike,Creature,1O,Comon,Shroe,,Bite.\nFoam,Spell,,Rare,,,Pay [paerl].\n"
    into_nothing.run(sheet)
    messages = " ".join(each.message for each in into_nothing.project.diagnostics())
    assert [typo for typo in ("Creture", "1O", "Comon", "Shroe", "paerl") if f"`{typo}`" not in messages] == []
    assert len(into_nothing.project.diagnostics()) == 5
    assert into_nothing.plan(sheet).changes.writes == {}


def test_a_rare_value_is_not_a_typo_just_for_being_rare():
    uses = Counter({"Land": 6, "Wand": 1, "Ward 1": 5, "Ward 2": 1, "Ice": 9, "Ace": 1, "Shield 1": 3, "Sheild 2": 1})
    assert likely_typos(uses) == {"Sheild 2": "Shield 1"}


def test_namesakes_are_told_apart_and_found_again_in_any_order(into_nothing):
    rows = ["Jab,Red,3", "Jab,Blue,1", "Hook,Red,4", "Hook,Blue,2"]
    into_nothing.run("\n".join(["name,colour,power", *rows]))
    assert {each: card["type"] for each, card in into_nothing.cards().items()} == dict.fromkeys(
        ("hook-blue", "hook-red", "jab-blue", "jab-red"), "card"
    )
    writes = into_nothing.written("\n".join(["name,colour,power", *rows[::-1]]).replace("Blue,1", "Blue,9"))
    assert list(writes) == ["cards/tides/core/jab-blue.yaml"]


def test_one_id_in_two_sets_is_a_reprint(into_nothing):
    into_nothing.run("id,set,name,rarity,cost\ncrab,core,Crab,Common,1\ncrab,promo,Crab,Rare,1\n")
    printings = into_nothing.cards()["crab"]["printings"]
    assert [(each["set"], each["rarity"]) for each in printings] == [("core", "Common"), ("promo", "Rare")]
    assert "cannot have another `cost`" in into_nothing.refusal("id,set,cost\ncrab,promo,2\n")


def test_nested_json_keeps_its_shape(into_nothing):
    card = {"name": "Plan", "code": "007", "plotStats": {"income": 4, "isOpen": True}, "traits": ["War", "Old, Cold"]}
    into_nothing.run(json.dumps({"cards": [card]}))
    assert into_nothing.text("plan") == (
        'name: Plan\ntype: card\ncode: "007"\nplot_stats:\n  income: 4\n  is_open: true\ntraits: [War, "Old, Cold"]\n'
    )


@pytest.mark.slow
def test_the_command_makes_a_project_of_an_empty_folder(into_nothing, tmp_path):
    project = into_nothing.project
    (tmp_path / "deck.csv").write_text("Label,Mana,set\nCrab,1,First Wave\n", encoding="utf-8")
    Image.new("RGB", (750, 1050), "navy").save(tmp_path / "back.png")
    call = ["import", "../deck.csv", "--game", "tides", "--map", "name=Label", "--map", "cost=Mana"]
    call += ["--size", "70x120mm", "--back", "../back.png"]
    assert "would create cards/tides/first-wave/crab.yaml" in project.run(*call, "--dry-run").stdout
    assert list(project.root.iterdir()) == []
    assert project.run(*call).returncode == 0
    contents = project.pack().contents
    assert (contents.cards[0].fields["cost"], contents.sets[0].name) == (1, "First Wave")
    assert contents.types[0].size.height == pytest.approx(120 / 25.4 * 72, abs=0.01)
    assert (project.root / "games/tides/back.png").read_bytes() == (tmp_path / "back.png").read_bytes()
    assert (project.root / "schema/tides.card.schema.json").is_file()


def test_a_drawn_back_may_have_any_shape(into_nothing, tmp_path):
    back = tmp_path / "back.svg"
    back.write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>', encoding="utf-8")
    assert into_nothing.run(SHEET, back=back, size="tarot").game.types["spell"].back == "back.svg"
    assert into_nothing.project.findings() == []


def test_sizes_and_maps_that_mean_nothing_are_wrong_calls(into_nothing, into_demo):
    assert [card_size(each)["width"] for each in ("63x88", "2.5 x 3.5", "Tarot")] == ["63mm", "2.5in", "2.75in"]
    for options in ({"size": "big"}, {"size": "1x1mm"}, {"mapped": {"cost": "Mana"}}):
        with pytest.raises(UsageError):
            into_nothing.plan(SHEET, **options)
    with pytest.raises(UsageError, match="did you mean `cost`"):
        into_demo.plan(SHEET, mapped={"cots": "Cost"})


def test_the_designers_own_records_are_kept_and_not_printed(into_nothing):
    plan = into_nothing.run(
        "Name,Power/Hull,Launched,Last changed,Notes,shopKey,Page,Text\n"
        "Crab,2/3,1901-05-01,2026-03-01,Ask about this one.,5f1c9a7e-22b0-4d11,https://example.org/1,Swim.\n"
        "Eel,X/1,1901-05-01,2026-03-01,,0b7e44d2-91aa-4c03,https://example.org/2,Dive.\n"
    )
    assert "layout: `last_changed`, `notes`, `shop_key` and `page`" in plan.notes[0]
    pack = into_nothing.project.pack()
    printed = "".join(getattr(mark, "text", "") for mark in pack.faces["crab"].marks).replace(" ", "")
    assert printed == "C Crab 2/3 POWER/HULL Card Swim. Launched: 1901-05-01 CORE".replace(" ", "")
    assert "notes: Ask about this one." in into_nothing.text("crab")


def test_what_a_spreadsheet_leaves_among_the_numbers_is_reported(into_nothing):
    rows = "Name,Type,Cost\nA,Fish,1\nB,Fish,２．０\nC,Fish,NaN\nD,Fish,3\nE,Fish,varies\nF,Fish,4\nTotal,,7\n"
    notes = " ".join(into_nothing.run(rows).notes)
    said = ("1 totals row (8)", "allow `varies`", "`NaN` was taken to mean")
    assert [each for each in said if each not in notes] == []
    assert [card.get("cost") for card in into_nothing.cards().values()] == [1, 2, None, 3, "varies", 4]


def test_a_sheet_with_no_names_is_offered_its_likeliest_column(into_nothing):
    assert '--map "name=Prompt"' in into_nothing.refusal("Type,Qty,Prompt\nQuestion,1,Who ate it?\n")


def test_the_blanks_of_a_party_game_are_no_placeholders(into_nothing):
    into_nothing.run("Prompt\nWho ate ____?\n____ is late again.\nWet socks.\n", mapped={"name": "Prompt"})
    assert into_nothing.project.findings() == []

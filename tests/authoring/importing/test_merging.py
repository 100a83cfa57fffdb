"""Importing again is a three-way merge, and never destroys work."""

import pytest
from PIL import Image

SHEET = "Name,Cost,Text\nCrab,1,Draw a card.\nEel,2,Discard two cards at random.\nRay,3,Gain a pearl.\n"
NUMBERED = "ID,Name,Cost,Text\n1,Crab,1,Draw a card.\n2,Eel,2,Discard two cards.\n"
FORM = "### Card name\n\nNight Watchman\n\n### Card type\n\nSpell\n\n### Card text\n\nDraw 5 cards.\n"


@pytest.fixture
def tides(into_nothing):
    into_nothing.run(SHEET)
    return into_nothing


def names(importer):
    return {card_id: card["name"] for card_id, card in importer.cards().items()}


def test_each_side_keeps_its_own_changes(tides):
    tides.edit("crab", "Draw a card.", "Draw three cards.  # Mine.")
    assert tides.plan(SHEET).changes.writes == {}
    tides.run(SHEET.replace("Crab,1", "Crab,+4"))
    assert tides.text("crab") == "name: Crab\ntype: card\ncost: +4\ntext: Draw three cards.  # Mine.\n"


def test_a_conflict_stops_with_both_values_until_they_agree(tides):
    tides.edit("crab", "cost: 1", "cost: 7")
    assert "`cost` is `5` here and `7` in cards/tides/core/crab.yaml" in tides.refusal(SHEET.replace("b,1", "b,5"))
    assert "`cost` is nothing here and `7`" in tides.refusal(SHEET.replace("b,1", "b,"))
    assert tides.written(SHEET.replace("b,1", "b,7")) == {}
    tides.run(SHEET.replace("b,1", "b,5"), overwrite=True)
    assert "cost: 5" in tides.text("crab")


@pytest.mark.slow
def test_a_sheet_of_repeated_names_imports_twice_in_any_order(into_nothing):
    rows = [f"Jab,{number % 7},Hit {number} times." for number in range(120)]
    into_nothing.run("\n".join(["Name,Cost,Text", *rows]))
    assert into_nothing.plan("\n".join(["Name,Cost,Text", *rows[::-1]])).changes.writes == {}


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"set": "more"}, {"file": "b.csv"}, {}])
@pytest.mark.parametrize("has_record", [True, False])
def test_a_second_sheet_whose_ids_start_again_leaves_the_first_alone(into_nothing, options, has_record):
    into_nothing.run(NUMBERED)
    if not has_record:
        (into_nothing.project.root / "imports/tides.json").unlink()
    second = "ID,Name,Cost,Text\n1,Dragon,8,Burn.\n2,Knight,5,Ride.\n"
    into_nothing.run(second, **options)
    assert names(into_nothing) == {"1": "Crab", "2": "Eel", "dragon": "Dragon", "knight": "Knight"}
    assert into_nothing.plan(second, **options).changes.writes == {}


def test_ids_that_a_formula_renumbers_stay_with_their_cards(into_nothing):
    into_nothing.run(NUMBERED)
    into_nothing.run("ID,Name,Cost,Text\n1,Newt,4,Swim.\n2,Crab,1,Draw a card.\n3,Eel,2,Discard two cards.\n")
    assert names(into_nothing) == {"1": "Crab", "2": "Eel", "newt": "Newt"}


def test_a_card_that_the_file_did_not_bring_is_replaced_only_on_request(tides, into_demo):
    tides.project.card("name: Gull\ntype: card\ncost: 9\n", id="gull")
    assert "gull.yaml is a card that this file did not bring" in tides.refusal(SHEET + "Gull,1,Fly.\n")
    assert "crab.yaml is a card that this file did not bring" in tides.refusal("Name,Cost\nCrab,8\n", file="b.csv")
    for content in (FORM, "name,type,text\nNight Watchman,spell,Draw 5 cards.\n"):
        assert "did not bring" in into_demo.refusal(content)
    assert list(into_demo.written(FORM, overwrite=True)) == ["cards/demo/core/night-watchman.yaml"]


def test_options_are_remembered_even_under_a_new_file_name(into_nothing):
    sheet = "Label,Mana,Spare\nCrab,1,7\nEel,2,8\n"
    into_nothing.run(sheet, mapped={"name": "Label", "cost": "Mana"}, ignored=["Spare"], set="deep")
    into_nothing.run(sheet + "Ray,3,9\n", file="cards v2.csv")
    assert into_nothing.text("ray", "deep") == "name: Ray\ntype: card\ncost: 3\n"


def test_mapping_a_column_anew_removes_the_field_that_it_was(into_nothing):
    sheet = "Name,Stack,Cost\nCrab,4,1\nEel,2,2\n"
    into_nothing.run(sheet)
    into_nothing.run(sheet, mapped={"copies": "Stack"})
    assert into_nothing.text("crab") == "name: Crab\ntype: card\ncost: 1\ncopies: 4\n"
    assert "stack" not in (into_nothing.project.root / "games/tides/game.yaml").read_text("utf-8")
    assert (into_nothing.project.findings(), into_nothing.plan(sheet).changes.writes) == ([], {})


@pytest.mark.slow
@pytest.mark.parametrize("row", ["Moray,2,Discard two cards at random.", "Moray,5,Discard two cards at random."])
def test_a_renamed_row_is_the_same_card(tides, row):
    tides.edit("eel", "type: card", "type: card\nflavor: Mine.\nartist: Jo")
    tides.project.write("cards/tides/core/art/eel.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 6"/>')
    tides.run(sheet := SHEET.replace("Eel,2,Discard two cards at random.", row))
    moray = tides.cards()["moray"]
    assert (moray["former_ids"], moray["art"], "Mine." in tides.text("moray")) == (["eel"], "moray.svg", True)
    assert (tides.project.findings(), tides.plan(sheet).changes.writes) == ([], {})
    tides.run(SHEET)
    assert tides.cards()["eel"]["former_ids"] == ["moray"]


def test_a_deleted_row_is_not_printed_and_can_come_back_until_it_is_pruned(tides):
    before, shorter = tides.text("ray"), SHEET.replace("Ray,3,Gain a pearl.", "Gull,6,Fly away.")
    tides.run(shorter)
    assert (list(names(tides)), tides.text("ray").startswith(before)) == (["crab", "eel", "gull"], True)
    assert (tides.project.findings(), tides.plan(shorter).changes.writes) == ([], {})
    tides.run(SHEET)
    assert tides.text("ray") == before
    tides.run(SHEET, prune=True)
    assert sorted(each.stem for each in tides.project.root.glob("cards/tides/core/*")) == ["crab", "eel", "ray"]


def test_a_deleted_file_stays_deleted(tides):
    (tides.project.root / "cards/tides/core/ray.yaml").unlink()
    assert (tides.written(SHEET), list(tides.written(SHEET, overwrite=True))) == ({}, ["cards/tides/core/ray.yaml"])


def test_reprints_and_set_details_merge_too(into_nothing):
    sheet = (
        "id,set,set.name,name,rarity\ncrab,core,Core,Crab,Common\neel,core,,Eel,Common\ncrab,promo,Gifts,Crab,Rare\n"
    )
    into_nothing.run(sheet)
    into_nothing.edit("set", "Gifts", "Presents", "promo")
    into_nothing.edit("set", "Rare", "Rare\n    artist: Jo", "promo")
    assert into_nothing.plan(sheet).changes.writes == {}
    into_nothing.run(sheet.replace("crab,promo,Gifts,Crab,Rare\n", ""))
    assert [each["copies"] for each in into_nothing.cards()["crab"]["printings"]] == [1, 0]
    into_nothing.run(sheet)
    assert [each["copies"] for each in into_nothing.cards()["crab"]["printings"]] == [1, 1]


def test_only_a_picture_that_the_sheet_brought_is_replaced(tides, tmp_path):
    (art := tmp_path / "art").mkdir()
    own = tides.project.write("cards/tides/core/art/eel.png", b"")
    exif = Image.Exif()
    exif[315] = "Secret Owner"
    for file, colour in ((own, "red"), (art / "eel.png", "blue"), (art / "crab.png", "blue")):
        Image.new("RGB", (9, 6), colour).save(file, exif=exif)
    tides.run(SHEET, art=art)
    crab = own.with_name("crab.png")
    assert (Image.open(own).getpixel((0, 0)), b"Secret" in crab.read_bytes()) == ((255, 0, 0), False)
    Image.new("RGB", (9, 6), "lime").save(art / "crab.png")
    tides.run(SHEET, art=art)
    assert Image.open(crab).getpixel((0, 0)) == (0, 255, 0)
    Image.new("RGB", (9, 6), "white").save(crab)
    assert tides.written(SHEET, art=art) == {}
    Image.new("RGB", (9, 6), "black").save(art / "crab.png")
    assert "have both changed" in tides.refusal(SHEET, art=art)


def test_a_damaged_record_is_named(tides):
    tides.project.write("imports/tides.json", "<<<<<<< HEAD\n")
    assert "imports/tides.json, the record of earlier imports, is damaged" in tides.refusal(SHEET)


def test_another_file_prints_a_card_again_and_never_moves_it(tides, into_demo):
    tides.run("id,set,name\ncrab,promo,Crab\n", file="b.csv")
    assert [each["set"] for each in tides.cards()["crab"]["printings"]] == ["core", "promo"]
    assert "`set` is `promo` here" in into_demo.refusal("### Card name\n\nNight Watchman\n\n### Set\n\npromo\n")


def test_ignoring_the_count_leaves_the_copies_as_they_are(into_nothing):
    into_nothing.run(sheet := "Name,Qty\nCrab,4\n")
    assert into_nothing.written(sheet, ignored=["Qty"]) == {}

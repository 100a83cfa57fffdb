"""An import finds a game's keywords."""

import pytest

SHEET = """name,cost,keywords,text
Gull,1,Flying,Draw a card.
Crab,2,"Armor 2, Flying",Draw 2.
Eel,2,armor 1,"Venom 1 (Whatever it bites takes 1 damage each turn.)
Draw 2."
Ray,3,,Landfall: Gain 1 shell.
Cod,3,-,**Landfall:** Draw 2 cards.
Pike,4,,Swift. Deal 1 damage.
Shad,4,,"Swift, Venom 2"
Ling,5,,Rest. Note: It sleeps.
"""


def keywords_of(importer):
    return {each["id"]: each for each in importer.project.pack_json()["keywords"]}


@pytest.mark.slow
def test_keywords_come_from_their_column_and_from_rules_text(into_nothing):
    into_nothing.run(SHEET)
    keywords = keywords_of(into_nothing)
    assert set(keywords) == {"flying", "armor", "venom", "landfall", "swift"}
    assert keywords["venom"]["reminder"]["plain"] == "Whatever it bites takes X damage each turn."
    assert into_nothing.cards()["crab"]["keywords"] == [{"id": "armor", "value": 2}, {"id": "flying", "value": None}]
    assert into_nothing.written(SHEET) == {}


def test_a_later_sheet_adds_its_new_keywords(into_nothing):
    into_nothing.run(SHEET)
    into_nothing.run(SHEET + "Seal,1,Dive 3,Draw a card.\n")
    assert keywords_of(into_nothing)["dive"]["parameter"] == {"type": "integer"}

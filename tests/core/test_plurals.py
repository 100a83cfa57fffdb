import pytest

from cardwright.core.plurals import singular

PLURALS = {"Heroes": "Hero", "Zombies": "Zombie", "Allies": "Ally", "bosses": "boss", "Witches": "Witch"}
PLURALS |= {"Wolves": "Wolf", "Gloves": "Glove", "Bases": "Base", "Event Cards": "Event Card", "Cartas": "Carta"}
OTHERS = ["Omen", "Data", "Dice", "Nemesis", "Chaos", "Species", "Status", "Bonus", "Boss", "Karten", "as", ""]


@pytest.mark.parametrize(("word", "expected"), [*PLURALS.items(), *zip(OTHERS, OTHERS, strict=True)])
def test_singular(word, expected):
    assert singular(word) == expected

"""The cards that play needs outside any deck."""

import csv
import json
import zipfile
from collections import Counter

import pytest
from msgspec import structs

from cardwright.core.errors import CardwrightError


def with_spares(pack, spares):
    bare = dict.fromkeys(("scenarios", "boards", "tiles", "markers", "dice"), ())
    return structs.replace(pack, contents=structs.replace(pack.contents, printing={"spares": spares}, **bare))


@pytest.fixture(scope="module")
def spared(wilds):
    """Cubs are created, so they would have spares anyway."""
    return with_spares(wilds, {"cub": 3, "moor": 1, "howl": 0, "gone": 2})


def test_tabletop_simulator_has_a_stack_of_each(spared, exported):
    objects = json.loads((exported(spared, "tts")[0] / "demo.json").read_bytes())["ObjectStates"]
    stacks = [(each["Nickname"], each["Name"], len(each.get("DeckIDs", [0]))) for each in objects]
    assert stacks[-2:] == [("Cub", "Deck", 3), ("Moor 89", "Card", 1)]


def test_virtual_tabletop_has_them_beside_the_deck_and_the_box(spared, exported):
    with zipfile.ZipFile(exported(spared, "vtt")[0]) as archive:
        cards = Counter(each.get("cardType") for each in json.loads(archive.read("0.json")).values())
    assert (cards["cub"], cards["moor"], cards["howl"]) == (1 + 3, 1 + 1 + 1, 3 + 1)


def test_a_shop_gets_a_list_of_them(spared, exported):
    (file,) = exported(spared, "mpc")[0].glob("*/spares.csv")
    rows = csv.DictReader(file.read_text(encoding="utf-8").splitlines())
    assert {row["front"]: row["copies"] for row in rows} == {"fronts/cub.png": "3", "fronts/moor.png": "1"}


@pytest.mark.parametrize("target", ["tts", "vtt", "tgc"])
@pytest.mark.parametrize("spares", [{"cub": 10**9}, {"cub": "two"}, ["cub"]])
def test_impossible_spares_are_refused(wilds, exported, tmp_path, target, spares):
    with pytest.raises(CardwrightError, match="`printing` is damaged"):
        exported(with_spares(wilds, spares), target, tmp_path)
    assert not any(tmp_path.iterdir())

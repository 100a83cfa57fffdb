"""Boosters keep to their declared odds."""

from collections import Counter
from math import sqrt

import pytest

from cardwright.core.errors import CardwrightError
from cardwright.outputs.printing.boosters import booster_order, open_boosters
from drawing.render.readers import svg
from outputs.printing.print_shop import Printed
from projects import Project

COLLATION = """
booster:
  size: {least: 4, most: 7}
  field: rarity
  odds: {common: 85, rare: 15}
  special: [{name: All rares, chance: 2, odds: {rare: 100}}]
"""
OPENED = 20_000


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    project = Project.demo(tmp_path_factory.mktemp("boosters"))
    (project.root / "cards/demo/core/night-watchman.yaml").unlink()
    for name, rarity in (("Ant", "common"), ("Bee", "common"), ("Roc", "rare"), ("Ogre", "rare"), ("Imp", "common")):
        project.card(f"name: {name}\ntype: creature\nrarity: {rarity}", id=name.lower())
    project.define("banned: [ogre]")
    limit = "limits: [{cards: tokens, where: name == 'Imp', most: 0}]"
    project.write("games/demo/decks.yaml", f"slots: {{cards: {{types: [creature], size: 3}}}}\n{limit}")
    project.write("games/demo/printing.yaml", COLLATION)
    return project.pack()


def about(trials, chance):
    """Within four standard deviations."""
    return pytest.approx(trials * chance, abs=4 * sqrt(trials * chance * (1 - chance)))


def test_frequencies_match_the_declared_odds(pack):
    boosters = list(open_boosters(pack, OPENED, 1))
    assert Counter(len(each.pulls) for each in boosters) == dict.fromkeys(range(4, 8), about(OPENED, 0.25))
    special = [each for each in boosters if each.special == "All rares"]
    assert len(special) == about(OPENED, 0.02)
    assert {pull.rarity for each in special for pull in each.pulls} == {"rare"}
    cards = Counter(pull.card.id for each in boosters if not each.special for pull in each.pulls)
    odds = {"ant": 0.425, "bee": 0.425, "roc": 0.15}
    assert cards == {card: about(cards.total(), chance) for card, chance in odds.items()}


def test_a_seed_opens_the_same_boosters_whatever_the_count(pack):
    assert list(open_boosters(pack, 9, 7))[:4] == list(open_boosters(pack, 4, 7))
    assert list(open_boosters(pack, 4, 7)) != list(open_boosters(pack, 4, -7))


def test_the_pdf_holds_what_was_opened(pack, out):
    boosters = list(open_boosters(pack, 3, 7))
    printed = Printed(pack, out, booster_order(pack, boosters, 7))
    opened = Counter(pull.card.name for each in boosters for pull in each.pulls)
    assert {name: printed.on_sheets(name) for name in opened} == opened
    assert f"Booster 2 {len(boosters[1].pulls)} " in printed.texts[0]


def test_a_rarity_with_no_card_is_refused(demo):
    demo.card("name: Ant\ntype: creature\nrarity: common")
    demo.write("games/demo/printing.yaml", COLLATION)
    with pytest.raises(CardwrightError, match="rarity is `rare`, and Demo has none"):
        open_boosters(demo.pack(), 1, 1)


def test_a_boosters_cards_stay_in_order_or_are_listed(demo, out):
    demo.define("types: {creature: {back: back.svg}, spell: {back: back.svg}}")
    demo.write("games/demo/back.svg", svg("", "0 0 180 252"))
    demo.card("name: Ant\ntype: creature\nrarity: common", id="night-watchman")
    demo.card("name: Roc\ntype: spell\nrarity: rare")
    notes = "face_down: [creature]\nbring: [Pennies.]\nassembly: [Sort the decks.]"
    demo.write("games/demo/printing.yaml", notes + COLLATION)

    def printed():
        boosters = list(open_boosters(pack := demo.pack(), 4, 7))
        names = [[pull.card.name for pull in each.pulls] for each in boosters]
        return names, Printed(pack, out, booster_order(pack, boosters, 7))

    names, pdf = printed()
    on_sheets = [word for page in pdf.sheets() for word in pdf.texts[page].split() if word in ("Ant", "Roc")]
    assert on_sheets == [name for each in names for name in each] and "Roc" in on_sheets[:-5]
    assert not any(words in pdf.texts[0] for words in ("Pennies", "Sort the decks", "Booster 1:"))
    demo.define("types: {spell: {size: {width: 5in, height: 7in}}}")
    demo.write("games/demo/printing.yaml", COLLATION)
    names, pdf = printed()
    assert f"Booster 4: {', '.join(names[3])}." in pdf.texts[0]

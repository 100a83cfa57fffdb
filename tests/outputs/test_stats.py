"""`stats`: its figures against ones worked out another way."""

import json
from itertools import combinations

import pytest

from cardwright.core.errors import UsageError
from cardwright.outputs.figures.balance import chance_to_draw
from cardwright.outputs.figures.chart_fields import fields_of
from cardwright.outputs.stats.html import as_html
from cardwright.outputs.stats.report import StatsOptions, stats_of
from cardwright.outputs.stats.text import as_text
from projects import Project

BEASTS = {"Ant": (1, 1, 2), "Bat": (1, 2, 1), "Cat": (2, 2, 3), "Dog": (3, 3, 4), "Elk": (4, 1, 8), "Fox": (5, 6, 5)}
BEASTS |= {"<Gnu>": (2, 7, 7), "Hen": (5, 1, 1)}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = Project.demo(tmp_path_factory.mktemp("stats"))
    (project.root / "cards/demo/core/night-watchman.yaml").unlink()
    project.define(
        "fields: {atk: {type: integer}, hp: {type: integer}}\n"
        "types: {creature: {optional: [cost, atk, hp, rarity]}}\ndata: {most_in_hand: 9, opening_hand: 3}"
    )
    for name, (cost, atk, hp) in BEASTS.items():
        fields = f"cost: {cost}\natk: {atk}\nhp: {hp}\nrarity: {'rare' if cost > 3 else 'common'}"
        project.card(f"name: {name}\ntype: creature\n{fields}", id=name.strip("<>").lower())
    project.card("name: Zap\ntype: spell\ncost: 1\ncopies: 4", id="zap")
    project.write("games/demo/decks.yaml", "slots: {cards: {types: [creature, spell], size: {least: 1}}}")
    project.write("scenarios/demo/decks/den.yaml", "name: Den\ncards: {ant: 3, hen: 1, zap: 2}")
    return project


@pytest.fixture(scope="module")
def pack(project):
    return project.pack()


@pytest.mark.parametrize(
    ("copies", "hand", "least"), [(3, 4, 1), (3, 4, 2), (0, 4, 1), (9, 1, 2), (1, 12, 1), (7, 5, 2)]
)
def test_the_odds_are_those_of_counting_every_hand(copies, hand, least):
    hands = list(combinations(range(9), min(hand, 9)))
    counted = sum(sum(card < copies for card in each) >= least for each in hands) / len(hands)
    assert chance_to_draw(copies, 9, hand, least) == pytest.approx(counted)


def test_curves_count_copies(pack):
    costs = {deck: stats_of(pack, StatsOptions(deck)).curves[0] for deck in (None, "den")}
    assert costs[None].copies == {"1": 6, "2": 2, "3": 1, "4": 1, "5": 2}
    assert (costs["den"].copies, costs["den"].mean) == ({"1": 5, "2": 0, "3": 0, "4": 0, "5": 1}, 1.67)


def test_the_hand_is_the_games_own(pack):
    stats = stats_of(pack, StatsOptions("den"))
    assert (stats.hand, {each.label: each.at_least_one for each in stats.opening_hand}["Spell"]) == (3, 0.8)


def test_any_field_against_any_other(pack):
    (table,) = stats_of(pack, StatsOptions(field="hp", against="rarity")).cross_tables
    assert (table.columns, table.rows["Rare"]) == (["1", "2", "3", "4", "5", "7", "8"], [1, 0, 0, 0, 1, 0, 1])
    assert table.means == {"Common": 3.4, "Rare": 4.67}
    with pytest.raises(UsageError, match="did you mean `rarity`"):
        stats_of(pack, StatsOptions(against="rarty"))


def test_only_the_cards_far_off_the_line_stand_out(pack):
    (line,) = stats_of(pack, StatsOptions()).cost_lines
    assert (line.stats, {card.name for card in line.outliers}) == (("atk", "hp"), {"<Gnu>", "Hen"})
    assert [card.name for card in stats_of(pack, StatsOptions("den")).cost_lines[0].outliers] == ["Hen"]


def test_text_and_page_name_them_and_names_stay_text(pack):
    stats, fields = stats_of(pack, StatsOptions()), fields_of(pack)
    assert any(line.startswith("  <Gnu>: 14 for 2, far above") for line in as_text(stats, fields))
    page = as_html([(stats, fields)])
    assert ("&lt;Gnu&gt;" in page, "<Gnu>" in page) == (True, False)


@pytest.mark.slow
def test_the_command_gives_json(project):
    (game,) = json.loads(project.run("stats", "--deck", "den", "--format", "json").stdout)["games"]
    assert (game["deck"], game["copies"]) == ("den", 6)

"""The starter decks, with the spares, tracks and rulebook that come with them."""

import re

import pytest

from cardwright.engines import PlaytestOptions
from cardwright_engines.backrooms.engine import BackroomsEngine
from projects import REPOSITORY, Project

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def shipped():
    return Project(REPOSITORY, "backrooms").pack_json()


@pytest.fixture(scope="module")
def logs(shipped):
    engine = BackroomsEngine(shipped)
    return [
        (setup.sides, "\n".join(engine.play(setup, seed, with_log=True).log))
        for setup in engine.setups(PlaytestOptions(players=2))
        for seed in "12"
    ]


def test_every_match_up_explores_and_most_games_see_a_second_level(shipped, logs):
    explorers = {deck for sides, log in logs for at, deck in enumerate(sides) if f"Player {at + 1} Explores" in log}
    assert explorers == {deck["id"] for deck in shipped["decks"]}
    assert sum("is turned up" in log for _, log in logs) > len(logs) / 2


def test_a_starter_brings_the_level_that_its_cards_are_bound_to(shipped):
    definitions = BackroomsEngine(shipped).rules.definitions
    for deck in shipped["decks"]:
        assert {definitions[card].home for card in deck["cards"]} <= {None, *deck["levels"]}


def test_the_box_has_enough_for_each_win(shipped):
    wins = {card["id"]: int(re.search(r"\d+", card["win"]["plain"])[0]) for card in shipped["cards"] if "win" in card}
    track = (REPOSITORY / "games/backrooms/pieces.yaml").read_text("utf-8")
    assert int(re.search(r"to: (\d+)", track)[1]) >= max(wins.values())
    assert shipped["printing"]["spares"]["convert"] >= wins["followers-of-jerry"]
    assert shipped["printing"]["spares"]["trade-crate"] >= wins["bntg"]


def test_the_worked_turn_can_be_played_with_the_first_game(shipped):
    kit, cards = shipped["printing"]["first_game"], {card["name"]: card for card in shipped["cards"]}
    decks = [deck for deck in shipped["decks"] if deck["id"] in kit["decks"]]
    held = {*kit["cards"], *(card for deck in decks for card in (deck["goi"], *deck["levels"], *deck["cards"]))}
    (example,) = (block for block in shipped["rulebook"] if block["type"] == "example")
    assert {cards[name]["id"] for name in re.findall(r"\[\[([^]']+)]]", str(example))} <= held
    recruit, brawler = cards["M.E.G. Recruit"], cards["Iron Fist Brawler"]
    assert recruit["atk"] >= brawler["hp"]
    assert brawler["atk"] >= recruit["hp"]
    assert cards["M.E.G. Cartographer"]["cost"] == 3

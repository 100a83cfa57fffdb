"""Whole games: what holds in every one of them, whatever the shipped cards say."""

import os
import subprocess
import sys
from random import Random

import pytest
from msgspec import json, structs

from cardwright.core.errors import CardwrightError
from cardwright.engines import GameSetup, PlaytestOptions
from cardwright_engines.backrooms.engine import BackroomsEngine
from engines.backrooms.backrooms_audit import audited_game
from engines.backrooms.backrooms_cards import entity, phenomenon, rivals, thing
from engines.backrooms.backrooms_position import Position
from projects import REPOSITORY, Project

pytestmark = pytest.mark.slow

PLAY = """
import json, sys
from cardwright_engines.backrooms.engine import BackroomsEngine
from cardwright.engines import PlaytestOptions
engine = BackroomsEngine(json.load(sys.stdin))
setups = [setup for n in (2, 4) for setup in engine.setups(PlaytestOptions(players=n))[:6]]
print([engine.play(setup, "7", with_log=True) for setup in setups])
"""


@pytest.fixture(scope="module")
def shipped():
    return Project(REPOSITORY, "backrooms").pack_json()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_card_appears_or_vanishes_only_legal_moves_are_made_and_every_game_ends(shipped, players):
    engine, rng = BackroomsEngine(shipped), Random(players)
    for seed, table in enumerate(engine.setups(PlaytestOptions(players=players))[:12]):
        audited_game(engine, table.sides, seed, bots={seat for seat in range(players) if rng.random() < 0.6})


def test_the_seed_alone_decides_a_game_whatever_was_played_before_and_whether_or_not_it_is_told():
    used, table = BackroomsEngine(rivals()), GameSetup(("flock", "scouts"), 2, policies=("bot", "random"))
    results = [used.play(table, str(seed)) for seed in range(6)]
    told = BackroomsEngine(rivals()).play(table, "5", with_log=True)
    assert structs.replace(told, log=()) == results[5]
    assert len(set(results)) == 6


def test_games_do_not_depend_on_the_order_of_hashes(shipped):
    def played(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONUTF8": "1"}
        command = [sys.executable, "-c", PLAY]
        return subprocess.run(command, input=json.encode(shipped), env=environment, capture_output=True, check=True)

    assert played("1").stdout == played("2").stdout


def test_a_result_and_its_log_tell_the_same_game():
    result = BackroomsEngine(rivals()).play(GameSetup(("scouts", "hunters"), 2), "3", with_log=True)
    log = "\n".join(result.log)
    assert result.log[-1] == f"Player {result.winners[0] + 1} wins in round {result.rounds}: {result.ending}."
    assert "Round 1, Player 2 (Hunters), in Level" in log
    for use in result.cards:
        assert use.seen == (f"Player {use.side + 1} draws {use.card.title()}." in log)
        assert use.played == (f"Player {use.side + 1} plays {use.card.title()}" in log)


def test_a_card_name_in_the_log_stays_text():
    packed = rivals()
    for card in packed["cards"]:
        card["name"] = "{0.x} " + card["name"]
    assert "draws {0.x} " in "".join(
        BackroomsEngine(packed).play(GameSetup(("flock", "flock"), 2), "1", with_log=True).log
    )


def test_the_log_says_who_holds_an_object_and_whose_action_it_takes():
    at = Position(entity(), thing("Action | Draw a card."), phenomenon("Clip Out an Entity."))
    wolf = at.put("wolf")
    at.use(at.play("rope"))
    at.pass_turn(2)
    at.me.food = 1
    at.play("spark", wolf)
    assert {
        "Player 1's Wolf spends its Action.",
        "In play: Wolf (2 ATK, 3 HP, with Rope).",
        "Player 1's Wolf Clips Out, with Rope.",
    } <= {line.strip() for line in at.game.log}


@pytest.mark.parametrize("fields", [{"atk": "9"}, {"cost": 1.5}, {"keywords": ["pacifist"]}, {"abilities": ["Draw."]}])
def test_a_card_whose_field_has_the_wrong_form_is_named(fields):
    with pytest.raises(CardwrightError, match=f"cannot read the card `wolf`.*{next(iter(fields))}"):
        Position(entity() | fields)

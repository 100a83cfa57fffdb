"""Whole games of the shipped scenarios. Nothing here depends on how they are balanced."""

import os
import subprocess
import sys
from collections import Counter
from random import Random

import msgspec
import pytest

from cardwright.core.errors import CardwrightError, UsageError
from cardwright.engines import GameSetup, PlaytestOptions
from cardwright_engines.scp import rounds, state_changes
from cardwright_engines.scp.after_actions import check_ending
from cardwright_engines.scp.engine import ScpEngine
from cardwright_engines.scp.state import Game, GameOver
from engines.scp.scp_audit import audited_game
from engines.scp.scp_cards import ANN, shipped_pack
from engines.scp.scp_table import HALL, Scripted, small_pack

BREACH = "multiple-containment-breach"
SCENARIOS = (BREACH, "lost-in-transit", "the-long-way-home")


@pytest.fixture(scope="module")
def engine():
    return ScpEngine(shipped_pack())


def set_up(engine, id=BREACH, players=4, seed=0):
    scenario = engine.scenario(id)
    game = Game(scenario, scenario.boards[seed % 2], players, Random(seed))
    rounds.set_up(game)
    return game


def ending(game):
    with pytest.raises(GameOver) as over:
        check_ending(game)
    return over.value.is_won, over.value.ending


@pytest.mark.slow
@pytest.mark.parametrize("policy", ["bot", "random"])
@pytest.mark.parametrize("id", SCENARIOS)
def test_no_card_appears_or_vanishes_every_move_is_legal_nobody_peeks_and_the_game_ends(engine, id, policy):
    scenario = engine.scenario(id)
    assert scenario.unplayable == []
    for seed, players in enumerate([*scenario.players] * 2):
        assert len(audited_game(scenario, players, seed + seed // 4, policy).seats) == players


@pytest.mark.parametrize("seed", range(4))
def test_the_breach_begins_with_an_scp_in_every_chamber_and_three_of_them_loose(engine, seed):
    game = set_up(engine, seed=seed)
    board = game.board
    assert sorted(board.region[foe.cell] for foe in game.foes) == sorted({board.region[c] for c in board.chambers})
    assert sum(foe.is_up for foe in game.foes) == 3
    for foe in game.foes:
        (door,) = (
            door for door in board.doors.values() if board.region[foe.cell] in [board.region[c] for c in door.cells]
        )
        assert (bool(door.bit & game.shut), bool(door.bit & game.locked)) == (True, not foe.is_up)


@pytest.mark.parametrize("seed", range(4))
def test_each_player_gets_a_different_character_at_its_own_start_and_the_equipment_is_spread_evenly(engine, seed):
    game, cards = set_up(engine, players=6, seed=seed), {card["id"]: card for card in shipped_pack()["cards"]}
    assert len({each.card.id for each in game.seats}) == 6
    for each in game.seats:
        assert cards[each.card.id].get("start", "canteen") in game.board.tags[each.cell]
        assert each.health == cards[each.card.id]["health"]
    stacks = Counter(game.board.region[each.cell] for each in game.loose if not each.is_up)
    assert set(stacks) == {game.board.region[room[0]] for room in game.board.rooms(("armory", "locker-room"))}
    assert max(stacks.values()) - min(stacks.values()) <= 1
    assert not any(card.type == "equipment" for card in game.secrets.unused)


def test_the_players_win_when_no_scp_is_face_up_whether_it_was_contained_or_killed(engine):
    game = set_up(engine)
    first, second, third = (foe for foe in game.foes if foe.is_up)
    state_changes.turn_down(game, first)
    state_changes.remove(game, second)
    check_ending(game)
    state_changes.turn_down(game, third)
    assert ending(game) == (True, "site secure")


def test_the_players_lose_when_no_character_is_left(engine):
    game = set_up(engine)
    for character in game.seats:
        check_ending(game)
        state_changes.remove(game, character)
    assert ending(game) == (False, "no survivors")


def test_with_the_turn_limit_the_device_goes_off_as_the_last_round_ends(engine):
    game = set_up(engine, f"{BREACH}:turn-limit")
    limit = min(op.at_least for each in game.scenario.lose for op in each.when if op.op == "rounds")
    game.round = game.rounds_ended = limit - 1
    check_ending(game)
    with pytest.raises(GameOver, match="detonation"):
        rounds.play_round(game, Scripted())


@pytest.mark.parametrize(("id", "arrivals"), [(BREACH, 0), (f"{BREACH}:freight-lift", 1)])
def test_the_freight_lift_brings_up_one_scp_in_a_round(engine, id, arrivals):
    game = set_up(engine, id, players=6)
    before = len(game.foes)
    rounds.play_round(game, Scripted())
    assert [game.board.tags[foe.cell][0] for foe in game.foes[before:]] == ["lift"] * arrivals


@pytest.mark.slow
def test_a_seed_gives_the_same_game_whatever_was_played_before_and_whatever_the_hash_order(engine, tmp_path):
    (tmp_path / "pack.json").write_bytes(msgspec.json.encode(shipped_pack()))
    code = (
        "import sys, msgspec; from cardwright.engines import GameSetup;"
        "from cardwright_engines.scp.engine import ScpEngine;"
        "engine = ScpEngine(msgspec.json.decode(open(sys.argv[1], 'rb').read()));"
        "results = [engine.play(GameSetup(('players',), 5, id), 'same', with_log=True) for id in sys.argv[2:]];"
        "sys.stdout.buffer.write(msgspec.json.encode(results))"
    )
    tables = [GameSetup(("players",), 5, id) for id in SCENARIOS]
    told = [engine.play(table, "same", with_log=True) for table in tables]
    for hash_seed in "12":
        command = [sys.executable, "-c", code, str(tmp_path / "pack.json"), *SCENARIOS]
        done = subprocess.run(command, capture_output=True, check=True, env=os.environ | {"PYTHONHASHSEED": hash_seed})
        assert done.stdout == msgspec.json.encode(told)
    assert [engine.play(table, "same") for table in tables] == [msgspec.structs.replace(each, log=()) for each in told]
    assert engine.play(tables[0], "other", with_log=True).log != told[0].log


def test_by_default_the_longest_scenario_is_played_at_every_count(engine):
    pack = shipped_pack()
    pack["scenarios"] = [each for each in pack["scenarios"] if each["id"] in SCENARIOS]
    assert ScpEngine(pack).setups(PlaytestOptions()) == [
        GameSetup(("players",), count, BREACH) for count in (3, 4, 5, 6)
    ]
    assert engine.setups(PlaytestOptions("lost-in-transit", 4)) == [GameSetup(("players",), 4, "lost-in-transit")]


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        (PlaytestOptions("lost-in-transt"), "did you mean `lost-in-transit`"),
        (PlaytestOptions(BREACH, 7), "is for 3 to 6 players, not 7"),
        (PlaytestOptions(decks=("red",)), "has no decks"),
    ],
)
def test_an_impossible_request_gets_a_clear_message(engine, asked, message):
    with pytest.raises(UsageError, match=message):
        engine.setups(asked)


@pytest.mark.parametrize(("change", "message"), [({"scenarios": []}, "no scenario"), ({}, "deals no characters")])
def test_a_pack_with_nothing_to_play_gets_a_clear_message(change, message):
    with pytest.raises(CardwrightError, match=message):
        ScpEngine(small_pack(HALL, [ANN]) | change).setups(PlaytestOptions())


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda pack, card: card.update(moves="9"), "cannot read the card.*moves"),
        (lambda pack, card: card.update(health="n/a"), "cannot read the card.*health"),
        (lambda pack, card: pack["data"].update(round_limit="never"), "`data`.*round_limit"),
        (lambda pack, card: pack["cards"].remove(card), "which the pack lacks"),
    ],
)
def test_a_value_of_the_wrong_form_is_named(spoil, said):
    pack = shipped_pack()
    spoil(pack, next(card for card in pack["cards"] if card["type"] == "character"))
    with pytest.raises(CardwrightError, match=said):
        ScpEngine(pack).setups(PlaytestOptions())


def test_every_shipped_card_can_be_read_and_the_designers_all_play(engine):
    assert not {"agent", "medic", "engineer", "scp-173", "45-piecemaker", "rules-card"} & engine.unplayable().keys()

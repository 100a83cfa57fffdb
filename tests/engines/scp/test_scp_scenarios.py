"""What the shipped scenarios promise on their sheets."""

import pytest

from cardwright.engines import GameSetup
from cardwright_engines.scp.engine import ScpEngine
from engines.scp.scp_cards import shipped_pack

pytestmark = pytest.mark.slow
BREACH = "multiple-containment-breach"


def scenario(id):
    return next(each for each in shipped_pack()["scenarios"] if each["id"] == id)


def logs(id, players, games):
    engine = ScpEngine(shipped_pack())
    return [engine.play(GameSetup(("players",), players, id), str(seed), with_log=True).log for seed in range(games)]


def test_the_breach_has_only_the_designers_steps_and_its_scps_free_each_other():
    assert (scenario(BREACH)["counters"], len(scenario(BREACH)["setup"])) == ([], 5)
    frees = 0
    for log in logs(BREACH, 3, 6):
        assert sum("Unknown to the players" in line and "SCP-" in line for line in log) == 5
        frees += any(
            "is unlocked" in line and "turned up: SCP" in "".join(log[at : at + 3]) for at, line in enumerate(log)
        )
    assert frees >= 2


def test_the_round_limit_is_on_the_sheet():
    limits = [op["at_least"] for each in scenario(BREACH)["lose"] for op in each["when"] if op["op"] == "rounds"]
    assert limits == [shipped_pack()["data"]["round_limit"]]


def test_the_first_game_needs_no_equipment_or_scp_that_its_kit_lacks():
    kit = shipped_pack()["printing"]["first_game"]
    placed = [op for step in scenario(kit["scenario"])["setup"] for op in step["do"] if op["op"] == "place"]
    assert {card for op in placed for card in op["cards"]} <= set(kit["cards"])


def test_the_strays_are_not_home_until_the_staff_are():
    (win,) = scenario("lost-in-transit")["win"]
    assert ("all_in", "character") in {(op["op"], op["role"]) for op in win["when"]}

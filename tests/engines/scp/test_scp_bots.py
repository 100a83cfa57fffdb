"""The bots pursue each kind of goal, on made-up cards, and the log draws what they do."""

import pytest

from cardwright.engines import GameSetup
from cardwright_engines.scp import board_text
from cardwright_engines.scp.choices import Close
from cardwright_engines.scp.engine import ScpEngine
from engines.scp.scp_cards import ANN, BITE, BOB, HOUND, LUMP, PISTOL, STATUE, firearm, scp
from engines.scp.scp_table import Position, entry, small_pack

SITE = "o o/. . . . . . . .uc c\n    - - - -   - - -\no o|w w w w|.|r r r|c c\n\no o|w w w w . r r r|c c"
DEAL = {"op": "deal", "cards": ["ann", "bob"], "start": "office"}
NO_FOE_UP = [{"op": "count", "cards": ["foe"], "face": "up", "at_most": 0}]
GOALS = {
    "shoot": (scp("foe", BITE, health=10), NO_FOE_UP),
    "push": (STATUE | {"id": "foe"}, NO_FOE_UP),
    "lure": (scp("foe", health="n/a"), NO_FOE_UP),
    "search and escape": (
        scp("foe", moves=0),
        [
            {"op": "count", "cards": ["pistol"], "face": "down", "in": ["woods"], "at_most": 0},
            {"op": "all_in", "cards": ["ann", "bob"], "in": ["road"]},
        ],
    ),
}


@pytest.mark.parametrize("goal", GOALS)
def test_bots_clearly_beat_a_random_player(goal):
    foe, tests = GOALS[goal]
    setup = [
        DEAL,
        {"op": "deal", "cards": ["rifle"]},
        {"op": "place", "cards": ["foe"], "in": ["road"]},
        {"op": "place", "cards": ["pistol"], "in": ["woods"], "face": "down"},
    ]
    cards = [ANN, BOB, foe, PISTOL, firearm("rifle", copies=2)]
    pack = small_pack(SITE, cards, setup=[entry(do=setup)], win=[entry(when=tests)])
    engine = ScpEngine(pack | {"data": {"round_limit": 15}})
    bots, chance = (
        sum(bool(engine.play(GameSetup(("players",), 2, "drill", (policy,)), str(seed)).winners) for seed in range(10))
        for policy in ("bot", "random")
    )
    assert bots >= 9
    assert chance <= 3


def test_the_board_is_drawn_with_its_doors_markers_and_a_key():
    table = Position("o/. .#c\n- =\nw:. .|c", ANN, HOUND, LUMP, PISTOL)
    ann, _, _ = table.put("ann", 1, facing="east"), table.put("hound", 2, 1), table.put("lump", 3, is_up=False)
    table.put("pistol", 0, is_up=False)
    table.do(ann, Close(table.door(1, 1)))
    lines = board_text.draw(table.game)
    assert lines[:6] == [
        "       A   B   C   D",
        "         +       +",
        "   1   $ D 1>  . L ?",
        "     +---+ B +   +",
        '   2   " : .   a | ,',
        "         +       +",
    ]
    assert lines[6].startswith("  Key: ")
    assert lines[-2:] == ["  1 Ann on B1, facing east, health 8 of 8", "  a Hound on C2, health 8 of 8"]

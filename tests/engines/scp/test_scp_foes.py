"""The SCPs' phase, and containment."""

import pytest

from cardwright_engines.scp.board import EAST
from cardwright_engines.scp.choices import Close, Lock, Open
from engines.scp.scp_cards import ANN, BITE, BOB, HOUND, LUMP, scp, shipped_pack
from engines.scp.scp_table import HALL, Position, entry

pytestmark = pytest.mark.slow

BLOB = scp("blob", sentient=False, moves=2)


@pytest.fixture(scope="module")
def breach():
    """The shipped scenario's behaviour, rules and tables, for made-up cards."""
    play = next(each for each in shipped_pack()["scenarios"] if each["id"] == "multiple-containment-breach")
    ids = {"scp": ["hound", "blob"], "character": ["ann", "bob"]}

    def recast(value):
        if isinstance(value, list):
            return [recast(each) for each in value]
        if not isinstance(value, dict):
            return value
        cards = {"wandering": ["blob"], "hunting": ["hound"]}.get(value.get("id")) or ids.get(value.get("role"))
        return {key: cards if key == "cards" else recast(each) for key, each in value.items()}

    rules = [each for each in play["rules"] if each["id"] in ("locking", "unlocking")]
    parts = {"behaviour": recast(play["behaviour"]), "rules": recast(rules), "tables": play["tables"]}
    return lambda drawing, **blob: Position(drawing, ANN, BOB, HOUND, BLOB | blob, **parts)


def wanderer(table, x, y=0):
    blob = table.put("blob", x, y)
    blob.heading = EAST
    return blob


def test_a_contained_scp_stays_face_down(breach):
    table = breach(". .#c")
    _, hound = table.put("ann", 0), table.put("hound", 2, is_up=False)
    table.round()
    assert (table.at(hound), hound.is_up, table.state(table.door(2))) == ((2, 0), False, "locked")


def test_an_scp_that_is_not_sentient_leaves_its_cell_in_a_random_direction(breach):
    ends = set()
    for seed in range(10):
        table = breach(". . .|o\n  u\n  c")
        table.dice.seed(seed)
        table.put("ann", 3)
        table.move(blob := table.put("blob", 1, 1))
        ends.add(table.at(blob))
    assert ends == {(0, 0), (2, 0)}


@pytest.mark.parametrize("roll", range(1, 7))
def test_at_a_two_way_junction_one_to_three_is_left(breach, roll):
    table = breach("o|.\n-\n. .\n-\no|.")
    table.put("ann", 0)
    table.move(blob := wanderer(table, 0, 1), roll)
    assert table.at(blob) == ((1, 0) if roll <= 3 else (1, 2))


@pytest.mark.parametrize("roll", range(1, 7))
def test_at_a_three_way_junction_it_goes_left_straight_or_right_by_twos(breach, roll):
    table = breach("o|.\n-\n. . .\n-\no|.")
    table.put("ann", 0)
    table.move(blob := wanderer(table, 0, 1), roll)
    assert table.at(blob) == [(1, 0), (2, 1), (1, 2)][(roll - 1) // 2]


def test_a_wanderer_keeps_to_the_corridors_turns_at_a_dead_end_and_stops_at_a_character(breach):
    table = breach(". . . . o", moves=9)
    table.put("ann", 0)
    table.move(blob := wanderer(table, 2))
    assert table.at(blob) == (1, 0)
    assert "  Blob takes 3 steps to B1 (corridor), by D1 C1." in table.game.log


@pytest.mark.parametrize(("roll", "state"), [(3, "locked"), (4, "closed")])
def test_a_wanderer_tries_any_other_cell_door_that_it_passes_and_walks_on(breach, roll, state):
    table = breach(". . . . .\n  #\n  c")
    _, hound = table.put("ann", 4), table.put("hound", 1, 1, is_up=False)
    table.move(blob := wanderer(table, 0), roll)
    assert (table.at(blob), table.state(table.door(1, 1)), hound.is_up) == ((2, 0), state, state == "closed")


def test_a_wanderer_leaves_its_own_cell_door_alone(breach):
    table = breach(". . . . .\n  #\n  c")
    table.put("ann", 4)
    blob = wanderer(table, 0)
    blob.home = table.game.board.region[table.cell(1, 1)]
    table.move(blob)
    assert not any("tries" in line for line in table.game.log)


@pytest.mark.parametrize(
    ("x", "end", "rolls"), [(5, 4, ()), (6, 5, ()), (7, 1, (5,))], ids=["nearer", "tie", "farther"]
)
def test_a_sentient_scp_heads_for_the_nearer_of_a_character_and_a_locked_door(breach, x, end, rolls):
    table = breach("o1" + HALL)
    table.put("ann", x)
    table.move(hound := table.put("hound", 3), *rolls)
    assert (table.at(hound), table.state(table.door(0))) == ((end, 0), "closed" if rolls else "locked")


def test_an_scp_pays_for_an_unlocked_door_and_leaves_it_open(breach):
    table = breach(". . . ./. .")
    table.put("ann", 0)
    table.move(hound := table.put("hound", 5))
    assert (table.at(hound), table.state(table.door(3))) == ((3, 0), "open")


def test_no_scp_forces_a_blast_door(breach):
    table = breach(".=. .")
    table.do(table.put("ann", 0), Close(table.door(0)))
    table.move(hound := table.put("hound", 2))
    assert (table.at(hound), table.state(table.door(0))) == ((2, 0), "closed")


def test_of_two_equally_near_the_first_in_reading_order_is_nearest(breach):
    table = breach(HALL)
    table.put("bob", 12), table.put("ann", 0)
    table.move(hound := table.put("hound", 6))
    assert table.at(hound) == (3, 0)


@pytest.mark.parametrize(("lump_at", "end"), [(4, 3), (3, 4)])
def test_scps_pass_through_each_other_but_never_stop_together(lump_at, end):
    table = Position(HALL, ANN, HOUND, LUMP)
    table.put("ann", 0), table.put("lump", lump_at)
    table.move(hound := table.put("hound", 6))
    assert table.at(hound) == (end, 0)


def test_scps_go_in_the_order_of_their_numbers():
    table = Position(HALL, ANN, scp("aleph", number="100"), scp("zed", number="096"))
    table.put("ann", 0), table.put("aleph", 9), table.put("zed", 13)
    table.round()
    assert [line.split()[0] for line in table.game.log if " steps to " in line] == ["Zed", "Aleph"]


@pytest.mark.parametrize("is_spelt_out", [True, False])
def test_unlocking_turns_an_scp_up_to_act_from_the_next_round_and_locking_turns_it_down(breach, is_spelt_out):
    table = breach(".#c") if is_spelt_out else Position(".#c", ANN, HOUND)
    ann, hound, door = table.put("ann", 0), table.put("hound", 1, is_up=False), table.door(0)
    table.round({ann: [Open(door)]})
    assert (hound.is_up, hound.health, ann.health) == (True, 8, 8)
    table.round()
    assert ann.health == 5
    hound.health = 1
    table.round({ann: [Lock(door)]})
    assert (hound.is_up, ann.health) == (False, 5)
    table.round({ann: [Open(door)]})
    assert hound.health == 8


def test_a_card_overrides_the_scenario_and_the_scenario_overrides_the_rulebook():
    rooted = scp("rooted", "It does not move otherwise.")
    flee = entry(cards=["hound", "rooted"], do=[{"op": "head_for", "in": ["office"]}])
    table = Position(". . . . . . o o", ANN, HOUND, rooted, behaviour=[flee])
    _, rooted, hound = table.put("ann", 0), table.put("rooted", 3), table.put("hound", 4)
    table.round()
    assert (table.at(rooted), table.at(hound)) == ((3, 0), (6, 0))


def test_a_follower_stops_beside_a_character_without_attacking():
    table = Position(HALL, ANN, HOUND, behaviour=[entry(do=[{"op": "follow", "cards": ["ann"]}])])
    ann, hound = table.put("ann", 0), table.put("hound", 3)
    table.round()
    assert (table.at(hound), ann.health) == ((1, 0), 8)


def test_an_scp_that_moves_through_walls_comes_round_to_strike():
    table = Position(".|.2.\n\n.|. .", ANN, scp("ghost", "It moves through walls and doors.", BITE))
    ann, ghost = table.put("ann", 0), table.put("ghost", 2)
    table.round()
    assert (table.at(ghost), ann.health, table.state(table.door(2))) == ((0, 1), 5, "locked")


def test_an_scp_that_needs_no_roll_forces_a_door_and_stops_there():
    table = Position(".5. .", ANN, scp("ram", "It forces doors without rolling."))
    table.put("ann", 0)
    table.move(ram := table.put("ram", 2))
    assert (table.at(ram), table.state(table.door(0))) == ((1, 0), "closed")

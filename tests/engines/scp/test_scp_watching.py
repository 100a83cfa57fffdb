"""SCPs that react to being seen, and pushing them."""

from cardwright_engines.scp.board import EAST, NORTH, WEST
from cardwright_engines.scp.choices import Lock, Open, Push, TurnToFace
from cardwright_engines.scp.combat import Attack
from engines.scp.scp_cards import ANN, BOB, LUMP, STATUE, scp
from engines.scp.scp_table import HALL, YARD, Position

SHY = scp(
    "shy",
    "Whenever a character faces it with a clear line of sight, it runs its full moves to that character and deals 4"
    " kinetic damage. It does not move otherwise.",
    moves=12,
)
EYE = scp("eye", "It counts as a character facing each SCP in its line of sight.", moves=0)


def test_a_watched_statue_is_frozen_and_takes_no_damage():
    table = Position(HALL, ANN, STATUE)
    ann, statue = table.put("ann", 0, facing="east"), table.put("statue", 1)
    table.round(attacks={ann: Attack(ann, statue)})
    assert (ann.health, table.at(statue)) == (8, (1, 0))
    assert "  Statue is hit by Ann for 1 kinetic damage, and takes none." in table.game.log


def test_it_runs_in_mid_turn_at_the_nearest_character_once_a_round_and_the_turn_goes_on():
    table = Position(HALL, ANN, BOB, STATUE)
    ann, statue, bob = table.put("ann", 0, facing="east"), table.put("statue", 8), table.put("bob", 12)
    table.do(ann, TurnToFace(NORTH))
    assert (table.at(statue), bob.health) == ((11, 0), 3)
    assert table.do(ann, TurnToFace(EAST), TurnToFace(NORTH), table.step(1)) == 1
    assert bob.health == 3


def test_unwatched_it_runs_in_its_own_move_and_hurts_only_if_it_arrives():
    table = Position(HALL, ANN, STATUE)
    ann, statue = table.put("ann", 0), table.put("statue", 13)
    table.round()
    assert (table.at(statue), ann.health) == ((3, 0), 8)
    table.round()
    assert (table.at(statue), ann.health) == ((1, 0), 3)


def test_it_freezes_as_it_steps_into_view():
    table = Position(". . .\n- -\n. . .", ANN, STATUE)
    ann, statue = table.put("ann", 0, facing="east"), table.put("statue", 0, 1)
    table.round()
    assert (table.at(statue), ann.health) == ((2, 0), 8)


def test_stepping_backward_or_sideways_to_keep_watching_costs_double():
    table = Position(YARD, ANN, STATUE)
    ann, _ = table.put("ann", 2, 2, "east"), table.put("statue", 6, 2)
    assert [table.do(ann, table.step(*to)) for to in ((1, 2), (1, 1), (2, 1))] == [2, 2, 1]


def test_opening_a_door_breaks_the_openers_line_of_sight_and_no_other():
    for bob_faces, health in (("north", 3), ("west", 8)):
        table = Position("./. . . . . . . . .", ANN, BOB, STATUE)
        ann, _, _ = table.put("ann", 1, facing="east"), table.put("statue", 4), table.put("bob", 9, facing=bob_faces)
        table.do(ann, Open(table.door(0)))
        assert ann.health == health


def test_opening_a_door_onto_it_does_not_set_it_off():
    table = Position("./. .", ANN, STATUE)
    ann, statue = table.put("ann", 0, facing="east"), table.put("statue", 2)
    table.round({ann: [Open(table.door(0))]})
    assert (table.at(statue), ann.health) == ((2, 0), 8)


def test_with_nobody_to_reach_it_goes_for_a_locked_door():
    table = Position(".2. . .", ANN, STATUE)
    _, statue = table.put("ann", 0), table.put("statue", 3)
    table.move(statue, 6)
    assert (table.at(statue), table.state(table.door(0))) == ((1, 0), "closed")


def test_a_frozen_statue_is_pushed_into_a_chamber_and_locked_in():
    table = Position(". . .uc", ANN, STATUE)
    ann, statue = table.put("ann", 0), table.put("statue", 1)
    assert not table.allows(ann, Push(statue, (table.cell(2),), (EAST,))), "it is not frozen"
    table.do(ann, TurnToFace(EAST))
    assert not table.allows(ann, Push(statue, (table.cell(2), table.cell(3))))
    assert table.do(ann, *(Push(statue, (table.cell(x),), (EAST,)) for x in (2, 3)), Lock(table.door(3))) == 6
    assert (statue.is_up, ann.health) == (False, 8)


def test_a_push_onto_your_own_square_swaps_places_and_none_goes_onto_another_marker():
    table = Position(HALL, ANN, STATUE, LUMP)
    ann, statue, _ = table.put("ann", 0, facing="east"), table.put("statue", 1), table.put("lump", 2)
    assert not table.allows(ann, Push(statue, (table.cell(2),)))
    table.do(ann, Push(statue, (table.cell(0),), (WEST,)))
    assert (table.at(ann), table.at(statue), ann.health) == ((1, 0), (0, 0), 8)


def test_a_shy_scp_stays_put_until_it_is_faced_and_its_card_overrides_its_being_sentient():
    table = Position(HALL, ANN, BOB, SHY)
    ann, shy, bob = table.put("ann", 0), table.put("shy", 8), table.put("bob", 10)
    table.round()
    assert table.at(shy) == (8, 0)
    table.round({ann: [TurnToFace(EAST)]})
    assert (table.at(shy), ann.health, bob.health) == ((1, 0), 4, 8)
    table.round({ann: [TurnToFace(NORTH)]})
    assert ann.health == 4


def test_an_scp_that_counts_as_facing_freezes_but_never_provokes():
    table = Position(HALL, ANN, STATUE, SHY, EYE)
    _, statue, shy, _ = (table.put(id, 3 * x) for x, id in enumerate(("ann", "statue", "shy", "eye")))
    table.round()
    assert (table.at(statue), table.at(shy)) == ((3, 0), (6, 0))

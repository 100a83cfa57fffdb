"""The players' phase: steps, doors, equipment and sight."""

import pytest

from cardwright_engines.scp import lasting_effects, rounds
from cardwright_engines.scp.board import EAST, SOUTH
from cardwright_engines.scp.choices import Close, Drop, Lock, Open, Reveal, Step, Take, TurnToFace, Use
from cardwright_engines.scp.combat import Attack
from cardwright_engines.scp.state import IllegalMoveError
from engines.scp.scp_cards import ANN, BOB, LUMP, PISTOL, character, item
from engines.scp.scp_table import HALL, YARD, Position, Scripted, entry

ENGINEER = character(
    "engineer",
    "You can open locked doors up to L4 at double the moves.",
    "Give up all your moves and your attack to open a blast door.",
)


def test_a_step_costs_one_move_turning_is_free_and_stepping_does_not_turn():
    table = Position(YARD, ANN)
    ann = table.put("ann", 0)
    assert (table.do(ann, TurnToFace(SOUTH)), table.do(ann, table.step(1))) == (0, 1)
    assert (table.at(ann), ann.facing) == ((1, 0), SOUTH)


@pytest.mark.parametrize(
    "to", [(0, 0), (0, 1), (2, 1), (1, 0), (1, 2)], ids=["diagonal", "wall", "fence", "door", "SCP"]
)
def test_an_illegal_step_is_refused_and_changes_nothing(to):
    table = Position(". . .\n  /\n.|.:.\n\n. . .", ANN, LUMP)
    ann, _ = table.put("ann", 1, 1), table.put("lump", 1, 2)
    with pytest.raises(IllegalMoveError):
        table.do(ann, table.step(*to))
    assert (table.at(ann), ann.moves) == ((1, 1), 6)


def test_nobody_spends_moves_that_they_lack_and_leftover_moves_are_lost():
    table = Position(HALL, character("ann", moves=2))
    ann = table.put("ann", 0)
    assert table.round({ann: [table.step(1)]}) == table.round() == [(ann, 2)]
    with pytest.raises(IllegalMoveError):
        table.round({ann: [table.step(2), table.step(3), table.step(4)]})


def test_characters_pass_through_each_other_but_never_stop_together():
    table = Position(HALL, ANN, BOB)
    ann, _ = table.put("ann", 0), table.put("bob", 1)
    assert not table.allows(ann, table.step(1))
    assert table.do(ann, Step((table.cell(1), table.cell(2)))) == 2


def test_woods_cost_more_and_a_road_gives_more():
    table = Position("r . w", ANN)
    ann = table.put("ann", 0)
    assert (ann.moves, table.do(ann, table.step(1)), table.do(ann, table.step(2))) == (8, 1, 2)


def test_opening_or_closing_a_normal_door_costs_one_and_it_has_no_lock():
    table = Position("./. .", ANN)
    ann, door = table.put("ann", 0), table.door(0)
    assert (table.do(ann, Open(door)), table.state(door)) == (1, "open")
    assert (table.do(ann, Close(door)), table.state(door)) == (1, "closed")
    assert not table.allows(ann, Lock(door))
    table.do(ann, Open(door), table.step(1), table.step(2))
    assert not table.allows(ann, Close(door))


def test_opening_a_locked_door_costs_two_given_the_clearance_and_locking_costs_two():
    table = Position(".2.3.", ANN)
    ann, low, high = table.put("ann", 1), table.door(0), table.door(2)
    assert not table.allows(ann, Open(high))
    assert (table.do(ann, Open(low)), table.state(low)) == (2, "open")
    assert (table.do(ann, Lock(low)), table.state(low)) == (2, "locked")


def test_closing_a_blast_door_costs_one_and_no_clearance_opens_it():
    table = Position(".=.", character("ann", clearance=5))
    ann = table.put("ann", 0)
    assert table.do(ann, Close(table.door(0))) == 1
    assert not table.allows(ann, Open(table.door(0)))


def test_an_electronic_bypass_opens_up_to_its_level_at_double_the_moves():
    table = Position(".4.5.\n  2\n  .", ENGINEER)
    engineer = table.put("engineer", 1)
    assert not table.allows(engineer, Open(table.door(2)))
    assert [table.do(engineer, Open(door)) for door in (table.door(0), table.door(1, 1))] == [4, 2]


def test_a_mechanical_bypass_takes_all_the_moves_and_the_attack():
    table = Position(".=. .", ENGINEER, LUMP)
    engineer, lump, door = table.put("engineer", 1), table.put("lump", 2), table.door(0)
    bypass = Use(engineer, engineer.card.options[0], door)
    table.do(engineer, Close(door))
    assert not table.allows(engineer, bypass), "a move has been spent"
    assert table.attacks(engineer) == [Attack(engineer, lump)]
    table.round()
    engineer.moves = 6
    assert (table.do(engineer, bypass), table.state(door), table.attacks(engineer)) == (6, "open", [])


def test_revealing_equipment_takes_all_remaining_moves_and_it_can_be_taken_at_once():
    table = Position(HALL, ANN, PISTOL, item("torch"))
    ann, under, top = table.put("ann", 0), table.put("torch", 2, is_up=False), table.put("pistol", 2, is_up=False)
    assert not table.allows(ann, Reveal(top.cell))
    table.do(ann, table.step(1))
    assert not table.allows(ann, Take(top))
    assert table.do(ann, Reveal(top.cell), Take(top)) == 5
    assert (ann.gear, top.ammo, under.is_up) == ([top], 6, False)
    assert not table.allows(ann, Reveal(under.cell)), "it takes at least one move"


def test_a_card_can_change_what_an_action_costs():
    texts = ("Revealing equipment costs you 1 move.", "Opening a door costs you double moves.")
    table = Position("./.", character("ann", *texts), PISTOL)
    ann, _ = table.put("ann", 0), table.put("pistol", 0, is_up=False)
    assert (table.do(ann, Reveal(ann.cell)), table.do(ann, Open(table.door(0)))) == (1, 2)


def test_a_character_carries_three_pieces_and_one_armor():
    table = Position(HALL, ANN, item("vest", kind="armor", copies=2), item("torch", copies=3))
    ann = table.put("ann", 0)
    table.give(ann, "vest")
    assert not table.allows(ann, Take(table.put("vest", 0)))
    held = [table.give(ann, "torch") for _ in range(2)]
    assert not table.allows(ann, Take(spare := table.put("torch", 1)))
    assert table.do(ann, Drop(held[0]), Take(spare)) == 0


def test_only_the_last_uncovered_dot_gives_a_penalty():
    table = Position(HALL, character("ann", health=4, health_track=[0, 1, 3, 3]))
    ann, moves = table.put("ann", 0), []
    for ann.health in (4, 3, 2, 1):
        moves.append(lasting_effects.moves_of(table.game, ann))
    assert moves == [6, 6, 5, 3]


def test_facing_is_a_quarter_circle():
    table = Position(YARD, ANN)
    faced = {(x, y) for x in range(4) for y in range(5) if table.game.faces(table.cell(1, 2), EAST, table.cell(x, y))}
    assert faced == {(2, 1), (2, 2), (2, 3), *((3, y) for y in range(5))}


@pytest.mark.parametrize(
    ("drawing", "to", "is_clear"),
    [
        (". .|.", (2, 0), False),
        (". ./.", (2, 0), False),
        (". .=.", (2, 0), True),
        (". .:.", (2, 0), True),
        (". .\n\n.|.", (1, 1), False),
        (". . .\n-\n. . .", (2, 1), True),
        (". . .\n  -\n. . .", (2, 1), False),
    ],
)
def test_walls_and_closed_doors_block_sight_even_at_a_corner(drawing, to, is_clear):
    table = Position(drawing, ANN)
    ends = (table.cell(0), table.cell(*to))
    assert table.game.is_clear(*ends) == table.game.is_clear(*ends[::-1]) == is_clear


def test_the_highest_roll_starts_ties_are_rolled_again_and_the_start_passes_left():
    deal = {"op": "deal", "cards": ["ann", "bob", "cy"], "start": "corridor"}
    table = Position(HALL, ANN, BOB, character("cy"), setup=[entry(do=[deal])])
    table.game.players, table.dice.rolls = 3, [5, 5, 2, 1, 3]
    rounds.set_up(table.game)
    orders = [[table.game.seats.index(me) for me, _ in table.round()] for _ in range(3)]
    assert orders == [[1, 2, 0], [2, 0, 1], [0, 1, 2]]


def test_a_turn_of_free_actions_cannot_go_on_for_ever():
    table = Position(HALL, ANN)
    ann = table.put("ann", 0)
    with pytest.raises(IllegalMoveError):
        rounds.take_turn(table.game, ann, Scripted({ann: iter(lambda: TurnToFace(EAST), None)}))

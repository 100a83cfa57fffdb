"""Each kind of win condition, and how a win is settled."""

import pytest

from cardwright_engines.backrooms import zones
from cardwright_engines.backrooms.state import GameOver
from engines.backrooms.backrooms_cards import entity, goi, level, phenomenon
from engines.backrooms.backrooms_position import Position


def winner(action, *arguments):
    with pytest.raises(GameOver) as over:
        action(*arguments)
    return over.value.winner


def test_a_goi_states_how_its_own_player_wins():
    at = Position(
        goi("You win once you have Explored 2 times.", name="Scouts"), phenomenon("Explore."), leaders=["scouts"]
    )
    at.foe.explorations = 5
    at.play("spark")
    assert winner(at.play, "spark") is at.me


@pytest.mark.parametrize(("kind", "card"), [("Entities", "moth"), ("Objects", "rope"), ("Outposts", "tent")])
def test_a_condition_for_the_start_of_a_turn_gives_opponents_a_round_to_answer(kind, card):
    at = Position(goi(f"You win if you control 2 or more {kind} at the start of your turn."))
    at.play(card)
    at.play(card)
    at.pass_turn()
    assert winner(at.pass_turn) is at.me


def test_that_condition_is_checked_before_start_of_turn_abilities():
    at = Position(goi("You win if you control an Entity at the start of your turn.", "Start of Turn | Create 1 Moth."))
    at.pass_turn(2)
    assert at.in_play() == ["moth"]
    assert winner(at.pass_turn) is at.foe


def test_you_have_trashed_what_your_cards_finished_in_attack_in_defence_or_by_an_effect():
    at = Position(
        goi("You win once you have trashed 3 opposing Entities."), phenomenon("Trash an Entity."), entity(hp=9)
    )
    wolf, own, moths = at.put("wolf"), at.put("moth"), [at.put("moth", at.foe) for _ in range(3)]
    at.play("spark", own)
    at.play("spark", moths[0])
    at.attack(wolf, moths[1])
    at.pass_turn()
    assert winner(at.attack, moths[2], wolf) is at.me


def test_a_tally_of_what_one_opponent_played_leaves_out_other_opponents_and_created_cards():
    hunters = goi("You win once you have trashed 2 Entities that one opponent played.")
    at = Position(hunters, phenomenon("Create 2 copies of Hound. Trash each Entity."), players=3)
    for seat in (at.me, at.me, at.foe, at.game.seats[2]):
        at.put("moth", seat)
    zones.create(at.game, at.definitions["moth"], at.foe, 2)
    at.play("spark")
    at.put("moth", at.foe)
    assert winner(at.play, "spark") is at.me


def test_a_count_of_what_your_entities_hold_leaves_out_unattached_objects():
    at = Position(goi("You win if your Entities hold 2 or more Objects."))
    for seat in (at.me, at.foe):
        at.put("wolf", seat)
        at.put("rope", seat)
    rope, moth = at.play("rope"), at.play("moth")
    assert winner(at.pick_up, rope, moth) is at.me


def test_what_a_level_trashes_counts_for_nobody():
    at = Position(level(0, encounter="Deal 2 damage to each Entity."), phenomenon("Explore."))
    moth = at.put("moth", at.foe)
    at.rolls("Encounter")
    at.play("spark")
    assert (at.foe.trash, at.me.trashed) == ([moth], [])


def test_of_two_who_would_win_at_once_the_player_whose_turn_it_is_wins():
    at = Position(goi("You win if Level 1 is the Active Level."), players=3)
    at.pass_turn()
    assert winner(at.go_to, "level-1") is at.foe

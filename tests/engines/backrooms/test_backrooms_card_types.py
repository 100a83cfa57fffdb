"""Levels, Entities, Objects, Outposts, Phenomena, and what they cost."""

import pytest

from engines.backrooms.backrooms_cards import entity, level, outpost, phenomenon, thing
from engines.backrooms.backrooms_position import Position


def test_a_levels_static_ability_holds_only_while_it_is_active():
    at = Position(level(1, "Entities have +2 ATK."))
    mine, theirs = at.put("wolf"), at.put("wolf", at.foe)
    at.go_to("level-1")
    assert (mine.atk, theirs.atk) == (4, 4)
    at.go_to("level-2")
    assert (mine.atk, theirs.atk) == (2, 2)


def test_you_on_a_level_is_the_player_whose_turn_it_is():
    at = Position(level(0, "Your Entities have +1 ATK."))
    mine, theirs = at.put("wolf"), at.put("wolf", at.foe)
    assert (mine.atk, theirs.atk) == (3, 2)
    at.pass_turn()
    assert (mine.atk, theirs.atk) == (2, 3)


def test_an_entity_has_one_action_a_turn_to_attack_or_to_use_an_ability():
    at = Position(entity("Action | Draw a card."))
    wolf, _, moth, tent = at.put("wolf"), at.put("moth"), at.put("moth", at.foe), at.put("tent", at.foe)
    at.put("rope", at.foe)
    assert [(move.kind, move.other) for move in at.moves(card=wolf)] == [
        ("use", None),
        ("attack", moth),
        ("attack", tent),
    ]
    at.use(wolf)
    assert (len(at.me.hand), at.moves(card=wolf)) == (1, [])
    at.pass_turn(2)
    at.attack(wolf, tent)
    assert at.moves(card=wolf) == []


def test_an_entity_has_no_action_in_the_turn_when_it_arrives():
    at = Position()
    at.put("moth", at.foe)
    wolf = at.play("wolf")
    assert at.moves("attack") == []
    at.pass_turn(2)
    assert at.moves("attack", wolf)


def test_an_entity_with_no_hp_left_is_trashed_even_by_losing_a_bonus():
    at = Position(level(0, "Entities have +2 HP."), phenomenon("Deal 3 damage to an Entity."))
    wolf = at.put("wolf")
    at.play("spark")
    assert at.in_play() == ["wolf"]
    at.go_to("level-1")
    assert wolf in at.me.trash


@pytest.mark.slow
def test_an_object_enters_attached_if_an_entity_of_its_player_has_room():
    at = Position(entity(cc=2))
    wolf, _ = at.put("wolf"), at.put("wolf", at.foe)
    assert [at.play("rope").holder for _ in range(3)] == [wolf, wolf, None]
    assert at.moves("pick up") == []


def test_an_entity_that_holds_more_than_its_cc_drops_what_its_player_chooses():
    at = Position(entity(cc=2), level(1, "Entities have -1 CC."))
    wolf, kept, dropped = at.put("wolf"), at.put("rope"), at.put("rope")
    at.will("drop", dropped)
    at.go_to("level-1")
    assert (wolf.held, dropped.holder, dropped in at.game.field) == ([kept], None, True)


def test_an_object_outlasts_its_holder_and_a_later_entity_picks_it_up_for_nothing():
    at = Position(thing("Its holder has +1 ATK.", "Action | Draw a card."), phenomenon("Trash an Entity."))
    at.put("moth")
    rope = at.put("rope")
    at.play("spark")
    at.put("wolf", at.foe)
    assert (at.in_play(), at.moves(card=rope)) == (["rope"], [])
    wolf, food = at.put("wolf"), at.me.food
    at.pick_up(rope, wolf)
    assert (wolf.atk, wolf.has_action, at.me.food) == (3, True, food)


def test_only_its_holder_uses_an_object():
    at = Position(thing("Action | Draw a card."))
    holder, rope, other = at.put("wolf"), at.put("rope"), at.put("wolf")
    at.use(rope)
    assert (holder.has_action, other.has_action, at.moves("use"), rope.holder) == (False, True, [], holder)


@pytest.mark.parametrize("ability", ["Action | Heal its holder.", "Heal 2.", "On Attack | Heal 2."])
def test_a_consumable_is_trashed_once_used_whatever_its_shield(ability):
    at = Position(thing(ability, keywords=["consumable", "shield 1"]))
    wolf, tent = at.put("wolf"), at.put("tent", at.foe)
    wolf.damage, rope = 2, at.play("rope")
    at.attack(wolf, tent) if "Attack" in ability else at.use(rope)
    assert (wolf.damage, wolf.held, at.me.trash) == (0, [], [rope])


def test_an_outpost_helps_only_in_its_level_and_takes_unattached_objects_with_it():
    at = Position(outpost("Your Entities have +1 ATK."), entity(cc=0))
    wolf, tent, rope = at.put("wolf"), at.play("tent"), at.play("rope")
    assert wolf.atk == 3
    at.go_to("level-1")
    assert (wolf.atk, at.game.face_down) == (2, [tent, rope])
    at.go_to("level-0")
    assert (wolf.atk, at.in_play(), rope.holder) == (3, ["wolf", "tent", "rope"], None)


def test_an_outpost_can_be_attacked_and_deals_no_damage():
    at = Position(level(0, "Each Entity or Outpost has +2 ATK."))
    wolf, tent = at.put("wolf"), at.put("tent", at.foe)
    at.attack(wolf, tent)
    assert (wolf.damage, at.foe.trash) == (0, [tent])


def test_a_phenomenon_is_paid_for_applied_and_trashed():
    at = Position(phenomenon("Scavenge a card. Draw 2 cards.", cost=3))
    spark = at.play("spark")
    assert (at.me.food, len(at.me.hand), at.me.trash, at.in_play()) == (7, 2, [spark], [])


def test_a_cost_must_be_paid_in_full_and_never_falls_below_0():
    at = Position(entity(cost=11), level(0, "Objects cost 3 less Food."))
    at.add("wolf")
    assert at.moves() == []
    at.play("rope")
    assert at.me.food == 10


def test_a_cost_of_x_is_any_amount_and_the_effect_scales_with_it():
    at = Position(phenomenon("Draw X cards.", cost="X"))
    spark = at.add("spark")
    assert [move.x for move in at.moves()] == list(range(11))
    at.play(spark, x=4)
    assert (at.me.food, len(at.me.hand)) == (6, 4)


@pytest.mark.parametrize("zone", ["hand", "deck", "Trash", "Stash"])
def test_a_card_that_costs_a_question_mark_must_be_put_into_play_by_another(zone):
    at = Position(entity(cost="?"), phenomenon(f"Put a Wolf into play from your {zone}."))
    at.add("wolf", zone=zone.lower())
    assert at.moves() == []
    at.play("spark")
    assert (at.in_play(), at.me.food) == (["wolf"], 9)


def test_an_extra_cost_must_be_paid_from_different_cards_of_your_own():
    at = Position(entity("To play ~, Trash an Entity or Outpost and Trash an Entity and Trash a card from your hand."))
    wolf, moth, _ = at.add("wolf"), at.put("moth"), at.put("moth", at.foe)
    spare = at.add("tent")
    assert at.moves(card=wolf) == []
    tent = at.put("tent")
    at.play(wolf)
    assert (at.in_play(), set(at.me.trash)) == (["wolf"], {moth, tent, spare})

"""Every keyword but Explore."""

import pytest

from engines.backrooms.backrooms_cards import entity, level, outpost, phenomenon, thing
from engines.backrooms.backrooms_position import Position

COMES_AND_GOES = ("On Arrival | Gain 1 Food.", "On Departure | Draw a card.")


def test_create_puts_the_stated_number_of_copies_into_play_from_outside_the_game():
    at = Position(phenomenon("Create 3 copies of Wolf."), outpost("Whenever you play an Entity, draw a card."))
    at.put("tent")
    at.play("spark")
    assert (at.in_play(), len(at.me.deck), at.me.food) == (["tent", "wolf", "wolf", "wolf"], 40, 9)


@pytest.mark.parametrize("fate", ["Trash it", "return it to your hand"])
def test_a_created_card_leaves_the_game_instead_of_going_to_a_trash_or_a_hand(fate):
    at = Position(phenomenon(f"Create 1 Wolf, then {fate}."))
    spark = at.play("spark")
    assert (at.game.gone, at.me.trash, at.me.hand) == (at.game.created, [spark], [])


def test_a_card_that_creates_itself_stops_at_the_limit_on_created_cards():
    at = Position(entity("On Arrival | Create 2 copies of Wolf."))
    at.play("wolf")
    assert len(at.game.created) == at.game.rules.numbers.created_limit


def test_a_neutral_entity_belongs_to_nobody_and_attacks_a_random_entity_after_all_players():
    victims = set()
    for seed in range(24):
        at = Position(phenomenon("Create 2 copies of Hound."), entity(atk=1, hp=9), seed=seed)
        wolves, tent = [at.put("wolf"), at.put("wolf", at.foe)], at.put("tent")
        at.play("spark")
        at.pass_turn()
        assert [move.other for move in at.moves("attack")] == [wolves[0], tent, *at.game.created]
        assert not any(wolf.damage for wolf in wolves)
        at.pass_turn()
        assert [hound.damage for hound in at.game.created] == [1, 1]
        victims.add(tuple(wolf.damage for wolf in wolves))
    assert victims == {(4, 0), (2, 2), (0, 4)}


def test_a_stunned_neutral_entity_misses_one_attack():
    at = Position(phenomenon("Create 1 Hound, then Stun it."))
    wolf = at.put("wolf")
    at.play("spark")
    at.pass_turn(2)
    assert wolf.damage == 0
    at.pass_turn(2)
    assert wolf.damage == 2


@pytest.mark.parametrize("way", ["Trash", "Annihilate", "Clip Out", "Deal 9 damage to"])
def test_on_arrival_and_on_departure_trigger_when_the_card_enters_and_leaves_play(way):
    at = Position(entity(*COMES_AND_GOES), phenomenon(f"{way} an Entity.", cost=0))
    at.play("wolf")
    assert (at.me.food, len(at.me.hand)) == (10, 0)
    at.play("spark")
    assert (at.me.food, len(at.me.hand), at.in_play()) == (10, 1, [])


@pytest.mark.parametrize("by_effect", [True, False])
def test_a_card_clips_out_with_its_attachments_and_clips_in_as_new_by_an_effect_or_on_return(by_effect):
    cards = entity(*COMES_AND_GOES), thing(*COMES_AND_GOES), phenomenon("Clip In an Entity.", name="Door", cost=0)
    at = Position(*cards, phenomenon("Clip Out an Entity.", cost=0))
    wolf, rope = at.put("wolf"), at.put("rope")
    wolf.damage = 2
    at.play("spark")
    assert (at.game.face_down, len(at.me.hand)) == ([wolf, rope], 2)
    at.go_to("level-0")
    at.go_to("level-1")
    assert at.in_play() == []
    at.play("door") if by_effect else at.go_to("level-0")
    assert (at.game.field, wolf.held, wolf.damage, wolf.has_action, at.me.food) == ([wolf, rope], [rope], 0, False, 12)


def test_a_trashed_card_goes_to_its_players_trash_and_an_annihilated_one_is_gone_for_good():
    at = Position(phenomenon("Trash an Entity. Annihilate an Entity."))
    first, second = at.put("wolf", at.foe), at.put("wolf", at.foe)
    at.play("spark")
    assert (at.foe.trash, at.game.gone, at.me.trashed) == ([first], [second], [first])


def test_a_stunned_entity_loses_its_action_next_turn_and_still_fights_back():
    at = Position(phenomenon("Stun each Entity."), entity(hp=9))
    mine, theirs = at.put("wolf"), at.put("wolf", at.foe)
    at.play("spark")
    at.attack(mine, theirs)
    assert mine.damage == 2
    for can_attack in (False, False, True, True):
        at.pass_turn()
        assert bool(at.moves("attack")) is can_attack


def test_a_disabled_entity_loses_its_text_until_the_end_of_its_players_next_turn_but_can_attack():
    wolf = entity("~ has +3 ATK.", "Action | Draw a card.", keywords=["pacifist", "shield 1"])
    at = Position(wolf, thing("Its holder has +1 ATK."), phenomenon("Disable an opposing Entity."))
    _, wolf, _ = at.put("moth"), at.put("wolf", at.foe), at.put("rope", at.foe)
    at.play("spark")
    at.pass_turn()
    assert (wolf.atk, wolf.shield, [move.kind for move in at.moves(card=wolf)]) == (3, 0, ["attack"])
    at.pass_turn()
    assert (wolf.atk, wolf.shield, wolf.is_pacifist) == (6, 1, True)


def test_an_entity_disabled_in_its_own_turn_stays_so_through_the_next():
    at = Position(entity("~ has +3 ATK."), phenomenon("Disable an Entity."))
    wolf = at.put("wolf")
    at.play("spark")
    at.pass_turn(2)
    assert wolf.atk == 2
    at.pass_turn()
    assert wolf.atk == 5


@pytest.mark.parametrize(("words", "left"), [("Heal 2", 3), ("Heal 8", 0), ("Heal", 0), ("Heal 1 from an Entity", 4)])
def test_heal_removes_that_much_damage_or_all_of_it(words, left):
    at = Position(entity(f"Action | {words}.", hp=9))
    wolf = at.put("wolf")
    wolf.damage = 5
    at.use(wolf)
    assert wolf.damage == left


def test_a_shield_prevents_the_next_times_that_a_card_would_be_damaged_or_trashed_by_an_effect():
    spark = phenomenon("Deal 0 damage to an Entity. Deal 9 damage to it. Trash it. Deal 1 damage to it.")
    at = Position(entity(keywords=["shield 2"]), spark)
    wolf = at.put("wolf", at.foe)
    at.play("spark")
    assert (wolf.damage, wolf.shield, at.game.field) == (1, 0, [wolf])


@pytest.mark.parametrize("words", ["Annihilate an Entity.", "An Entity has -3 HP.", "To play ~, Trash an Entity."])
def test_a_shield_does_not_stop_annihilation_a_cost_or_having_no_hp(words):
    at = Position(entity(keywords=["shield 2"]), phenomenon(words))
    at.put("wolf")
    at.play("spark")
    assert at.game.field == []


def test_a_given_shield_brings_its_uses_once_and_they_go_when_it_ends():
    at = Position(level(0, "Entities have Shield 2."), phenomenon("Deal 1 damage to an Entity."))
    wolf = at.put("wolf")
    at.play("spark")
    at.pass_turn(2)
    assert (wolf.damage, wolf.shield) == (0, 1)
    at.go_to("level-1")
    assert wolf.shield == 0


@pytest.mark.parametrize(
    ("words", "hand"),
    [("a card", ["moth"]), ("an Object", ["rope"]), ("an Outpost", []), ("2 Entities", ["moth", "wolf"])],
)
def test_scavenge_returns_a_card_of_the_stated_type_from_your_own_trash(words, hand):
    at = Position(phenomenon(f"Scavenge {words}."))
    for id, seat in [("moth", at.me), ("rope", at.me), ("wolf", at.me), ("tent", at.foe)]:
        at.add(id, seat, "trash")
    at.play("spark")
    assert [card.definition.id for card in at.me.hand] == hand


@pytest.mark.parametrize("make", [entity, thing, outpost])
def test_a_bound_card_is_clipped_out_whenever_another_level_is_active(make):
    at = Position(make(*COMES_AND_GOES, name="Ghost", keywords=["bound level-1"]))
    ghost = at.play("ghost")
    assert (at.game.face_down, at.me.food, at.me.hand) == ([ghost], 9, [])
    at.go_to("level-1")
    assert (at.game.field, at.me.food) == ([ghost], 10)
    at.go_to("level-2")
    assert (at.game.face_down, len(at.me.hand)) == ([ghost], 1)


def test_an_outpost_is_bound_to_the_level_where_it_was_played_even_after_an_effect_clips_it_in():
    at = Position(phenomenon("Clip In one of your Outposts."))
    at.go_to("level-2")
    at.play("tent")
    at.go_to("level-1")
    at.play("spark")
    seen = [at.in_play()]
    for id in ("level-0", "level-1", "level-2"):
        at.go_to(id)
        seen.append(at.in_play())
    assert seen == [["tent"], [], [], ["tent"]]


def test_a_pacifist_cannot_declare_an_attack_but_fights_back():
    at = Position(entity("On Arrival | ~ attacks an opposing Entity.", keywords=["pacifist"]))
    moth, wolf = at.put("moth", at.foe), at.play("wolf")
    at.pass_turn(2)
    assert (at.moves("attack"), moth.damage) == ([], 0)
    at.pass_turn()
    at.attack(moth, wolf)
    assert at.foe.trash == [moth]


def test_study_puts_each_of_the_next_cards_back_on_top_or_underneath_in_any_order():
    at = Position(phenomenon("Study 3."))
    third, second, first = (at.add(id, zone="deck") for id in ("wolf", "rope", "tent"))
    at.will("study", (first, True), (second, False), (third, True))
    at.play("spark")
    assert {card for card, _ in at.offered("study")[0]} == {first, second, third}
    assert (at.me.deck[0], at.me.deck[-2:], len(at.me.deck)) == (second, [first, third], 43)

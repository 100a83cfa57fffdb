"""Set-up, the steps of a turn, and the order in which things happen."""

import pytest
from msgspec import structs

from cardwright_engines.backrooms import turns
from cardwright_engines.backrooms.card_definitions import RuleNumbers
from cardwright_engines.backrooms.state import GameOver, IllegalChoice
from engines.backrooms.backrooms_cards import entity, goi, outpost, phenomenon, thing
from engines.backrooms.backrooms_position import Position


def set_up(*cards, **options):
    at = Position(*cards, begun=False, **options)
    turns.set_up(at.game, at.decks)
    return at


def test_gois_begin_face_up_and_everyones_three_levels_are_shuffled_into_the_level_deck():
    games = [set_up(players=3, seed=seed).game for seed in range(2)]
    orders = [[card.definition.level for card in game.level_deck] for game in games]
    assert sorted(orders[0]) == [3, 3, 3, 4, 4, 4, 5, 5, 5]
    assert orders[0] != orders[1]
    assert games[0].working()[:3] == [seat.goi for seat in games[0].seats]


def test_players_shuffle_their_decks():
    def hand(seed):
        at = Position(begun=False, seed=seed)
        marked = [at.add("wolf", zone="deck") for _ in range(20)]
        turns.set_up(at.game, at.decks)
        return tuple(card in marked for card in at.me.hand)

    assert len({hand(seed) for seed in range(5)}) > 1


def test_the_second_player_chooses_level_0_1_or_2_to_begin_in():
    at = Position(begun=False)
    at.will("first level", at.definitions["level-2"])
    turns.set_up(at.game, at.decks)
    ((seat, _, options),) = at.asked
    assert (seat, [each.level for each in options], at.game.level.definition.level) == (at.foe, [0, 1, 2], 2)


def test_with_more_players_the_first_level_is_random():
    games = [set_up(players=3, seed=seed) for seed in range(15)]
    assert {at.game.level.definition.level for at in games} == {0, 1, 2}
    assert not any(at.asked for at in games)


def test_each_player_draws_five_cards_unless_their_goi_says_otherwise():
    at = set_up(goi("", "You begin with 7 cards.", name="Rich"), leaders=["club", "rich"])
    assert (len(at.me.hand), len(at.foe.hand)) == (5, 7)


@pytest.mark.parametrize(("players", "hands"), [(2, [5, 6]), (3, [6, 6, 6]), (4, [6, 6, 6, 6])])
def test_only_the_first_of_two_players_skips_the_first_draw(players, hands):
    at = set_up(players=players)
    for seat in at.game.seats:
        turns.take_turn(at.game, seat)
    assert [len(seat.hand) for seat in at.game.seats] == hands
    turns.take_turn(at.game, at.me)
    assert len(at.me.hand) == hands[0] + 1


def test_each_player_has_their_own_zones_and_neutral_entities_go_in_the_middle():
    at = Position(phenomenon("Trash an Entity. Create 1 Hound."))
    theirs, stashed = at.put("moth", at.foe), at.add("wolf", at.foe, "stash")
    spark = at.play("spark")
    assert (at.me.trash, at.foe.trash, at.foe.stash, at.me.stash) == ([spark], [theirs], [stashed], [])
    assert (at.in_play(), at.in_play(at.foe), at.in_play(at.game.nobody)) == ([], [], ["hound"])


def test_a_player_draws_and_then_plays_cards_and_takes_actions_in_any_number_and_order():
    at = Position()
    wolves, tent = [at.put("wolf", at.foe) for _ in range(2)], at.put("tent")
    at.add("rope", at.foe)
    for _ in range(2):
        at.add("moth", at.foe, "stash")
    for kind in ("attack", "play", "attack", "play"):
        at.will("move", lambda moves, kind=kind: next(move for move in moves[1:] if move.kind == kind))
    turns.take_turn(at.game, at.foe)
    assert (at.in_play(at.foe), at.me.trash, len(at.foe.deck)) == (["wolf", "wolf", "rope", "moth"], [tent], 39)
    assert not any(wolf.has_action for wolf in wolves)


def test_stashing_a_card_draws_another_and_each_card_on_the_stash_gives_food():
    at = Position()
    wolf, _ = at.add("wolf", at.foe), at.add("moth", at.foe, "stash")
    at.will("stash", wolf)
    at.pass_turn()
    assert (at.foe.stash[-1], len(at.foe.hand), at.foe.food, len(at.offered("stash"))) == (wolf, 2, 2, 1)


def test_food_comes_without_stashing_and_is_lost_at_the_end_of_the_turn():
    at = Position(phenomenon("Each opponent gains 3 Food."))
    at.add("moth", at.foe, "stash")
    at.play("spark")
    at.pass_turn()
    assert (at.me.food, at.foe.food, len(at.foe.hand)) == (0, 1, 1)


def test_a_stash_holds_ten_cards_at_most():
    at = Position()
    for _ in range(9):
        at.add("moth", at.foe, "stash")
    at.will("stash", at.add("wolf", at.foe))
    at.pass_turn(3)
    assert ([seat for seat, question, _ in at.asked if question == "stash"], at.foe.food) == ([at.foe, at.me], 10)


def test_attacker_and_defender_each_deal_their_atk_and_the_damage_stays():
    at = Position(entity(name="Ox", atk=1, hp=5))
    wolf, ox = at.put("wolf"), at.put("ox", at.foe)
    at.attack(wolf, ox)
    at.pass_turn(2)
    assert (wolf.damage, ox.damage) == (1, 2)


def test_both_deal_their_damage_at_the_same_moment():
    at = Position(entity(atk=3))
    at.attack(at.put("wolf"), at.put("wolf", at.foe))
    assert at.game.field == []


def test_on_attack_abilities_come_before_the_damage_and_can_end_the_fight():
    at = Position(entity("On Attack | ~ has +1 ATK until end of turn. Trash each opposing Entity with 2 or less HP."))
    first, second, moth, wolf = at.put("wolf"), at.put("wolf"), at.put("moth", at.foe), at.put("wolf", at.foe)
    at.attack(first, moth)
    at.attack(second, wolf)
    assert (first.damage, second.damage, at.foe.trash) == (0, 2, [moth, wolf])
    at.pass_turn()
    assert first.atk == 2


def test_an_outposts_ability_may_cost_the_action_of_any_of_your_entities():
    at = Position(outpost("Action | 2 Food: Draw a card."))
    tent = at.put("tent")
    assert at.moves("use") == []
    wolf, moth = at.put("wolf"), at.put("moth")
    at.will("actor", moth)
    at.use(tent)
    assert (wolf.has_action, moth.has_action, at.me.food, len(at.me.hand)) == (True, False, 8, 1)


def test_a_player_who_must_draw_from_an_empty_deck_loses_and_their_cards_set_nothing_off():
    at = Position(entity("On Departure | Each opponent draws a card."), players=3)
    at.put("wolf", at.foe)
    at.foe.deck.clear()
    at.pass_turn()
    assert (at.foe.is_out, at.game.field, at.me.hand, len(at.game.level_deck)) == (True, [], [], 9)
    at.game.seats[2].deck.clear()
    with pytest.raises(GameOver) as over:
        at.pass_turn()
    assert over.value.winner is at.me


def test_players_draw_in_turn_order_so_that_they_never_all_lose():
    at = Position(phenomenon("Each player draws 50 cards."))
    with pytest.raises(GameOver) as over:
        at.play("spark")
    assert over.value.winner is at.foe


def test_abilities_happen_in_the_order_that_the_current_player_chooses_then_clockwise_then_the_neutrals():
    watch = "Whenever the Active Level changes, Heal."
    hound = entity(watch, name="Hound", keywords=["neutral-entity"])
    at = Position(entity(watch), entity(watch, name="Ox"), hound, players=3)
    third = at.game.seats[2]
    cards = [at.put("hound", at.game.nobody), at.put("wolf"), at.put("wolf", third), at.put("wolf", at.foe)]
    cards.append(at.put("ox", at.foe))
    at.game.current = at.foe
    at.will("order", lambda options: options[1])
    at.go_to("level-1")
    told = [line.strip().lower() for line in at.game.log if watch in line]
    assert told == [f"{cards[index]}: {watch}".lower() for index in (4, 3, 2, 1, 0)]


def test_a_loop_of_abilities_stops_at_the_turns_limit():
    at = Position(
        entity("Whenever ~ is damaged, Heal and deal 1 damage to ~."), phenomenon("Deal 1 damage to an Entity.")
    )
    at.put("wolf")
    at.play("spark")
    assert (at.game.steps, list(at.game.queue)) == (at.game.rules.numbers.turn_limit, [])


def test_a_turn_of_free_abilities_stops_at_the_limit_and_so_does_its_food():
    at = Position(outpost("0 Food: Gain 5 Food."))
    at.put("tent", at.foe)
    at.will("move", *[lambda moves: moves[-1]] * 500)
    turns.take_turn(at.game, at.foe)
    assert len(at.offered("move")) == at.game.rules.numbers.turn_limit
    assert [line for line in at.game.log if "gains" in line][-1].endswith("and has 99.")


def test_the_engine_refuses_a_choice_that_it_did_not_offer():
    at = Position(thing(cost=9), phenomenon("Trash an opposing Entity."))
    own, _, _ = at.put("moth"), at.put("moth", at.foe), at.put("moth", at.foe)
    with pytest.raises(IllegalChoice):
        at.play("spark", own)
    at.will("move", lambda moves: moves[1]._replace(other=None, kind="play"))
    with pytest.raises(IllegalChoice):
        turns.take_turn(at.game, at.foe)


def test_later_players_catch_up_in_their_first_turn_only():
    at = Position(players=3, begun=False)
    at.game.rules = structs.replace(at.game.rules, numbers=RuleNumbers(catch_up_cards=1, catch_up_food=1))
    turns.set_up(at.game, at.decks)
    seen = []
    for seat in at.game.seats * 2:
        turns.begin_turn(at.game, seat)
        seen.append((len(seat.hand), seat.food))
        turns.end_turn(at.game, seat)
    assert seen == [(6, 0), (7, 1), (7, 2), (7, 0), (8, 0), (8, 0)]


@pytest.mark.parametrize(("players", "numbers"), [(2, (3, 4, 2)), (4, (5, 6, 3))])
def test_a_card_can_count_opponents(players, numbers):
    texts = ("~ has +1 ATK and +1 HP for each opponent you have.", "While you have 3 or more opponents, ~ has +1 CC.")
    wolf = Position(entity(*texts, cc=2), players=players).put("wolf")
    assert (wolf.atk, wolf.hp, wolf.cc) == numbers

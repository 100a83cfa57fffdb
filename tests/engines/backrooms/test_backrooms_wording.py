"""What the phrasebook's sentences do, beyond the keywords, and what is reported when one cannot be played."""

import pytest

from cardwright.engines import GameSetup
from cardwright_engines.backrooms.engine import BackroomsEngine
from engines.backrooms.backrooms_cards import card, entity, goi, level, outpost, pack, phenomenon, thing
from engines.backrooms.backrooms_position import Position


@pytest.mark.parametrize(
    ("words", "drawn"),
    [
        ("Draw a card for each opposing Entity.", 2),
        ("Draw X cards, where X is the number of Entities you control.", 1),
        ("X is the number of the Active Level. Draw X cards.", 2),
        ("If you control no Entities, draw a card.", 0),
        ("If Level 2 is the Active Level, draw a card.", 1),
        ("If you have no cards in your hand, draw 3 cards, then Trash a card from your hand.", 2),
        ("You may draw a card.", 1),
        ("Each opponent draws a card.", 0),
        ("Return a Entity that costs 1 or less to its player's hand.", 1),
        ("Draw a card, then return ~ to your hand.", 2),
    ],
)
def test_counts_and_conditions(words, drawn):
    at = Position(phenomenon(words))
    at.go_to("level-2")
    for seat in (at.me, at.foe, at.foe):
        at.put("moth", seat)
    at.play("spark")
    assert len(at.me.hand) == drawn


@pytest.mark.parametrize(
    ("target", "hit"),
    [
        ("~", "0"),
        ("each other Entity", "123"),
        ("your other Entities", "1"),
        ("each opposing Entity or Outpost", "234"),
        ("Neutral Entities", "3"),
        ("each Entity with 1 or less ATK", "12"),
        ("each Entity or Outpost with 3 or more HP", "04"),
        ("a random opposing Outpost", "4"),
    ],
)
def test_targets(target, hit):
    at = Position(entity(f"Action | Deal 1 damage to {target}."))
    cards = [at.put("wolf"), at.put("moth"), at.put("moth", at.foe), at.put("hound", at.game.nobody)]
    cards.append(at.put("tent", at.foe))
    at.use(cards[0])
    assert "".join(str(index) for index, each in enumerate(cards) if each.damage) == hit


@pytest.mark.parametrize(
    ("duration", "atk"), [(" this turn", [4, 2, 2]), (" until your next turn", [4, 4, 2]), ("", [4, 4, 4])]
)
def test_a_change_lasts_as_long_as_it_says_or_else_while_the_card_stays(duration, atk):
    at = Position(phenomenon(f"Your Entities have +2 ATK{duration}."))
    wolf, seen = at.put("wolf"), []
    at.play("spark")
    assert at.play("moth").atk == 1
    for _ in atk:
        seen.append(wolf.atk)
        at.pass_turn()
    assert seen == atk


def test_a_change_to_costs_that_happens_once_lasts_for_the_turn():
    at = Position(phenomenon("Your Entities cost 2 less Food.", cost=0), entity(cost=3))
    at.add("wolf")
    at.play("spark")
    assert [move.food for move in at.moves("play")] == [1]
    at.pass_turn(2)
    at.me.food = 3
    assert at.moves("play")[0].food == 3


def test_a_lasting_change_follows_its_condition_and_its_limit_reads_printed_numbers():
    at = Position(outpost("While you control 2 or more Entities, Entities with 1 or less ATK have +5 ATK."))
    at.put("tent")
    at.put("tent")
    moth = at.put("moth")
    assert moth.atk == 1
    assert (at.play("wolf").atk, moth.atk) == (2, 11)


def test_once_a_turn_limits_an_ability_that_is_used_or_set_off():
    at = Position(outpost("Once a turn, gain 5 Food.", "Once a turn, whenever you play an Object, draw a card."))
    tent = at.put("tent")
    at.use(tent)
    at.play("rope")
    at.play("rope")
    assert (at.moves("use"), at.me.food, len(at.me.hand)) == ([], 13, 1)
    at.pass_turn(2)
    assert at.moves("use", tent)


def test_later_sentences_belong_to_the_ability_that_the_paragraph_opens_with():
    at = Position(entity("Action, X Food: Draw X cards. Create 1 Moth."))
    at.use(at.put("wolf"), x=3)
    assert (at.me.food, len(at.me.hand), at.in_play()) == (7, 3, ["wolf", "moth"])


@pytest.mark.parametrize(("answer", "outcome"), [(0, (7, 1)), (None, (9, 0))])
def test_a_cost_in_an_ability_that_is_set_off_may_be_paid_then(answer, outcome):
    at = Position(entity("On Arrival | 2 Food: Draw a card."))
    at.will("pay", answer)
    at.play("wolf")
    assert (at.me.food, len(at.me.hand)) == outcome


def test_a_card_sees_itself_trashed_and_an_effect_can_follow_it_there():
    at = Position(entity("When ~ is trashed, return it to your hand."), phenomenon("Trash each Entity."))
    wolf = at.put("wolf", at.foe)
    at.play("spark")
    assert at.foe.hand == [wolf]


def test_an_attack_by_an_effect_takes_no_action():
    at = Position(entity("On Arrival | ~ attacks an Entity."))
    at.put("moth")
    moth = at.put("moth", at.foe)
    assert (at.play("wolf").damage, at.foe.trash) == (1, [moth])


def with_effect(effect):
    return phenomenon() | {"abilities": [{"plain": "Shout.", "effects": [effect]}]}


@pytest.mark.parametrize(
    ("made", "reason"),
    [
        (lambda: phenomenon("Draw a card. Sing a song."), "Sing a song."),
        (lambda: with_effect({"op": "shout"}), "Shout. (its effect is not known: Invalid value 'shout')"),
        (lambda: with_effect({"op": "may", "then": [{"op": "shout"}]}), "Invalid value 'shout'"),
        (lambda: with_effect({"op": "stun", "target": {"pick": "nearest"}}), "'nearest'"),
        (lambda: with_effect({"op": "explore", "twice": True}), "unknown field `twice`"),
        (lambda: with_effect({"op": "create", "amount": 1, "card": "yeti"}), "the pack has no card `yeti`"),
        (lambda: entity("At Dusk | Draw a card."), "Draw a card. (the trigger `At Dusk` is not known)"),
        (lambda: entity(keywords=["flying 2"]), "flying 2 (this keyword is not known)"),
        (lambda: thing(keywords=["pacifist"]), "it means nothing on this card"),
        (lambda: entity(keywords=["bound moth"]), "that card is not a Level"),
        (lambda: card("Riddle", "riddle"), "The card type `riddle`"),
        (lambda: entity("Draw a card."), "nothing says when it happens"),
        (lambda: entity("An Entity has +1 ATK."), "nothing says when it happens"),
        (lambda: level(1, static="Explore."), "nothing says when it happens"),
        (lambda: phenomenon("Whenever you Explore, draw a card."), "cannot be part of something that happens once"),
        (lambda: phenomenon("End of Turn | Draw a card."), "End of Turn never happens to this card"),
        (lambda: phenomenon("Stun an Outpost."), "that cannot be done to such a card"),
        (lambda: phenomenon("Trash an Object, then Heal it."), "that cannot be done to such a card"),
        (lambda: phenomenon("Draw X cards."), "nothing says what X is"),
        (lambda: phenomenon("Create 1 Level 1."), "no such card can be put into play"),
        (lambda: entity("Its holder has +1 ATK."), "only an Object has a holder"),
        (lambda: entity("You begin with 7 cards."), "only a G.O.I."),
        (lambda: goi("To play ~, 2 Food."), "this card is never played"),
        (lambda: entity("On Arrival | Draw a card.", keywords=["neutral-entity"]), "a Neutral Entity has no player"),
    ],
)
def test_what_cannot_be_played_is_reported_with_its_reason(made, reason):
    faulty = made()
    ((id, (fault,)),) = BackroomsEngine(pack(faulty)).unplayable().items()
    assert id == faulty["id"]
    assert reason in fault


def test_a_faulty_paragraph_does_nothing_and_its_card_is_flagged_in_each_game_and_never_counted():
    cards = entity("On Arrival | You win. Sing a song.", "On Arrival | Create 1 Rope."), thing("Glow."), outpost("Hum.")
    engine = BackroomsEngine(pack(*cards, decks={"pack": ("club", {"wolf": 10, "moth": 10})}))
    result = engine.play(GameSetup(("pack", "pack"), 2), "1")
    assert (result.unplayable, {use.card for use in result.cards}) == (("rope", "wolf"), {"moth"})
    assert result.ending == "the last opponent ran out of cards"

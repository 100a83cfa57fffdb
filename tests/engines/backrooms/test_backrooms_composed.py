"""Dice, bans, rankings, moves between zones and limits, each played on a small table."""

import pytest

from engines.backrooms.backrooms_cards import entity, outpost, phenomenon
from engines.backrooms.backrooms_position import Position


def after(words, *others):
    """I have a Moth. My opponent has a Wolf, a Moth and a Tent."""
    at = Position(phenomenon(words), *others)
    at.mine, at.wolf, at.moth, at.tent = at.put("moth"), *(at.put(id, at.foe) for id in ("wolf", "moth", "tent"))
    at.play("spark")
    return at


@pytest.mark.parametrize(
    ("words", "holds"),
    [
        ("Trash the opposing Entity with the highest ATK.", lambda at: at.in_play(at.foe) == ["moth", "tent"]),
        ("Trash the opposing Entity with the lowest HP.", lambda at: at.in_play(at.foe) == ["wolf", "tent"]),
        (
            "Give a random Entity +10 ATK and +10 HP. " * 6,
            lambda at: all(each.atk // 10 == each.hp // 10 for each in (at.mine, at.wolf, at.moth)),
        ),
        ("Stun 2 opposing Entities.", lambda at: at.wolf.is_stunned and at.moth.is_stunned),
        ("Choose an opposing Entity. Deal 1 damage to it.", lambda at: at.wolf.damage == 1),
        ("Trash a damaged Entity. If you do, draw a card.", lambda at: not at.me.hand),
        ("Pay 9 Food. If you do, draw a card.", lambda at: (len(at.me.hand), at.me.food) == (1, 0)),
        ("Pay 10 Food. If you do, draw a card.", lambda at: (len(at.me.hand), at.me.food) == (0, 9)),
        ("Put an opposing Entity on top of its player's deck.", lambda at: at.foe.deck[-1] is at.wolf),
        ("Put an opposing Entity under its player's deck.", lambda at: at.foe.deck[0] is at.wolf),
        ("Take control of an Entity.", lambda at: at.in_play() == ["moth", "wolf"]),
        ("Take control of an Entity, then Trash it.", lambda at: at.foe.trash == [at.wolf]),
        ("Create a copy of an opposing Entity.", lambda at: at.in_play() == ["moth", "wolf"]),
        ("Swap the ATK and HP of an opposing Entity.", lambda at: (at.wolf.atk, at.wolf.hp) == (3, 2)),
        ("Set the ATK of each Entity to 5.", lambda at: (at.wolf.atk, at.moth.atk) == (5, 5)),
        ("Give each copy of Moth you control +2 ATK.", lambda at: (at.mine.atk, at.moth.atk) == (3, 1)),
        ("Search your deck for an Entity.", lambda at: len(at.me.hand) == 1),
        ("Search your deck for an Object.", lambda at: not at.me.hand),
        ("Each opponent trashes the top 3 cards of their deck.", lambda at: len(at.foe.trash) == 3),
        ("Each player trashes one of their Entities.", lambda at: (at.in_play(), len(at.foe.trash)) == ([], 1)),
        ("Stun an opposing Entity. Its player draws 2 cards.", lambda at: len(at.foe.hand) == 2),
        ("Draw a card 3 times. Trash a card from your hand at random.", lambda at: len(at.me.hand) == 2),
        ("Draw 3 cards, then Trash your hand. Lose 4 Food.", lambda at: (at.me.hand, at.me.food) == ([], 5)),
        ("Entities take 2 less damage this turn. Deal 3 damage to each Entity.", lambda at: at.moth.damage == 1),
        ("Entities cannot be damaged this turn. Deal 3 damage to each Entity.", lambda at: at.moth.damage == 0),
        ("Entities cannot be Stunned. Stun each Entity.", lambda at: not at.wolf.is_stunned),
        ("Entities cannot be trashed by effects. Trash each Entity.", lambda at: at.in_play() == ["moth"]),
        ("Entities cannot be Healed. Deal 1 damage to each Entity. Heal each Entity.", lambda at: at.wolf.damage),
        ("Entities cannot be chosen by opponents. Stun an opposing Entity.", lambda at: not at.wolf.is_stunned),
        ("Entities cannot be attacked.", lambda at: [move.other for move in at.moves("attack")] == [at.tent]),
        ("Entities cannot attack Outposts.", lambda at: len(at.moves("attack")) == 2),
        ("Entities cannot attack.", lambda at: not at.moves("attack")),
        ("Opposing Entities must attack an Outpost first.", lambda at: len(at.moves("attack")) == 1),
        ("Players cannot Explore. Explore.", lambda at: at.me.explorations == 0),
    ],
)
def test_an_effect_does_what_it_says(words, holds):
    assert holds(after(words))


@pytest.mark.parametrize(("roll", "drawn"), [(1, 1), (3, 3), (6, 2)])
def test_a_die_picks_one_branch(roll, drawn):
    at = Position(phenomenon("Roll a die. On a 1, draw a card. On a 5 or more, draw 2 cards. Otherwise, draw 3 cards."))
    at.game.rng.randint = lambda *_: roll
    at.play("spark")
    assert len(at.me.hand) == drawn


def test_once_a_game_outlasts_the_turn():
    at = Position(entity("Once a game, gain 1 Food."))
    at.use(wolf := at.put("wolf"))
    at.pass_turn(2)
    assert not at.moves("use", wolf)


def test_arrivals_of_the_card_itself_and_of_others():
    at = Position(entity("When ~ enters play, draw a card."), outpost("Whenever an Entity enters play, Stun it."))
    at.put("tent", at.foe)
    assert at.play("wolf").is_stunned and len(at.me.hand) == 1


def test_a_fight_sets_off_abilities_about_the_other_card_and_the_winner():
    texts = (
        "Whenever ~ attacks, deal 1 damage to the other card in the fight.",
        "When ~ trashes an Entity, draw a card.",
    )
    at = Position(entity(*texts, atk=1))
    at.attack(at.put("wolf"), at.put("moth", at.foe))
    assert (at.in_play(at.foe), len(at.me.hand)) == ([], 1)


def test_lasting_bonuses_follow_counts_and_conditions():
    at = Position(entity("~ has +1 ATK for each other Entity you control.", "While ~ has damage on it, ~ has +5 ATK."))
    wolf, _ = at.put("wolf"), at.put("moth")
    assert wolf.atk == 3
    at.attack(wolf, at.put("moth", at.foe))
    assert wolf.atk == 8

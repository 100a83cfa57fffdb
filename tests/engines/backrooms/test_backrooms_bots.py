"""Bots pursue their own goal, hinder the others', and see only what a player sees."""

from random import Random

import pytest
from msgspec import structs

from cardwright.engines import PlaytestOptions
from cardwright_engines.backrooms.engine import BackroomsEngine
from engines.backrooms.backrooms_cards import entity, goi, phenomenon, rivals, thing
from engines.backrooms.backrooms_position import Position

WINS = {
    "scouts": "You win once you have Explored 6 times.",
    "hunters": "You win once you have trashed 4 opposing Entities.",
    "traders": "You win if you control 3 or more Objects at the start of your turn.",
    "flock": "You win if you control 3 or more Entities at the start of your turn.",
}


def position(*cards, leaders):
    return Position(*(goi(win, name=id.title()) for id, win in WINS.items()), *cards, leaders=leaders)


@pytest.mark.slow
def test_bots_clearly_beat_a_random_player():
    engine, won = BackroomsEngine(rivals()), []
    for number, table in enumerate(engine.setups(PlaytestOptions()) * 3):
        for seat, policies in enumerate([("bot", "random"), ("random", "bot")]):
            won.append(engine.play(structs.replace(table, policies=policies), str(number)).winners == (seat,))
    assert sum(won) > 0.8 * len(won)


@pytest.mark.parametrize(
    ("leader", "choice"), [("scouts", "stroll"), ("hunters", "spark"), ("traders", "rope"), ("flock", "moth")]
)
def test_a_bot_spends_its_food_on_its_own_goal(leader, choice):
    at = position(phenomenon("Explore.", name="Stroll"), phenomenon("Deal 2 damage to an Entity."), leaders=[leader])
    at.put("moth", at.foe)
    for id in ("stroll", "spark", "rope", "moth"):
        at.add(id)
    at.me.food = 1
    assert at.bot_move().card.definition.id == choice


@pytest.mark.parametrize(("leader", "choice"), [("traders", "snip"), ("flock", "spark")])
def test_a_bot_stops_an_opponent_who_is_about_to_win(leader, choice):
    cards = phenomenon("Trash an Object.", name="Snip"), phenomenon("Trash an Entity."), entity(atk=6, hp=6)
    at = position(*cards, leaders=["club", leader])
    for id in ("moth", "rope") * 3:
        at.put(id, at.foe)
    for id in ("wolf", "snip", "spark"):
        at.add(id)
    at.me.food = 1
    assert at.bot_move().card.definition.id == choice


def test_a_bot_trashes_the_holder_of_the_objects_that_would_win():
    leader = goi("You win if your Entities hold 3 or more Objects at the start of your turn.", name="Porters")
    cards = entity(name="Mule", atk=0, cc=3), entity(atk=6, hp=6, cc=0), phenomenon("Trash an Entity.")
    at = position(leader, *cards, leaders=["club", "porters"])
    _, mule, *_ = [at.put(id, at.foe) for id in ("wolf", "mule", "rope", "rope", "rope")]
    at.me.player = at.engine.bot
    at.play("spark")
    assert at.foe.trash == [mule]


def test_a_bot_hunts_the_opponent_whose_cards_it_has_trashed_most():
    leader = goi("You win once you have trashed 5 Entities that one opponent played.")
    at = Position(leader, players=3)
    _, _, hunted = at.put("wolf"), at.put("moth", at.foe), at.put("moth", at.game.seats[2])
    at.me.trophies += [hunted] * 2
    assert at.bot_move().other is hunted


def test_a_bot_does_not_hand_an_opponent_their_last_kill():
    at = position(entity(atk=3), leaders=["club", "hunters"])
    mine, _ = at.put("wolf"), at.put("wolf", at.foe)
    at.put("rope", at.foe)
    at.foe.trashed += [mine] * 3
    assert at.bot_move() is None


@pytest.mark.parametrize(
    ("words", "is_played"),
    [
        ("Deal 2 damage to each opposing Entity.", True),
        ("Deal 2 damage to each of your Entities.", False),
        ("Your Entities have +1 ATK and +1 HP.", True),
        ("Opposing Entities have Shield 1.", False),
        ("Draw 2 cards.", True),
        ("Draw 41 cards.", False),
        ("Each opponent draws 41 cards.", True),
        ("If you control an Outpost, you win.", False),
        ("If you control an Entity, you win.", True),
        ("Heal each Entity.", False),
    ],
)
def test_a_bot_values_a_new_card_by_its_effects(words, is_played):
    at = Position(phenomenon(words))
    for seat in (at.me, at.foe) * 3:
        at.put("moth", seat).has_action = False
    at.add("spark")
    assert (at.bot_move() is not None) is is_played


def test_a_bot_picks_up_an_object_unless_it_is_a_burden():
    at = Position(thing("Its holder has -1 CC.", name="Anvil"))
    _, rope, wolf = at.put("anvil"), at.put("rope"), at.put("wolf")
    assert at.bot_move()[:3] == ("pick up", rope, wolf)


def test_a_bot_chooses_the_same_whatever_the_hidden_cards_are():
    engine, rng, questions = BackroomsEngine(rivals()), Random(0), set()
    bot, disguises = (
        engine.bot,
        [definition for definition in engine.rules.definitions.values() if definition.type == "entity"],
    )

    class Doubted:
        def choose(self, game, seat, question, options, about):
            choice = bot.choose(game, seat, question, options, about)
            others = [card for other in game.opponents(seat) for card in other.hand + other.deck]
            definitions, deck = {card: card.definition for card in others + game.level_deck}, seat.deck[:]
            chance, game.rng = game.rng, None
            for card in definitions:
                card.definition = rng.choice(disguises)
            rng.shuffle(seat.deck)
            assert bot.choose(game, seat, question, options, about) == choice
            for card, definition in definitions.items():
                card.definition = definition
            seat.deck[:], game.rng = deck, chance
            questions.add(question)
            return choice

    engine.bot = Doubted()
    for seed, table in enumerate(engine.setups(PlaytestOptions())):
        engine.play(table, str(seed))
    assert questions >= {"first level", "stash", "move", "target", "no-clip", "holder"}

"""Dice, bans, auras, prices and limits, each played in a corridor."""

import pytest

from cardwright_engines.scp import lasting_effects
from cardwright_engines.scp.bots.team import BotTeam
from cardwright_engines.scp.choices import Open, Use
from cardwright_engines.scp.combat import Attack
from engines.scp.scp_cards import ANN, BITE, BOB, HOUND, PISTOL, character, item, scp
from engines.scp.scp_table import HALL, Position


@pytest.mark.parametrize(
    ("hers", "its", "healths"),
    [
        ("You take double kinetic damage.", BITE, (2, 8)),
        ("You take no damage from the first hit in the game.", BITE, (8, 8)),
        ("The first time you would die, you keep 2 health.", "It kills an adjacent character.", (2, 8)),
        ("Each adjacent SCP cannot attack.", BITE, (8, 8)),
        ("Each adjacent SCP deals 2 less damage.", BITE, (7, 8)),
        ("At the start of each round, stun an adjacent SCP.", BITE, (8, 8)),
        ("At the start of each round, knock an adjacent SCP back 2 squares.", BITE, (8, 8)),
        ("Whenever you are attacked, deal 2 psychic damage to the attacker.", BITE, (5, 6)),
        ("You take no damage.", "At the end of each round, each adjacent character loses 3 health.", (5, 8)),
        ("While another SCP is within 1 square, you take 1 less damage.", BITE, (6, 8)),
        ("While no other SCP is within 1 square, you take 1 less damage.", BITE, (5, 8)),
        ("At the end of your move, kill an adjacent SCP.",
         "When it dies, it deals 4 chemical damage to each adjacent character.", (4, 0)),
    ],
)  # fmt: skip
def test_a_round_next_to_an_scp(hers, its, healths):
    table = Position(HALL, character("ann", hers), scp("lump", its, moves=0))
    ann, lump = table.put("ann", 0), table.put("lump", 1)
    table.round()
    assert (ann.health, lump.health) == healths


@pytest.mark.parametrize(("roll", "health"), [(4, 8), (5, 6)])
def test_a_die_decides_the_next_sentence(roll, health):
    text = "At the end of each round, roll a die. On a 5 or more, it deals 2 psychic damage to the nearest character."
    table = Position(HALL, ANN, scp("lump", text, moves=0))
    ann, _ = table.put("ann", 0), table.put("lump", 5)
    table.dice.rolls = [roll]
    table.round()
    assert ann.health == health


@pytest.mark.parametrize(
    ("text", "x"),
    [
        ("It moves toward the character with the least health.", 7),
        ("It moves toward the character with the most health.", 1),
        ("It moves toward the farthest character.", 7),
        ("It does not move. At the end of its move, it teleports next to the farthest character.", 12),
    ],
)
def test_an_scp_picks_whom_to_go_for(text, x):
    table = Position(HALL, ANN, BOB, scp("lump", text))
    _, bob, lump = table.put("ann", 0), table.put("bob", 13), table.put("lump", 4)
    bob.health = 2
    table.move(lump)
    assert table.at(lump) == (x, 0)


def test_prices_and_once_a_game():
    ann = character("ann", "Once a game, you can gain 3 moves.")
    table = Position(HALL, ann, item("pill", "Discard it to restore all your health."))
    ann = table.put("ann", 0)
    ann.health, pill, dash = 1, table.give(ann, "pill"), Use(ann, ann.card.options[0])
    table.do(ann, dash, Use(pill, pill.card.options[0]))
    assert (ann.moves, ann.health, ann.gear) == (9, 8, [])
    table.round()
    assert not table.allows(ann, dash)


def test_a_bot_uses_an_item_only_when_it_helps():
    table = Position(HALL, ANN, item("pill", "You regain 2 health. Once it is used, it is destroyed."))
    ann = table.put("ann", 0)
    table.give(ann, "pill")
    assert not list(BotTeam(None)._use_options(table.game, ann))
    ann.health = 3
    table.do(ann, *BotTeam(None)._use_options(table.game, ann))
    assert (ann.health, ann.gear) == (5, [])


def test_bans_on_doors_and_firearms():
    table = Position(". ./. .", character("ann", "You cannot open doors. You cannot attack with firearms."), PISTOL)
    ann = table.put("ann", 1)
    assert not table.allows(ann, Open(table.door(1)))
    assert not lasting_effects.can_fire(table.game, ann, table.give(ann, "pistol"))


def test_immunity_to_firearms_leaves_other_attacks():
    table = Position(HALL, ANN, PISTOL, scp("lump", "It takes no damage from firearms.", moves=0))
    ann, lump = table.put("ann", 0, facing="east"), table.put("lump", 1)
    table.round(attacks={ann: Attack(table.give(ann, "pistol"), lump)})
    table.round(attacks={ann: Attack(ann, lump)})
    assert lump.health == 7


def test_a_stunned_scp_misses_one_move():
    table = Position(HALL, character("ann", "Once a game, at the start of each round, stun the nearest SCP."), HOUND)
    _, hound = table.put("ann", 0), table.put("hound", 9)
    table.round(), table.round()
    assert table.at(hound) == (6, 0)

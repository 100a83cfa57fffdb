"""From a stranger's sentence to the house's, in the two shipped games and in one made up for the test."""

import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from cardwright.compiler.lint.english.articles import article_for
from cardwright.compiler.loaded_game import read
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.text.phrasebook.writer import house_sentences
from cardwright.compiler.text.rewording.reworder import Reworder
from projects import Project

TIDES = """
- Deal 2 damage to <creature>.
- <creature> (has|have) <signed> power and <signed> toughness.
- Destroy <creature>.
- Exile <creature>.
- Draw a card.
- Draw 2 cards.
- When ~ dies, gain 1 {gold}.
- "Pay 2 {gold}: Draw a card."
"""
CREATURES = "slots: {creature: {phrases: [a creature, an enemy creature, each enemy creature, a creature you control]}}"
SURE = """
entity | When Wolf enters the battlefield, stun target enemy Entity. | When ~ enters play, Stun an opposing Entity.
entity | Deathrattle: Deal two damage to all enemy Entities. | Whenever ~ is trashed, deal 2 damage to each opposing Entity.
entity | Other Entities you control get +1/+2. | Your other Entities have +1 ATK and +2 HP.
entity | Can't be attacked. | ~ cannot be attacked.
entity | Once per turn: You can discard 1 card; gain 2 {food}. | Once a turn, you may Trash a card from your hand to gain 2 {food}.
entity | Return all Entities to their owners' hands. | Return each Entity to its player's hand.
entity | Sacrifice an Entity. | Trash one of your Entities.
entity | Destroy the enemy Entity with the most HP. | Trash the opposing Entity with the highest HP.
entity | If you roll a 5 or 6, draw one card. | On a 5 to 6, draw a card.
entity | Every Entity gets -1 ATK. | Each Entity has -1 ATK.
object | Equipped Entity gets +2/+0. | Its holder has +2 ATK.
entity | Each opponent loses 1 Food and you gain 1 Food. | Each opponent loses 1 Food, then gain 1 Food.
object | The equipped Entity gains 3 ATK. | Its holder has +3 ATK.
scp | Moves towards the closest player and attacks for 2 kinetic damage. | It moves toward the nearest character. As its attack, it deals 2 kinetic damage to an adjacent character.
character | Kinetic damage done to the wolf is reduced by 2 tokens. | You take 2 less kinetic damage.
character | Once per game, you may move three extra spaces. | Once a game, you can gain 3 moves.
character | Gets +2 moves, but loses 1 health at the end of each turn. | You have +2 moves. At the end of each round, you lose 1 health.
scp | Does not take kinetic, chemical, or psychic damage. | It takes no kinetic, chemical or psychic damage.
scp | Does 3 tokens of psychic damage to the closest player. | It deals 3 psychic damage to the nearest character.
scp | Players within two squares can't attack. | Each character within 2 squares cannot attack.
tides | Target minion an opponent controls takes three damage. | Deal 3 damage to an enemy creature.
tides | Give a friendly minion +1/+2. | A creature you control has +1 power and +2 toughness.
tides | Kill all enemy monsters. | Destroy each enemy creature.
tides | Banish target creature. | Exile a creature.
tides | Deathrattle: Receive 3 {gold}. | When ~ dies, gain 3 {gold}.
tides | Spend 1 {gold}; draw one card. | Pay 1 {gold}: Draw a card.
"""  # noqa: E501
CASES = [line.split(" | ") for line in SURE.strip().splitlines()]


@cache
def game(name):
    with TemporaryDirectory() as folder:
        project = Project.demo(Path(folder)) if name == "demo" else Project.shipped(Path(folder), name)
        if name == "demo":
            project.write("games/demo/phrasebook.yaml", f"sentences:{TIDES}{CREATURES}")
        loaded = read(ProjectFiles(project.root), name)
    return loaded, Reworder(loaded.text_parser.parser, article_for)


def game_of(card_type):
    return game({"tides": "demo", "character": "scp", "scp": "scp"}.get(card_type, "backrooms"))


def sentences(card_type, text):
    loaded, _ = game_of(card_type)
    return loaded.text_parser.passage(text, loaded.game.document, (), "Wolf", is_rules=True).text.sentences


def reworded(card_type, text):
    (sentence,) = sentences(card_type, text)
    return game_of(card_type)[1].reword(sentence.tokens, "Wolf", card_type)


@pytest.mark.slow
@pytest.mark.parametrize(("card_type", "typed", "house"), CASES)
def test_a_sure_sentence_becomes_a_house_sentence(card_type, typed, house):
    rewording = reworded(card_type, typed)
    assert (rewording.sentences, rewording.is_sure) == ((house,), True)
    assert all(each.is_understood for each in sentences(card_type, house))


CHANGES = [
    (r"\b([23]|two|three)\b", "4"),
    (r"\+", "-"),
    (r"enemy|an opponent controls", "friendly"),
    (r"friendly", "enemy"),
    (r"Other ", ""),
    (r"Entity", "Outpost"),
    (r"(?i)kinetic", "chemical"),
    (r"(?i)can't|does not", "can"),
    (r"\b(all|Every)\b", "a random"),
    (r"^", "Never "),
    (r"\.$", " unless it is damaged."),
    (r"\.$", " if you control an Outpost."),
]


@pytest.mark.slow
@pytest.mark.parametrize(("card_type", "typed", "house"), CASES)
def test_another_number_side_kind_or_condition_never_gives_the_same_sentence(card_type, typed, house):
    for changed in {re.sub(old, new, typed, count=1) for old, new in CHANGES} - {typed}:
        assert house not in reworded(card_type, changed).sentences, changed


@pytest.mark.parametrize(
    ("card_type", "typed", "differences"),
    [
        ("entity", "Destroy the weakest Entity.", ["lowest ATK", "lowest HP"]),
        ("scp", "Deals 2 damage to an adjacent player.", ["kinetic", "chemical", "psychic"]),
        ("entity", "Dael 2 damage to an Entity.", ["Deal 2"]),
    ],
)
def test_a_doubtful_sentence_is_offered_each_reading(card_type, typed, differences):
    rewording = reworded(card_type, typed)
    assert not rewording.is_sure
    assert all(words in house for words, house in zip(differences, rewording.sentences, strict=True))


@pytest.mark.parametrize(
    ("card_type", "typed"),
    [
        ("entity", "If it dies, draw a card."),
        ("entity", "Draw a card and gain 1 Food if you control an Outpost."),
        ("entity", "Each opponent gains 1 Food and draws a card."),
        ("entity", "Target Entity gets +1 ATK and can't be Stunned this turn."),
        ("entity", "Return an enemy Entity to your hand."),
        ("scp", "You suffer 2 psychic damage."),
        ("scp", "The player suffers 2 psychic damage."),
    ],
)
def test_a_sentence_that_could_be_misread_is_left_alone(card_type, typed):
    assert reworded(card_type, typed).sentences == ()


def test_the_writer_gives_the_phrases_and_what_fills_them():
    parser = game("backrooms")[0].text_parser.parser
    written = house_sentences(parser, [{"op": "draw", "player": "you", "amount": 3}])[0]
    (act,) = written.parts[0].parts
    assert (act.pattern, act.parts[1].pattern, act.parts[1].value) == ("draw <cards>", "<several> cards", 3)
    assert house_sentences(parser, [{"op": "fly"}]) == []

"""The grammar's notation, its parser and its mistakes, on a phrasebook written for the test."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft7Validator

from cardwright.compiler.lint.english.articles import article_for
from cardwright.compiler.text.phrasebook.schema import effects_schema
from cardwright.compiler.text.rewording.reworder import Reworder
from projects import Project

PHRASEBOOK = """
ops: {damage: Hurts., draw: Draws., if: Only if., call: Calls., boost: Boosts., gain: Gains.}
synonyms: {creature: [monster]}
slots:
  sentence:
    about: An effect.
    phrases:
      <clause>: <clause>
      If you hold a <rarity> card, <clause>: {op: if, holding: <rarity>, then: [<clause>]}
  clause:
    about: An effect.
    phrases:
      <act>: <act>
      <act>(, then| and) <clause>: [<act>, <clause>]
  act:
    about: An effect.
    phrases:
      deal <number> damage to (a|each) [<side>] creature: {op: damage, amount: <number>, side: <side>}
      draw a card: {op: draw, amount: 1}
      draw <several> cards: {op: draw, amount: <several>}
      call <card>: {op: call, card: <card>}
      ~ has <power:signed>/<life:signed>: {op: boost, by: [<power>, <life>]}
      gain <number> Gold: {op: gain, amount: <number>}
  side:
    about: Whose.
    phrases: {opposing: theirs}
"""
DRAW = {"op": "draw", "amount": 1}


@pytest.fixture
def game(demo):
    demo.write("games/demo/phrasebook.yaml", PHRASEBOOK)
    return demo


def say(game, text):
    game.card(f"name: Wolf\ntype: creature\ntext: '{text}'")


def effects_of(game, text):
    say(game, text)
    return next(card for card in game.pack_json()["cards"] if card["id"] == "wolf")["text"]["effects"]


UNDERSTOOD = [
    ("Deal 2 damage to an opposing creature.", [{"op": "damage", "amount": 2, "side": "theirs"}]),
    ("Deal 2 damage to each creature.", [{"op": "damage", "amount": 2}]),
    ("Draw a card. Draw 3 cards!", [DRAW, {"op": "draw", "amount": 3}]),
    ("Draw a card, then draw a card and **draw** a card.", [DRAW] * 3),
    ("If you hold a Rare card, draw a card and draw a card.", [{"op": "if", "holding": "rare", "then": [DRAW] * 2}]),
    ("Call [[Night Watchman]].", [{"op": "call", "card": "night-watchman"}]),
    ("Call Night Watchman.", [{"op": "call", "card": "night-watchman"}]),
    ("~ has +1/−2.", [{"op": "boost", "by": [1, -2]}]),
    ("Gain 2{gold}.", [{"op": "gain", "amount": 2}]),
]


@pytest.mark.slow
@pytest.mark.parametrize(("text", "effects"), UNDERSTOOD)
def test_house_sentences_become_effects_that_the_schema_allows(game, text, effects):
    assert effects_of(game, text) == effects
    schema = effects_schema(game.check().games[0].text_parser.phrasebook, "Demo")
    assert Draft7Validator(schema).is_valid(effects)


@pytest.mark.parametrize(
    "effect",
    [{"op": "fly"}, {"op": "draw"}, {"op": "draw", "amount": "2"}, {"op": "damage", "amount": 1, "side": "mine"}],
)
def test_the_schema_refuses_what_no_sentence_can_mean(game, effect):
    schema = effects_schema(game.check().games[0].text_parser.phrasebook, "Demo")
    assert not Draft7Validator(schema).is_valid([effect])


def test_a_new_sentence_is_kept_as_text_between_understood_ones(game):
    assert effects_of(game, "Draw a card. Feed *Dr. Moss* and [[Night Watchman]] 2{gold}. Draw a card.") == [
        DRAW,
        {"op": "text", "text": "Feed Dr. Moss and Night Watchman 2 Gold.", "cards": ["night-watchman"]},
        DRAW,
    ]
    assert game.findings("cards") == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "house"),
    [
        ("Inflict 2 damage on an opposing creature.", "Deal 2 damage to an opposing creature."),
        ("Deal two damage to an enemy monster.", "Deal 2 damage to an opposing creature."),
        ("Deal 2 points of damage to every creature.", "Deal 2 damage to each creature."),
        ("Deal 2 damage to opposing creature.", "Deal 2 damage to an opposing creature."),
        ("Draw 1 card.", "Draw a card."),
        ("Draw 2 card.", "Draw 2 cards."),
        ("If you hold a Rare card draw a card.", "If you hold a Rare card, draw a card."),
        ("Receive 2 {gold}.", "Gain 2 {gold}."),
    ],
)
def test_a_near_miss_is_told_the_house_wording(game, text, house):
    say(game, text)
    assert [(each.rule, each.hint) for each in game.diagnostics("cards")] == [("off-house-wording", f"write: {house}")]
    assert all(effect["op"] != "text" for effect in effects_of(game, house))


@pytest.mark.parametrize(
    "text",
    [
        "Prevent 2 damage to a creature.",
        "Deal 2 damage to no creature.",
        "Burn a card.",
        "Deal 2 damage to two opposing creatures.",
        "You may draw a card.",
        "Draw it.",
    ],
)
def test_a_sentence_that_means_something_else_is_no_near_miss(game, text):
    say(game, text)
    assert game.findings("cards") == []


@pytest.mark.parametrize(
    ("phrase", "complaint"),
    [
        ("hit <targt>: {op: draw}", "there is no slot `targt`"),
        ("hit [hard: {op: draw}", "never closed"),
        ("hit <number>: {op: draw, amount: <amount>}", "the phrase has no such gap"),
        ("hit <number> <number>: {op: draw}", "two gaps are called `number`"),
        ("hit: {op: smash}", "`smash` is not one of those under `ops`"),
        ("hit: 3", "must mean an effect"),
        ("'[hit]': {op: draw}", "cannot be empty"),
        ("(a|b)" * 9 + ": {op: draw}", "more than 256 ways"),
    ],
)
def test_a_mistake_in_the_phrasebook_is_reported_at_its_line(game, phrase, complaint):
    text = PHRASEBOOK.replace("      draw a card:", f"      {phrase}\n      draw a card:")
    game.write("games/demo/phrasebook.yaml", text)
    (found,) = game.diagnostics()
    assert (found.rule, found.span.source_line.strip()) == ("bad-definition", phrase)
    assert complaint in found.message


def test_left_recursion_is_refused(game):
    game.write(
        "games/demo/phrasebook.yaml",
        PHRASEBOOK.replace("<act>(, then| and)", "<first:clause>(, then| and)").replace("[<act>,", "[<first>,"),
    )
    assert [each.message for each in game.diagnostics()] == ["a phrase of `clause` can begin with `clause` itself"]


@pytest.mark.slow
def test_any_run_of_the_phrasebooks_words_is_parsed_or_kept(tmp_path):
    project = Project.shipped(tmp_path, "backrooms")
    loaded = project.check().games[0]
    reader, validator = loaded.text_parser, Draft7Validator(effects_schema(loaded.text_parser.phrasebook, "Backrooms"))
    reworder = Reworder(reader.parser, article_for)
    wordings = [wording for choices in reader.parser.choices.values() for wording, _ in choices]
    words = sorted({getattr(part, "text", "2") for wording in wordings for part in wording} | {".", "+1", "~", "("})

    @settings(derandomize=True, database=None, deadline=None, max_examples=300)
    @given(st.lists(st.sampled_from(words), min_size=1, max_size=12))
    def parse(chosen):
        text = reader.passage(" ".join(chosen), loaded.game.document, (), "Wolf", is_rules=True).text
        assert text.effects
        assert validator.is_valid(text.effects)
        for sentence in text.sentences:
            for house in reworder.reword(sentence.tokens).sentences:
                again = reader.passage(house, loaded.game.document, (), "Wolf", is_rules=True).text
                assert all(each.is_understood for each in again.sentences)

    parse()

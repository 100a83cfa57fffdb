"""The shipped phrasebooks are grammars, not lists of our cards' sentences."""

import json
import re
from random import Random

import pytest
from jsonschema import Draft7Validator, ValidationError, validators

from cardwright.compiler.text.phrasebook.grammar import Word
from cardwright.compiler.text.phrasebook.schema import effects_schema
from projects import Project

pytestmark = pytest.mark.slow

CARDS = {
    "backrooms": "type: phenomenon\ncost: 1\n",
    "scp": "type: equipment\n",
}
BUILT_IN = {"number": ["1", "4"], "several": ["2", "7"], "signed": ["+1", "-2"], "card": ["[[Sample 0]]"]}


def said(slot, phrasebook, rng, depth=0):
    """A random phrase of a slot. Deep down it takes the shortest of a few, so that it ends."""
    if slot in BUILT_IN:
        return [rng.choice(BUILT_IN[slot])]
    wordings = [rng.choice(rng.choice(phrasebook.slots[slot].phrases).wordings) for _ in range(1 + depth)]
    parts = min(wordings, key=len) if depth > 2 else wordings[0]
    return [
        word
        for part in parts
        for word in ([part.text] if isinstance(part, Word) else said(part.slot, phrasebook, rng, depth + 1))
    ]


def any_of(validator, branches, instance, _):
    """Leaves a branch at its first error. The library lists them all, which takes long where effects nest."""
    if all(next(validator.descend(instance, branch), None) for branch in branches):
        yield ValidationError("it fits no branch")


@pytest.mark.parametrize("game", CARDS)
def test_house_phrases_recombine_into_new_cards_that_parse(tmp_path, game):
    project, rng = Project.shipped(tmp_path, game), Random(7)
    phrasebook = project.check().games[0].text_parser.phrasebook
    texts = {re.sub(r" (?=[,:])", "", " ".join(said("sentence", phrasebook, rng))) + "." for _ in range(200)}
    assert len(texts) > 80
    for number, text in enumerate(sorted(texts)):
        project.card(f"name: Sample {number}\n{CARDS[game]}abilities: [{json.dumps(text)}]", id=f"sample-{number}")
    readings = project.check().games[0].parsed_cards.values()
    validator = validators.extend(Draft7Validator, {"anyOf": any_of})(effects_schema(phrasebook, game))
    assert not validator.is_valid([{"op": "no-such-op"}])
    assert len(readings) == len(texts)
    for text in (passage.text for reading in readings for passage in reading.passages):
        assert all(sentence.is_understood for sentence in text.sentences), text.markup
        assert validator.is_valid(text.effects), text.markup

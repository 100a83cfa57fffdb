"""The pack's types, their JSON and the schema that is derived from them."""

import json

import pytest
from jsonschema import Draft7Validator
from msgspec import DecodeError

from cardwright.pack.json_form import decode_contents, encode_contents
from cardwright.pack.rulebook import ParagraphBlock
from cardwright.pack.schema import pack_schema

SCHEMA = json.loads(pack_schema())


def decoded(document):
    return decode_contents(json.dumps(document).encode())


def test_the_schema_is_sound_and_describes_every_field():
    Draft7Validator.check_schema(SCHEMA)
    objects = {"pack": SCHEMA} | SCHEMA["definitions"]
    fields = {f"{name}.{key}": field for name, each in objects.items() for key, field in each["properties"].items()}
    assert len(fields) > 150
    assert [name for name, field in fields.items() if not field.get("description")] == []


def test_a_games_own_fields_stand_beside_the_built_in_ones_whatever_their_names(demo):
    demo.define("types: {spell: {fields: {fields: {type: integer}, get: {type: string}}}}")
    demo.card("name: Zap\ntype: spell\nfields: 3\nget: it\nauthor: Ann", id="zap")
    document = demo.pack_json()
    assert {"fields": 3, "get": "it", "author": "Ann"}.items() <= document["cards"][-1].items()
    card = decoded(document).cards[-1]
    assert (card.get("fields"), card.get("get"), card.get("author"), card.author) == (3, "it", "Ann", "Ann")
    assert json.loads(encode_contents(decoded(document))) == document


@pytest.mark.parametrize("change", [{"copies": "two"}, {"printings": []}, {"cardwright": {}}, {"former_ids": [1]}])
def test_the_schema_and_the_reader_refuse_the_same_cards(demo, change):
    document = demo.pack_json()
    assert Draft7Validator(SCHEMA).is_valid(document)
    document["cards"][0] |= change
    assert not Draft7Validator(SCHEMA).is_valid(document)
    with pytest.raises(DecodeError, match=r"cards\[0\]"):
        decoded(document)


def test_a_block_from_a_later_release_is_skipped(demo):
    blocks = [{"type": "hologram"}, {"type": "paragraph", "text": "Hi.", "plain": "Hi."}]
    assert decoded(demo.pack_json() | {"rulebook": blocks}).rulebook == (ParagraphBlock("Hi.", "Hi."),)

"""The repository as a project. CI also holds it to `check --strict`."""

import json

import pytest
from jsonschema import Draft7Validator

from cardwright.pack.json_form import encode_contents
from cardwright.pipeline.checking import check
from cardwright.pipeline.schemas import update_schemas
from cardwright.pipeline.scope import Scope
from projects import REPOSITORY


def published(name):
    return json.loads((REPOSITORY / "schema" / f"{name}.schema.json").read_text(encoding="utf-8"))


def parts(value):
    yield value
    inner = [each for key, each in value.items() if key != "if"] if isinstance(value, dict) else value
    for each in inner if isinstance(inner, list) else ():
        yield from parts(each)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["scp", "backrooms"])
def test_a_game_has_no_errors_and_its_pack_fits_the_published_schemas(game):
    checked = check(REPOSITORY, Scope(game))
    assert [each for each in checked.diagnostics if each.severity == "error"] == []
    contents = json.loads(encode_contents(checked.packs()[0].contents))
    Draft7Validator(published("pack")).validate(contents)
    validator = Draft7Validator(published(f"{game}.effects"))
    texts = [part for part in parts(contents) if isinstance(part, dict) and "plain" in part and "effects" in part]
    assert texts
    for text in texts:
        validator.validate(text["effects"])
        assert {part["op"] for part in parts(text["effects"]) if isinstance(part, dict) and "op" in part} <= set(
            contents["ops"]
        )


def test_the_published_schemas_are_current():
    assert update_schemas(REPOSITORY, Scope(), [], dry_run=True) == [], "run `cardwright schema`"


@pytest.mark.parametrize("path", sorted((REPOSITORY / "schema").glob("*.json")), ids=lambda path: path.name)
def test_a_schema_is_draft_7_and_describes_every_field(path):
    schema = json.loads(path.read_text(encoding="utf-8"))
    Draft7Validator.check_schema(schema)
    assert schema["$schema"] == "http://json-schema.org/draft-07/schema#"
    fields = [pair for part in parts(schema) if isinstance(part, dict) for pair in part.get("properties", {}).items()]
    assert fields
    assert [name for name, field in fields if isinstance(field, dict) and not field.get("description")] == []


@pytest.mark.parametrize(
    ("card", "is_valid"),
    [
        ({"name": "Moth", "type": "entity", "cost": "X", "atk": 1, "hp": 1, "cc": 0, "number": 7}, True),
        ({"name": "Moth", "type": "entity", "cost": 1, "atk": 1, "hp": 1}, False),
        ({"name": "Nine", "type": "level", "level": 9, "static": "A.", "encounter": "B."}, True),
        ({"name": "Nine", "type": "level", "level": 9, "static": "A.", "encounter": "B.", "cost": 1}, False),
        ({"name": "Moth", "type": "moth"}, False),
    ],
)
def test_an_editor_holds_each_type_to_its_own_fields(card, is_valid):
    assert Draft7Validator(published("backrooms.card")).is_valid(card) == is_valid

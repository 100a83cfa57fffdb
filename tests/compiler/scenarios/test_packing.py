"""What an engine gets, and that the manual covers it."""

import json
import re

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from cardwright.compiler.lint.examples import files_of
from cardwright.compiler.lint.rules.board_examples import scenario
from cardwright.compiler.scenarios import limits
from cardwright.compiler.scenarios.json_schema import scenario_schema
from cardwright.compiler.scenarios.ops import op_schemas
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.compiler.sources.json_schemas import published_schemas
from cardwright.pack.schema import pack_schema
from projects import REPOSITORY

MANUAL = (REPOSITORY / "docs/guides/scenarios.md").read_text("utf-8")
REFERENCE = "".join((REPOSITORY / f"docs/reference/{name}.md").read_text("utf-8") for name in ("scenario-ops", "files"))


def packed(project):
    document = project.pack_json()
    return [*document["boards"], *document["scenarios"]]


def ops_in(clauses):
    return [op for clause in clauses for op in clause["do"]]


@pytest.mark.parametrize("name", ["board", "scenario", "scenarios"])
def test_the_schemas_are_sound(name):
    Draft7Validator.check_schema(builtin_schema(name))


def test_the_published_schema_takes_the_shipped_scenario_and_no_unknown_op(site):
    schemas = published_schemas([], {"scenario": scenario_schema()})
    validator = Draft7Validator(json.loads(schemas["scenario.schema.json"]))
    typed = json.dumps(YAML(typ="safe").load(site.root / site.SCENARIO))
    validator.validate(json.loads(typed))
    assert not validator.is_valid(json.loads(typed.replace('"conceal"', '"hide"')))


@pytest.mark.slow
def test_the_entries_fit_the_packs_schema(site):
    Draft7Validator(json.loads(pack_schema())).validate(site.pack_json())


@pytest.mark.slow
def test_an_engine_can_walk_every_layout_from_the_pack_alone(site):
    board, _ = packed(site)
    solid = {tag["id"] for tag in board["legend"]["edges"] if tag["solid"]}
    assert [layout["seed"] is None for layout in board["layouts"]] == [True, False]
    for layout in board["layouts"]:
        cells = {tuple(cell["at"]) for cell in layout["cells"]}
        walls = {frozenset(map(tuple, edge["between"])) for edge in layout["edges"] if solid & set(edge["tags"])}
        reached = [min(cells)]
        for x, y in reached:
            steps = [each for each in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if {each, (x, y)} not in walls]
            reached += [each for each in steps if each not in reached]
            assert cells.issuperset(steps)
        assert set(reached) == cells
        assert max(layout["width"], layout["height"]) * board["square"] <= 72 / 0.0254


def test_expressions_arrive_as_card_ids(site):
    site.character("ada", more="start: lab\n")
    _, breach = packed(site)
    assert [each["cards"] for each in breach["behaviour"][1:]] == [
        ["blob", "hound", "shade", "wasp", "wisp", "worm", "yeti"],
        ["stalker"],
    ]
    (deal,) = (op for op in ops_in(breach["setup"]) if op["op"] == "deal")
    assert (deal["starts"]["ada"], deal["starts"]["ben"], deal["each"]) == ("lab", "canteen", 1)
    assert "where" not in json.dumps([list(each) for each in breach["behaviour"]])


def test_a_variant_arrives_whole(site):
    _, breach = packed(site)
    limited = next(each for each in breach["variants"] if each["id"] == "turn-limit")
    assert limited["setup"] == breach["setup"]
    assert limited["lose"][:-1] == breach["lose"] and limited["lose"][-1]["when"] == [{"op": "rounds", "at_least": 20}]


def test_words_alone_have_effects_and_words_with_data_have_none(lay):
    _, siege = packed(lay(scenario(rules='["Beware the [[Hex]]."]')))
    (rule,) = siege["rules"]
    assert (rule["plain"], rule["effects"][0]["op"], rule["references"]) == ("Beware the Hex.", "text", ["hex"])
    assert [each["effects"] for each in siege["setup"]] == [[], []]


def test_the_manual_explains_every_op_field_and_limit():
    rule = builtin_schema("scenario")["properties"]["rules"]["items"]["properties"]
    words = {*op_schemas(), *rule["trigger"]["properties"]["op"]["enum"]}
    words |= {field for schema in op_schemas().values() for field in schema["properties"]}
    words |= {field for name in ("board", "scenario", "scenarios") for field in builtin_schema(name)["properties"]}
    assert sorted(word for word in words if not re.search(rf"[`.]{word}`", MANUAL + REFERENCE)) == []
    assert all(f"{value:,}" in REFERENCE for name, value in vars(limits).items() if name.isupper())


def test_the_manuals_example_is_clean(lay):
    example = "".join(re.findall(r"```yaml\n(# (?:games|cards|scenarios)/.*?)```", MANUAL, re.DOTALL))
    assert len(files_of(example)) == 4
    assert lay(example).diagnostics() == []

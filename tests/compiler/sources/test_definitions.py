"""Mistakes in game.yaml and in the schemas of its fields."""

import socket
import urllib.request

import pytest

from compiler.sources.readback import Read, wolf
from projects import DEMO

GAME = (DEMO / "games/demo/game.yaml").read_text(encoding="utf-8")


def rewrite(project, old, new):
    assert old in GAME
    project.write("games/demo/game.yaml", GAME.replace(old, new, 1))


def define_size(project, schema, others=""):
    text = GAME.replace("\nfields:\n", f"\nfields:\n  size: {schema}\n{others}").replace("[cost, ", "[size, cost, ")
    project.write("games/demo/game.yaml", text)


def pointed_at(diagnostic):
    span = diagnostic.span
    return span.source_line[span.column - 1 :][: span.length]


@pytest.mark.parametrize(
    ("old", "new", "rule", "culprit", "words"),
    [
        ("\nicons:", "\nicnos:", "unknown-field", "icnos", "`icons`"),
        ("7pt", "7", "bad-value", "7", "unit"),
        ("format: 1", "format: 2", "newer-format", "2", "upgrade"),
        ("[cost, rarity,", "[cots, rarity,", "bad-definition", "cots", "`cost`"),
        ("credit: A game", "credit: Note: a game", "needs-quotes", "Note: a game for tests", "in quotes"),
        ("type: integer, minimum: 0}", "type: integer minimum: 0}", "yaml-syntax", ":", "{field: value"),
        ("  rarity: {desc", "   rarity: {desc", "yaml-syntax", "rarity: {", "remove 1 space"),
    ],
)
def test_a_mistake_in_the_definition_is_not_repeated_for_each_card(demo, old, new, rule, culprit, words):
    rewrite(demo, old, new)
    only = Read(demo).only
    assert (only.rule, only.span.path) == (rule, "games/demo/game.yaml")
    assert pointed_at(only).startswith(culprit)
    assert words in only.hint


@pytest.mark.parametrize(
    ("schema", "culprit", "words"),
    [
        ("{type: interger}", "interger", "`integer`"),
        ("{type: [string, interger]}", "interger", "`integer`"),
        ("{type: array, items: {type: strng}}", "strng", "`string`"),
        ("{type: integer, minimun: 1}", "minimun", "`minimum`"),
        ("{type: integer, minimum: one}", "one", "a number"),
        ("{type: object, required: size}", "size", "a list"),
        ("{type: integer, default: big}", "big", "a whole number"),
        ("{enum: []}", "enum", "a list"),
        ("{enum: [a], enumNames: 3}", "3", "a list"),
        ("{type: array, items: {expects: [a]}}", "expects", "text"),
        ("{vocabulary: rarty}", "rarty", "`rarity`"),
        ("{format: rule-text}", "rule-text", "`rules-text`"),
        ("{type: string, pattern: '('}", "'('", "correct"),
        ("{type: string, pattern: 'a{99999999999999}'}", "'a{", "correct"),
        ("{type: string, pattern: '^(\\w+ ?)+$'}", "'^", "one `+`"),
        ("{$ref: '#/fields/cots'}", "'#", "`cost`"),
        ("{type: array, items: {$ref: '#/fields/size'}}", "'#", "write the inner field out"),
    ],
)
def test_a_mistake_in_a_fields_schema(demo, schema, culprit, words):
    define_size(demo, schema)
    only = Read(demo).only
    assert pointed_at(only).startswith(culprit)
    assert words in only.hint


@pytest.mark.parametrize(
    ("schema", "typed", "value"),
    [
        ("{type: string, enum: [007, 1.50]}", "size: 007", "007"),
        ("{type: string, default: 096}", "", "096"),
        ("{type: string, pattern: '^\\w+(-\\w+)*$'}", "size: a-b", "a-b"),
        ("{type: boolean}", "size: Yes", True),
        ("{type: number}", "size: .5", 0.5),
        ("{$ref: '#/fields/cost'}", "size: 2", 2),
        ("{type: integer, default_from: cost + 1}", "cost: 2", 3),
    ],
)
def test_a_field_is_read_as_its_schema_asks(demo, schema, typed, value):
    define_size(demo, schema)
    read = wolf(demo, typed)
    assert (read.found, read.fields["size"]) == ([], value)


@pytest.mark.parametrize(
    "schema",
    [
        "{type: string, pattern: '^b', examples: []}",
        "{type: array, items: false}",
        "{anyOf: [false, {type: integer}]}",
        "{not: {type: array}}",
    ],
)
def test_unusual_schemas_still_give_a_message(demo, schema):
    define_size(demo, schema)
    assert wolf(demo, "size: [a]" if "pattern" not in schema else "size: a").only.rule == "bad-value"


@pytest.mark.parametrize("target", ["size.json", "../size.json", "{uri}", "https://schemas.invalid/size.json"])
@pytest.mark.parametrize("schema", ["{$ref: 'TARGET', default: 1}", "{anyOf: [{not: {$ref: 'TARGET'}}], default: 1}"])
def test_a_reference_to_a_file_or_address_is_refused_unread(demo, monkeypatch, schema, target):
    calls = []
    for module, name in (urllib.request, "urlopen"), (socket, "socket"), (socket, "getaddrinfo"):
        monkeypatch.setattr(module, name, lambda *arguments, **_: calls.append(arguments))
    file = demo.write("games/demo/size.json", '{"type": "string"}')
    define_size(demo, schema.replace("TARGET", target.format(uri=file.as_uri())))
    assert (Read(demo).only.rule, calls) == ("outside-reference", [])


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("shape", "levels"), [("{items: @}", 300), ("{anyOf: [@, @, @, @]}", 15)])
def test_references_cannot_grow_without_bound(demo, shape, levels, order):
    lines = [f"  f{at}: " + shape.replace("@", f"{{$ref: '#/fields/f{at + 1}'}}") + "\n" for at in range(levels)]
    define_size(demo, "{type: string}", "".join([*lines, f"  f{levels}: {{type: string}}\n"][::order]))
    assert {each.rule for each in Read(demo).found} == {"too-large"}


def test_a_misspelt_field_is_not_said_to_be_given_already_by_its_default(demo):
    demo.define("fields: {rarity: {default: common}}")
    demo.card("name: Wolf\ntype: spell\nraritty: rare")
    assert [each.hint for each in demo.diagnostics()] == ["did you mean `rarity`?"]

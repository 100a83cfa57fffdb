"""Slips in nested YAML, where one wrong character or lost line could upset all that follows."""

import pytest

from cardwright.compiler.model.source import Source
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.compiler.sources.validation import SchemaChecker
from cardwright.compiler.sources.yaml_reader import read_yaml

FILES = {
    "board": """\
name: Keep
legend:
  "-": {edge: [wall]}
  ".": {region: [hall], name: Great Hall}
  c: {region: [cage], cell: [nest]}
tiles:
  yard:
    name: Yard
    grid: "."
  pit:
    name: Pit
    grid: c
layouts:
  usual:
    name: Usual
    tiles:
      - {tile: yard, x: 0}
      - {tile: pit, x: 1}
""",
    "scenario": """\
name: Siege
players: {min: 1, max: 2}
setup:
  - text: Fill the cages.
    do:
      - {op: place, role: curse, in: [cage]}
      - {op: roll, table: rattle}
duration: 10
counters:
  bell: {start: 1}
  drum: {start: 2}
  horn: {start: 3}
tables:
  rattle:
    name: Rattle
    rows:
      - roll: 1-3
        text: It holds.
      - {roll: 4-6, text: It opens.}
""",
}


def read(kind, text):
    found = []
    document = read_yaml(Source("file.yaml", text), found)
    return SchemaChecker(builtin_schema(kind), kind).check(document, found)[0], found


@pytest.mark.parametrize(
    ("kind", "old", "new", "says"),
    [
        ("board", "{edge: [", "{edge [", "`edge` needs a colon"),
        ("board", "{region: [hall]", "{region [hall]", "`region` needs a colon"),
        ("board", "cell: [", "cell [", "`cell` needs a colon"),
        ("board", "{edge: [", "{edge:[", "needs a space"),
        ("board", "name: Great", "name Great", "`name` needs a colon"),
        ("board", "{tile: yard", "{tile yard", "`tile` needs a colon"),
        ("scenario", "{min: 1", "{min 1", "`min` needs a colon"),
        ("scenario", "{min: 1", "{min:1", "needs a space"),
        ("scenario", "{op: place", "{op place", "`op` needs a colon"),
        ("scenario", "in: [", "in [", "`in` needs a colon"),
        ("scenario", "text: It opens", "text It opens", "`text` needs a colon"),
        ("scenario", "- {roll", "-{roll", "a plain dash and a space"),
        ("scenario", "    rows:\n", "", "this list has no field's name"),
    ],
)
def test_a_slip_is_one_message_and_is_read_as_meant(kind, old, new, says):
    text = FILES[kind]
    values, (found,) = read(kind, text.replace(old, new, 1))
    assert (found.rule, found.span.line) == ("yaml-syntax", text[: text.index(old)].count("\n") + 1)
    assert says in found.message
    assert (values, []) == read(kind, text)


@pytest.mark.parametrize(
    ("kind", "line", "rule"),
    [
        ("board", "    tiles:\n", "yaml-syntax"),
        ("board", "legend:\n", "yaml-syntax"),
        ("board", "  pit:\n", "duplicate-key"),
        ("scenario", "    do:\n", "yaml-syntax"),
        ("scenario", "setup:\n", "yaml-syntax"),
        ("scenario", "counters:\n", "yaml-syntax"),
    ],
)
def test_a_lost_heading_is_one_message(kind, line, rule):
    text = FILES[kind]
    _, found = read(kind, text.replace(line, "", 1))
    assert [(each.rule, each.span.line) for each in found] == [(rule, text[: text.index(line)].count("\n") + 1)]


def test_a_lost_heading_hides_no_other_mistake():
    text = FILES["scenario"].replace("    rows:\n", "").replace("roll: 4-6", "roll: high")
    assert [each.rule for each in read("scenario", text)[1]] == ["yaml-syntax", "bad-value"]

"""The engine of house rules, on rules written for the test."""

import pytest

RULES = """\
rules:
  free-spell:
    reason: A spell always costs something.
    types: [spell]
    when: {when}
    at: cost
    message: "{{{{ name }}}} & co. cost {{{{ cost }}}}"
    hint: raise it
    flags: [{{type: spell, cost: 0}}]
    allows: [{{type: spell, cost: 1}}, {{type: creature, cost: 0}}]
"""


def with_rule(demo, when="cost == 0"):
    demo.write("games/demo/rules.yaml", RULES.format(when=when))
    demo.card("name: <Zap>\ntype: spell\ncost: 0", id="zap")
    return demo.diagnostics()


def test_a_house_rule_points_at_its_field_with_its_own_words(demo):
    (found,) = with_rule(demo)
    assert (found.rule, found.severity, found.span.path) == ("free-spell", "error", "cards/demo/core/zap.yaml")
    assert (found.span.line, found.span.column, found.message) == (3, 7, "<Zap> & co. cost 0")


@pytest.mark.parametrize(
    ("when", "line", "message"),
    [("cost == 5", 9, "`free-spell` does not flag this example"), ("cost < 5", 10, "`free-spell` flags this example")],
)
def test_a_rule_that_fails_its_examples_is_reported_and_not_run(demo, when, line, message):
    assert [(each.rule, each.span.line, each.message) for each in with_rule(demo, when)] == [
        ("bad-definition", line, message)
    ]


@pytest.mark.parametrize(
    ("when", "rule"),
    [
        ("cost ==", "bad-template"),
        ("cost + name", "bad-template"),
        ("name.__class__", "unsafe-template"),
        ("name * 10 ** 9", "unsafe-template"),
    ],
)
def test_a_broken_or_unsafe_expression_is_one_diagnostic(demo, when, rule):
    assert [(each.rule, each.span.path) for each in with_rule(demo, when)] == [(rule, "games/demo/rules.yaml")]


def test_a_house_rule_can_be_waived_and_lowered(demo):
    with_rule(demo)
    demo.card("name: Zip\ntype: spell\ncost: 0  # cardwright: allow free-spell -- it is a tutorial card", id="zip")
    demo.write("games/demo/rules.yaml", RULES.format(when="cost == 0") + "severity: {free-spell: warning}")
    assert [(each.span.path, each.severity) for each in demo.diagnostics()] == [("cards/demo/core/zap.yaml", "warning")]


def test_a_house_rule_cannot_take_a_built_in_name(demo):
    demo.write("games/demo/rules.yaml", RULES.format(when="cost == 0").replace("free-spell", "misspelling"))
    assert demo.findings() == [("bad-definition", 2)]

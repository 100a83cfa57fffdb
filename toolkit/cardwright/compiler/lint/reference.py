"""The rules in words: what `cardwright explain` prints, and docs/reference/rules.md."""

import textwrap
from collections.abc import Mapping, Sequence

from cardwright.compiler.lint.registry import Rule, all_rules
from cardwright.core.errors import UsageError
from cardwright.core.messages import suggest

_WIDTH = 100
_INTRODUCTION = """\
# Rules

<!-- Written by `python3 tasks.py docs`. To change it, edit the rule. -->

These rules hold for every game. `cardwright explain RULE` shows one with examples of what it flags and what it
allows, and does the same for a game's house rules. [Checking](../guides/checking.md) says how to
change a severity or waive a
rule.

| Rule | Severity | What it finds, and why |
|---|---|---|
"""


def listing(rules: Mapping[str, Sequence[Rule]]) -> str:
    lines = []
    for owner, each in rules.items():
        lines += [f"\nHouse rules of {owner}:"] if owner and each else []
        lines += [f"{rule.name:28} {rule.severity:8} {rule.summary}" for rule in each]
    return "\n".join(lines)


def explanation(name: str, rules: Mapping[str, Sequence[Rule]]) -> str:
    found = [(owner, rule) for owner, each in rules.items() for rule in each if rule.name == name]
    if not found:
        known = [rule.name for each in rules.values() for rule in each]
        raise UsageError(f"there is no rule `{name}`; {suggest(name, known, '`cardwright explain` lists them')}")
    parts = []
    for owner, rule in found:
        parts.append(f"{rule.name} ({rule.severity}{f', a house rule of {owner}' if owner else ''})")
        parts += [textwrap.fill(" ".join(paragraph.split()), _WIDTH) for paragraph in rule.reason.split("\n\n")]
        for heading, examples in (("It flags:", rule.flags[:3]), ("It allows:", rule.allows[:2])):
            parts += [
                heading,
                "\n\n    -- or --\n\n".join(
                    textwrap.indent(textwrap.dedent(each).strip(), "    ") for each in examples
                ),
            ]
    return "\n\n".join(parts)


def as_markdown() -> str:
    rows = ((f"`{rule.name}`", rule.severity, " ".join(rule.reason.split())) for rule in all_rules().values())
    return _INTRODUCTION + "".join(f"| {' | '.join(row)} |\n" for row in rows)

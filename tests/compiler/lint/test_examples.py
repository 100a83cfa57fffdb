"""Every rule's examples, run against the demo game."""

import re

import pytest
from PIL import Image

from cardwright.compiler.lint.examples import files_of
from cardwright.compiler.lint.registry import all_rules

pytestmark = pytest.mark.slow

RULES = all_rules().values()


def found_in(project, example):
    for path, content in files_of(example).items():
        if path.endswith("/demo/game.yaml"):
            project.define(content)
        elif content.startswith("(in Windows-1252)"):
            project.write(path, content.partition("\n")[2].encode("cp1252"))
        elif size := re.fullmatch(r"\((\d+) × (\d+) pixels\)\n", content):
            Image.new("RGB", (int(size[1]), int(size[2]))).save(project.root / path)
        else:
            project.write(path, content)
    return project.diagnostics()


def cases(kind):
    return [
        pytest.param(rule, example, id=f"{rule.name}-{index}")
        for rule in RULES
        for index, example in enumerate(getattr(rule, kind))
    ]


@pytest.mark.parametrize(("rule", "example"), cases("flags"))
def test_a_flagged_example_gets_that_rule_alone(demo, rule, example):
    found = found_in(demo, example)
    assert {(each.rule, each.severity) for each in found} == {(rule.name, rule.severity)}, found
    assert all(each.message and each.hint for each in found)


@pytest.mark.parametrize(("rule", "example"), cases("allows"))
def test_an_allowed_example_is_clean(demo, rule, example):
    assert found_in(demo, example) == []


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_a_rule_has_a_reason_and_examples(rule):
    assert "\n\n" in rule.reason
    assert rule.flags
    assert rule.allows

"""Reading scenarios: their references, their variants, and what set-up is known to do."""

import random
import re

import pytest

from cardwright.compiler.lint.rules.board_examples import BACKS, DEAL, PLACE, scenario, table
from cardwright.pack.json_form import to_json

HIDE = "{id: hide, text: Hide the curses., do: [{op: place, role: curse, in: [cage], face: down}]}"
SHOW = "{id: show, text: Turn one up., do: [{op: reveal, role: curse, count: 1}]}"


def step(op):
    return f"{{text: Do it., do: [{op}]}}"


def rules_in(project):
    return [rule for rule, _ in project.findings()]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("op", "rule", "says"),
    [
        ("{op: reveal, role: cruse}", "bad-reference", "did you mean `curse`?"),
        ("{op: reveal, role: curse, in: [cag]}", "bad-reference", "did you mean `cage`?"),
        ("{op: reveal, role: curse, cards: [Hexx]}", "bad-reference", "did you mean `Hex`?"),
        ("{op: reveal, role: curse, cards: [night-watchman]}", "bad-reference", "does not have the role `curse`"),
        ("{op: reveal, role: curse, where: cost.a.b()}", "bad-template", "for the card `hex`"),
        ("{op: reveal, role: curse, where: cost.__class__}", "unsafe-template", "not allowed"),
        ("{op: reveal, role: curse, here: true}", "bad-value", "name the places with `in`"),
        ("{op: reveal, role: curse, each: 2}", "unknown-field", "has no field `each`"),
        ("{op: reveal, rol: curse}", "unknown-field", "did you mean `role`?"),
        ("{op: reveal}", "missing-field", "needs `role`"),
        ("{op: revael, role: curse}", "unknown-value", "did you mean `reveal`?"),
        ("{op: set_edges, state: open, edge: gates}", "bad-reference", "did you mean `gate`?"),
        ("{op: roll, table: omens}", "bad-reference", "no table `omens`"),
        ("{op: repeat, step: hide}", "bad-reference", "no set-up step `hide`"),
        ("{op: add, counter: doom}", "bad-reference", "no counter `doom`"),
        ("{op: take_way, way: left}", "bad-value", "junction"),
    ],
)
def test_a_mistake_in_an_action_is_one_finding_however_many_variants_inherit_it(lay, op, rule, says):
    (found,) = lay(scenario(DEAL, PLACE, step(op), variants="{easy: {text: It is easy.}}")).diagnostics()
    assert (found.rule, found.span.line) == (rule, 5)
    assert says in found.message + found.hint


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fields", "rule"),
    [
        ({"players": "{min: 2, max: 1}"}, "bad-value"),
        ({"board": ""}, "missing-field"),
        ({"layouts": "[usual]"}, "bad-reference"),
        ({"briefing": "Beware the [[Hexx]]."}, "bad-reference"),
        ({"lose": "[{text: Time runs out., when: [{op: rounds}]}]"}, "missing-field"),
        ({"rules": "[{text: Wait., do: [nothing]}]"}, "missing-field"),
        ({"rules": "[{text: Wait., trigger: {op: round_end, in: [cage]}, do: [nothing]}]"}, "unknown-field"),
        ({"rules": "[{text: Wait., trigger: {op: stepped, edge: gate}, do: [nothing]}]"}, "unknown-field"),
        ({"rules": "[{text: Wait., trigger: {op: opened, role: hero}, do: [nothing]}]"}, "unknown-field"),
        ({"rules": "[{id: a, text: Wait.}, {id: a, text: Rest.}]"}, "duplicate-id"),
        ({"behaviour": "[{text: It roams., role: curse, do: [{op: wander, edge: gate}]}]"}, "missing-field"),
        ({"variants": "{easy: {text: It is easy., without: [doom]}}"}, "bad-reference"),
        ({"variants": "{easy: {text: It is easy., setup: [{text: Rest., after: doom}]}}"}, "bad-reference"),
        ({"variants": "{crowd: {text: Bring a friend., players: 2}}"}, "too-few-to-deal"),
        ({"lose": "[{id: end, text: You tire.}]", "variants": "{a: {text: Go on., without: [end]}}"}, "no-way-to-lose"),
    ],
)
def test_a_mistake_in_a_scenario_is_one_finding(lay, fields, rule):
    assert rules_in(lay(scenario(**fields))) == [rule]


def test_a_variant_replaces_adds_and_leaves_out(lay):
    variant = (
        "{hard: {text: It is hard., without: [nap], behaviour: [{id: rage, text: It rages., role: curse}],"
        " setup: [{id: pray, text: Pray., after: hide},"
        " {id: show, text: Turn all up., do: [{op: reveal, role: curse}]}]}}"
    )
    behaviour = "[{id: lurk, text: It lurks., role: curse}]"
    project = lay(BACKS + scenario(DEAL, HIDE, SHOW, "{id: nap, text: Rest.}", behaviour=behaviour, variants=variant))
    checked = project.check()
    assert checked.diagnostics == []
    usual, hard = checked.games[0].boards_and_scenarios.scenarios["siege"].plays
    assert [each.id for each in usual.setup] == ["", "hide", "show", "nap"]
    assert [each.id for each in hard.setup] == ["", "hide", "pray", "show"]
    assert hard.setup[-1].text.plain == "Turn all up."
    assert [each.id for each in hard.behaviour] == ["rage", "lurk"]


@pytest.mark.parametrize(
    ("steps", "rules"),
    [
        ((HIDE, SHOW, step("{op: repeat, step: show}")), ["too-many-reveals"]),
        ((HIDE, SHOW, step("{op: conceal, role: curse}"), step("{op: repeat, step: show}")), []),
        ((HIDE, step("{op: reveal, role: curse, count: 1, per_player: 1}")), ["too-many-reveals"]),
        ((PLACE, SHOW), ["too-many-reveals"]),
        (("{text: Hide a curse somewhere.}", SHOW), []),
        ((PLACE, PLACE), ["too-few-to-place"]),
        ((step("{op: spread, role: curse, in: [hall], count: 2}"),), ["too-few-to-place"]),
        ((PLACE, "{id: again, text: Again., do: [{op: repeat, step: again}]}"), ["endless-loop"]),
    ],
)
def test_set_up_is_followed_step_by_step(lay, steps, rules):
    assert rules_in(lay(BACKS + scenario(DEAL, *steps))) == rules


def test_a_door_that_the_scenario_opens_locks_nobody_out(lay):
    opening = step("{op: set_edges, in: [vault], state: open}")
    assert rules_in(lay(scenario(DEAL, PLACE, opening, row="#v5. .2c#"))) == []


def test_a_foe_that_need_only_be_outlasted_may_be_unstoppable(lay):
    win = "[{text: Dawn comes., when: [{op: rounds, at_least: 5}]}]"
    assert rules_in(lay(scenario(curse="cost: 9", win=win))) == []


def test_separate_gaps_in_a_table_are_each_reported(lay):
    found = lay(table("2", "5")).diagnostics()
    assert sorted(each.message.partition(" of ")[2] for each in found) == ["1", "3 to 4", "6"]


@pytest.mark.slow
@pytest.mark.parametrize("steps", [6, 60])
def test_an_enormous_set_up_is_refused(lay, steps):
    assert rules_in(lay(scenario(*[step("nothing, " * 20)] * steps))) == ["too-large"]


def test_two_scenarios_cannot_share_an_id(lay):
    project = lay(table("1-6"))
    project.write("scenarios/demo/vigil.yml", "name: Vigil\nplayers: 1\n")
    assert rules_in(project) == ["duplicate-id"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_any_slip_gives_findings_or_a_pack(lay, seed):
    chance = random.Random(seed)
    example = BACKS + scenario(DEAL, HIDE, SHOW, variants="{easy: {text: It is easy., without: [show]}}")
    start = example.index("table:")
    words = [each for each in re.finditer(r"(?m)^# .*|[\w-]+", example) if each.start() >= start and each[0][0] != "#"]
    packed = 0
    for _ in range(25):
        word, other = chance.choice(words), chance.choice([chance.choice(words)[0], "", "0", "-1", "[]", "{}", "true"])
        checked = lay(example[: word.start()] + other + example[word.end() :]).check()
        if not any(each.severity == "error" for each in checked.diagnostics):
            assert checked.packs()[0].contents.scenarios
            packed += 1
    assert 0 < packed < 25


@pytest.mark.parametrize(("per_player", "rules"), [(0, ["no-way-to-lose"]), (1, [])])
def test_a_counter_may_rise_by_the_number_of_players(lay, per_player, rules):
    ring = (
        f"[{{text: Ring., trigger: round_end, do: [{{op: add, counter: bell, amount: 0, per_player: {per_player}}}]}}]"
    )
    lose = "[{text: It rings., when: [{op: counter, counter: bell, at_least: 5}]}]"
    assert rules_in(lay(scenario(rules=ring, lose=lose, counters="{bell: {}}"))) == rules


def test_a_behaviour_may_be_for_one_place(lay):
    behaviour = "[{text: It tags along., role: curse, in: [%s], do: [{op: follow, role: hero}]}]"
    assert rules_in(lay(scenario(behaviour=behaviour % "vault"))) == ["missing-place"]
    checked = lay(scenario(behaviour=behaviour % "hall")).check()
    packed = to_json(checked.packs()[0].contents.scenarios[0])
    (entry,) = packed["behaviour"]
    assert (entry["in"], entry["do"]) == (["hall"], [{"op": "follow", "cards": ["night-watchman"], "role": "hero"}])

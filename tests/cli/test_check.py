"""`check` and `explain`, run as a user or a script runs them."""

import json
from textwrap import dedent

import pytest

from projects import REPOSITORY, Project

pytestmark = pytest.mark.slow

WOLF = "name: Wolf\ntype: creature\n"


def test_a_diagnostic_says_where_what_and_what_next(demo):
    demo.card(WOLF + "keywords: [Ambsh]")
    done = demo.run("check")
    assert done.returncode == 1
    assert done.stdout == dedent("""\
        cards/demo/core/wolf.yaml:3:12: error[unknown-keyword]
          there is no keyword `Ambsh`

          3 | keywords: [Ambsh]
            |            ^^^^^
          hint: did you mean `Ambush`?

        Checked 2 cards in 1 game: 1 error.
        """)


def test_warnings_fail_only_under_strict(demo):
    demo.card(WOLF + "flavor: It is allways hungry.")
    assert [demo.run("check", *flags).returncode for flags in ([], ["--strict"])] == [0, 1]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["check", "--game", "dmo"], "did you mean `demo`?"),
        (["check", "--set", "cor"], "did you mean `core`?"),
        (["check", "nothing.yaml"], "there is no file"),
        (["check", "--format", "xml"], "sarif"),
        (["explain", "mispelling"], "did you mean `misspelling`?"),
    ],
)
def test_a_wrong_call_exits_2(demo, arguments, complaint):
    done = demo.run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert complaint in done.stderr


def test_a_folder_that_is_no_project_is_a_wrong_call(tmp_path):
    done = Project(tmp_path, "none").run("check")
    assert done.returncode == 2
    assert "no games/ folder" in done.stderr


def test_json(demo):
    demo.card(WOLF + "cots: 3")
    report = json.loads(demo.run("check", "--format", "json").stdout)
    assert report["checked"]["cards"] == 2
    assert report["diagnostics"] == [
        {
            "rule": "unknown-field",
            "severity": "error",
            "path": "cards/demo/core/wolf.yaml",
            "line": 3,
            "column": 1,
            "message": "this Creature has no field `cots`",
            "hint": "did you mean `cost`?",
        }
    ]


def test_github_annotations_cannot_be_forged_by_card_text(demo):
    demo.card(WOLF + 'rarity: "100%\\n::error::forged"', id="a,b")
    lines = demo.run("check", "--format", "github").stdout.splitlines()
    assert [line.partition(",line")[0] for line in lines[:-1]] == ["::error file=cards/demo/core/a%2Cb.yaml"] * 2
    assert lines[1].startswith(
        "::error file=cards/demo/core/a%2Cb.yaml,line=3,col=9,endColumn=32,title=unknown-value::"
    )
    assert "100%25" in lines[1]


def test_sarif(demo):
    demo.card(WOLF + "flavor: It is allways hungry.", id="löwe")
    report = json.loads(demo.run("check", "--format", "sarif").stdout)
    (run,) = report["runs"]
    (rule,), (result,) = run["tool"]["driver"]["rules"], run["results"]
    assert (report["version"], rule["id"], result["ruleId"], result["level"]) == (
        "2.1.0",
        "misspelling",
        "misspelling",
        "warning",
    )
    assert rule["shortDescription"]["text"].startswith("A word is in no dictionary")
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "cards/demo/core/l%C3%B6we.yaml"},
        "region": {"startLine": 3, "startColumn": 15, "endLine": 3, "endColumn": 22},
    }


def test_a_narrowed_run_reports_a_mistake_in_a_card_that_its_set_reprints(demo):
    demo.card(WOLF + "text: Gain 1 {glod}.")
    demo.write("cards/demo/promo/set.yaml", "reprints: [wolf]")
    assert "unknown-icon" in demo.run("check", "--set", "promo").stdout


def test_explain_gives_the_reason_and_examples_even_outside_a_project(tmp_path):
    text = Project(tmp_path, "none").run("explain", "doubled-word").stdout
    assert text.startswith("doubled-word (warning)\n\nA small word")
    assert "It flags:\n\n    text: Shuffle the the deck." in text


def test_explain_knows_a_projects_house_rules():
    project = Project(REPOSITORY, "backrooms")
    assert "a house rule of The Backrooms TCG" in project.run("explain", "undefined-x").stdout
    assert {"misspelling", "undefined-x"} <= {
        line.partition(" ")[0] for line in project.run("explain").stdout.splitlines()
    }


def test_stale_schemas_fail_the_check_until_they_are_written(demo):
    assert [demo.run("schema", *flags).returncode for flags in (["--check"], [], ["--check"])] == [1, 0, 0]
    demo.define("vocabularies: {rarity: [common, rare, mythic]}")
    assert "demo.card.schema.json is out of date" in demo.run("schema", "--check").stdout

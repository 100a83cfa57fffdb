"""`check PATH`, `--game` and `--set`."""

import json
import shutil

import pytest

from cardwright.core.errors import UsageError
from cardwright.pipeline.scope import find_project, project_paths
from compiler.sources.readback import HEAD, fix

WOLF, BAT, OWL = "cards/demo/core/wolf.yaml", "cards/demo/promo/bat.yaml", "cards/other/core/owl.yaml"


@pytest.fixture
def project(demo):
    shutil.copytree(demo.root / "games/demo", demo.root / "games/other")
    for path, name in (WOLF, "Wolf"), (BAT, "Bat"), (OWL, "Owl"):
        demo.write(path, f"name: {name}\ntype: creature\ncost:1\n")
    return demo


def errors(checked):
    return [each.span.path for each in checked.diagnostics if each.severity == "error"]


@pytest.mark.parametrize(
    ("scope", "paths", "cards"),
    [
        ({}, [WOLF, BAT, OWL], 4),
        ({"game": "demo"}, [WOLF, BAT], 3),
        ({"set": "core"}, [WOLF, OWL], 3),
        ({"game": "demo", "set": "promo"}, [BAT], 1),
        ({"paths": (WOLF, OWL)}, [WOLF, OWL], 2),
        ({"paths": ("cards/demo",)}, [WOLF, BAT], 3),
    ],
)
def test_only_what_was_asked_for_is_reported_and_counted(project, scope, paths, cards):
    checked = project.check(**scope)
    assert (errors(checked), checked.counts["cards"]) == (paths, cards)


def test_fix_leaves_other_files_alone(project):
    fix(project, paths=(BAT,))
    assert errors(project.check()) == [WOLF, OWL]


def test_a_broken_card_is_shown_in_a_set_that_reprints_it(demo):
    demo.card(f"{HEAD}cost: many")
    demo.write("cards/demo/promo/set.yaml", "reprints: [wolf]")
    assert errors(demo.check(set="promo")) == [WOLF]


def test_a_file_is_judged_against_the_whole_game(demo):
    demo.card(f"{HEAD}flavor: Beware the [[Night Watchman]].")
    assert errors(demo.check(paths=(WOLF,))) == []
    demo.card(HEAD, set="promo")
    assert errors(demo.check(paths=(WOLF,))) == ["cards/demo/promo/wolf.yaml"]


@pytest.mark.parametrize("scope", [{"paths": (WOLF,)}, {"set": "promo"}, {"game": "demo"}])
def test_a_broken_definition_is_shown_for_its_own_game_only(project, scope):
    for game in "demo", "other":
        project.write(f"games/{game}/game.yaml", "format: 1\nname: Demo\nversion: 1\ntypse: {}")
    assert errors(project.check(**scope)) == ["games/demo/game.yaml"]


@pytest.mark.parametrize(("scope", "meant"), [({"game": "dmeo"}, "demo"), ({"set": "prmo"}, "promo")])
def test_an_unknown_game_or_set_is_a_wrong_call(project, scope, meant):
    with pytest.raises(UsageError, match=f"did you mean `{meant}`"):
        project.check(**scope)


@pytest.mark.parametrize("path", ["cards/none.yaml", "..", "a" * 5000])
def test_a_path_that_is_not_in_the_project_is_a_wrong_call(demo, path):
    with pytest.raises(UsageError):
        project_paths(demo.root, [demo.root / path])


def test_the_project_is_found_from_a_folder_inside_it(demo):
    assert find_project(demo.root / "cards/demo/core", look_above=True) == demo.root


@pytest.mark.slow
def test_paths_are_relative_to_the_folder_given_with_c(project):
    done = project.run("check", "--format", "json", "./cards/demo/promo/../core/wolf.yaml")
    report = json.loads(done.stdout)
    places = [
        (each["path"], each["line"], each["column"]) for each in report["diagnostics"] if each["severity"] == "error"
    ]
    assert (done.returncode, places, report["checked"]["cards"]) == (1, [(WOLF, 3, 5)], 1)

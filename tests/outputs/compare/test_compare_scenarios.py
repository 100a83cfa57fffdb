"""Scenarios, boards and the rulebook, in a shipped game whose files are changed only by adding to them."""

import shutil

import pytest

from cardwright.outputs.compare.changes import GameVersion
from cardwright.outputs.compare.games import compare
from cardwright.pipeline.partial_packs import game_version_of
from outputs.compare.histories import edit
from projects import REPOSITORY, Project

pytestmark = pytest.mark.slow

SCENARIO, BOARD = "scenarios/scp/multiple-containment-breach.yaml", "scenarios/scp/boards/site-19.yaml"


def character(project, name, health=6):
    numbers = f"clearance: 5\nmoves: 5\nhealth: {health}"
    project.card(
        f"name: {name}\ntype: character\n{numbers}\nabilities: [{{text: You take 1 less psychic damage.}}]",
        name.lower(),
    )


def edition(project):
    return game_version_of(project.check(), "scp")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    project = Project.shipped(tmp_path_factory.mktemp("site"), "scp")
    for path in (SCENARIO, BOARD):
        project.write(path, (REPOSITORY / path).read_bytes())
    for name in ("Ada", "Ben", "Cy", "Di", "Eve", "Flo"):
        character(project, name)
    for name in ("Blob", "Hound", "Shade", "Stalker", "Mist", "Mould", "Echo", "Husk"):
        fields = f"object_class: euclid\nmoves: 4\nhealth: 6\nsentient: {name == 'Stalker'}"
        project.card(
            f"name: {name}\ntype: scp\n{fields}\nabilities: [{{text: It takes no psychic damage.}}]", name.lower()
        )
    project.card("name: Pistol\ntype: equipment\nkind: firearm\ndamage: 2\ndamage_type: kinetic\nammo: 6", "pistol")
    project.write("games/scp/rulebook.md", "# Rules\n\n## Moving\n\nTake one step.\n\n- Never run.\n")
    return project, GameVersion(project.pack())


@pytest.fixture
def head(original, tmp_path):
    shutil.copytree(original[0].root, tmp_path / "head")
    return Project(tmp_path / "head", "scp")


def test_cards_affect_the_scenarios_that_deal_them_without_changing_them(original, head):
    character(head, "Ada", health=2)
    character(head, "Gus")
    game = compare(original[1], edition(head))
    assert game.parts == {}
    assert [(each.id, [(reason.cause, reason.names) for reason in each.reasons]) for each in game.affected] == [
        ("multiple-containment-breach", [("Cards added", ("Gus",)), ("Cards changed", ("Ada",))])
    ]


def test_a_scenario_its_board_and_the_rulebook_show_their_own_changes(original, head):
    edit(head, SCENARIO, "goals:\n", "goals:\n  - Smile.\n")
    edit(head, BOARD, "\nname: ", "\nname: New ")
    edit(head, "games/scp/rulebook.md", "Never run.", "Always run.")
    game = compare(original[1], edition(head))
    (scenario,), (board,), (section,) = (game.parts[name] for name in ("Scenarios", "Boards", "Rulebook"))
    assert [(each.label, each.before, each.after) for each in scenario.fields] == [("Goals", "", "Smile.")]
    assert [each.label for each in board.fields] == ["Name"]
    assert (section.name, [(each.before, each.after) for each in section.fields]) == (
        "Moving",
        [("Never run.", "Always run.")],
    )
    assert [reason.cause for reason in game.affected[0].reasons] == ["Board changed"]


def test_a_broken_board_leaves_its_scenario_uncompared_and_not_removed(original, head):
    edit(head, BOARD, "\nlayouts:", "\nlayoots:")
    after = edition(head)
    assert after.unread == {("board", "site-19"), ("scenario", "multiple-containment-breach")}
    assert compare(original[1], after).parts == {}

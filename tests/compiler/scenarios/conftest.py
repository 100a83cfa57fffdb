import shutil

import pytest

from cardwright.compiler.lint.examples import files_of
from cardwright.compiler.lint.registry import all_rules
from projects import REPOSITORY, Project

RULES = {
    name
    for name, rule in all_rules().items()
    if rule.check and rule.check.__module__.rpartition(".")[2].startswith(("board", "scenario"))
}
READING = {"bad-value", "missing-field", "unknown-field", "bad-reference", "bad-definition", "bad-template"}


class Site(Project):
    """The shipped breach scenario and its board, with cards of the test's own."""

    SCENARIO = "scenarios/scp/multiple-containment-breach.yaml"
    BOARD = "scenarios/scp/boards/site-19.yaml"

    def character(self, id, clearance=5, text="You take 1 less psychic damage.", more=""):
        lines = f"type: character\nclearance: {clearance}\nmoves: 5\nhealth: 6\nabilities:\n  - text: {text}\n"
        self.card(f"name: {id.title()}\n{lines}{more}", id)

    def scp(self, id, health=6, text="It takes no psychic damage.", more=""):
        lines = f"type: scp\nobject_class: euclid\nmoves: 4\nhealth: {health}\nabilities:\n  - text: {text}\n"
        self.card(f"name: {id.title()}\n{lines}{more}", id)

    def remove(self, *ids):
        for id in ids:
            (self.root / f"cards/scp/core/{id}.yaml").unlink()

    def problems(self):
        """Without what the rules for card text think of these plain cards."""
        return [each for each in self.diagnostics() if each.rule in RULES | READING]


@pytest.fixture
def site(tmp_path):
    project = Site.shipped(tmp_path / "site", "scp")
    (project.root / "games/scp/pieces.yaml").unlink()  # Tiles are slow to draw, and no rule here looks at them.
    (project.root / Site.BOARD).parent.mkdir(parents=True)
    for path in (Site.SCENARIO, Site.BOARD):
        shutil.copy(REPOSITORY / path, project.root / path)
    for id in ("ada", "ben", "cy", "di", "eve", "flo"):
        project.character(id)
    for id in ("blob", "hound", "shade", "wasp", "wisp", "worm", "yeti"):
        project.scp(id)
    project.scp("stalker", more="sentient: true\n")
    project.card("name: Pistol\ntype: equipment\nkind: firearm\ndamage: 2\ndamage_type: kinetic\nammo: 6\n", "pistol")
    return project


@pytest.fixture
def edit():
    """Changes the first `old` in a file, and gives the line that it was on."""

    def change(project, path, old, new):
        text = (project.root / path).read_text("utf-8")
        project.write(path, text.replace(old, new, 1).encode())
        return text[: text.index(old)].count("\n") + 1

    return change


@pytest.fixture
def lay(demo):
    """Lays an example, in the notation of the rules' own, over the demo game."""

    def write(example):
        for path, content in files_of(example).items():
            demo.define(content) if path.endswith("/game.yaml") else demo.write(path, content)
        return demo

    return write

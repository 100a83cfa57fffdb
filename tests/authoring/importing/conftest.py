"""Imports a file in this process, and shows what that did."""

import pytest

from cardwright.authoring.importing.options import ImportOptions
from cardwright.authoring.importing.planning import plan_import
from cardwright.authoring.importing.sheets import ImportRefused
from cardwright.core.transaction import commit
from projects import Project


class Importer:
    def __init__(self, project):
        self.project = project

    def plan(self, content, file="cards.csv", **options):
        data = content if isinstance(content, bytes) else content.encode()
        request = ImportOptions(self.project.root / file, self.project.game, **options)
        return plan_import(self.project.root, request, data)

    def run(self, content, **options):
        plan = self.plan(content, **options)
        commit(self.project.root, plan.changes.writes)
        return plan

    def written(self, content, **options):
        """The sources that it would write, without the record."""
        writes = self.plan(content, **options).changes.writes
        return {path: data for path, data in writes.items() if not path.startswith("imports/")}

    def edit(self, card_id, old, new, set="core"):
        file = self.project.root / "cards" / self.project.game / set / f"{card_id}.yaml"
        assert old in file.read_text("utf-8")
        file.write_text(file.read_text("utf-8").replace(old, new), encoding="utf-8")

    def refusal(self, content, **options):
        with pytest.raises(ImportRefused) as caught:
            self.plan(content, **options)
        return str(caught.value)

    def text(self, card_id, set="core"):
        """A card's file, without its schema line."""
        file = self.project.root / "cards" / self.project.game / set / f"{card_id}.yaml"
        return "".join(line for line in file.read_text("utf-8").splitlines(True) if "$schema" not in line)

    def cards(self):
        return {card["id"]: card for card in self.project.pack_json()["cards"]}


@pytest.fixture
def into_demo(demo):
    return Importer(demo)


@pytest.fixture
def into_nothing(tmp_path):
    (tmp_path / "empty").mkdir()
    return Importer(Project(tmp_path / "empty", "tides"))


@pytest.fixture
def into_shipped(tmp_path):
    return lambda game: Importer(Project.shipped(tmp_path / game, game))

"""A field under `unprinted` is in nothing that is published, and still in the designers' spreadsheet."""

import io
import json
import zipfile

import pytest
from typer.testing import CliRunner

from cardwright.cli.commands import app
from cardwright.outputs.compare.changes import GameVersion
from cardwright.outputs.compare.games import compare
from cardwright.pipeline.editor.game_files import game_files
from projects import Project

DEFINITION = """
    vocabularies: {stage: [SECRET-draft, SECRET-final]}
    fields:
      notes: {type: string, format: markup, description: SECRET remarks.}
      stage: {vocabulary: stage}
      weight: {type: integer}
    types: {spell: {optional: [cost, rarity, text, notes, stage, weight]}}
    printing_fields: [rarity, stage]
    unprinted: [notes, stage, weight]
    published: [weight]
"""
CARD = "name: Zap\ntype: spell\nnotes: SECRET *owes* us\nstage: SECRET-draft\nweight: 7"


@pytest.fixture
def project(demo):
    demo.define(DEFINITION)
    demo.card(CARD, "zap")
    return demo


def run(project, *arguments):
    done = CliRunner().invoke(app, ["-C", str(project.root), *arguments], catch_exceptions=False)
    assert done.exit_code == 0, done.output


def unzipped(data):
    if not data.startswith(b"PK"):
        return data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return b"".join(unzipped(archive.read(name)) for name in archive.namelist())


@pytest.mark.slow
def test_only_the_spreadsheets_hold_a_private_field(project):
    project.write("mkdocs.yml", "site_name: Demo\ntheme: {name: material}")
    run(project, "build")
    for target in ("tts", "vtt", "cockatrice", "zip", "csv", "xlsx"):
        run(project, "export", "--to", target)
    files = [file for file in (project.root / "build").rglob("*") if file.is_file() and ".cache" not in file.parts]
    assert sorted(file.name for file in files if b"SECRET" in unzipped(file.read_bytes())) == ["demo.csv", "demo.xlsx"]
    cards = json.loads((project.root / "build/packs/demo/pack.json").read_bytes())["cards"]
    assert [card.get("weight") for card in cards] == [None, 7]


def test_the_sources_that_the_editor_gets_have_none_and_still_pass_the_check(project, tmp_path):
    checked = project.check()
    archive = game_files(checked.games[0], checked.faces["demo"])["demo/editor/game.zip"]()
    assert b"SECRET" not in unzipped(archive)
    zipfile.ZipFile(io.BytesIO(archive)).extractall(tmp_path / "public")
    assert Project(tmp_path / "public", "demo").pack().contents.cards == project.pack().contents.cards


def test_a_review_says_nothing_of_a_private_field(project):
    before = GameVersion(project.pack())
    project.card(CARD.replace("owes", "pays"), "zap")
    assert not compare(before, GameVersion(project.pack())).cards

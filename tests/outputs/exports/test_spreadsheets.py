"""Exporting a sheet and importing it gives back the same pack."""

import csv
import shutil

import pytest
from openpyxl import load_workbook

from cardwright.authoring.importing.options import ImportOptions
from cardwright.authoring.importing.planning import plan_import
from cardwright.authoring.importing.sheets import ImportRefused
from cardwright.core.transaction import commit
from cardwright.outputs.exports.spreadsheets import write_csv, write_xlsx
from projects import Project

pytestmark = pytest.mark.slow

FIELDS = """
    fields:
      stats: {type: object, properties: {reach: {type: number}, flies: {type: boolean}}}
      tags: {type: array, items: {type: string}}
      ally: {format: card-id}
      abilities:
        type: array
        items: {type: object, required: [text], properties: {name: {type: string}, text: {format: rules-text}}}
    types: {creature: {optional: [cost, rarity, keywords, text, stats, tags, ally, abilities]}}
"""
WOLF = """
    # A comment.
    name: =1+1
    type: creature
    rarity: common
    keywords: [guard (2), Ambush]
    text: "+1 {gold}. <b>Not bold</b> &amp; [gold] _x0041_.\\nAnother line."
    stats: {reach: -1.5, flies: no}
    tags: ["a, b", "@home", "'-1"]
    ally: Night Watchman
    abilities: ["Action: Howl.", {name: "-", text: "*Bite* ~."}]
    flavor: "'=quoted'"
    art: {file: sketch.svg, focus: top left}
    license: CC BY 4.0
    number: 096
    copies: 0
    rulings: ["Yes, always.", {text: "No.", date: 2026-01-02}]
    errata: [{date: 2026-02-03, was: <b>Old</b>}]
    former_ids: [dog, hound]
"""
PROMO = """
    name: Promo Pack
    released: 2026-03-31
    reprints: [night-watchman, {id: wolf, number: 2, rarity: rare, art: other.svg, copies: 1, flavor: New.}]
"""


@pytest.fixture(scope="module", params=["demo", "scp", "backrooms"])
def packed(request, tmp_path_factory):
    root = tmp_path_factory.mktemp("sheets")
    if request.param != "demo":
        project = Project.shipped(root, request.param, cards=True)
        return project, project.pack()
    project = Project.demo(root)
    project.define(FIELDS)
    project.card(WOLF)
    project.card("name: No\ntype: spell\nkeywords: []\n", id="No_1", set="PR1")
    project.write("cards/demo/PR1/set.yaml", PROMO)
    for path in ("core/art/sketch.svg", "PR1/other.svg"):
        project.write(f"cards/demo/{path}", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 6"/>')
    return project, project.pack()


def planned(project, sheet):
    return plan_import(project.root, ImportOptions(sheet, project.game), sheet.read_bytes())


@pytest.mark.parametrize("write", [write_csv, write_xlsx])
def test_importing_in_place_changes_no_file(packed, tmp_path, write):
    project, pack = packed
    plan = planned(project, write(pack, tmp_path))
    assert (plan.changes.writes, plan.changes.vanished, plan.notes) == ({}, [], [])


def test_deleted_cards_and_sets_come_back(packed, tmp_path):
    project, pack = packed
    copy = Project(shutil.copytree(project.root, tmp_path / "copy"), project.game)
    for file in copy.root.glob("cards/*/*/*.yaml"):
        file.unlink()
    writes = planned(copy, write_csv(pack, tmp_path)).changes.writes
    from_workbook = planned(copy, write_xlsx(pack, tmp_path)).changes.writes
    for each in (writes, from_workbook):
        del each[f"imports/{project.game}.json"]
    assert from_workbook == writes
    commit(copy.root, writes)
    again = copy.pack()
    assert (again.contents, again.faces, again.pieces) == (pack.contents, pack.faces, pack.pieces)


def test_no_cell_is_a_formula_and_the_bytes_never_vary(packed, tmp_path):
    pack = packed[1]
    with write_csv(pack, tmp_path).open(encoding="utf-8-sig", newline="") as file:
        texts = [cell for row in csv.reader(file) for cell in row if not cell.lstrip("-").replace(".", "").isdigit()]
    assert [cell for cell in texts if cell.startswith(("=", "+", "-", "@"))] == []
    book = write_xlsx(pack, tmp_path)
    assert {cell.data_type for sheet in load_workbook(book) for row in sheet for cell in row} == {"s", "n"}
    assert book.read_bytes() == write_xlsx(pack, tmp_path / "again").read_bytes()


@pytest.mark.parametrize("write", [write_csv, write_xlsx])
def test_an_old_export_does_not_undo_later_edits(demo, tmp_path, write):
    demo.card("name: Wolf\ntype: creature\ncost: 1\nflavor: Old.\n")
    sheet = write(demo.pack(), tmp_path)
    demo.card("name: Wolf\ntype: creature\ncost: 1\nflavor: Mine.\nauthor: Jo\n")
    assert planned(demo, sheet).changes.writes == {}


def test_an_edited_export_merges_with_the_file(demo, tmp_path):
    demo.card("name: Wolf\ntype: creature\ncost: 1\nflavor: Old.\n")
    text = (sheet := write_csv(demo.pack(), tmp_path)).read_text("utf-8")
    file = demo.card("name: Wolf\ntype: creature\ncost: 1\nflavor: Mine.\n")
    sheet.write_text(text.replace("Old.", "Theirs."), encoding="utf-8")
    with pytest.raises(ImportRefused, match=r"`Theirs\.` here and `Mine\.` in"):
        planned(demo, sheet)
    for cost in (4, 1):
        sheet.write_text(text.replace("Wolf,creature,1", f"Dog,creature,{cost}"), encoding="utf-8")
        commit(demo.root, planned(demo, sheet).changes.writes)
        assert file.read_text("utf-8") == f"name: Dog\ntype: creature\ncost: {cost}\nflavor: Mine.\n"


def test_private_columns_make_the_round_trip(tmp_path):
    project, sheet = Project(tmp_path, "tides"), tmp_path / "cards.csv"
    sheet.write_text("Name,Cost,Dev note\nCrab,1,Too strong.\n", encoding="utf-8")
    commit(tmp_path, planned(project, sheet).changes.writes)
    before = (file := tmp_path / "cards/tides/core/crab.yaml").read_bytes()
    assert project.run("export", "--to", "csv").returncode == 0
    file.unlink()
    commit(tmp_path, planned(project, next(tmp_path.glob("build/**/tides.csv"))).changes.writes)
    assert (file.read_bytes(), b"Too strong." in before) == (before, True)

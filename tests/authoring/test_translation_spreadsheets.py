"""A translation through a spreadsheet, there and back."""

import csv

import pytest
from openpyxl import load_workbook
from polib import pofile

from translating import catalogue, entry, fill, update


def edit(path, translations):
    if path.suffix == ".xlsx":
        book = load_workbook(path)
        for row in book.active.iter_rows():
            assert {cell.data_type for cell in row if cell.value} == {"s"}
            row[2].value = translations.get(row[1].value, row[2].value)
        return book.save(path)
    rows = list(csv.reader(path.read_text("utf-8-sig").splitlines(keepends=True)))
    assert not any(cell.startswith(("=", "+")) for row in rows for cell in row)
    with path.open("w", encoding="utf-8", newline="") as file:  # As a German Excel saves it.
        rows = ([*row[:2], translations.get(row[1].lstrip("'"), row[2]), *row[3:]] for row in rows)
        return csv.writer(file, delimiter=";").writerows(rows)


@pytest.mark.parametrize("name", ["de.xlsx", "de.csv"])
def test_there_and_back(demo, tmp_path, name):
    demo.card('name: Wolf\ntype: spell\ntext: "+1 speed.\\nRest."\nflavor: =SUM(A)')
    fill(demo, {"Wolf": "Grauwolf"})
    before = str(catalogue(demo))
    update(demo, to=tmp_path / name)
    assert update(demo, source=tmp_path / name)[0].taken == 0
    assert list(map(str, catalogue(demo))) == list(map(str, pofile(before)))
    edit(tmp_path / name, {"+1 speed.\nRest.": '+1 Tempo.\n"Raste."'})
    assert update(demo, source=tmp_path / name)[0].taken == 1
    assert (entry(demo, "+1 speed.\nRest.").msgstr, entry(demo, "Wolf").msgstr) == ('+1 Tempo.\n"Raste."', "Grauwolf")


@pytest.mark.slow
def test_a_row_whose_source_changed_meanwhile_comes_back_outdated(demo, tmp_path):
    demo.card("name: Wolf\ntype: spell\ntext: Draw 2 cards.")
    update(demo, to=tmp_path / "de.csv")
    edit(tmp_path / "de.csv", {"Draw 2 cards.": "Ziehe 2 Karten."})
    demo.card("name: Wolf\ntype: spell\ntext: Draw 3 cards.")
    update(demo)
    update(demo, source=tmp_path / "de.csv")
    assert (entry(demo, "Draw 3 cards.").fuzzy, [rule for rule, _ in demo.findings()]) == (True, ["stale-translation"])

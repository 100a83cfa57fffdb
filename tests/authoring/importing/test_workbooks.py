"""A workbook means what it shows."""

import datetime
import io
import zipfile

import pytest
import xlwt
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Drawing
from PIL import Image

from cardwright.authoring.importing.reading.workbooks.number_formats import shown_number


def book(*rows):
    sheet = Workbook().active
    for row in rows:
        sheet.append(row)
    return sheet


def saved(workbook):
    workbook.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        *((0.5, "0%", "50%"), (0.125, "0.0%", "12.5%"), (1, "+0;-0", "+1"), (-1, "+0;-0", "-1"), (0, "+0;-0;0", "0")),
        *((7, "000", "007"), (2 / 3, "# ?/?", "2/3"), (1.5, "# ?/?", "1 1/2"), (0.5, "?/8", "4/8"), (2.5, "0", "3")),
        *((181 / 1440, "h:mm", "3:01"), (1.5, "[h]:mm", "36:00"), (90 / 86400, "mm:ss", "01:30"), (3, ";;;", "")),
        *((1234.5, '"$"#,##0.00', "$1,234.50"), (3, '0" gold"', "3 gold"), (2, "0\\ [$€-407]", "2 €")),
        *((-2, "0_);[Red](0)", "(2)"), (12345, "00-000", "12-345"), (4, '[>3]"many";0', "many"), (-3, "0.0", "-3.0")),
        *((46083, "d-mmm", "2-Mar"), (0.1 + 0.2, "General", "0.3"), (3, 'General"+"', "3+"), (1200, "0.0,k", "1.2k")),
    ],
)
def test_a_number_is_read_as_its_format_shows_it(number, code, shown):
    assert shown_number(number, code)[0] == shown


def test_formats_and_styles_reach_the_card(into_nothing):
    text = CellRichText(TextBlock(InlineFont(b=True), "Dig: "), "Draw ", TextBlock(InlineFont(i=True), "one"), ".")
    sheet = book(["Name", "Chance", "Bonus", "Agent", "Text"], ["Crab", 0.5, 1, 7, text])
    for cell, code in zip(sheet[2][1:], ("0%", "+0;-0", "000"), strict=False):
        cell.number_format = code
    into_nothing.run(saved(sheet.parent))
    assert into_nothing.text("crab") == (
        'name: Crab\ntype: card\nchance: 50%\nbonus: +1\nagent: "007"\ntext: "**Dig:** Draw *one*."\n'
    )


def test_what_is_hidden_or_spare_is_passed_over_in_one_note(into_nothing):
    rows = [["Sea creatures"], ["Crab", 1, 7, "#DIV/0!"], ["Cut", 2, 8], [None, 0, 0, "#DIV/0!"], [None, False]]
    sheet = book(["Name", "Cost", "Budget", "Ratio"], *rows)
    sheet.merge_cells("A2:C2")
    sheet.row_dimensions[4].hidden = sheet.column_dimensions["C"].hidden = True
    assert "`Ratio` shows the error `#DIV/0!`" in into_nothing.refusal(saved(sheet.parent))
    assert into_nothing.run(saved(sheet.parent), ignored=["Ratio"]).notes == [
        "passed over 1 hidden row (4), 1 hidden column (`Budget`), 1 banner row (2) and 2 spare rows (5 and 6)"
    ]
    assert (list(into_nothing.cards()), into_nothing.text("crab")) == (["crab"], "name: Crab\ntype: card\ncost: 1\n")


def test_a_stat_that_became_a_date_is_refused_and_a_real_date_is_not(into_nothing):
    day = datetime.date(2026, 2, 3)
    assert "`Stats` holds the date" in into_nothing.refusal(saved(book(["Name", "Stats"], ["Crab", day]).parent))
    assert "`Range` holds the date `4-Jan`" in into_nothing.refusal("Name,Range\nCrab,4-Jan\n")
    into_nothing.run(saved(book(["Name", "Launch date"], ["Crab", day]).parent))
    assert "2026-02-03" in into_nothing.text("crab")


def test_a_picture_over_a_row_is_its_art(into_nothing):
    sheet = book(["Name", "Look"], ["Crab"], ["Eel"])
    Image.new("RGB", (9, 6), "red").save(picture := io.BytesIO(), "PNG")
    sheet.add_image(Drawing(picture), "B3")
    into_nothing.run(content := saved(sheet.parent))
    assert [card.get("art") for card in into_nothing.cards().values()] == [None, "eel.png"]
    assert into_nothing.plan(content).changes.writes == {}


def test_the_chosen_sheet_is_remembered(into_nothing):
    sheet = book(["Name", "Cost"], ["Old Crab", 1])
    final = sheet.parent.create_sheet("Final")
    for row in (["Name", "Cost"], ["Crab", 2]):
        final.append(row)
    into_nothing.run(saved(sheet.parent), sheet="final")
    final.append(["Eel", 3])
    into_nothing.run(saved(sheet.parent))
    assert list(into_nothing.cards()) == ["crab", "eel"]


def test_an_old_excel_file_opens(into_nothing):
    sheet = (workbook := xlwt.Workbook()).add_sheet("Cards")
    for column, header in enumerate(("Name", "Chance", "Text")):
        sheet.write(0, column, header)
    sheet.write(1, 0, "Crab")
    sheet.write(1, 1, 0.5, xlwt.easyxf(num_format_str="0%"))
    sheet.write_rich_text(1, 2, [("Dig", xlwt.easyfont("bold on")), " now."])
    sheet.write(2, 0, "Cut")
    sheet.row(2).hidden = True
    into_nothing.run(saved(workbook))
    assert into_nothing.text("crab") == 'name: Crab\ntype: card\nchance: 50%\ntext: "**Dig** now."\n'
    assert list(into_nothing.cards()) == ["crab"]


def test_a_picture_placed_in_a_cell_is_its_art(into_nothing):
    Image.new("RGB", (9, 6), "red").save(picture := io.BytesIO(), "PNG")
    source = zipfile.ZipFile(io.BytesIO(saved(book(["Name", "Look"], ["Crab", "#VALUE!"]).parent)))
    parts = {name: source.read(name).replace(b' t="e"', b' t="e" vm="1"') for name in source.namelist()} | {
        "xl/metadata.xml": '<m><rvb i="0"/><valueMetadata><bk><rc v="0"/></bk></valueMetadata></m>',
        "xl/richData/rdrichvaluestructure.xml": '<all><s><k n="_rvRel:LocalImageIdentifier"/></s></all>',
        "xl/richData/rdrichvalue.xml": '<all><rv s="0"><v>0</v></rv></all>',
        "xl/richData/richValueRel.xml": '<all><rel id="a"/></all>',
        "xl/richData/_rels/richValueRel.xml.rels": '<all><Relationship Id="a" Target="../media/a.png"/></all>',
        "xl/media/a.png": picture.getvalue(),
    }
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    into_nothing.run(file.getvalue())
    assert into_nothing.cards()["crab"]["art"] == "crab.png"

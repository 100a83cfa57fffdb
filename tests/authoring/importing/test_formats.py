"""However a file was saved, it gives the same cards or names the row and the cause."""

import csv
import io
import json
import zipfile
from xml.sax.saxutils import escape

import pytest
from openpyxl import Workbook

from cardwright.authoring.importing import limits

ROWS = [
    ["name", "type", "cost", "keywords", "text", "flavor", "number"],
    ["Café Wolf", "creature", "3", "Ambush, Guard 2", "Gain 1 {gold}.\nDraw a card.", '"Run," he said; twice.', "096"],
    ["Zap", "spell", "1200", "", "Deal **2** damage.", "", "2"],
]
SCHEMA = "# yaml-language-server: $schema=../../../schema/demo.card.schema.json\n"
FILES = {
    "cards/demo/core/cafe-wolf.yaml": "name: Café Wolf\ntype: creature\ncost: 3\nkeywords: [Ambush, Guard 2]\n"
    'text: |-\n  Gain 1 {gold}.\n  Draw a card.\nflavor: \'"Run," he said; twice.\'\nnumber: "096"\n',
    "cards/demo/core/zap.yaml": "name: Zap\ntype: spell\ncost: 1200\ntext: Deal **2** damage.\nnumber: 2\n",
}


def delimited(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def xlsx(**sheets):
    book, data = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def ods(rows, more=""):
    def cell(text):
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.split("\n"))
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    names = (f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"' for each in ("office", "table", "text"))
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {' '.join(names)}><office:body><office:spreadsheet>"
            f'<table:table table:name="Cards">{body}{more}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return data.getvalue()


def repeated(rows, cell):
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


OBJECTS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
UNTYPED = [[row[0], *row[2:]] for row in ROWS]
SAVED = {
    "clean": delimited(),
    "tabs": delimited(delimiter="\t"),
    "semicolons": delimited(delimiter=";"),
    "bars": delimited(delimiter="|"),
    "declared separator": "sep=;\n" + delimited(delimiter=";"),
    "byte order mark": delimited(quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "utf-16": delimited().encode("utf-16"),
    "windows-1252": delimited().encode("cp1252"),
    "old mac": delimited().replace("\r\n", "\r"),
    "title": "My game, version 2\nCard\n\n" + delimited(),
    "gaps": delimited([[], ["", *ROWS[0], ""], ["", *ROWS[1], ""], [""] * 9, ["", *ROWS[2], ""]]),
    "headers": delimited([["Card Name", " TYPE ", "Cost:", "Key words", "Rules Text", "Flavour", "#"], *ROWS[1:]]),
    "header again": delimited([*ROWS[:2], ROWS[0], ROWS[2]]),
    "numbers": delimited().replace(",3,", ",3.0,").replace("1200", '"1,200"').replace(",2\r", ",2.0\r"),
    "list on lines": delimited().replace("Ambush, Guard 2", "Ambush\nGuard 2"),
    "html": delimited().replace("**2** ", "<b>2 </b>").replace("{gold}.\n", "[Gold].<br>"),
    "xlsx": xlsx(Sheet=[["Cards"], [], *ROWS[:2], ["Zap", "Spell", 1200.0, None, ROWS[2][4], None, 2]]),
    "sheet for each type": xlsx(Creatures=UNTYPED[:2], Notes=[["To do", "#N/A"]], Spells=UNTYPED[::2]),
    "ods": ods(ROWS, repeated(1_048_000, '<table:table-cell table:number-columns-repeated="1024"/>')),
    "json": json.dumps(OBJECTS),
    "json under a key": json.dumps({"name": "Core", "cards": [OBJECTS[0] | {"cost": 3.0}, OBJECTS[1]]}),
    "json lines": "\n".join(map(json.dumps, OBJECTS)),
}


@pytest.mark.slow
@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_every_way_of_saving_gives_the_same_files(into_demo, content):
    assert into_demo.written(content) == {path: (SCHEMA + text).encode() for path, text in FILES.items()}


REFUSED = {
    "row 3: this has more cells than the header": "name,type\nBat,creature\nWolf, the Grey,creature\n",
    "row 2: a quotation mark opens a cell": 'name,type\n"Bat,creature\nWolf,creature\n',
    "row 1: columns B and C are both called `cost`": "name,cost,cost\nBat,1,2\n",
    "row 4 (line 5): this has no name": 'name,type,text\nBat,spell,"A.\nB."\n\n,spell,C.\n',
    '--map "name=Label"': "Label,type\nBat,creature\n",
    "row 2: Demo has no card type `creture`; did you mean `creature`?": "name,type\nBat,creture\n",
    "row 2: a card of type `land` has no field `cost`": "name,type,cost\nMoor,land,3\n",
    "row 3: the id `BAT` is also that of row 2": "id,name,type\nbat,Bat,spell\nBAT,Big Bat,spell\n",
    "row 2: no type is given": "name,cost\nBat,1\n",
    "name its encoding": "name;type\nСерый волк;creature\n".encode("cp1251"),
    "line 2: this is not UTF-8 text": "name,flavor,type\nÉé,èà,".encode() + b"\xff\n",
    "line 1, column 17: this is not valid JSON": '[{"name": "Bat" "cost": 1}]',
    "card 2: this is not a card": '[{"name": "Bat"}, 3]',
    "row 2: `cost` has a formula with no saved result": xlsx(A=[["name", "cost"], ["Bat", "=1+1"]]),
    "row 3: `type` shows an error": ods(
        ROWS[:2],
        repeated(
            1, '<table:table-cell><text:p>Bat</text:p></table:table-cell><table:table-cell office:value-type="error"/>'
        ),
    ),
    "this workbook is damaged": xlsx(A=ROWS)[:900],
    "this file is empty": "",
    "a cell has more than 100,000 characters": "name\n" + "a" * 100_001,
    "more than 10 levels of nesting": '[{"name": ' + "[" * 100_000,
    "more than 100,000 rows": ods(ROWS, repeated(10**9, '<table:table-cell office:value="1"/>')),
    "more than 1,000 columns": xlsx(A=[{"A": "name"}, {"XFD": "far"}]),
}


@pytest.mark.slow
@pytest.mark.parametrize(("message", "content"), REFUSED.items(), ids=list(REFUSED))
def test_a_refusal_names_the_place_and_the_cause(into_demo, message, content):
    assert message in into_demo.refusal(content)


def test_a_workbook_that_unpacks_to_too_much_is_refused(into_demo, monkeypatch):
    monkeypatch.setattr(limits, "EXPANDED_BYTES", 100_000)
    assert "unpacked, the workbook has more than 100,000 bytes" in into_demo.refusal(xlsx(A=[["a" * 30_000] * 9]))


@pytest.mark.parametrize("copies", ["-1", "2.5", "two", "1000000"])
def test_a_wrong_number_of_copies_is_refused_in_any_game(into_demo, into_nothing, copies):
    for importer in (into_demo, into_nothing):
        assert importer.refusal(f"name,type,copies\nBat,spell,\nRat,spell,0\nCat,spell,{copies}\n").startswith("row 4:")


@pytest.mark.slow
@pytest.mark.parametrize("piece", ["[", "{a ", "// ", "a:"])
def test_an_endless_text_is_refused_in_any_game(into_demo, into_nothing, piece):
    endless = piece * (60_000 // len(piece))
    for importer in (into_demo, into_nothing):
        assert "longer than 5,000 characters" in importer.refusal(f"name,type,text\nBat,spell,{endless}\n")
    assert into_demo.refusal(endless)


def test_whatever_is_left_out_or_guessed_is_said(into_demo):
    notes = into_demo.plan("Draft\nTitle,type,Cots,,Qty\nBat,spell,1,stray,2\n").notes
    assert notes == [
        "row 1: `Draft` is above the header, so it was not imported",
        "row 3: column D has no header, so it was not imported",
        '`Cots` is not a field of the game, so it was not imported; if it is `cost`, add --map "cost=Cots"',
        "the column `Title` was taken for `name`",
        "the column `Qty` was taken for `copies`",
    ]


@pytest.mark.parametrize(
    ("cell", "markup", "plain"),
    [
        ("<b>Action:</b> Gain [gold].", "**Action:** Gain {gold}.", "Action: Gain Gold."),
        ("<b>All <i>of</i></b><i> it</i>.", "**All *of** it*.", "All of it."),
        ("<p>One.</p><p>Two &amp; three.</p>", "One.\nTwo & three.", "One.\nTwo & three."),
        ("Pay {gold]. 2*3 is {{ 7 }}.", "Pay \\{gold]. 2*3 is \\{\\{ 7 \\}\\}.", "Pay {gold]. 2*3 is {{ 7 }}."),
        ("<script>[x](y) a < b", "<script>[x](y) a < b", "<script>[x](y) a < b"),
    ],
)
def test_other_tools_markup_becomes_ours(into_demo, cell, markup, plain):
    into_demo.run(delimited([["name", "type", "text"], ["Zap", "spell", cell]]))
    text = into_demo.cards()["zap"]["text"]
    assert (text["text"], text["plain"]) == (markup, plain)


def test_any_name_gets_a_distinct_portable_id(into_demo):
    names = ["Wolf", "wolf", "a/b", "CON", "test.", "Set", "Дракон", "火", "或", "???", "..", "Night Watchman!"]
    writes = into_demo.written(delimited([["name", "type"], *([name, "spell"] for name in names)]))
    assert [path.split("/")[-1].removesuffix(".yaml") for path in writes] == [
        *("wolf", "wolf-2", "a-b", "con-card", "test", "set-card", "drakon", "huo", "huo-2", "card", "card-2"),
        "night-watchman-2",
    ]

"""The pages that are read: contents, rulebook, scenario sheets, maps and credits."""

import io
import re

import pypdf
import pytest

from cardwright.drawing.render.raster import to_image
from cardwright.outputs.figures.maps import board_map, scenario_map
from drawing.render.readers import svg
from outputs.printing.print_shop import BLUE, MAGENTA, Printed


@pytest.fixture(scope="module")
def whole(painted, tmp_path_factory):
    return Printed(painted, tmp_path_factory.mktemp("whole") / "whole.pdf")


def test_the_whole_game_is_in_one_file(whole):
    text = " ".join(whole.texts)
    expected = (
        *("Nine pennies.", "Varnish the yard.", "Our ruling: Ties The youngest wins.", "The gate will not hold."),
        *("Step 2: curse, face up", "Dungeon, upside down", "Winning, instead: You win after twelve rounds."),
        *("Gate. It creaks.", "Cage. Curses wait here.", "Licence: CC0 1.0"),
    )
    assert [words for words in expected if words not in text] == []
    assert [whole.on_sheets(name) for name in ("Knight", "Hex", "Blight")] == [3, 2, 1]
    assert all(f"Page {number} of {len(whole.texts)}" in page for number, page in enumerate(whole.texts, 1))


def test_contents_bookmarks_and_links_agree_with_the_pages(whole):
    reader = pypdf.PdfReader(io.BytesIO(whole.data))
    bookmarks = {
        each.title: reader.get_destination_page_number(each) for each in reader.outline if isinstance(each, dict)
    }
    headings = {"Rulebook": "A turn", "Scenario: The Siege": "Goals", "Map legend": "It creaks", "Cards": "Knight"}
    headings |= {"Markers": "Creature markers", "Board pieces": "The Keep", "Dice": "Rout", "Credits": "Licence"}
    for title, words in headings.items():
        assert words in whole.texts[bookmarks[title]]
        assert f"{title} {bookmarks[title] + 1} " in whole.texts[0]
    linked = [reader.get_page_number(link.get_object()["/Dest"][0].get_object()) for link in reader.pages[0]["/Annots"]]
    assert linked[: len(headings)] == [bookmarks[title] for title in headings]
    first, last = map(int, re.search(r"Spell cards 3 4 × 5 in (\d+)–(\d+)", whole.texts[0]).groups())
    assert whole.sheets("Spell cards") == list(range(first - 1, last))


def test_fonts_are_embedded_subsets_and_the_bytes_repeat(whole, painted, out):
    fonts = pypdf.PdfReader(io.BytesIO(whole.data)).pages[0]["/Resources"]["/Font"].values()
    descriptors = [font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"] for font in fonts]
    assert descriptors
    assert all(each["/FontName"][7] == "+" and len(each["/FontFile2"].get_data()) < 40_000 for each in descriptors)
    assert Printed(painted, out).data == whole.data


def test_a_long_rulebook_loses_nothing_and_strands_no_heading(demo, out):
    sections = (f"## Topic{n}\n\n" + f"Rule{n} says that you may. " * (3 + n * 7 % 23) for n in range(60))
    rows = "\n".join(f"| Row{n} | Text |" for n in range(150))
    tall = f"| Tall |\n|---|\n| {'Lofty word ' * 440} |"
    table = f"| Header | Other |\n|---|---|\n{rows}"
    demo.write("games/demo/rulebook.md", "\n\n".join((*sections, table, tall, "W" * 300)))
    printed = Printed(demo.pack(), out)
    text = " ".join(printed.texts).replace("\u200b", "")
    assert re.findall(r"Row(\d+)", text) == list(map(str, range(150)))
    assert (text.count("Lofty"), "W" * 300 in text.replace(" ", "")) == (440, True)
    assert [text.split().count(f"Rule{n}") for n in range(60)] == [3 + n * 7 % 23 for n in range(60)]
    for page in list(printed.document)[:-2]:
        (width, height), words = page.get_size(), page.get_textpage()
        assert words.get_text_bounded(0, 0, width, 30) == ""
        for left in (0, width / 2):
            column = words.get_text_bounded(left, 50, left + width / 2, height)
            assert all(f"Rule{n} " in column for n in re.findall(r"Topic(\d+)", column))
            assert "Row" not in column or "Header" in column


def test_the_cover_shows_the_cards_pictures_and_none_of_their_words(demo, out):
    demo.write("cards/demo/core/wolf.svg", svg('<path d="M0 0h160v100H0z" fill="#00f"/>', "0 0 160 100"))
    demo.card("name: Wolf\ntype: spell\nart: wolf.svg")
    printed = Printed(demo.pack(), out)
    assert printed.texts[0].startswith("Demo Print-and-play edition · Version 1.0.0")
    assert tuple(printed.pixels(0, 1)[80, 105]) == BLUE


def test_a_map_turns_its_tiles_and_marks_the_set_up(painted):
    plain, staged = board_map(painted, painted.contents.boards[0]), scenario_map(painted, painted.contents.scenarios[0])
    image = to_image(plain, plain.assets, dpi=72)
    assert image.size == (216, 72)
    corners = [image.getpixel(place) for place in ((100, 5), (100, 67), (210, 20), (210, 67))]
    assert corners == [MAGENTA, BLUE, BLUE, MAGENTA]
    numbers = [mark for mark in staged.marks if getattr(mark, "text", "") in ("1", "2") and mark.y < 72]
    left = (staged.width - 216) / 2
    assert [(mark.text, (mark.x - left) // 36, mark.y // 36) for mark in numbers] == [("1", 0, 0), ("2", 4, 0)]


@pytest.mark.slow
def test_everyone_is_credited(demo, out):
    demo.define("origins: [{title: The Old Game, author: Ada, url: 'https://example.com/old', license: CC BY 4.0}]")
    demo.card("name: Wolf\ntype: spell\nauthor: Bo\nartist: Cy\nlicense: MIT\nsource: https://example.com/wolf")
    _, sheet, credits = Printed(demo.pack(), out).texts
    assert "Demo 1.0.0 · A game for tests · CC0 1.0" in sheet
    assert "Print at actual size (100%)" in sheet
    assert (
        "Based on The Old Game, by Ada (CC BY 4.0). https://example.com/old Licence: CC0 1.0, MIT Cards by: Bo "
        "Pictures by: Cy Sources Wolf: https://example.com/wolf"
    ) in credits


@pytest.mark.slow
def test_long_credits_run_on_and_lose_nothing(demo, out):
    demo.define(f"credit: {'A very long credit. ' * 40}End")
    for number in range(8):
        demo.card(f"name: Wolf {number}\ntype: spell\nsource: {'W' * 900}source{number}", id=f"wolf-{number}")
    _, sheet, *credits = Printed(demo.pack(), out).texts
    text = "".join(page.partition("Demo 1.0.0 ·")[0] for page in credits).replace(" ", "").replace("\u200b", "")
    assert "CC0 1.0" in sheet
    assert len(credits) > 1
    assert "credit.End" in text
    assert all(f"{'W' * 900}source{number}" in text for number in range(8))

"""Sheets of cards, as pdfium reads them."""

import numpy as np
import pytest

from cardwright.core.errors import CardwrightError
from drawing.render.readers import svg
from outputs.printing.print_shop import Printed, extent, stretches

SLOTS = {"a4": 9, "letter": 8}
PAPER_MM = {"a4": (210, 297), "letter": (215.9, 279.4)}
PER_MM = 12


def with_copies(project, copies):
    project.card(f"name: Watchman\ntype: spell\ncopies: {copies}", id="night-watchman")
    return project.pack()


@pytest.mark.slow
@pytest.mark.parametrize("paper", SLOTS)
@pytest.mark.parametrize(("sheets", "more"), [(0, 0), (0, 1), (1, -1), (1, 0), (1, 1), (2, 0)])
def test_no_sheet_is_blank_or_lost(demo, out, paper, sheets, more):
    slots = SLOTS[paper]
    copies = sheets * slots + more
    opening, *pages, credits = Printed(with_copies(demo, copies), out, paper=paper).texts
    assert [page.count("Watchman") for page in pages] == [min(slots, left) for left in range(copies, 0, -slots)]
    assert ("Parts list" in opening, "Watchman" in opening, "Credits" in credits) == (True, False, True)


def test_every_copy_of_every_printing_is_there_once_in_order(demo, out):
    demo.card("name: Wolf\ntype: spell\ncopies: 2\nnumber: 10")
    demo.card("name: Yak\ntype: spell\nnumber: 9", id="yak")
    demo.card("name: Zebra\ntype: creature", id="zebra")
    demo.write("cards/demo/promo/set.yaml", "reprints: [{id: yak, flavor: Again}]")
    words = Printed(with_copies(demo, 0), out).texts[1].split()
    assert words[: words.index("Core:")] == ["Zebra", "Yak", "Wolf", "Wolf", "Yak", "Again"]


@pytest.mark.parametrize(
    ("paper", "copies", "size", "card", "across", "down"),
    [
        ("a4", 9, (63, 88), (63, 88), 3, 3),
        ("a4", 4, (63, 88), (63, 88), 3, 2),
        ("letter", 8, (63, 88), (88, 63), 2, 4),
        ("a4", 2, (101.6, 127), (101.6, 127), 1, 2),
    ],
)
def test_cards_have_their_true_size_and_marks_that_survive_the_first_cut(
    demo, out, paper, copies, size, card, across, down
):
    width, height = size
    demo.define(f"card: {{width: {width}mm, height: {height}mm}}")
    # The trim has a slight dent, since pdfium moves a true rectangle's edges to whole pixels.
    frame = f'<path d="M-9-9h199v199H-9z" fill="#ff0"/><path d="M0 0l9 .01L{width} 0v{height}H0z" fill="#f00"/>'
    demo.write("games/demo/frame.svg", svg(frame, f"0 0 {width} {height}"))
    printed = Printed(with_copies(demo, copies), out, paper=paper)
    assert [side / 72 * 25.4 for side in printed.document[1].get_size()] == pytest.approx(PAPER_MM[paper], abs=0.01)
    pixels = printed.pixels(1, PER_MM)
    red, black = (pixels[..., 0] > 200) & (pixels[..., 1] < 128), pixels[..., 0] < 128
    left, top, right, bottom = extent(red, PER_MM)
    assert (right - left, bottom - top) == pytest.approx((across * card[0], down * card[1]), abs=0.1)
    columns, rows = np.linspace(left, right, across + 1), np.linspace(top, bottom, down + 1)
    # Two millimetres out is in the margin. One millimetre in is still there when the margin has been cut off.
    # An empty slot has no marks.
    in_last_row, full_rows = (copies - 1) % across + 1, copies // across
    for y in (top - 2, top + 1, bottom + 2, bottom - 1):
        cuts = columns if y < top + 2 else columns[: in_last_row + 1]
        assert stretches(black[int(y * PER_MM)], PER_MM).mean(axis=1) == pytest.approx(cuts, abs=0.1)
    for x in (left - 2, left + 1, right + 2, right - 1):
        marks = stretches(black[: int((bottom + 3) * PER_MM), int(x * PER_MM)], PER_MM)
        assert marks.mean(axis=1) == pytest.approx(rows if x < left + 2 else rows[: full_rows + 1], abs=0.1)
    for x in columns[in_last_row + 1 :]:
        assert black[int((rows[full_rows] + 3) * PER_MM), round(x * PER_MM) - 1 : round(x * PER_MM) + 1].any()
    margin = 6 * PER_MM
    assert black.sum() == black[margin:-margin, margin:-margin].sum()


def test_the_ruler_is_two_inches_and_50_mm_long(demo, out):
    dark = Printed(demo.pack(), out).pixels(1, PER_MM)[-16 * PER_MM :, :, 0] < 128
    line = dark.sum(axis=1).argmax()
    start, end = max(stretches(dark[line], PER_MM), key=lambda pair: pair[1] - pair[0])
    for row, length in ((line - 20, 50), (line + 20, 50.8)):
        ticks = [tick for tick in stretches(dark[row], PER_MM).mean(axis=1) if start - 0.3 < tick < end + 0.3]
        assert ticks[-1] - ticks[0] == pytest.approx(length, abs=0.1)


@pytest.mark.parametrize("margin", [18, 50])
def test_a_long_footer_is_cut_short_and_stays_legible_beside_the_ruler(demo, out, margin):
    long = "Wide words " * 7
    demo.define(f"name: {long}\ncredit: {long * 2}\ntypes: {{creature: {{name: {long}}}}}")
    printed = Printed(demo.pack(), out, margin=margin, sides="duplex-short")
    page = printed.document[printed.sheets("cut along the marks")[0]].get_textpage()
    text = page.get_text_range()
    assert "…" in text and "CC0 1.0" in text
    capitals = [page.get_charbox(index) for index, letter in enumerate(text) if letter == "W"]
    assert min(top - bottom for _, bottom, _, top in capitals) > 3.5
    ruler = page.get_charbox(text.index("50 mm"))[0] - 3 - 144
    assert page.get_charbox(text.index("marks") + 4)[2] < ruler - 12


def test_a_size_stays_on_one_line_of_the_parts_list(demo, out):
    demo.define(f"card: {{width: 1.75in, height: 2.45in}}\ntypes: {{creature: {{name: {'Long name ' * 6}}}}}")
    assert "1.75 × 2.45 in" in Printed(demo.pack(), out).document[0].get_textpage().get_text_range()


def test_bleed_runs_past_the_cut_and_a_margin_is_kept_clear(demo, out):
    demo.write("games/demo/frame.svg", svg('<path d="M-9-9h198v270H-9z" fill="#f00"/>', "0 0 180 252"))
    pixels = Printed(demo.pack(), out, bleed=True, margin=36).pixels(1, 6)
    left, top, right, bottom = extent((pixels[..., 0] > 200) & (pixels[..., 1] < 128), 6)
    assert sorted((right - left, bottom - top)) == pytest.approx((69.85, 95.25), abs=0.35)
    left, top, right, bottom = extent(pixels[..., 1] < 200, 6)
    assert min(left, top, 210 - right, 297 - bottom) > 12.4


def test_each_size_of_card_gets_its_own_sheets(demo, out):
    demo.define("types: {spell: {size: {width: 5in, height: 7in}}}")
    demo.card("name: Wolf\ntype: spell\ncopies: 3")
    pages = Printed(demo.pack(), out).texts[1:-1]
    assert [(page.count("Watchman"), page.count("Wolf")) for page in pages] == [(1, 0), (0, 2), (0, 1)]


def test_a_card_larger_than_the_paper_is_refused_and_never_scaled(demo, out):
    demo.define("card: {width: 10in, height: 14in}")
    with pytest.raises(CardwrightError, match="10 × 14 inch card does not fit on A4"):
        Printed(demo.pack(), out)
    assert not out.exists()

"""Each back lands behind its front, the right way up. The page is turned over, or folded, as paper would be."""

import numpy as np
import pypdfium2
import pytest
from pypdf import PdfReader

from cardwright.outputs.printing.document import write_calibration
from cardwright.outputs.printing.selection import Selection
from cardwright.outputs.printing.settings import POINTS_PER_MM, PrintSettings
from outputs.printing.print_shop import (
    BLUE,
    CYAN,
    GREEN,
    MAGENTA,
    RED,
    YELLOW,
    Printed,
    extent,
    painted_game,
    stretches,
    where,
)

PER_MM = 2
CARDS = Selection(cards=["knight", "hex"])
TURNED_OVER = {"duplex-long": np.fliplr, "duplex-short": np.flipud}


def lies_behind(front, back):
    """Whether each colour covers the same place as its partner, give or take the lines and words printed on it."""
    pairs = [(where(front, one), where(back, other)) for one, other in ((RED, GREEN), (BLUE, YELLOW), (MAGENTA, CYAN))]
    return pairs[2][0].any() and all((one ^ other).sum() <= 0.25 * one.sum() for one, other in pairs)


@pytest.fixture(scope="module")
def poker(tmp_path_factory):
    project = painted_game(tmp_path_factory.mktemp("poker"))
    project.define("card: {width: 2.8in, height: 3.5in}")
    return project.pack()


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("sides", TURNED_OVER)
def test_duplex(painted, poker, out, paper, sides):
    for pack in (painted, poker):
        printed = Printed(pack, out, selection=CARDS, paper=paper, sides=sides)
        fronts = printed.sheets("edge; cut")
        assert fronts == list(range(0, len(printed.texts) - 1, 2))
        for index in fronts:
            assert lies_behind(printed.pixels(index, PER_MM), TURNED_OVER[sides](printed.pixels(index + 1, PER_MM)))
    with PdfReader(out) as pdf:
        edge = sides.removeprefix("duplex-").title()
        assert (pdf.viewer_preferences.duplex, pdf.viewer_preferences.print_scaling) == (
            f"/DuplexFlip{edge}Edge",
            "/None",
        )


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_gutter_fold(poker, out, paper):
    printed = Printed(poker, out, selection=CARDS, paper=paper, sides="fold")
    assert printed.sheets("fold on") == printed.sheets() != []
    for index in printed.sheets():
        page = printed.pixels(index, PER_MM)
        line = page[: -15 * PER_MM, page.shape[1] // 2 - 1 : page.shape[1] // 2 + 1]
        is_upright = not where(line, MAGENTA, RED, BLUE).any() and (line.min(axis=(1, 2)) < 200).mean() > 0.3
        assert lies_behind(page, np.fliplr(page) if is_upright else np.flipud(page))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_large_cards_fold_at_their_own_edge_two_to_a_sheet(painted, out, paper):
    printed = Printed(painted, out, selection=Selection(cards=["knight=1", "hex=1"]), paper=paper, sides="fold")
    page = printed.pixels(printed.sheets()[0], PER_MM)
    left, top, fold, bottom = extent(where(page, RED, BLUE, MAGENTA), PER_MM)
    assert (fold - left, bottom - top) == pytest.approx((101.6, 254), abs=1)
    back = extent(where(page, GREEN, YELLOW, CYAN), PER_MM)
    assert (back[0] + back[2]) / 2 - fold == pytest.approx(50.8, abs=1) and back[2] - back[0] > 88
    assert extent(where(page, CYAN), PER_MM)[1] < top + 8, "the back is the right way up"


@pytest.mark.slow
@pytest.mark.parametrize("sides", TURNED_OVER)
def test_an_offset_moves_only_the_backs(painted, out, sides):
    def places(offset):
        printed = Printed(painted, out, selection=Selection(cards=["hex=1"]), sides=sides, offset=offset)
        return [
            extent(where(printed.pixels(page, 4), *colours), 4)
            for page, colours in enumerate(((BLUE, MAGENTA), (YELLOW, CYAN)))
        ]

    (front, back), (same, moved) = places((0, 0)), places((3 * POINTS_PER_MM, -2 * POINTS_PER_MM))
    assert (list(same), moved - back) == (list(front), pytest.approx([3, -2, 3, -2], abs=0.26))


def test_a_sheet_starts_on_an_odd_page_after_any_book(painted, out):
    for selection in (Selection(), Selection(scenario="siege"), Selection(kit=True)):
        printed = Printed(painted, out, selection=selection, sides="duplex-long")
        assert {index % 2 for index in printed.sheets("edge; cut")} == {0}


def test_by_default_only_what_is_played_face_down_has_a_back(painted, out):
    def has_back(printed, caption):
        return {bool(where(printed.pixels(index, 1), CYAN).any()) for index in printed.sheets(caption)}

    printed = Printed(painted, out)
    kinds = ("Creature cards", "Spell cards", "Creature markers")
    assert [has_back(printed, kind) for kind in kinds] == [{True}, {False}, {True}]
    assert [len(printed.sheets(kind)) for kind in kinds] == [2, 2, 1]
    assert has_back(Printed(painted, out, sides="fronts"), "") == {False}


@pytest.mark.parametrize("sides", TURNED_OVER)
def test_the_calibration_sheet_reads_the_offset_that_is_needed(painted, out, sides):
    """A back that lands 1.5 mm too far left and 1 mm too low has to read x 1.5 and y -1."""
    write_calibration(painted, PrintSettings(sides=sides, offset=(-1.5 * POINTS_PER_MM, POINTS_PER_MM)), out)
    front, back = pypdfium2.PdfDocument(out.read_bytes())
    scale, text = 8 / POINTS_PER_MM, back.get_textpage()
    seen = [page.render(scale=scale, grayscale=True).to_numpy().squeeze() < 128 for page in (front, back)]
    seen[0] = TURNED_OVER[sides](seen[0])
    middle = np.array(seen[0].shape[::-1]) // 2
    for axis, expected in ((0, "1.5"), (1, "-1")):
        # A line through the marks of one scale, on the side of it that both pages cover.
        line = middle[1 - axis] + (4 if axis == 0 else -6)
        marks = [stretches(each[line] if axis == 0 else each[:, line], scale).mean(axis=1) for each in seen]
        marks = [[at for at in each if 12 < abs(at - middle[axis] / scale) < 195] for each in marks]
        met = min(marks[1], key=lambda at: min(abs(at - other) for other in marks[0]))
        x, y = middle / scale
        box = (met - 5, y - 24, met + 5, y + 24) if axis == 0 else (x - 30, 2 * y - met - 4, x + 30, 2 * y - met + 4)
        assert text.get_text_bounded(*box).strip() == expected

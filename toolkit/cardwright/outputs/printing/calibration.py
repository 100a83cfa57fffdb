"""A sheet that shows whether a printer scales, and how far its second side is out of line."""

from functools import partial
from math import fsum

from cardwright.core.translated_messages import say
from cardwright.drawing.face import POINTS_PER_INCH, Box
from cardwright.drawing.render.pdf import outline
from cardwright.outputs.printing import pdf_operators
from cardwright.outputs.printing.imposition import PrintSheet
from cardwright.outputs.printing.page_text import PageText, TextStyle
from cardwright.outputs.printing.settings import POINTS_PER_MM, PrintSettings

_REACH, _STEP = 8, 25
"""Each scale has this many marks each way from 0, this many points apart."""
_RESOLUTION_MM = 0.5
_ASIDE = 26


def calibration_sheet(settings: PrintSettings) -> PrintSheet:
    back = partial(_back, settings) if settings.is_duplex else None
    return PrintSheet(
        (say("Calibration"),), say("measure it before you print the game"), partial(_front, settings), back
    )


def _front(settings: PrintSettings, page_text: PageText) -> str:
    page, style = settings.page, TextStyle(10.5)
    steps = [
        say(
            "Print this on plain paper, at actual size. Measure the two boxes at the foot. If they are wrong, turn "
            "off “fit to page” or “shrink” in the print dialog, and try again."
        )
    ]
    if settings.is_duplex:
        steps.append(
            say(
                "Print it on both sides, and {flip}. Hold the sheet up to a light with the numbered side towards "
                "you. On each scale, find the numbered mark that lines up best with a mark from this side. Add those "
                "numbers to --offset-x and --offset-y, and print this sheet again: both should then read 0.",
                flip=settings.flip,
            )
        )
    drawn = [
        page_text.label(say("Calibration"), Box(60, 50, 400, 34), TextStyle(26, page_text.accent, is_heading=True))
    ]
    top = 92.0
    for step in steps:
        for line in page_text.lines(step, page.width - 120, style):
            drawn.append(pdf_operators.moved(60, top, line))
            top += style.line
        top += 7
    boxes = (
        ("100 × 25 mm", 100 * POINTS_PER_MM, 25 * POINTS_PER_MM),
        ("2 × 1 inch", 2 * POINTS_PER_INCH, POINTS_PER_INCH),
    )
    left = (page.width - fsum(width for _, width, _ in boxes) - 20) / 2
    for name, width, height in boxes:
        box = Box(left, page.height - 165, width, height)
        drawn += [pdf_operators.stroked(outline(box), width=0.5), page_text.label(name, box, style.but(align="center"))]
        left = box.right + 20
    return "\n".join((*drawn, _scales(page, 0) if settings.is_duplex else ""))


def _scales(page: Box, gain: float) -> str:
    """Two verniers that cross at the page's centre, where either flip maps each onto itself.

    Each mark of the back is `gain` further along than the last, so mark n meets its partner when the back needs to
    move by n gains.
    """
    x, y, segments = page.width / 2, page.height / 2, []
    for mark in range(-_REACH, _REACH + 1):
        along, half = mark * (_STEP + gain), 7 if mark else 12
        segments += [(x + along, y - half, x + along, y + half), (x - half, y + along, x + half, y + along)]
    return pdf_operators.stroked(pdf_operators.path_of(segments), width=0.6)


def _back(settings: PrintSettings, page_text: PageText) -> str:
    page, gain = settings.page, _RESOLUTION_MM * POINTS_PER_MM
    drawn = [_scales(page, gain)]

    def write(text: str, across: float, down: float) -> None:
        box = Box(page.width / 2 + across - 25, page.height / 2 + down - 5, 50, 10)
        drawn.append(page_text.label(text, box, TextStyle(7, align="center")))

    # For the short edge this side is turned over as a whole, and the offsets are not.
    sign = -1 if settings.sides == "duplex-short" else 1
    for mark in (mark for mark in range(-_REACH, _REACH + 1) if mark):
        along, text = mark * (_STEP + gain), f"{sign * mark * _RESOLUTION_MM:g}"
        write(text, along, 13 if mark > 0 else -13)
        write(text, -16 if mark > 0 else 16, along)
    end = _REACH * (_STEP + gain) + _ASIDE
    write("--offset-x", end, 0)
    write("--offset-y", 0, end)
    write("0", 7, 7)
    return "\n".join(drawn)

"""The report that goes beside the press files: what was measured in them, and what to look at before ordering."""

from collections.abc import Sequence

from msgspec import Struct

from cardwright.core.messages import count
from cardwright.outputs.exports.press.pdfx import VERSIONS
from cardwright.outputs.exports.press.print_runs import PressFile
from cardwright.outputs.printing.settings import POINTS_PER_MM
from cardwright.pack.print_notes import Press

_MOST_NAMED, _MUCH_DULLED = 10, 0.1
_ORDERS = {
    "back-front": "each back, then its front",
    "front-back": "each front, then its back",
    "separate": "fronts and backs in files of their own, page for page",
    "fronts": "fronts only",
}


class Measured(Struct, frozen=True):
    """Of one face."""

    title: str
    most_ink: float
    dulled: float
    smallest_text: float | None
    has_short_bleed: bool


def things_to_look_at(faces: Sequence[Measured]) -> list[str]:
    dulled = [each for each in sorted(faces, key=lambda each: -each.dulled) if each.dulled >= _MUCH_DULLED]
    problems = {
        "Colours that are brighter than ink will print duller on {}; see proof.pdf.": dulled,
        "The edges of {} were carried outwards, for lack of bleed.": [each for each in faces if each.has_short_bleed],
    }
    return [problem.format(_named(found)) for problem, found in problems.items() if found]


def _named(faces: Sequence[Measured]) -> str:
    names = list(dict.fromkeys(each.title for each in faces))
    rest = f" and {count(len(names) - _MOST_NAMED, 'other face')}" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + rest


def report(
    title: str, press: Press, profile: str, files: Sequence[tuple[PressFile, list[Measured]]], notes: Sequence[str]
) -> str:
    lines = [
        f"Preflight report: {title}",
        "",
        f"Standard       {VERSIONS[press.standard]}",
        f"Output intent  {profile}",
        f"Bleed          {press.bleed_mm:g} mm",
        f"Pictures       CMYK at {press.dpi} dpi, flattened",
        f"Page order     {_ORDERS[press.order]}",
        f"Copies         {'each design once; see quantities.csv' if press.each_once else 'a page for every copy'}",
    ]
    for file, faces in files:
        first, inkiest = file.pages[0], max(faces, key=lambda each: each.most_ink)
        sides = [first.face.width, first.face.height][:: -1 if first.turn else 1]
        sizes = [each.smallest_text for each in faces if each.smallest_text]
        lines += (
            "",
            file.name,
            f"  {count(file.pieces, file.kind, 'boxes' * (file.kind == 'box'))} on {count(len(file.pages), 'page')}",
            f"  Trim size      {' × '.join(f'{side / POINTS_PER_MM:.1f}' for side in sides)} mm",
            f"  Most ink       {inkiest.most_ink:.0f}% of the {press.ink_limit:g}% allowed, on {inkiest.title}",
            f"  Smallest text  {f'{min(sizes):.1f} pt' if sizes else 'none'}",
        )
    return "\n".join((*lines, "", "To look at before you order", *(f"- {note}" for note in notes or ["Nothing."]), ""))

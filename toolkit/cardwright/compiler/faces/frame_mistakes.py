"""Finds the mistakes of a frame that only show once cards are set in it."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from cardwright.compiler.faces.face_content import FaceContent
from cardwright.compiler.text.card_text import ParsedCard
from cardwright.core.diagnostic import Diagnostic, Span, warning
from cardwright.core.messages import count
from cardwright.drawing.face import Face

_FEW, _MANY = 3, 10


class BoxOverflow(Struct, frozen=True):
    error: Diagnostic
    """As it is told to the card's author."""
    frame: str
    box: Span
    is_too_low: bool


def blame_frames(found: list[Diagnostic], overflows: list[BoxOverflow], uses: Counter[str]) -> list[Diagnostic]:
    """A box that most of a frame's cards overflow is too small, and is reported in place of them."""
    by_box: dict[tuple[str, Span], list[BoxOverflow]] = {}
    for each in overflows:
        by_box.setdefault((each.frame, each.box), []).append(each)
    replaced, at_frames = set[Diagnostic](), []
    for (frame, box), group in by_box.items():
        first, share = group[0].error, len(group) / max(1, uses[frame])
        is_too_low = all(each.is_too_low for each in group)
        if is_too_low or (len(group) >= _FEW and share > 0.5) or (len(group) >= _MANY and share > 0.25):
            replaced.update(each.error for each in group)
            paths = tuple(dict.fromkeys(each.error.span.path for each in group))
            message = f"this box is too small for {count(len(group), 'face')}, such as {paths[0]}: {first.message}"
            hint = "make the box larger, or give it more `data-lines` or a smaller `data-min-size`"
            told = (first.message, first.hint) if is_too_low else (message, hint)
            at_frames.append(Diagnostic(first.rule, box, *told, related=paths))
    return [each for each in found if each not in replaced] + at_frames


def left_out(reading: ParsedCard, frame: str, sides: list[tuple[FaceContent, Face]]) -> Iterator[Diagnostic]:
    """A card's own words and picture that none of its sides has."""
    card, missed = reading.card, list[tuple[Span, str]]()
    shown = {text for subject, _ in sides for text in subject.shown}
    named = {name for subject, _ in sides for name in subject.named}
    for passage in reading.passages:
        is_printed = passage.is_rules or passage.path[0] == "flavor"
        if is_printed and passage.document is card.document and id(passage.text) not in shown:
            missed.append((passage.span(), f"box for `{passage.path[0]}`"))
    for field in {str(path[0]) for path, _ in reading.keywords} - named:
        missed.append((card.document.span(field), f"box for `{field}`"))
    art = sides[0][0].art
    if card.printings[0].art and art and not any(art.key in face.asset_keys() for _, face in sides):
        missed.append((card.document.span("art"), "window for art"))
    for span, lack in missed:
        hint = f"remove it, or add one to {frame}"
        yield warning("not-printed", span, f"this is not printed, because the frame has no {lack}", hint)

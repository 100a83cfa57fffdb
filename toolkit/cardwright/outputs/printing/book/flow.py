"""Pours strips of a page into columns and pages."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct, structs

from cardwright.core.languages import is_right_to_left
from cardwright.core.translated_messages import current_language
from cardwright.drawing.face import Box, Pt

GUTTER = 18


class Anchor(Struct, frozen=True):
    """A place that has a bookmark."""

    key: str
    title: str
    level: int


class Strip(Struct, frozen=True):
    """What cannot be broken: a line, a table's row or a picture, drawn from the origin."""

    height: Pt
    operators: str
    gap: Pt = 0
    """The space above it, unless it starts a column."""
    keep: bool = False
    """Whether it has to be in the same column as the next."""
    anchor: Anchor | None = None
    link: str = ""
    """The key of the anchor that a click on it goes to."""
    header: "Strip | None" = None
    """What to repeat above it if it starts a column."""
    labels: tuple[str, ...] = ()
    """The names under which its page is looked up, as by the index."""


class TextSection(Struct, frozen=True):
    strips: Sequence[Strip]
    columns: int = 1
    chapter: str = ""
    """Names it and the passages that follow, in the footer."""
    is_new_page: bool = False
    needs: Pt = 0
    """It starts a new page if less than this is left."""


class Page(Struct):
    chapter: str
    placed: list[tuple[Box, Strip]] = []


def labelled(strips: Iterable[Strip], label: str) -> list[Strip]:
    return [structs.replace(strip, labels=(*strip.labels, label)) for strip in strips]


def pages_by_label(pages: Iterable[Page]) -> dict[str, list[int]]:
    """The numbers of the pages that hold each label, or the anchor with that key."""
    found: dict[str, dict[int, None]] = {}
    for number, page in enumerate(pages, start=1):
        for _, strip in page.placed:
            for label in (*strip.labels, *([strip.anchor.key] if strip.anchor else ())):
                found.setdefault(label, {})[number] = None
    return {label: list(numbers) for label, numbers in found.items()}


def page_ranges(pages: Iterable[int]) -> str:
    """Such as "3–5, 9"."""
    runs = ([page for _, page in run] for _, run in groupby(enumerate(sorted(set(pages))), lambda at: at[1] - at[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def column_width(area: Box) -> Pt:
    return (area.width - GUTTER) / 2


def paginate(passages: Iterable[TextSection], area: Box) -> list[Page]:
    pages: list[Page] = []
    top, chapter = area.bottom, ""
    for passage in passages:
        strips, start = passage.strips, 0
        chapter = passage.chapter or chapter
        width = column_width(area) if passage.columns == 2 else area.width
        top += strips[0].gap if strips else 0
        is_fresh = passage.is_new_page or not pages or area.bottom - top < passage.needs
        while start < len(strips):
            if is_fresh:
                pages.append(Page(chapter))
                top = area.y
            columns = _balanced(strips, start, passage.columns, area.bottom - top, is_fresh)
            bottom = top
            for index, column in enumerate(columns):
                place = passage.columns - 1 - index if is_right_to_left(current_language()) else index
                for y, strip in _stacked(strips, column):
                    pages[-1].placed.append(
                        (Box(area.x + place * (width + GUTTER), top + y, width, strip.height), strip)
                    )
                    bottom = max(bottom, top + y + strip.height)
            top, start, is_fresh = bottom, columns[-1].stop, True
    return pages


def _stacked(strips: Sequence[Strip], column: range) -> Iterator[tuple[Pt, Strip]]:
    y = 0.0
    for index in column:
        strip = strips[index]
        if index > column.start:
            y += strip.gap
        elif strip.header:
            yield y, strip.header
            y += strip.header.height
        yield y, strip
        y += strip.height


def _filled(strips: Sequence[Strip], start: int, count: int, height: Pt, must: bool) -> list[range]:
    """Each column takes what fits. If it `must` take something, it breaks where it would rather not."""
    columns = []
    for _ in range(count):
        end = fitting = start
        for y, strip in _stacked(strips, range(start, len(strips))):
            if y + strip.height > height + 0.01:
                break
            if strip is strips[fitting]:
                fitting += 1
                end = end if strip.keep and fitting < len(strips) else fitting
        if end == start and must:
            end = min(len(strips), max(fitting, start + 1))
        columns.append(range(start, end))
        start = end
    return columns


def _balanced(strips: Sequence[Strip], start: int, count: int, height: Pt, must: bool) -> list[range]:
    """Where a passage ends, its columns are as short as they can be."""
    best, low = _filled(strips, start, count, height, must), 0.0
    while count > 1 and best[-1].stop == len(strips) and height - low > 2:
        middle = (low + height) / 2
        if (tried := _filled(strips, start, count, middle, False))[-1].stop == len(strips):
            best, height = tried, middle
        else:
            low = middle
    return best

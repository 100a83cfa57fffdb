"""The sheets of pieces that an order takes, before any is drawn."""

from itertools import groupby

from cardwright.core.translated_messages import say
from cardwright.outputs.printing.dice import die_sheets
from cardwright.outputs.printing.imposition import PrintSheet, impose, sharing
from cardwright.outputs.printing.large_tiles import split
from cardwright.outputs.printing.print_list import PrintList, PrintPiece
from cardwright.outputs.printing.settings import PrintSettings
from cardwright.outputs.printing.sheets import plan_grid
from cardwright.pack.contents import Pack


def part_key(title: str) -> str:
    """The key of the anchor at a part's first sheet."""
    return f"part/{title}"


def _section(kind: str, are_tokens: list[bool]) -> str:
    if kind == "card":
        return say("Cards")
    if all(are_tokens):
        return say("Tokens") if kind == "marker" else say("Tokens and tracks")
    if any(are_tokens):
        return say("Markers and tokens") if kind == "marker" else say("Board pieces, tokens and tracks")
    return say("Markers") if kind == "marker" else say("Board pieces")


class SheetPlan:
    def __init__(self, pack: Pack, print_list: PrintList, settings: PrintSettings) -> None:
        self.settings, self.has_split_tiles = settings, False
        self.sheets: list[PrintSheet] = []
        self.sections: dict[str, int] = {}
        """The index of the first sheet of each kind of piece."""
        tokens = {
            parts_line.title
            for parts_line in print_list.parts_lines
            if parts_line.pieces and parts_line.pieces[0].key.startswith("tokens/")
        }
        for kind, parts_lines in groupby(print_list.parts_lines, lambda parts_line: parts_line.kind):
            entries = [(parts_line.title, piece) for parts_line in parts_lines for piece in parts_line.pieces]
            self.sections[_section(kind, [title in tokens for title, _ in entries])] = len(self.sheets)
            for is_large, group in groupby(entries, lambda entry: entry[1].square > 0 and self._is_large(entry[1])):
                self.has_split_tiles |= is_large
                if is_large:
                    self.sheets += (sheet for entry in group for sheet in split(*entry, settings))
                else:
                    for sheet in impose(kind, list(group), settings):
                        self._add(sheet, tokens)
        for die in print_list.dice:
            self.sections.setdefault(say("Dice"), len(self.sheets))
            self.sheets += die_sheets(pack, die, settings)
        self._sheets_of: dict[str, list[int]] = {}
        for index, sheet in enumerate(self.sheets):
            for title in sheet.parts:
                self._sheets_of.setdefault(title, []).append(index)

    def _add(self, sheet: PrintSheet, tokens: set[str]) -> None:
        """Tokens come in many sizes and small numbers, so they fill the foot of a sheet of their section."""
        if tokens.issuperset(sheet.parts):
            for index in range(max(self.sections.values()), len(self.sheets)):
                if shared := sharing(self.sheets[index], sheet, self.settings):
                    self.sheets[index] = shared
                    return
        self.sheets.append(sheet)

    def _is_large(self, tile: PrintPiece) -> bool:
        face = tile.front
        return not plan_grid(face.width, face.height, face.bleed if self.settings.bleed else 0, self.settings).slots

    @property
    def pages_per_sheet(self) -> int:
        return 2 if self.settings.is_duplex else 1

    @property
    def pages(self) -> int:
        return len(self.sheets) * self.pages_per_sheet

    def pages_of(self, title: str, first_page: int) -> list[tuple[int, int]]:
        """The first and last page of each stretch that holds a part."""
        spans, each = [], self.pages_per_sheet
        for _, pairs in groupby(enumerate(self._sheets_of[title]), lambda pair: pair[1] - pair[0]):
            sheets = [index for _, index in pairs]
            spans.append((first_page + sheets[0] * each, first_page + (sheets[-1] + 1) * each - 1))
        return spans

"""The sheets of pieces that an order takes, before any is drawn."""

from itertools import groupby

from cardwright.outputs.printing.dice import die_sheets
from cardwright.outputs.printing.imposition import PrintSheet, impose
from cardwright.outputs.printing.large_tiles import split
from cardwright.outputs.printing.print_list import PrintList, PrintPiece
from cardwright.outputs.printing.settings import PrintSettings
from cardwright.outputs.printing.sheets import plan_grid
from cardwright.pack.contents import Pack

_SECTIONS = {"card": "Cards", "marker": "Markers", "tile": "Board pieces"}


def part_key(title: str) -> str:
    """The key of the anchor at a part's first sheet."""
    return f"part/{title}"


class SheetPlan:
    def __init__(self, pack: Pack, order: PrintList, settings: PrintSettings) -> None:
        self.settings, self.has_split_tiles = settings, False
        self.sheets: list[PrintSheet] = []
        self.sections: dict[str, int] = {}
        """The index of the first sheet of each kind of piece."""
        for kind, lots in groupby(order.lots, lambda lot: lot.kind):
            self.sections[_SECTIONS[kind]] = len(self.sheets)
            entries = [(lot.title, piece) for lot in lots for piece in lot.pieces]
            for is_large, group in groupby(entries, lambda entry: entry[1].square > 0 and self._is_large(entry[1])):
                self.has_split_tiles |= is_large
                if is_large:
                    self.sheets += (sheet for entry in group for sheet in split(*entry, settings))
                else:
                    self.sheets += impose(kind, list(group), settings)
        for die in order.dice:
            self.sections.setdefault("Dice", len(self.sheets))
            self.sheets += die_sheets(pack, die, settings)
        self._sheets_of: dict[str, list[int]] = {}
        for index, sheet in enumerate(self.sheets):
            for title in sheet.parts:
                self._sheets_of.setdefault(title, []).append(index)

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

"""Lets a frame ask how much room some text needs, before it decides where its boxes go."""

from functools import cached_property
from typing import Any

from cardwright.compiler.faces.asset_library import AssetLibrary
from cardwright.compiler.faces.paragraphs import ParagraphWriter
from cardwright.compiler.faces.slots import TextSlot
from cardwright.compiler.model.game import Game
from cardwright.core.errors import ContentError
from cardwright.core.messages import suggest
from cardwright.drawing.face import Asset, Box, Pt
from cardwright.drawing.typeset.lines import Overflow, TextBox, break_lines

_TALLER_THAN_ANY_CARD = 10_000


class TextMeasurer:
    def __init__(self, game: Game, library: AssetLibrary) -> None:
        self._game, self._library = game, library

    @cached_property
    def _icons(self) -> dict[str, Asset]:
        game = self._game
        pictures = {
            name: self._library.picture(f"{game.folder}/{icon.file}", game.document.span("icons", name))
            for name, icon in game.icons.items()
        }
        return {name: picture for name, picture in pictures.items() if picture}

    def text_height(self, value: Any, width: Pt, size: Pt = 9, font: str = "body") -> Pt:
        """The points that a value takes in a text box with the default spacing, without reminder text."""
        if font not in self._library.families:
            raise ContentError("bad-frame", f"there is no font `{font}`", suggest(font, self._library.own_families))
        text_box = TextBox(Box(0, 0, width, _TALLER_THAN_ANY_CARD), max(1, size), max(1, size))
        writer = ParagraphWriter(TextSlot("", font, text_box, "", frozenset(), 0), self._icons, reminders=False)
        typeface = self._library.typeface(font)
        lines = break_lines([typeface.prose(each, 0.0) for each in writer.write(value)], text_box, text_box.size, 0)
        if isinstance(lines, Overflow):
            return _TALLER_THAN_ANY_CARD
        return lines[-1].bottom if lines else 0

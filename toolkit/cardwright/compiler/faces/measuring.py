"""Lets a frame ask how much room some text needs, before it decides where its boxes go."""

from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context

from cardwright.compiler.faces.asset_library import AssetLibrary
from cardwright.compiler.faces.face_cache import key_of
from cardwright.compiler.faces.face_content import CardValues
from cardwright.compiler.faces.icon_assets import IconAssets
from cardwright.compiler.faces.paragraphs import ParagraphWriter
from cardwright.compiler.faces.slots import TextSlot
from cardwright.core.errors import ContentError
from cardwright.core.messages import suggest
from cardwright.core.sandbox import Sandbox
from cardwright.drawing.face import Box, Pt
from cardwright.drawing.typeset.lines import Overflow, TextBox, break_lines
from cardwright.drawing.typeset.words import ShapedText, ems_of

_TALLER_THAN_ANY_CARD = 10_000


class TextMeasurer:
    def __init__(self, library: AssetLibrary, icons: IconAssets, sandbox: Sandbox, cards: CardValues) -> None:
        self._library, self._icons, self._sandbox, self._cards = library, icons, sandbox, cards
        self._heights: dict[tuple[str, str, Pt, Pt, str], list[Pt]] = {}
        self._keys: dict[str, bytes | None] = {}
        self.times_asked = 0
        """How often a frame has measured other cards than its own."""
        self.filters = {"text_height": self.text_height, "text_width": self.text_width, "tallest": self.tallest}

    def text_height(self, value: Any, width: Pt, size: Pt = 9, font: str = "body", reminders: bool = False) -> Pt:
        """The points that a value takes in a text box with the default spacing."""
        text_box = TextBox(Box(0, 0, width, _TALLER_THAN_ANY_CARD), max(1, size), max(1, size))
        lines = break_lines(self._shaped(value, font, reminders), text_box, text_box.size, 0)
        if isinstance(lines, Overflow):
            return _TALLER_THAN_ANY_CARD
        return lines[-1].bottom if lines else 0

    def text_width(self, value: Any, size: Pt = 9, font: str = "body") -> Pt:
        """Of its longest paragraph, on one line."""
        widths = (ems_of(each.words) for each in self._shaped(value, font, False))
        return size * max(widths, default=0)

    @pass_context
    def tallest(
        self, context: Context, expression: str, width: Pt, size: Pt = 9, font: str = "body", most: Pt = 10_000
    ) -> Pt:
        """The most height that an expression takes on a card of this type, leaving out the few that exceed `most`."""
        self.times_asked += 1
        type_id = str(context.get("type"))
        if (key := (type_id, expression, width, size, font)) not in self._heights:
            values = (self._sandbox.evaluate(expression, each) for each in self._cards.longest(type_id))
            self._heights[key] = [self.text_height(each, width, size, font, reminders=True) for each in values]
        return max((height for height in self._heights[key] if height <= most), default=most)

    def key(self, values: dict[str, Any]) -> bytes | None:
        """Of the other cards on which `tallest` makes a face depend."""
        if (type_id := str(values.get("type"))) not in self._keys:
            self._keys[type_id] = key_of(self._cards.longest(type_id))
        return self._keys[type_id]

    def _shaped(self, value: Any, font: str, reminders: bool) -> list[ShapedText]:
        if font not in self._library.families:
            raise ContentError("bad-frame", f"there is no font `{font}`", suggest(font, self._library.own_families))
        slot = TextSlot("", font, TextBox(Box(0, 0, 1, 1), 1, 1), "", frozenset(), 0)
        paragraphs = ParagraphWriter(slot, self._icons, reminders=reminders).write(value)
        return [self._library.typeface(font).prose(each, 0.0) for each in paragraphs]

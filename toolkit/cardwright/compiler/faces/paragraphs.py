"""The values that a frame can read, and the paragraphs that they become in a text box."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, Self

from jinja2 import Undefined
from msgspec import Struct, structs

from cardwright.compiler.faces.icon_assets import IconAssets
from cardwright.compiler.faces.slots import TextSlot, hex_colour
from cardwright.compiler.icons.library import AUTHOR
from cardwright.compiler.model.game import Game
from cardwright.compiler.model.source import KeyPath
from cardwright.compiler.sources.schema_queries import transform
from cardwright.compiler.text.keywords import KeywordUse
from cardwright.core.formats import Schema
from cardwright.core.languages import with_decimal_sign
from cardwright.core.rich_text import RichText, Run
from cardwright.drawing.typeset.words import Paragraph, StyledText

_LONGEST_ROW = 8
_LABELS = ("name", "trigger")


class VocabularyValue(str):
    """A value from a vocabulary. It equals its id, is printed by its name, and has the game's other facts about it."""

    name: str

    def __new__(cls, identifier: str, facts: dict[str, Any]) -> Self:
        term = super().__new__(cls, identifier)
        vars(term).update({name: fact for name, fact in facts.items() if not name.startswith("_")})
        return term


class ListedKeyword(VocabularyValue):
    value: Any
    reminder: tuple[Run, ...]


class StyledValue(Struct, frozen=True):
    """A value with the styling that a frame's filter asks for."""

    value: Any
    label: str = ""
    bold: bool = False
    italic: bool = False
    fill: str = ""
    reminders: bool = False
    keeps_reminders: bool = False
    separator: str | None = None
    """What to put between its paragraphs, to make them one."""


def _row_of_icons(number: Any, icon: str) -> Any:
    """A number that is too large for a row, or is no number, is written before one icon."""
    if number is None or isinstance(number, Undefined | RichText):
        return number
    one, text = Run(icon, "icon", icon), str(number)
    is_row = text.isdecimal() and 0 < int(text) <= _LONGEST_ROW
    return RichText("", (one,) * int(text) if is_row else (Run(text), one))


FILTERS: dict[str, Any] = {
    "icons": _row_of_icons,
    "label": lambda value, label: StyledValue(value, label=str(label)),
    "bold": lambda value: StyledValue(value, bold=True),
    "italic": lambda value: StyledValue(value, italic=True),
    "color": lambda value, colour: StyledValue(value, fill=hex_colour(colour)),
    "reminders": lambda value, keep=False: StyledValue(value, reminders=True, keeps_reminders=bool(keep)),
    "inline": lambda value, separator=", ": StyledValue(value, separator=str(separator)),
}


class FrameValues:
    def __init__(self, game: Game, reminders: dict[str, RichText]) -> None:
        self._game, self._reminders = game, reminders
        self._terms = {
            vocabulary: {value: VocabularyValue(value, facts) for value, facts in entries.items()}
            for vocabulary, entries in game.vocabularies.items()
        }
        self.types = {each.id: VocabularyValue(each.id, {"name": each.name}) for each in game.types.values()}
        about = {name: getattr(game, name) for name in ("id", "name", "version", "credit", "license")}
        self.common = {"game": about, "data": game.data}

    def of_card(self, values: dict[str, Any], type_id: str, names: dict[str, str]) -> dict[str, Any]:
        """`names` has the name of each card that the values refer to."""
        fields: dict[str, Any] = transform(values, self._game.types[type_id].schema, partial(self._dress, names))
        own = {"type": self.types[type_id], "cardwright": {"fields": fields, "icons": AUTHOR}}
        return self.common | {"license": self._game.license} | fields | own

    def _dress(self, names: dict[str, str], value: Any, schema: Schema, path: KeyPath) -> Any:
        if isinstance(value, KeywordUse):
            runs = self._reminders[value.keyword.id].runs
            if value.value is not None:
                runs = tuple(structs.replace(run, text=_with_value(run.text, value.shown_value)) for run in runs)
            return ListedKeyword(value.keyword.id, {"name": value.text, "value": value.value, "reminder": runs})
        if schema.get("format") == "card-id" and isinstance(value, str):
            return VocabularyValue(value, {"name": names.get(value, value)})
        if "vocabulary" in schema:
            return self._terms[schema["vocabulary"]][value]
        if isinstance(value, str) and value in schema.get("enum", ()) and path != ("type",):
            name = dict(zip(schema["enum"], schema.get("enumNames", ()), strict=False)).get(value, value)
            return value if name == value else VocabularyValue(value, {"name": name})
        return value


def _with_value(reminder: str, value: str) -> str:
    return re.sub(r"\bX\b", lambda _: value, reminder)


def _has_ink(pieces: list[StyledText]) -> bool:
    return any(each.icon or each.text.strip() for each in pieces)


class ParagraphWriter:
    """For one text box of one card."""

    def __init__(self, slot: TextSlot, icons: IconAssets, *, reminders: bool, language: str = "en") -> None:
        self._slot, self._icons, self._reminders, self._language = slot, icons, reminders, language
        self.shown: list[RichText] = []
        self.has_reminders = self.keeps_reminders = False

    def write(self, value: Any) -> tuple[Paragraph, ...]:
        styles = self._slot.styles
        style = StyledValue(None, bold="bold" in styles, italic="italic" in styles)
        paragraphs = self._paragraphs(value, style)
        return tuple(tuple(pieces) for pieces in paragraphs if _has_ink(pieces))

    def _paragraphs(self, value: Any, style: StyledValue) -> Iterator[list[StyledText]]:
        if isinstance(value, StyledValue):
            self.keeps_reminders |= value.keeps_reminders
            bold, italic = style.bold or value.bold, style.italic or value.italic
            inner = StyledValue(None, "", bold, italic, value.fill or style.fill, style.reminders or value.reminders)
            paragraphs = self._paragraphs(value.value, inner)
            if value.separator is not None:
                paragraphs = self._joined(paragraphs, self._styled(Run(value.separator), inner))
            yield from self._labelled(value.label, paragraphs, style)
        elif isinstance(value, RichText):
            self.shown.append(value)
            yield from self._lines(value.runs, style)
        elif isinstance(value, dict) and "text" in value:
            label = " — ".join(getattr(value[key], "name", str(value[key])) for key in _LABELS if key in value)
            yield from self._labelled(label, self._paragraphs(value["text"], style), style)
        elif isinstance(value, str | int | float) and value is not False:  # As from `cost > 3 and 'Dear'`.
            text = value.name if isinstance(value, VocabularyValue) else str(value)
            text = with_decimal_sign(text, self._language) if isinstance(value, float) else text
            yield from self._lines([Run(text)], style)
        elif isinstance(value, Iterable) and not isinstance(value, Undefined):
            items = list(value.values() if isinstance(value, dict) else value)
            if items and all(isinstance(item, ListedKeyword) for item in items):
                yield from self._keywords(items, style)
            else:
                yield from (paragraph for item in items for paragraph in self._paragraphs(item, style))

    def _joined(self, paragraphs: Iterator[list[StyledText]], separator: StyledText) -> Iterator[list[StyledText]]:
        if pieces := [piece for each in paragraphs if _has_ink(each) for piece in (separator, *each)]:
            yield pieces[1:]

    def _labelled(
        self, label: str, paragraphs: Iterator[list[StyledText]], style: StyledValue
    ) -> Iterator[list[StyledText]]:
        for index, paragraph in enumerate(paragraphs):
            if label and index == 0:
                text = label + (" " if label[-1] in ".!?:" else ": ")
                paragraph = [self._styled(Run(text, "keyword"), style), *paragraph]
            yield paragraph

    def _keywords(self, keywords: list[ListedKeyword], style: StyledValue) -> Iterator[list[StyledText]]:
        if style.reminders and self._reminders:
            self.has_reminders = True
            for keyword in keywords:
                reminder = [Run(" ("), *keyword.reminder, Run(")")] if keyword.reminder else []
                runs = [Run(keyword.name, "keyword"), *(structs.replace(run, italic=True) for run in reminder)]
                yield from self._lines(runs, style)
        else:
            yield [self._styled(Run(", ".join(keyword.name for keyword in keywords), "keyword"), style)]

    def _lines(self, runs: Iterable[Run], style: StyledValue) -> Iterator[list[StyledText]]:
        line: list[StyledText] = []
        for run in runs:
            first, *others = run.text.split("\n")
            line.append(self._styled(run, style, first))
            for text in others:
                yield line
                line = [self._styled(run, style, text)]
        yield line

    def _styled(self, run: Run, style: StyledValue, text: str | None = None) -> StyledText:
        text = run.text if text is None else text
        is_heading = run.kind == "keyword" and not run.target
        return StyledText(
            text.upper() if "caps" in self._slot.styles else text,
            bold=style.bold or run.bold or run.kind in ("keyword", "reference"),
            # Emphasis inside italic text stands upright.
            italic=style.italic != run.italic,
            fill=(is_heading and self._slot.accent) or style.fill,
            icon=self._icons.get(run.target) if run.kind == "icon" else None,
        )

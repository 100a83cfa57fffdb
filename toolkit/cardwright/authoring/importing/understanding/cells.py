"""Reads a cell as its field asks: a number, a choice, a list, an ability or markup."""

import json
import re
from typing import Any

from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.reading.json_cards import as_cell
from cardwright.authoring.importing.sheets import Cell, ImportReport, leaves
from cardwright.authoring.importing.understanding.markup import MarkupConverter, has_markup
from cardwright.compiler.model.game import Game
from cardwright.compiler.sources.schema_queries import alternatives, child_schema, is_icon_stat, kinds, main_field
from cardwright.compiler.sources.values import choice_in, number_in, with_typed_sign
from cardwright.core.formats import Schema

TRUTHS = dict.fromkeys(("true", "yes", "y", "x", "✓", "✔", "1", "1.0", "on", "wahr", "vrai", "ja", "oui"), True)
TRUTHS |= dict.fromkeys(("false", "no", "n", "0", "0.0", "off", "falsch", "faux", "nein", "non"), False)
NOT_APPLICABLE = ("-", "–", "—", "n/a", "na", "none", "null", "nan")

_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(?:[,' \xa0\u202f]\d{3})+(?:\.\d+)?")
_DECIMAL_COMMA = re.compile(r"[-+]?\d+,(?:\d\d?|\d{4,})")
_WIDE_FIGURES = str.maketrans("０１２３４５６７８９．－", "0123456789.-")
_EXPONENT = re.compile(r"[-+]?\d(?:\.\d{1,15})?[eE][-+]?0?\d")
_PROSE_NAMES = re.compile(r"(^|_)(text[eo]?|te[ks]s?to?|rules?|ef+e[ck]?t+[so]?|abilit(y|ies)|description)(_\d+)?$")
_LONGEST_PHRASE = 80
_BULLET = re.compile(r"^(?:•\s*|[-*]\s+)")
_LABELLED = re.compile(r"(?P<bold>\*\*)?(?P<label>[^:*\n.]{1,60}?)(?(bold)(?::\*\*|\*\*\s*[:—–-]?)|:)\s+(?P<text>\S.*)")


def number_of(text: str) -> int | float | None:
    """As a spreadsheet shows it: `3.0`, `1,000` or `2,5`."""
    if _THOUSANDS.fullmatch(text := text.translate(_WIDE_FIGURES)):
        text = re.sub(r"[^-\d.]", "", text)
    elif _DECIMAL_COMMA.fullmatch(text):
        text = text.replace(",", ".")
    elif _EXPONENT.fullmatch(text):
        text = f"{float(text):.12f}"
    return number_in(text)


def whole(text: str) -> str:
    """A column of numbers with a gap in it is often saved as `1.0`, `2.0`."""
    return re.sub(r"^(\d+)\.0+$", r"\1", text)


def split_list(text: str) -> list[str]:
    inside = text[1:-1] if text[:1] + text[-1:] == "[]" and text.count("[") == 1 else text
    items = (_BULLET.sub("", item.strip()) for item in re.split(r"[,;|\n、，]", inside))
    return [item.strip("'\"") if inside is not text else item for item in items if item]


def is_prose(schema: Schema) -> bool:
    if is_icon_stat(schema):
        return False
    parts = [part for branch in alternatives(schema) for part in (branch, child_schema(branch, "text"))]
    return any(part.get("format") in ("rules-text", "markup") for part in parts)


def looks_like_prose(name: str, cells: list[str]) -> bool:
    sentences = sum(cell.endswith(("。", "！")) or (cell.endswith((".", "!")) and " " in cell) for cell in cells)
    is_wordy = 2 * sum(len(cell) > _LONGEST_PHRASE and " " in cell for cell in cells) > len(cells)
    if _PROSE_NAMES.search(name) and (sentences or "_" not in name):
        return True
    return 3 * sentences > len(cells) or is_wordy or any(map(has_markup, cells))


def labelled(line: str) -> tuple[str, str] | None:
    found = _LABELLED.fullmatch(line)
    return found and (found["label"].strip(), found["text"])


class CellReader:
    """A cell that its field does not allow is kept as it is, for the schema to explain."""

    def __init__(self, game: Game, report: ImportReport) -> None:
        self._converter, self._report = MarkupConverter(game), report
        self._place = self._field = ""

    def read(self, cell: Cell, schema: Schema, field: str, place: str) -> Any:
        """None if the cell says only that it is empty."""
        self._place, self._field = place, field
        value = self._value(cell, schema)
        if isinstance(value, str) and value.lower() in NOT_APPLICABLE and not _allows_text(schema, value):
            self._say(f"`{value}` was taken to mean that there is no `{field}`")
            return None
        return None if value == "" else value

    def _say(self, message: str) -> None:
        self._report.note(message, self._place)

    def _value(self, cell: Cell, schema: Schema) -> Any:
        branches = alternatives(schema)
        many, group = (next((each for each in branches if kind in kinds(each)), None) for kind in ("array", "object"))
        if isinstance(cell, str):
            return self._scalar(cell, branches, many, group)
        if isinstance(cell, dict) and group is not None:
            return self._group(cell, group)
        if many is not None:
            items = cell if isinstance(cell, list) else [cell]
            return [self._value(item, child_schema(many, index)) for index, item in enumerate(items)]
        if isinstance(cell, list) and any(map(kinds, branches)) and all(isinstance(item, str) for item in cell):
            return self._value(("\n" if is_prose(schema) else ", ").join(cell), schema)
        return cell

    def _group(self, cell: dict[str, Cell], schema: Schema) -> dict[str, Any]:
        fields = schema.get("properties", {})
        known = {key(name): name for name in fields}
        given = {name if name in fields else known.get(key(name), name): each for name, each in cell.items()}
        return {name: self._value(given[name], child_schema(schema, name)) for name in fields | given if name in given}

    def _scalar(self, text: str, branches: list[Schema], many: Schema | None, group: Schema | None) -> Any:
        for branch in branches:
            if (choice := choice_in(text, branch)) is not None:
                return choice
        wanted = {kind for branch in branches if "enum" not in branch for kind in kinds(branch)}
        if wanted & {"integer", "number"} and (number := self._number(text, wanted)) is not None:
            return with_typed_sign(number, text if "number" in wanted else text.partition(".")[0])
        if "boolean" in wanted and text.lower() in TRUTHS:
            return TRUTHS[text.lower()]
        if words := next((each for each in branches if "string" in kinds(each) and "enum" not in each), None):
            return self._text(text, words)
        if (many or group) and (parsed := self._json(text)) is not None:
            return self._value(parsed, {"anyOf": branches})
        if many is not None and text.lower() not in NOT_APPLICABLE[:4]:
            return self._value(self._items(text, child_schema(many, 0)), many)
        if group is not None and (main := main_field(group)):
            return self._ability(text, group, main)
        return number_in(text) if not any(map(kinds, branches)) and str(number_in(text)) == text else text

    def _number(self, text: str, wanted: set[str]) -> int | float | None:
        if _THOUSANDS.fullmatch(text.replace(".", ",")) and "." in text and number_in(text) is not None:
            self._say(f"`{text}` was read as {number_in(text)}; if the point marks thousands, remove it")
        if (number := number_in(text)) is not None or "string" in wanted:
            return number
        level = re.fullmatch(r"(?i)(?:L|Lvl?|Level) ?(\d{1,3})", text)
        if (number := int(level[1]) if level else number_of(text)) is not None:
            self._say(f"`{text}` was read as {number}")
        return number

    def _text(self, text: str, schema: Schema) -> str | int:
        if schema.get("format") in ("rules-text", "markup"):
            return self._converter.convert(text, self._say)
        if schema.get("format") == "date" and (
            day := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ T][0:]+)?", text)
        ):
            return f"{day[1]}-{day[2]:0>2}-{day[3]:0>2}"
        if self._field == "number" and str(number_in(text := whole(text))) == text and text.isdecimal():
            return int(text)
        return " ".join(text.split()) if self._field == "name" and "\n" in text else text

    def _json(self, text: str) -> Cell | None:
        try:
            value = json.loads(text, parse_int=str, parse_float=str) if text[:1] in ("[", "{") else None
        except (ValueError, RecursionError):
            return None
        return value if value is None else as_cell(value, self._place, self._report) or type(value)()

    def _items(self, text: str, item: Schema) -> list[str]:
        if is_prose(item) or "object" in kinds(item):
            lines = re.split(r"(?i)\n|<br ?/?>", text)
            return [_BULLET.sub("", line.strip()) for line in lines if line.strip()]
        return [text] if choice_in(text, item) is not None else split_list(text)

    def _ability(self, text: str, schema: Schema, main: str) -> dict[str, Any]:
        """`On Arrival: Draw a card.` gives its trigger or its name, as the card would print it."""
        value = self._value(text, child_schema(schema, main))
        if isinstance(value, str) and (parts := labelled(value)):
            label, rest = parts
            others = {name: child_schema(schema, name) for name in schema.get("properties", ()) if name != main}
            for name, field in others.items():
                if (choice := choice_in(label, field)) is not None:
                    return {name: choice, main: rest}
            if "name" in others and len(label.split()) <= 5 and label[:1].isupper() and not re.search(r"[{\[,]", label):
                return {"name": label, main: rest}
        return {main: value}


def _allows_text(schema: Schema, text: str) -> bool:
    return any(text in each["enum"] if "enum" in each else kinds(each) <= {"string"} for each in alternatives(schema))


def is_blank(cell: Cell) -> bool:
    return all(text.lower() in ("", *NOT_APPLICABLE) for text in leaves(cell))

"""Works out a field's definition from the cells of its column."""

import re
from collections import Counter
from collections.abc import Collection
from typing import Any

from cardwright.authoring.importing.names import field_name, key, slug, unused
from cardwright.authoring.importing.reading.typed import RULES
from cardwright.authoring.importing.sheets import Cell, ImportReport, leaves
from cardwright.authoring.importing.understanding.card_rows import CardRow
from cardwright.authoring.importing.understanding.cells import NOT_APPLICABLE, looks_like_prose, number_of, split_list
from cardwright.authoring.importing.understanding.markup import icon_tokens, is_only_icons
from cardwright.authoring.importing.understanding.private_columns import DATE, is_private
from cardwright.authoring.importing.understanding.typos import likely_typos, spelling_counts
from cardwright.authoring.yaml.writing import Inline
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.compiler.sources.game import title_of
from cardwright.compiler.sources.values import fold
from cardwright.core.formats import Schema
from cardwright.core.messages import NUMBER_WORDS, listed

_LIST_NAMES = re.compile(r"(^|_)(keywords|tags|traits|types|subtypes)$")
_MISTYPED_NUMBER = re.compile(r"(?=.*\d)[\dOoIl]+|[Ool]|\d+[.,'`]")
_PART = r"[-+]?(?:\d{1,2}|[Xx*?–-])"
_MEASURE = r"[-+]?[$€£]?\d{1,4}(?:[.,]\d\d?)?\s?[%€x×]?|\d\d?:\d\d|\d \d/\d"
STAT = re.compile(rf"{_PART} ?[/–-] ?{_PART}|\d?[dD]\d{{1,2}}(?:[-+]\d)?|\d{{1,2}}(?:[+*]|[A-Z]{{1,4}})|{_MEASURE}")
"""What is printed like a number, and is none: `2/3`, `1-4`, `2d6`, `3+`, `50%` or `2GG`."""
_MISSING = ("nan", "null")
_TRUTHS = {
    "true",
    "false",
    "yes",
    "no",
    "y",
    "n",
    "✓",
    "✔",
    "wahr",
    "falsch",
    "vrai",
    "faux",
    "ja",
    "nein",
    "oui",
    "non",
}
LONGEST_TERM, _MOST_TERMS, _MOST_SYMBOLS = 40, 300, 20


class FieldInference:
    """Gathers the vocabularies and icons that the fields need as it goes."""

    def __init__(self, report: ImportReport, taken: Collection[str] = ()) -> None:
        """`taken` has the names of the game's vocabularies."""
        self._report, self._taken = report, taken
        self.unprinted: list[str] = []
        self.vocabularies: dict[str, Any] = {}
        self.icons = Counter[str]()

    def fields(self, entries: list[CardRow], titles: dict[str, str], known: Collection[str] = ()) -> dict[str, Any]:
        """The definition of each field that is not built in or `known`. `titles` has their headers."""
        columns: dict[str, list[Cell]] = {}
        for name, cell in (pair for entry in entries for pair in entry.fields.items()):
            columns.setdefault(name, []).extend([cell] if cell else [])
        fields = {}
        for name, cells in columns.items():
            if name in ("flavor", "rulings"):
                self.count_icons([text for text in leaves(cells) if "{" in text])
            elif cells and name != RULES and name not in known and name not in builtin_schema("card"):
                is_kept_back = is_private(name, list(leaves(cells)))
                self.unprinted += [name] * is_kept_back
                schema = (
                    {"type": "string"}
                    if is_kept_back and all(isinstance(cell, str) for cell in cells)
                    else self.field(name, cells)
                )
                fields[name] = Inline(_title(name, titles.get(name, name)) | schema)
        if self.unprinted:
            names = listed(self.unprinted, "and")
            self._report.note(
                f"kept off the card, as notes or layout: {names}; to print one, take it out of `unprinted` in game.yaml"
            )
        return fields

    def count_icons(self, cells: list[Cell]) -> None:
        self.icons.update(token for text in leaves(cells) for token in icon_tokens(text))

    def field(self, name: str, cells: list[Cell]) -> Schema:
        """`cells` are those that are not empty."""
        if groups := [cell for cell in cells if isinstance(cell, dict)]:
            if not any(isinstance(cell, list) for cell in cells):
                return self._group(name, groups, [cell for cell in cells if isinstance(cell, str)])
        elif not any(isinstance(cell, list) for cell in cells):
            return self._scalar(name, cells)
        items = [item for cell in cells for item in (cell if isinstance(cell, list) else [cell])]
        if all(isinstance(item, str) for item in items) and not looks_like_prose(name, items):
            return self._list(
                name, [each for cell in cells for each in (split_list(cell) if isinstance(cell, str) else cell)]
            )
        return {"type": "array", "items": self.field(name, items)}

    def _group(self, name: str, groups: list[dict[str, Cell]], texts: list[str]) -> Schema:
        members: dict[str, list[Cell]] = {}
        spellings: dict[str, str] = {}
        for member, cell in (pair for group in groups for pair in group.items()):
            members.setdefault(spellings.setdefault(key(member), field_name(member)), []).append(cell)
        if "text" in members:
            members["text"] = members.pop("text") + texts
        properties = {member: Inline(self.field(member, cells)) for member, cells in members.items()}
        is_ability = "text" in members and all("text" in map(key, group) for group in groups)
        return {"type": "object", **({"required": ["text"]} if is_ability else {}), "properties": properties}

    def _scalar(self, name: str, cells: list[str]) -> Schema:
        words = {cell.lower() for cell in cells} - set(NOT_APPLICABLE)
        if words and (words <= _TRUTHS or (words == {"x"} and "x" in cells)):
            return {"type": "boolean"}
        if numeric := self._numeric(name, cells):
            return numeric
        if any(map(is_only_icons, cells)) and all(is_only_icons(cell) or len(cell) < 4 for cell in cells):
            self.count_icons(cells)
            return {"format": "markup", "expects": "icons"}
        if any(re.match(r"0\d+$", cell) for cell in cells):
            return {"type": "string"}
        if 2 * sum(bool(STAT.fullmatch(cell)) for cell in cells) >= len(cells) and max(map(len, cells)) <= 8:
            return {"anyOf": [Inline(type="integer"), Inline(type="string")]}
        if all(map(DATE.fullmatch, cells)):
            return {"type": "string"}
        lists = [split_list(cell) for cell in cells]
        items = [item for each in lists for item in each]
        is_named_list = bool(_LIST_NAMES.search(name)) and not any(cell.endswith(".") for cell in cells)
        if not is_named_list and looks_like_prose(name, cells):
            self.count_icons(cells)
            return {"format": "rules-text"}
        # `Smith, John` is no list, and its parts do not turn up again in other company.
        recurring = Counter(fold(item) for each in {tuple(each) for each in lists} for item in each)
        is_list = len(items) > len(cells) and 3 * sum(n for n in recurring.values() if n > 1) > recurring.total()
        if items and (is_named_list or is_list) and max(map(len, items)) <= LONGEST_TERM:
            return self._list(name, items)
        return self._terms(name, cells, share=0.7) or {"type": "string"}

    def _list(self, name: str, items: list[str]) -> Schema:
        items = [item for item in items if item not in NOT_APPLICABLE[:4]]
        if name in ("keyword", "keywords") and not self._numeric(name, items):
            return {"type": "array", "items": {"format": "keyword"}}
        item = self._numeric(name, items) or self._terms(name, items, share=0.9) or {"type": "string"}
        return {"type": "array", "items": item}

    def _numeric(self, name: str, cells: list[str]) -> Schema | None:
        """A cost may also be `X` or `*`. A code such as `007` is text."""
        numbers = [number for cell in cells if (number := number_of(cell)) is not None]
        others = Counter(cell for cell in cells if number_of(cell) is None and cell.lower() not in _MISSING)
        if not numbers or 2 * len(numbers) < len(cells) or any(re.match(r"0\d", cell) for cell in cells):
            return None
        if len(others) > _MOST_SYMBOLS or any(len(each) > 12 for each in others):
            return None
        for each in [each for each, times in others.items() if times <= 2 and len(numbers) >= 3 * times]:
            if is_mistyped_number(each):
                self._report.note(f"`{each}` in `{name}` looks like a mistyped number, so `check` will name it")
                del others[each]
        if any(re.fullmatch(_MEASURE, each) for each in others):
            return None
        if words := [each for each in others if re.search(r"[a-z]{2}", each)]:
            self._report.note(f"`{name}` holds numbers, and was made to allow {listed(words, 'and')} too")
        kind = Inline(type="integer" if all(isinstance(each, int) for each in numbers) else "number")
        return {"anyOf": [kind, Inline(enum=sorted(others))]} if others else kind

    def _terms(self, name: str, cells: list[str], share: float) -> Schema | None:
        """A vocabulary, if few values come up again and again."""
        cells = [cell for cell in cells if cell not in NOT_APPLICABLE[:3]]
        if not cells or max(map(len, cells)) > LONGEST_TERM or any("\n" in cell for cell in cells):
            return None
        uses = spelling_counts(cells)
        if len(uses) > _MOST_TERMS:
            return None
        typos = likely_typos(uses)
        if len(uses) - len(typos) > share * len(cells):
            return None
        note_typos(typos, f"`{name}`", self._report)
        if unified := sorted(set(cells) - set(uses)):
            self._report.note(f"in `{name}`, the commonest spelling replaces {listed(unified, 'and')}")
        values = [value for value in uses if value not in typos]
        values = sorted(values, key=str.casefold) if len(values) > 12 else values
        title = unused(slug(name).replace("-", "_") or "values", {*self.vocabularies, *self._taken})
        prints_well = all(title_of(value)[1:] == value[1:] for value in values)
        self.vocabularies[title] = values if prints_well else {value: value for value in values}
        return {"vocabulary": title}


def is_mistyped_number(text: str) -> bool:
    return bool(_MISTYPED_NUMBER.fullmatch(text)) or text.lower() in NUMBER_WORDS


def _title(name: str, header: str) -> Schema:
    """The header is kept where the field's name would not give it back."""
    is_title = re.search(r"\w[ /&-]+\w", header) or header.isupper() or key(header) != key(name)
    return {"title": header} if is_title and header != title_of(name) and header[:1].isupper() else {}


def note_typos(typos: dict[str, str], where: str, report: ImportReport) -> None:
    for rare, common in typos.items():
        report.note(
            f"`{rare}` in {where} looks like a typo for `{common}`, so it is undeclared and `check` will name it"
        )

"""Works out a field's definition from the cells of its column."""

import re
from collections import Counter
from typing import Any

from cardwright.importing.cells import NOT_APPLICABLE, number_of, split_list
from cardwright.importing.markup import has_markup, icon_tokens
from cardwright.importing.names import field_name, key, slug, unused
from cardwright.importing.tables import Cell, Report
from cardwright.importing.typos import slips
from cardwright.importing.yaml_writing import Inline
from cardwright.model.game import Schema
from cardwright.sources.game import title_of
from cardwright.sources.values import fold
from cardwright.support.wording import NUMBER_WORDS, listed

_PROSE_NAMES = re.compile(r"(^|_)(text|rules?|effects?|abilit(y|ies)|description)(_\d+)?$")
_LIST_NAMES = re.compile(r"(^|_)(keywords|tags|traits|types|subtypes)$")
_MISTYPED_NUMBER = re.compile(r"(?=.*\d)[\dOoIl]+|[Ool]|\d+[.,'`]")
_TRUTHS = {"true", "false", "yes", "no", "y", "n", "✓", "✔"}
_LONGEST_TERM, _MOST_TERMS, _MOST_SYMBOLS = 40, 300, 20


class FieldInference:
    """Gathers the vocabularies and icons that the fields need as it goes."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self.vocabularies: dict[str, Any] = {}
        self.icons = Counter[str]()

    def field(self, name: str, cells: list[Cell]) -> Schema:
        """`cells` are those that are not empty."""
        if groups := [cell for cell in cells if isinstance(cell, dict)]:
            if not any(isinstance(cell, list) for cell in cells):
                return self._group(name, groups, [cell for cell in cells if isinstance(cell, str)])
        elif not any(isinstance(cell, list) for cell in cells):
            return self._scalar(name, cells)
        items = [item for cell in cells for item in (cell if isinstance(cell, list) else [cell])]
        if all(isinstance(item, str) for item in items) and not _is_prose(name, items):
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
        lists = [split_list(cell) for cell in cells]
        items = [item for each in lists for item in each]
        is_named_list = bool(_LIST_NAMES.search(name)) and not any(cell.endswith(".") for cell in cells)
        if not is_named_list and _is_prose(name, cells):
            self.icons.update(token for cell in cells for token in icon_tokens(cell))
            return {"format": "rules-text"}
        # `Smith, John` is no list, and its parts do not turn up again in other company.
        recurring = Counter(fold(item) for each in {tuple(each) for each in lists} for item in each)
        is_list = len(items) > len(cells) and 3 * sum(n for n in recurring.values() if n > 1) > recurring.total()
        if items and (is_named_list or is_list) and max(map(len, items)) <= _LONGEST_TERM:
            return self._list(name, items)
        return self._terms(name, cells, share=0.7) or {"type": "string"}

    def _list(self, name: str, items: list[str]) -> Schema:
        items = [item for item in items if item not in NOT_APPLICABLE[:4]]
        item = self._numeric(name, items) or self._terms(name, items, share=0.9) or {"type": "string"}
        return {"type": "array", "items": item}

    def _numeric(self, name: str, cells: list[str]) -> Schema | None:
        """A cost may also be `X` or `*`. A code such as `007` is text."""
        numbers = [number for cell in cells if (number := number_of(cell)) is not None]
        others = Counter(cell for cell in cells if number_of(cell) is None)
        if not numbers or 2 * len(numbers) < len(cells) or any(re.match(r"0\d", cell) for cell in cells):
            return None
        if len(others) > _MOST_SYMBOLS or any(len(each) > 12 for each in others):
            return None
        for each in [each for each, times in others.items() if times <= 2 and len(numbers) >= 3 * times]:
            if _MISTYPED_NUMBER.fullmatch(each) or each.lower() in NUMBER_WORDS:
                self._report.note(f"`{each}` in `{name}` looks like a mistyped number, so `check` will name it")
                del others[each]
        kind = Inline(type="integer" if all(isinstance(each, int) for each in numbers) else "number")
        return {"anyOf": [kind, Inline(enum=sorted(others))]} if others else kind

    def _terms(self, name: str, cells: list[str], share: float) -> Schema | None:
        """A vocabulary, if few values come up again and again."""
        cells = [cell for cell in cells if cell not in NOT_APPLICABLE[:3]]
        if not cells or max(map(len, cells)) > _LONGEST_TERM or any("\n" in cell for cell in cells):
            return None
        uses = spelling_counts(cells)
        if len(uses) > _MOST_TERMS:
            return None
        typos = slips(uses)
        if len(uses) - len(typos) > share * len(cells):
            return None
        note_typos(typos, f"`{name}`", self._report)
        if unified := sorted(set(cells) - set(uses)):
            self._report.note(f"in `{name}`, the commonest spelling replaces {listed(unified, 'and')}")
        values = [value for value in uses if value not in typos]
        values = sorted(values, key=str.casefold) if len(values) > 12 else values
        title = unused(slug(name).replace("-", "_") or "values", self.vocabularies)
        prints_well = all(title_of(value)[1:] == value[1:] for value in values)
        self.vocabularies[title] = values if prints_well else {value: value for value in values}
        return {"vocabulary": title}


def spelling_counts(cells: list[str]) -> Counter[str]:
    """Values that differ only in capitals or spacing count as their commonest spelling, in order of appearance."""
    commonest: dict[str, str] = {}
    for value, _ in Counter(cells).most_common():
        commonest.setdefault(fold(value), value)
    return Counter(commonest[fold(cell)] for cell in cells)


def note_typos(typos: dict[str, str], where: str, report: Report) -> None:
    for rare, common in typos.items():
        report.note(
            f"`{rare}` in {where} looks like a typo for `{common}`, so it is undeclared and `check` will name it"
        )


def _is_prose(name: str, cells: list[str]) -> bool:
    sentences = sum(cell.endswith(("。", "！")) or (cell.endswith((".", "!")) and " " in cell) for cell in cells)
    is_wordy = 2 * sum(len(cell) > 2 * _LONGEST_TERM and " " in cell for cell in cells) > len(cells)
    if _PROSE_NAMES.search(name) and (sentences or "_" not in name):
        return True
    return 3 * sentences > len(cells) or is_wordy or any(map(has_markup, cells))

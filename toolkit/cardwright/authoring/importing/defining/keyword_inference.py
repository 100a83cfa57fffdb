"""Finds a game's keywords in its keyword column and its rules text."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from cardwright.authoring.importing.names import slug, unused
from cardwright.authoring.importing.reading.typed import RULES
from cardwright.authoring.importing.sheets import leaves
from cardwright.authoring.importing.understanding.card_rows import CardRow
from cardwright.authoring.importing.understanding.cells import NOT_APPLICABLE, split_list
from cardwright.authoring.importing.understanding.typos import new_among
from cardwright.authoring.yaml.writing import Inline
from cardwright.compiler.model.game import Keyword
from cardwright.compiler.sources.values import fold

_MOST_KEYWORDS = 300
_WITH_VALUE = re.compile(r"(?P<name>.*?[^\d\s:(])(?:[ :]+\(?(?P<value>\d{1,4}|X)\)?)?")
_TERM = r"[A-Z][a-z]{2,}(?:[ -][A-Za-z][a-z]+)?"
_IN_TEXT = re.compile(
    rf"(?P<name>{_TERM})(?: (?P<value>\d{{1,3}}|X))?\.?(?: \((?P<reminder>[^()]{{12,}})\))?"
    r"(?P<end>: |\.? *$|[.,;]? (?=[A-Z]))"
)
_STYLE = re.compile(r"\*+|</?(?:b|i|em|strong)>")
_NOT_KEYWORDS = frozenset(
    (
        "note",
        "example",
        "cost",
        "effect",
        "choose one",
        "requires",
        "requirement",
        "flavor",
        "then",
        "otherwise",
        "none",
    )
)


class _Use(NamedTuple):
    name: str
    value: str | None
    reminder: str = ""


def infer_keywords(entries: list[CardRow], fields: dict[str, Any], known: Collection[Keyword] = ()) -> dict[str, Any]:
    """The definition of each new keyword, by its id. A likely typo is left out, so that `check` names it."""
    lists, prose = _fields_with("keyword", fields), [*_fields_with("rules-text", fields), RULES]
    listed = [use for entry in entries for name in lists for use in _listed(entry.fields.get(name, ""))]
    texts = [
        [_STYLE.sub("", text) for name in prose for text in leaves(entry.fields.get(name, ""))] for entry in entries
    ]
    in_text = _in_rules_text(texts, {fold(use.name) for use in listed})
    uses: dict[str, list[_Use]] = {}
    for use in (*listed, *in_text):
        uses.setdefault(fold(use.name), []).append(use)
    declared = {spelling for each in known for spelling in (each.name, each.id)}
    taken = set(map(fold, declared))
    keywords: dict[str, Any] = {}
    for name in new_among([use.name for use in (*listed, *in_text)], declared):
        if fold(name) not in taken and len(keywords) < _MOST_KEYWORDS:
            taken.add(fold(name))
            keywords[unused(slug(name) or "keyword", {*keywords, *declared})] = _definition(name, uses[fold(name)])
    return keywords


def _listed(cell: Any) -> Iterator[_Use]:
    for item in (item for text in leaves(cell) for item in split_list(text) if item.lower() not in NOT_APPLICABLE):
        match = _WITH_VALUE.fullmatch(item)
        yield _Use(match["name"], match["value"]) if match else _Use(item, None)


def _in_rules_text(cards: list[list[str]], listed: set[str]) -> list[_Use]:
    """A term at the start of a paragraph is a keyword if it is explained in brackets, or stands so on two cards."""
    found = [[use for text in texts for line in text.splitlines() for use in _leading(line.strip())] for texts in cards]
    card_counts = Counter(name for uses in found for name in {fold(use.name) for use in uses})
    explained = listed | {fold(use.name) for uses in found for use in uses if use.reminder}
    # "Draw 2." is an order, if the game also says "Draw a card" or "Draw 2 cards".
    every_text = "\n".join(text for texts in cards for text in texts)
    verbs = {
        fold(word) for word in re.findall(r"(?m)(?:^|[.:] )([A-Z][a-z]+) (?:an?|the|your|\d+ [a-z{]+)\b", every_text)
    }
    return [
        use
        for uses in found
        for use in uses
        if fold(use.name) in explained
        or (card_counts[fold(use.name)] > 1 and use.name.istitle() and fold(use.name.split()[0]) not in verbs)
    ]


def _leading(line: str) -> Iterator[_Use]:
    at = 0
    while (match := _IN_TEXT.match(line, at)) and match["name"].lower() not in _NOT_KEYWORDS:
        if match["end"] == " " and not match["reminder"] and not line[: match.start("end")].endswith("."):
            return  # The first words of a sentence that names something.
        yield _Use(match["name"], match["value"], match["reminder"] or "")
        if match["end"] == ": ":
            return
        at = match.end()


def _definition(name: str, uses: list[_Use]) -> Inline:
    definition = Inline(name=name)
    plain = (use for use in uses if use.reminder and not re.search(r"[][<>{}~\\]", use.reminder))
    if explained := next(plain, None):
        value = rf"\b{explained.value}\b" if explained.value else "(?!)"
        definition["reminder"] = re.sub(value, "X", explained.reminder)
    if values := {use.value for use in uses if use.value}:
        number = Inline(type="integer")
        definition["parameter"] = Inline(anyOf=[number, Inline(enum=["X"])]) if "X" in values else number
        if not all(use.value for use in uses):
            definition["parameter_required"] = False
    return definition


def _fields_with(text_format: str, fields: dict[str, Any]) -> list[str]:
    """The fields that hold that format, themselves or in their items."""
    return [name for name, field in fields.items() if _holds(text_format, field)]


def _holds(text_format: str, schema: Any) -> bool:
    if not isinstance(schema, dict):
        return False
    inner = (schema.get("items"), schema.get("properties", {}).get("text"))
    return schema.get("format") == text_format or any(_holds(text_format, each) for each in inner)

"""The parts of a phrasebook, and the notation of its phrases."""

import re
from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Any

from msgspec import Struct

from cardwright.compiler.text.sentences import words_of
from cardwright.core.rich_text import Token

START = "sentence"
BUILT_IN_SLOTS: dict[str, dict[str, Any]] = {
    "number": {"type": "integer", "minimum": 0},
    "several": {"type": "integer", "minimum": 2},
    "signed": {"type": "integer"},
    "card": {"type": "string", "description": "The id of a card."},
}
PLACEHOLDER = re.compile(r"<([\w-]+)>")

_MOST_WORDINGS = 256
_PIECE = re.compile(r"<(?:([\w-]+):)?([\w-]+)>|([\[\]()|<>])|[^\[\]()|<>]+")


class Word(Struct, frozen=True):
    text: str
    key: str


class Gap(Struct, frozen=True):
    """A place in a phrase that a slot fills."""

    name: str
    slot: str


Wording = tuple[Word | Gap, ...]


class Phrase(Struct, frozen=True):
    pattern: str
    wordings: tuple[Wording, ...]
    """Every way to say it, with its options and choices spelt out."""
    meaning: Any

    @property
    def gaps(self) -> dict[str, str]:
        return {part.name: part.slot for wording in self.wordings for part in wording if isinstance(part, Gap)}


class Slot(Struct, frozen=True):
    about: str
    phrases: tuple[Phrase, ...]


class Phrasebook(Struct, frozen=True):
    slots: dict[str, Slot]
    ops: dict[str, str]
    synonyms: dict[str, list[str]]


def key_of(token: Token) -> str:
    """What a token must share with a phrase's word. Capitals and a/an are other rules' business."""
    if token.kind in ("self", "card"):
        return "~" if token.kind == "self" else f"[[{token.target}]]"
    key = token.text.casefold().replace("’", "'").replace("−", "-")
    return "a" if key == "an" else key


def literal(text: str) -> Wording:
    return tuple(Word(token.text, key_of(token)) for token in words_of(text))


def wordings_of(pattern: str) -> tuple[Wording, ...]:
    """Expands `[optional words]` and `(one|another)`. Raises ValueError, with a remedy, for a malformed pattern."""
    wordings = _choices(_PIECE.finditer(pattern), "")
    if not all(wordings):
        raise ValueError("a phrase cannot be empty; make it optional where it is used, with [square brackets]")
    return tuple(wordings)


def _choices(pieces: Iterator[re.Match[str]], closer: str) -> list[Wording]:
    branches: list[list[list[Wording]]] = [[]]
    for piece in pieces:
        name, slot, sign = piece.groups()
        if sign == closer:
            break
        if sign == "|" and closer:
            branches.append([])
        elif sign in ("(", "["):
            branches[-1].append(_choices(pieces, ")") if sign == "(" else [*_choices(pieces, "]"), ()])
        elif sign:
            raise ValueError(f"the `{sign}` has no partner; write <slot>, [optional words] or (one|another)")
        else:
            branches[-1].append([(Gap(name or slot, slot),) if slot else literal(piece[0])])
    else:
        if closer:
            raise ValueError(f"a bracket is never closed; add `{closer}`")
    if sum(prod(map(len, branch)) for branch in branches) > _MOST_WORDINGS:
        raise ValueError(f"it can be said in more than {_MOST_WORDINGS} ways; move some of its choices to a slot")
    return [sum(parts, ()) for branch in branches for parts in product(*branch)]


def placeholder(value: Any) -> str | None:
    match = PLACEHOLDER.fullmatch(value) if isinstance(value, str) else None
    return match[1] if match else None


def fill(meaning: Any, values: dict[str, Any]) -> Any:
    """A meaning with its placeholders replaced. One whose gap was optional, and not said, is left out."""
    if name := placeholder(meaning):
        return values.get(name)
    if isinstance(meaning, dict):
        return {key: value for key, part in meaning.items() if (value := fill(part, values)) is not None}
    if isinstance(meaning, list):
        items = (fill(part, values) for part in meaning)
        return [each for item in items if item is not None for each in (item if isinstance(item, list) else [item])]
    return meaning

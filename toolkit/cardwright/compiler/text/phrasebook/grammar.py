"""The parts of a phrasebook, and the notation of its phrases."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from math import prod
from typing import Any

from msgspec import Struct

from cardwright.compiler.text.sentences import STOPS, words_of
from cardwright.core.rich_text import Token

START = "sentence"
BUILT_IN_SLOTS: dict[str, dict[str, Any]] = {
    "number": {"type": "integer", "minimum": 0},
    "several": {"type": "integer", "minimum": 2},
    "signed": {"type": "integer"},
    "card": {"type": "string", "description": "The id of a card."},
}
WORD_CLASSES = ("number", "several", "nonzero", "sign", "word", "plural")
"""What a gap in a synonym can be."""
PLAIN_OP = "phrase"
PLACEHOLDER = re.compile(r"<([\w-]+)>")

_MOST_WORDINGS = 256
_CARD = r"\[\[[^\[\]<>|]+\]\]"
_PIECE = re.compile(rf"<(?:([\w-]+):)?([\w-]+)>|(?:\\.|{_CARD}|[^\[\]()|<>])+|([\[\]()|<>])")
_MARKUP = re.compile(rf"(\\.|\{{[^{{}}]*\}}|{_CARD}|(?<!\w)\*+(?=\S)|(?<=\S)\*+(?!\w))")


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
    idioms: tuple[Phrase, ...] = ()
    """Other people's ways to say what the phrases say. They are understood only in order to be reworded."""
    is_vocabulary: bool = False


class Substitution(Struct, frozen=True):
    """Where a writer has any of `typed`, they may have meant any of `meant`. A gap is one word of some class.

    `^` and `$` are the start and the end of the sentence.
    """

    typed: tuple[Wording, ...]
    meant: tuple[Wording, ...]


class Phrasebook(Struct, frozen=True):
    slots: dict[str, Slot]
    ops: dict[str, str]
    synonyms: tuple[Substitution, ...]
    subjects: dict[str, str]
    """By card type, whom a sentence with no subject is about."""


def key_of(token: Token) -> str:
    """What a token must share with a phrase's word. Capitals and a/an are other rules' business."""
    if token.kind in ("self", "card"):
        return "~" if token.kind == "self" else f"[[{token.target}]]"
    key = token.text.casefold().replace("’", "'").replace("−", "-")
    return "a" if key == "an" else key


def keys_of(tokens: Iterable[Token]) -> tuple[str, ...]:
    """A sentence without its final stop."""
    keys = [word.key for token in tokens for word in _words(token)]
    while keys and keys[-1] in STOPS:
        keys.pop()
    return tuple(keys)


def _words(token: Token) -> tuple[Word, ...]:
    """A sign is a word of its own, so that a phrase can say `+<number>`."""
    key = key_of(token)
    if token.kind == "number" and key[0] in "+-":
        return Word(key[0], key[0]), Word(key[1:], key[1:])
    return (Word(token.text, key),)


def literal(text: str) -> tuple[Word, ...]:
    return tuple(word for token in words_of(text) for word in _words(token))


def _as_on_a_card(text: str, icons: Mapping[str, str]) -> Iterator[Word]:
    for index, piece in enumerate(_MARKUP.split(text)):
        if index % 2 == 0 or piece[0] == "\\":
            yield from literal(piece[index % 2 :])
        elif piece[0] == "[":
            yield Word(piece, piece)
        elif piece[0] == "{":
            if (icon := icons.get(piece[1:-1].strip().lower())) is None:
                raise ValueError(f"there is no icon `{piece}`; declare it under `icons` in game.yaml")
            yield Word(piece, key_of(Token(icon, "icon", 0, 0)))


def wordings_of(pattern: str, icons: Mapping[str, str] | None = None) -> tuple[Wording, ...]:
    """Expands `[optional words]` and `(one|another)`. Raises ValueError, with a remedy, for a malformed pattern.

    `icons` gives each icon's word by its id.
    """
    wordings = _choices(_PIECE.finditer(pattern), "", icons or {})
    if not all(wordings):
        raise ValueError("a phrase cannot be empty; make it optional where it is used, with [square brackets]")
    return tuple(wordings)


def _choices(pieces: Iterator[re.Match[str]], closer: str, icons: Mapping[str, str]) -> list[Wording]:
    branches: list[list[list[Wording]]] = [[]]
    for piece in pieces:
        name, slot, sign = piece.groups()
        if sign == closer:
            break
        if sign == "|" and closer:
            branches.append([])
        elif sign in ("(", "["):
            branches[-1].append(_choices(pieces, ")", icons) if sign == "(" else [*_choices(pieces, "]", icons), ()])
        elif sign:
            raise ValueError(f"the `{sign}` has no partner; write <slot>, [optional words] or (one|another)")
        else:
            branches[-1].append([(Gap(name or slot, slot),) if slot else tuple(_as_on_a_card(piece[0], icons))])
    else:
        if closer:
            raise ValueError(f"a bracket is never closed; add `{closer}`")
    if sum(prod(map(len, branch)) for branch in branches) > _MOST_WORDINGS:
        raise ValueError(f"it can be said in more than {_MOST_WORDINGS} ways; move some of its choices to a slot")
    wordings = [sum(parts, ()) for branch in branches for parts in product(*branch)]
    if closer == ")" and len(branches) == 1:  # With nothing to choose between, the brackets may be the card's own.
        return [(Word("(", "("), *each, Word(")", ")")) for each in wordings] + wordings
    return wordings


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

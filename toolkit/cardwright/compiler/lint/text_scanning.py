"""Runs a rule's scan over each distinct piece of text once, and places what it finds in the files."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from msgspec import Struct

from cardwright.compiler.lint.registry import Finding
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.source import Scalar
from cardwright.compiler.text.card_text import CardText
from cardwright.core.diagnostic import Edit
from cardwright.core.rich_text import RichText, Run

Among = Literal["rules", "prose", "everything"]
"""Rules text; or that with flavor and rulings; or those with names and credits as well."""

_YAML_SYNTAX = re.compile(r": |:$| #|^[-?:,\[\]{}#&*!|>'\"%@`\s]")


class TextProblem(Struct, frozen=True):
    """Something wrong from `start` to `end` of a text's markup."""

    start: int
    end: int
    message: str
    hint: str
    replacement: str | None = None
    """Given only if it cannot change the meaning."""
    related: tuple[str, ...] = ()


def is_english(loaded: LoadedGame) -> bool:
    return loaded.game.language.partition("-")[0] == "en"


def prose(loaded: LoadedGame) -> list[CardText]:
    on_cards = (passage for reading in loaded.readings.values() for passage in reading.passages)
    passages = (*on_cards, *loaded.playbook.passages, *loaded.rulebook.passages)
    return [passage for passage in passages if passage.is_sound]


def _labels(loaded: LoadedGame) -> list[CardText]:
    """Names and credits, as text with no markup."""
    labels, texts = [], dict[str, RichText]()
    for card in loaded.collection.cards.values():
        places: list[tuple[tuple[str | int, ...], object]] = [
            ((name,), card.fields.get(name)) for name in ("name", "artist", "author")
        ]
        for name, items in card.fields.items():
            if isinstance(items, list):
                places += [
                    ((name, at, "name"), item.get("name")) for at, item in enumerate(items) if isinstance(item, dict)
                ]
        for path, value in places:
            if isinstance(value, str):
                text = texts.setdefault(value, RichText(value, (Run(value, end=len(value)),)))
                labels.append(CardText(text, False, card.document, path))
    return labels


def scan(
    loaded: LoadedGame, find: Callable[[RichText], Iterable[TextProblem]], among: Among = "prose"
) -> Iterator[Finding]:
    passages = loaded.shared(prose) + (loaded.shared(_labels) if among == "everything" else [])
    seen: dict[int, list[TextProblem]] = {}
    for passage in passages:
        if among != "rules" or passage.is_rules:
            if id(passage.text) not in seen:
                seen[id(passage.text)] = list(find(passage.text))
            for spot in seen[id(passage.text)]:
                yield placed(spot, passage)


def placed(spot: TextProblem, passage: CardText) -> Finding:
    document, markup = passage.document, passage.text.markup
    node = document.find(passage.path)[1]
    if not isinstance(node, Scalar):
        return Finding(passage.span(), spot.message, spot.hint, related=spot.related)
    start, end = document.offsets(node, spot.start, spot.end)
    fix = None
    # Text that is escaped or folded in the file is left for a person, as is a change that YAML would misread.
    if spot.replacement is not None and document.source.text[start:end] == markup[spot.start : spot.end]:
        mended = markup[: spot.start] + spot.replacement + markup[spot.end :]
        if node.style or len(_YAML_SYNTAX.findall(mended)) <= len(_YAML_SYNTAX.findall(markup)):
            fix = Edit(start, end, spot.replacement)
    return Finding(document.source.span(start, end), spot.message, spot.hint, fix, spot.related, (start, end))

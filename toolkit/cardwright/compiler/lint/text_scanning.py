"""Runs a rule's scan over each distinct piece of text once, and places what it finds in the files."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Literal

from msgspec import Struct, structs

from cardwright.compiler.lint.english.languages import language_of
from cardwright.compiler.lint.registry import Finding
from cardwright.compiler.lint.safe_fixes import keeps_meaning
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.source import Scalar
from cardwright.compiler.text.card_text import CardText
from cardwright.core import limits
from cardwright.core.diagnostic import Edit
from cardwright.core.rich_text import RichText, Run

Among = Literal["rules", "prose", "everything"]
"""Rules text; or that with flavor and rulings; or those with names and credits as well."""

HTML_TAG = re.compile(r"</?(?:[a-z]{1,10}|h\d)(?: [a-z-]+=[^<>]{1,200})?\s*/?>")
_YAML_SYNTAX = re.compile(r": |:$| #|^[-?:,\[\]{}#&*!|>'\"%@`\s]")


class TextProblem(Struct, frozen=True):
    """Something wrong from `start` to `end` of a text's markup."""

    start: int
    end: int
    message: str
    hint: str
    replacement: str | None = None
    """Given only if the rule is sure of it. `scan` drops any that would change a word, a number or an effect."""
    related: tuple[str, ...] = ()


def is_english(loaded: LoadedGame) -> bool:
    """A game that does not state its language is taken at its words."""
    return language_of_game(loaded) == "en"


def language_of_game(loaded: LoadedGame) -> str:
    if loaded.translated_from or loaded.game.document.find(("language",))[0]:
        return loaded.game.language.partition("-")[0]
    return loaded.shared(_language_of_text)


def _language_of_text(loaded: LoadedGame) -> str:
    return language_of(passage.text.markup for passage in loaded.shared(prose))


def prose(loaded: LoadedGame) -> list[CardText]:
    on_cards = (passage for parsed in loaded.parsed_cards.values() for passage in parsed.passages)
    passages = (*on_cards, *loaded.boards_and_scenarios.passages, *loaded.rulebook.passages)
    return [passage for passage in passages if passage.is_sound]


def prose_texts(loaded: LoadedGame) -> dict[int, RichText]:
    """By their identity, since passages with the same words share one."""
    return {id(passage.text): passage.text for passage in loaded.shared(prose)}


def _rules_texts(loaded: LoadedGame) -> dict[int, RichText]:
    return {id(passage.text): passage.text for passage in loaded.shared(prose) if passage.is_rules}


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
    labels = loaded.shared(_labels) if among == "everything" else []
    label_texts = {id(label.text): label.text for label in labels}

    def vetted(spot: TextProblem, passage: CardText) -> TextProblem:
        if spot.replacement is None:
            return spot
        markup = passage.text.markup
        fixed = markup[: spot.start] + spot.replacement + markup[spot.end :]
        # Other cards and decks find a card by its name, so its words must stay exactly as they are.
        is_renamed = id(passage.text) in label_texts and _visible_words(fixed) != _visible_words(markup)
        is_safe = not is_renamed and keeps_meaning(loaded, markup, fixed, is_rules=passage.is_rules)
        return spot if is_safe else structs.replace(spot, replacement=None)

    texts = loaded.shared(_rules_texts if among == "rules" else prose_texts) | label_texts
    found = {key: spots for key, text in texts.items() if (spots := _first_problems(find(text), text.markup))}
    seen: dict[int, list[TextProblem]] = {}
    reported = Counter[str]()
    for passage in loaded.shared(prose) + labels if found else ():
        key, path = id(passage.text), passage.document.source.path
        if key in found and reported[path] < limits.FINDINGS_IN_A_FILE:
            seen[key] = seen.get(key) or [vetted(spot, passage) for spot in found[key]]
            reported[path] += len(seen[key])
            yield from (placed(spot, passage) for spot in seen[key])


def _first_problems(problems: Iterable[TextProblem], markup: str) -> list[TextProblem]:
    """A tag that was left in is one mistake. Its letters are no words, and its brackets no punctuation."""
    if tags := "<" in markup and [match.span() for match in HTML_TAG.finditer(markup)]:
        problems = (
            each
            for each in problems
            if (each.start, each.end) in tags or not any(start <= each.end and each.start <= end for start, end in tags)
        )
    return list(islice(problems, limits.FINDINGS_IN_A_TEXT))


def _visible_words(text: str) -> list[str]:
    return ["".join(filter(str.isprintable, word)) for word in text.split()]


def placed(spot: TextProblem, passage: CardText) -> Finding:
    document, markup = passage.document, passage.text.markup
    node = document.find(passage.path)[1]
    if not isinstance(node, Scalar):
        return Finding(passage.span(), spot.message, spot.hint, related=spot.related)
    start, end = document.offsets(node, spot.start, spot.end)
    fix = None
    # Text that is escaped, folded or used again by an alias is left for a person, as is a change YAML would misread.
    is_as_typed = document.source.text[start:end] == markup[spot.start : spot.end]
    if spot.replacement is not None and is_as_typed and not document.source.text.startswith("&", node.start):
        fixed = markup[: spot.start] + spot.replacement + markup[spot.end :]
        if node.style or len(_YAML_SYNTAX.findall(fixed)) <= len(_YAML_SYNTAX.findall(markup)):
            fix = Edit(start, end, spot.replacement)
    return Finding(document.source.span(start, end), spot.message, spot.hint, fix, spot.related, (start, end))

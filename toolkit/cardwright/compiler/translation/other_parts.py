"""Translates a game's decks, boards, scenarios and printing notes."""

import copy
from collections.abc import Callable
from typing import Any

from msgspec import Struct, structs

from cardwright.compiler.decks.reading import GameDecks
from cardwright.compiler.model.source import Document, KeyPath
from cardwright.compiler.scenarios.boards_and_scenarios import BoardsAndScenarios
from cardwright.compiler.sources.print_notes import PrintNotes
from cardwright.compiler.text.card_text import CardText
from cardwright.compiler.translation.cards import CardTranslator
from cardwright.compiler.translation.translator import Translator
from cardwright.core.diagnostic import Span
from cardwright.core.rich_text import RichText

_LABELS = ("name", "description", "region_name")
_NOTES = ("bring", "assembly", "about", "name", "text", "tagline")


def _span(document: Document, text: str) -> Span:
    """A name that was made from an id is nowhere in the file."""
    at = document.source.text.find(text[:30])
    return document.source.span(at, at + len(text)) if at >= 0 else Span(document.source.path)


def translate_decks(decks: GameDecks, translator: Translator) -> GameDecks:
    said = {}
    for deck in decks.decks.values():
        about = {
            name: text
            if name == "author"
            else translator.plain(f"deck/{deck.id}/{name}", text, deck.document.span(name))
            for name, text in deck.about.items()
        }
        said[deck.id] = structs.replace(deck, about=about)
    if limits := copy.copy(decks.limits):
        document = limits.document
        limits.limits = [
            structs.replace(
                each, cards=translator.plain("decks/limit", each.cards, document.span("limits", at, "cards"))
            )
            for at, each in enumerate(limits.limits)
        ]
        limits.slots = {
            name: structs.replace(
                each, name=translator.plain(f"decks/{name}/name", each.name, document.span("slots", name))
            )
            for name, each in limits.slots.items()
        }
    return structs.replace(decks, limits=limits, decks=said)


def translate_notes(notes: PrintNotes, translator: Translator) -> PrintNotes:
    def said(value: Any, path: KeyPath) -> Any:
        if isinstance(value, dict):
            return {name: said(each, (*path, name)) for name, each in value.items()}
        if isinstance(value, list):
            return [said(each, (*path, at)) for at, each in enumerate(value)]
        names = [step for step in path if isinstance(step, str)]
        is_words = isinstance(value, str) and names[-1] in _NOTES
        return translator.plain(f"printing/{'.'.join(names)}", value, notes.document.span(*path)) if is_words else value

    return PrintNotes(said(notes.values, ()), notes.document)


def translate_scenarios(read: BoardsAndScenarios, cards: CardTranslator, translator: Translator) -> BoardsAndScenarios:
    """The tags of the legend go first, and a room that is only named after its tag follows it."""
    sources = {(each.document.source.path, id(each.text)): each for each in read.passages}
    passages: list[CardText] = []
    legend: dict[str, str] = {}

    def translated(part: Any, owner: str, document: Document, name: str = "") -> Any:
        def say(value: Any, field: str) -> Any:
            if not isinstance(value, RichText):
                if owner.startswith("board") and value in legend:
                    return legend[value]
                text = translator.plain(f"{owner}/{field.removeprefix('region_')}", value, _span(document, value))
                return legend.setdefault(value, text) if owner == "legend" else text
            if source := sources.get((document.source.path, id(value))):
                passages.append(cards.passage(f"{owner}/text", source, name))
                return passages[-1].text
            return value

        return _Walker(say).walk(part)

    terms = read.terms and translated(read.terms, "legend", read.terms.document)
    boards = {name: translated(each, f"board/{name}", each.document) for name, each in read.boards.items()}
    scenarios = {}
    for name, each in read.scenarios.items():
        title = translator.plain(f"scenario/{name}/name", each.name, each.document.span("name"))
        scenarios[name] = translated(each, f"scenario/{name}", each.document, title)
    return structs.replace(read, terms=terms, boards=boards, scenarios=scenarios, passages=tuple(passages))


class _Walker:
    """Copies a model with each name, description and text changed. A part that was shared stays shared."""

    def __init__(self, say: Callable[[Any, str], Any]) -> None:
        self._say = say
        self._copies: dict[int, Any] = {}

    def walk(self, value: Any, field: str = "") -> Any:
        if isinstance(value, RichText) or (isinstance(value, str) and field in _LABELS):
            return self._say(value, field)
        if isinstance(value, Struct) and not isinstance(value, Document | Span):
            if id(value) not in self._copies:
                parts = {name: self.walk(getattr(value, name), name) for name in value.__struct_fields__}
                self._copies[id(value)] = structs.replace(value, **parts)
            return self._copies[id(value)]
        if isinstance(value, dict):
            return {key: self.walk(each) for key, each in value.items()}
        return tuple(map(self.walk, value)) if isinstance(value, tuple) else value

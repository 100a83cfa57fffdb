"""What one face shows: a card's values, picture and text."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from msgspec import Struct, structs

from cardwright.compiler.faces.paragraphs import FrameValues
from cardwright.compiler.faces.styles.colours import Shades, palettes_for
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.card import Card, CardSet, Printing
from cardwright.compiler.model.message import Translated
from cardwright.compiler.model.source import Document, KeyPath, Scalar
from cardwright.compiler.sources.values import with_typed_sign
from cardwright.compiler.text.card_text import CardText, ParsedCard
from cardwright.core.rich_text import Run
from cardwright.drawing.face import Asset

_LONGEST_MEASURED = 12
_PARAGRAPH = 25
"""The characters that a paragraph's last line wastes, on average."""


class Peers(Struct):
    """The values of faces that must be told apart, such as a game's markers."""

    values: list[dict[str, Any]]
    texts: dict[str, set[str]] = {}
    """What they show for a slot's expression."""


class FaceContent(Struct):
    title: str
    values: dict[str, Any]
    document: Document | None = None
    passages: tuple[CardText, ...] = ()
    art: Asset | None = None
    focus: tuple[float, float] = (0.5, 0.5)
    zoom: float = 1
    shown: set[int] = set()
    named: set[str] = set()
    """The texts that its slots show, and the fields that they read."""
    peers: Peers | None = None
    is_shortened: bool = False


class CardValues:
    def __init__(self, loaded: LoadedGame, values: FrameValues) -> None:
        self._loaded, self._values = loaded, values
        self._longest: dict[str, list[dict[str, Any]]] = {}
        self._palettes: dict[str, dict[str, Shades]] = {}

    def of(self, reading: ParsedCard, index: int, card_set: CardSet) -> dict[str, Any]:
        card, printing = reading.card, reading.card.printings[index]
        values = self._values.of_card(_with_plus_signs(reading.values[index], card, printing), card.type, reading.names)
        if field := self._loaded.game.types[card.type].look.color_by:
            values["cardwright"]["colors"] = list(self._palette(field).get(_colour_key(reading, index, field), ()))
        if self._library_icons and any(run.target in self._library_icons for run in _icon_runs(reading)):
            values["cardwright"]["has_library_icons"] = True
        return values | {"id": card.id, "set": structs.asdict(card_set), "art": printing.art is not None}

    def longest(self, type_id: str) -> list[dict[str, Any]]:
        """The values of the few cards of a type that have the most to print."""
        if type_id not in self._longest:
            collection = self._loaded.collection
            cards = (each for each in self._loaded.parsed_cards.values() if each.card.type == type_id)
            printings = [(each, at) for each in cards if each.is_sound for at in range(len(each.values))]
            printings.sort(key=lambda pair: (-self._length(*pair), pair[0].card.id))
            self._longest[type_id] = [
                self.of(each, at, collection.sets[each.card.printings[at].set])
                for each, at in printings[:_LONGEST_MEASURED]
            ]
        return self._longest[type_id]

    def _length(self, reading: ParsedCard, index: int) -> int:
        texts = [each.text.markup for each in reading.passages if each.path[0] != "rulings"]
        texts += (use.keyword.reminder for _, use in reading.keywords)
        plain = sum(len(value) for value in reading.values[index].values() if isinstance(value, str))
        return plain + sum(len(text) + _PARAGRAPH * (1 + text.count("\n")) for text in texts)

    @cached_property
    def _library_icons(self) -> set[str]:
        return {name for name, icon in self._loaded.lexicon.used_icons.items() if icon.design}

    def _palette(self, field: str) -> dict[str, Shades]:
        """For a field whose values are only known from the cards."""
        if field not in self._palettes:
            cards = self._loaded.parsed_cards.values()
            keys = {_colour_key(each, at, field) for each in cards for at in range(len(each.values))} - {""}
            self._palettes[field] = palettes_for({key: {} for key in sorted(keys)})
        return self._palettes[field]


def _icon_runs(reading: ParsedCard) -> Iterator[Run]:
    return (run for passage in reading.passages for run in passage.text.runs if run.kind == "icon")


def _colour_key(reading: ParsedCard, index: int, field: str) -> str:
    value: Any = reading.values[index] | {"set": reading.card.printings[index].set}
    for step in field.split("."):
        value = value.get(step, "") if isinstance(value, dict) else ""
    value = next(iter(value), "") if isinstance(value, list) else value
    return str(value.source if isinstance(value, Translated) else value).casefold()


def _with_plus_signs(value: Any, card: Card, printing: Printing, path: KeyPath = ()) -> Any:
    """A number typed as `+2` is 2 to a frame's sums, and is printed as it was typed."""
    if isinstance(value, dict):
        return {name: _with_plus_signs(each, card, printing, (*path, name)) for name, each in value.items()}
    if isinstance(value, list):
        return [_with_plus_signs(each, card, printing, (*path, at)) for at, each in enumerate(value)]
    if not isinstance(value, int | float):
        return value
    document, at = card.place(printing, path)
    node = document.find(at)[1]
    return with_typed_sign(value, node.text) if isinstance(node, Scalar) else value

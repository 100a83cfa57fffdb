"""Reads games/<game>/decks.yaml: the slots of a deck, and the limits on what goes in them."""

from contextlib import suppress
from typing import Any

from msgspec import Struct, convert

from cardwright.compiler.model.game import Game
from cardwright.compiler.model.source import Document
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import read_game_file, title_of, unknown_names
from cardwright.compiler.text.card_facts import Facts
from cardwright.core.diagnostic import Diagnostic, Span, located
from cardwright.core.errors import ContentError
from cardwright.core.formats import Schema
from cardwright.core.sandbox import Sandbox


class Bounds(Struct, frozen=True):
    least: int = 0
    most: int | None = None


class DeckSlot(Struct, frozen=True):
    name: str
    description: str
    types: list[str]
    size: Bounds
    copies: int | None = None
    copies_from: str = ""


class DeckLimit(Struct, frozen=True):
    cards: str
    where: str
    most: int


class DeckLimits:
    def __init__(self, values: dict[str, Any], document: Document, game: Game, found: list[Diagnostic]) -> None:
        self.document, self._game, self._found, self._sandbox = document, game, found, Sandbox()
        self.limits = convert(values["limits"], list[DeckLimit])
        self.slots: dict[str, DeckSlot] = {}
        for name, slot in values["slots"].items():
            size = slot["size"] if isinstance(slot["size"], dict) else {"least": slot["size"], "most": slot["size"]}
            self.slots[name] = convert({"name": title_of(name)} | slot | {"size": size}, DeckSlot)
            found += unknown_names(document, ("slots", name, "types"), slot["types"], game.types, "type")

    def names_read(self) -> dict[str, Span]:
        """What the limits ask of a card, and where."""
        names: dict[str, Span] = {}
        for index, limit in enumerate(self.limits):
            with suppress(ContentError):  # It is reported when it is evaluated.
                names |= dict.fromkeys(
                    self._sandbox.names_in(limit.where), self.document.span("limits", index, "where")
                )
        return names

    def most_copies(self, slot_name: str, card: Facts) -> int | None:
        """None for any number."""
        slot, at = self.slots[slot_name], ("slots", slot_name, "copies_from")
        own = self._evaluate(slot.copies_from, card, *at) if slot.copies_from else None
        if own is None or own == "any" or type(own) is int:
            return slot.copies if own is None else None if own == "any" else own
        error = ContentError("bad-template", f"this gives `{own}`", "make it give a whole number, 'any' or none")
        self._found.append(located(error, self.document.span(*at)))
        return None

    def counts_toward(self, index: int, card: Facts, deck: dict[str, Any]) -> bool:
        return bool(self._evaluate(self.limits[index].where, card | {"deck": deck}, "limits", index, "where"))

    def needs_deck(self, index: int) -> bool:
        try:
            return "deck" in self._sandbox.names_in(self.limits[index].where)
        except ContentError as error:
            self._found.append(located(error, self.document.span("limits", index, "where")))
            return True

    def _evaluate(self, expression: str, values: Facts, *at: str | int) -> Any:
        try:
            return self._sandbox.evaluate(expression, {"data": self._game.data} | values)
        except ContentError as error:
            self._found.append(located(error, self.document.span(*at)))
            return None

    def deck_schema(self) -> Schema:
        general = builtin_schema("deck")
        slots = {
            name: general["additionalProperties"] | ({"description": slot.description} if slot.description else {})
            for name, slot in self.slots.items()
        }
        required = ["name", *(name for name, slot in self.slots.items() if slot.size.least)]
        return general | {
            "properties": general["properties"] | slots,
            "required": required,
            "additionalProperties": False,
        }


def load_limits(files: ProjectFiles, game: Game, found: list[Diagnostic]) -> DeckLimits | None:
    read = read_game_file(files, game, "decks", found)
    return read and DeckLimits(*read, game, found)

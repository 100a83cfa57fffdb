"""Reads a game's sets: their cards, their details and their reprints."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import Struct, structs

from cardwright.compiler.mapper import IN_TURN, Mapper
from cardwright.compiler.model.card import Card, CardSet, Printing
from cardwright.compiler.model.game import Game
from cardwright.compiler.model.source import Document, Scalar, Source
from cardwright.compiler.sources.art import ArtFinder
from cardwright.compiler.sources.builtin_schemas import PRINTING_FIELDS, builtin_schema
from cardwright.compiler.sources.cards import CardReader
from cardwright.compiler.sources.documents import check_id, find_yaml, open_document, yaml_stem
from cardwright.compiler.sources.files import ProjectFiles, Reads
from cardwright.compiler.sources.game import title_of
from cardwright.compiler.sources.validation import SchemaChecker
from cardwright.core import limits
from cardwright.core.diagnostic import Diagnostic, Span, located
from cardwright.core.errors import ContentError
from cardwright.core.formats import Schema
from cardwright.core.messages import suggest

_CARDS_WORTH_SHARING = 60


class _Listed(NamedTuple):
    id: str
    path: str
    set: str
    art: ArtFinder


class _CardFile(Struct, frozen=True):
    source: Source | None
    card: Card | None
    is_valid: bool
    is_removed: bool
    found: list[Diagnostic]
    reads: Reads


class GameCards(Struct):
    """A game with its sets and cards, each in a stable order."""

    game: Game
    sets: dict[str, CardSet] = {}
    cards: dict[str, Card] = {}
    paths: dict[str, str] = {}
    """Every card file by its id, whether or not it could be read."""
    reprinted: dict[str, list[str]] = {}
    """The set files that print each card file again."""
    invalid: set[str] = set()
    """The ids of cards with a field missing or wrong. Nothing draws them."""
    removed: dict[str, str] = {}
    """The files of cards that are marked as removed, by their ids. They are in no output."""

    def renamed(self, former_id: str) -> str | None:
        """The id of the card that once had this one."""
        return next((card.id for card in self.cards.values() if former_id in card.fields.get("former_ids", ())), None)

    def hint_for(self, unknown_id: str) -> str:
        if path := self.removed.get(unknown_id):
            return f"{path} is marked as removed; take the card out of here too, or put its row back in the sheet"
        if card_id := self.renamed(unknown_id):
            return f"that card is now `{card_id}`"
        return suggest(unknown_id, self.paths, "use the name of a card's file, without .yaml")


def is_removed(document: Document) -> bool:
    """Whether the file says `cardwright: {removed: true}`, as an import writes when the card's row is deleted."""
    key, node = document.find(("cardwright", "removed"))
    return bool(key and key.text == "removed" and isinstance(node, Scalar) and node.text.lower() in ("true", "yes"))


def _count_art_as_read(card_id: str, document: Document, art: ArtFinder) -> None:
    key, node = document.find(("art", "file"))
    with suppress(ContentError):
        art.find(card_id, node.text if key and isinstance(node, Scalar) else None)


def set_schema(game: Game) -> Schema:
    schema = builtin_schema("set")
    own = {name: field for card_type in game.types.values() for name, field in card_type.fields.items()}
    changeable = {name: builtin_schema("card")[name] for name in PRINTING_FIELDS}
    changeable |= {name: {k: v for k, v in own[name].items() if k != "default"} for name in game.printing_fields}
    reprints = schema["properties"]["reprints"]
    entry = reprints["items"] | {"properties": reprints["items"]["properties"] | changeable}
    return schema | {"properties": schema["properties"] | {"reprints": reprints | {"items": entry}}}


class GameCardsReader:
    def __init__(self, files: ProjectFiles, game: Game, found: list[Diagnostic], mapper: Mapper = IN_TURN) -> None:
        self._files, self._found, self._mapper = files, found, mapper
        self._collection = GameCards(game)
        self._cards = CardReader(game)
        self._sets = SchemaChecker(set_schema(game), "set")
        self._folded_ids: dict[str, str] = {}

    def read(
        self, is_wanted: Callable[[str], bool] = lambda _: True, meanwhile: Callable[[], object] = lambda: None
    ) -> GameCards:
        """A card whose id is not wanted is listed in `paths`, and its file is not opened."""
        collection, root = self._collection, f"cards/{self._collection.game.id}"
        reprints, cards = [], list[_Listed]()
        for set_id in self._files.folders(root):
            folder = f"{root}/{set_id}"
            stems = {name: stem for name in self._files.files(folder) if (stem := yaml_stem(name)) is not None}
            if not (names := list(stems)):
                continue
            check_id(set_id, f"{folder}/{names[0]}", "set", self._found)
            if twin := next((each for each in collection.sets if each.casefold() == set_id.casefold()), None):
                message = f"the sets `{twin}` and `{set_id}` differ only in capitals"
                hint = "move their cards into one folder, or rename one of the folders"
                self._found.append(Diagnostic("duplicate-id", Span(f"{folder}/{names[0]}"), message, hint))
            art = ArtFinder(self._files, folder)
            document, entries = self._read_details(set_id, folder)
            reprints += [(set_id, document, index, entry, art) for index, entry in entries if document]
            names.sort(key=stems.__getitem__)
            cards += (_Listed(stems[name], f"{folder}/{name}", set_id, art) for name in names if stems[name] != "set")
        self._read_cards(cards, is_wanted, meanwhile)
        for reprint in reprints:
            self._add_reprint(*reprint)
        return collection

    def _read_details(self, set_id: str, folder: str) -> tuple[Document | None, list[tuple[int, dict[str, Any]]]]:
        path = find_yaml(self._files, folder, "set")
        document = open_document(self._files, path, self._found, may_be_empty=True) if path else None
        values, document, wrong = self._sets.check(document, self._found) if document else ({}, None, [])
        values = {name: value for name, value in values.items() if (name,) not in wrong}
        name, code = values.get("name", title_of(set_id)), values.get("code", set_id.upper())
        self._collection.sets[set_id] = CardSet(
            set_id, name, code, values.get("released"), values.get("description", "")
        )
        # A reprint keeps its valid fields, so that they are still checked.
        spoilt = {path[1:3] for path in wrong if path[:1] == ("reprints",)}
        return document, [
            (index, {name: value for name, value in entry.items() if (index, name) not in spoilt})
            for index, entry in enumerate(values.get("reprints", []))
            if isinstance(entry, dict) and "id" in entry and (index, "id") not in spoilt
        ]

    def _read_cards(
        self, cards: list[_Listed], is_wanted: Callable[[str], bool], meanwhile: Callable[[], object]
    ) -> None:
        wanted = [each for each in cards if is_wanted(each.id)]
        mapper = self._mapper if len(wanted) >= _CARDS_WORTH_SHARING else IN_TURN
        opened = iter(mapper.map(self._open_card, wanted, meanwhile))
        for card_id, path, _, _ in cards:
            if is_wanted(card_id):
                self._add_card(card_id, path, next(opened))
            else:
                self._collection.paths.setdefault(card_id, path)

    def _open_card(self, listed: _Listed) -> _CardFile:
        (card_id, path, set_id, art), found, card, is_valid = listed, list[Diagnostic](), None, False
        with self._files.noting_reads() as reads:
            document = open_document(self._files, path, found, most_bytes=limits.CARD_BYTES)
            was_removed = bool(document and is_removed(document))
            if document and was_removed:
                _count_art_as_read(card_id, document, art)
            elif document:
                card, is_valid = self._cards.read(card_id, set_id, document, art, found)
        return _CardFile(document.source if document else None, card, is_valid, was_removed, found, reads)

    def _add_card(self, card_id: str, path: str, opened: _CardFile) -> None:
        collection, card = self._collection, opened.card
        is_named_well = check_id(card_id, path, "card", self._found)
        self._files.add_reads(opened.reads)
        self._found += opened.found
        if opened.is_removed:
            collection.removed[card_id] = path
            return
        if other := self._folded_ids.get(card_id.casefold()):
            hint = "rename one of the files; to print one card in two sets, list it under `reprints` in set.yaml"
            span = opened.source.line_span(1) if opened.source else Span(path)
            message = f"the id `{card_id}` is already taken by {other}"
            self._found.append(Diagnostic("duplicate-id", span, message, hint, related=(other,)))
            return
        self._folded_ids[card_id.casefold()] = collection.paths[card_id] = path
        if card:
            collection.cards[card_id] = card
        if not (opened.is_valid and is_named_well):
            collection.invalid.add(card_id)

    def _add_reprint(self, set_id: str, document: Document, index: int, entry: dict[str, Any], art: ArtFinder) -> None:
        at, collection = ("reprints", index), self._collection
        changes = dict(entry)
        card_id, span = changes.pop("id"), document.span(*at, "id")
        if card_id not in collection.paths:
            hint = collection.hint_for(card_id)
            self._found.append(Diagnostic("bad-reference", span, f"no card has the id `{card_id}`", hint))
        if card_id in collection.paths:
            collection.reprinted.setdefault(collection.paths[card_id], []).append(document.source.path)
        if not (card := collection.cards.get(card_id)):
            return
        if any(printing.set == set_id for printing in card.printings):
            self._found.append(
                Diagnostic("duplicate-id", span, f"`{card_id}` is already in this set", "remove this entry")
            )
            return
        card_type = collection.game.types[card.type]
        for name in [name for name in changes if name not in card_type.schema["properties"]]:
            message = f"this {card_type.name} has no field `{name}`"
            self._found.append(Diagnostic("unknown-field", document.key_span(*at, name), message, "remove it"))
            del changes[name]
        try:
            picture = art.find(card_id, changes.get("art")) or card.printings[0].art
        except ContentError as error:
            self._found.append(located(error, document.span(*at, "art")))
            picture = None
        printing = Printing(set_id, f"{card_id}.{set_id}", changes, picture, document, at)
        collection.cards[card_id] = structs.replace(card, printings=(*card.printings, printing))

"""A Cockatrice card database with its pictures and decks, laid out as the program's data folder is."""

import re
import unicodedata
import uuid
from collections.abc import Iterable
from typing import Annotated, Any
from urllib.parse import quote

import msgspec
from lxml import etree
from msgspec import Meta, Struct

from cardwright.core.messages import series, shortened
from cardwright.core.output_files import write
from cardwright.drawing.render.image_files import FaceJob, ImageFile, write_faces
from cardwright.outputs.exports.cards import PlainCardText, creations, filled_slots
from cardwright.outputs.exports.job import ExportJob, UnsupportedGame
from cardwright.pack.cards import PackCard
from cardwright.pack.contents import Pack
from cardwright.pack.decks import PackDeck

_NOT_XML = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_DROPPED_FROM_FILE_NAMES = re.compile(r' // |[*<>:"\\?]')
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\.|$)")
_LONGEST_NAME_BYTES, _USERS_TOKENS, _MIDDLE_ROW, _MOST_LISTED = 120, "tk", 1, 10


class _Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """`data.cockatrice` in game.yaml."""

    props: dict[str, str | list[str]] = {}
    """For one of the program's properties, the field that fills it, or several that it shows as `2/3`."""
    rows: dict[str, Annotated[int, Meta(ge=0, le=3)]] = {}

    def unknown_names(self, pack: Pack) -> list[str]:
        types = pack.contents.types
        named = {field for each in self.props.values() for field in ([each] if isinstance(each, str) else each)}
        return sorted(named.difference(*(each.fields for each in types)) | (self.rows.keys() - {t.id for t in types}))


def write_cockatrice(pack: Pack, request: ExportJob) -> None:
    if not pack.contents.cards:
        raise UnsupportedGame("it has no cards.")
    database = _Database(pack, request)
    _save(database.tree(), request, f"customsets/{pack.meta.game}.xml")
    for deck in pack.contents.decks:
        _save(database.deck(deck), request, f"decks/{pack.meta.game}/{deck.id}.cod")
    write_faces(database.jobs, pack.assets, request.progress, f"{pack.meta.game}: pictures", request.ledger)


def _save(root: etree._Element, request: ExportJob, name: str) -> None:
    write(request.draft / name, etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True))


def _add(parent: etree._Element, tag: str, text: Any = None, **attributes: Any) -> etree._Element:
    given = {name: _NOT_XML.sub("", str(value)) for name, value in attributes.items() if value is not None}
    element = etree.SubElement(parent, tag, given)
    element.text = None if text is None else _NOT_XML.sub("", str(text))
    return element


def _picture_stem(name: str) -> str:
    """The file name under which the program looks for a card's picture."""
    return _DROPPED_FROM_FILE_NAMES.sub("", name).replace("/", " ")


def _before_dots(names: Iterable[str]) -> set[str]:
    """The program also files "Level 6.1.png" under "Level 6", so no card can be left with that name."""
    stems = (_folded_stem(_tidied(name)) for name in names)
    return {stem.partition(".")[0] for stem in stems if "." in stem}


def _tidied(text: str) -> str:
    text = " ".join(_NOT_XML.sub("", text).replace("|", "/").split())
    return text.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore").strip()


def _folded_stem(name: str) -> str:
    return unicodedata.normalize("NFC", _picture_stem(name)).casefold()


def _claim(text: str, key: str, taken: set[str], endings: Iterable[str] = ("",)) -> str:
    """`text`, with `key` added if that is what it takes to name files that are portable and its own."""
    text = _tidied(text)
    choice, tries = text, 0
    while True:
        stem = _folded_stem(choice)
        stems = {stem + ending.casefold() for ending in endings}
        # Linux and macOS hide a file whose name starts with a dot.
        if stem.strip(" .") and not stem.startswith(".") and not _DEVICE.match(stem) and not stems & taken:
            taken |= stems
            return choice
        tries += 1
        choice = f"{text} ({key})".strip() if tries == 1 else f"({key}) " * (tries - 1) + text


class _Database:
    def __init__(self, pack: Pack, request: ExportJob) -> None:
        self._pack, self._request, self._wording = pack, request, PlainCardText(pack)
        self.jobs: list[FaceJob] = []
        try:
            self._settings = msgspec.convert(pack.contents.data.get("cockatrice", {}), _Settings)
        except msgspec.ValidationError as error:
            raise UnsupportedGame(
                f"`data.cockatrice` in its game.yaml is wrong: {error}. docs/guides/exports.md shows it."
            ) from None
        if unknown := [f"`{shortened(name)}`" for name in self._settings.unknown_names(pack)]:
            request.notes.append(f"`data.cockatrice` names {series(unknown, 'and')}, which the game does not have.")
        suffix = request.options.name_suffix
        codes = {_USERS_TOKENS} | _before_dots(each.code or "" for each in pack.contents.sets)
        stems = _before_dots(f"{card.name} {suffix}" for card in pack.contents.cards)
        self._codes = {
            each.id: _claim(_picture_stem(each.code or each.id.upper()), each.id, codes) for each in pack.contents.sets
        }
        # The program knows a card by its name alone, and would merge two that share one.
        self._names = {
            card.id: _claim(f"{card.name} {suffix}", card.id, stems, self._endings(card))
            for card in pack.contents.cards
        }
        if renamed := [
            self._names[card.id]
            for card in pack.contents.cards
            if self._names[card.id] != f"{card.name} {suffix}".strip()
        ]:
            more = f"; and {len(renamed) - _MOST_LISTED:,} more" * (len(renamed) > _MOST_LISTED)
            listed = "; ".join(renamed[:_MOST_LISTED])
            request.notes.append(f"Renamed, so that each has a picture of its own: {listed}{more}.")
        self._creates = {
            card.id: [each for each in dict.fromkeys(creations(card.fields)) if each[0] in self._names]
            for card in pack.contents.cards
        }
        created = {made for each in self._creates.values() for made, _ in each}
        self._tokens = created & pack.barred_from_decks() if pack.contents.deck_limits else created

    def _endings(self, card: PackCard) -> list[str]:
        return ["", *(f"_{self._codes[printing.set]}" for printing in card.printings[1:])]

    def tree(self) -> etree._Element:
        root, meta = etree.Element("cockatrice_carddatabase", version="4"), self._pack.meta
        sets, cards = _add(root, "sets"), _add(root, "cards")
        for card_set in self._pack.contents.sets:
            entry = _add(sets, "set")
            _add(entry, "name", self._codes[card_set.id])
            _add(entry, "longname", f"{meta.name}: {card_set.name}")
            _add(entry, "settype", "Custom")
            if card_set.released:
                _add(entry, "releasedate", card_set.released)
            _add(entry, "priority", 10)
        for card in self._pack.contents.cards:
            self._card(_add(cards, "card"), card)
        return root

    def _card(self, entry: etree._Element, card: PackCard) -> None:
        name, game, base_url = self._names[card.id], self._pack.meta.game, self._request.options.base_url
        _add(entry, "name", name)
        _add(entry, "text", self._wording.text(card))
        properties = _add(entry, "prop")
        for tag, value in self._properties(card).items():
            _add(properties, re.sub(r"[^A-Za-z0-9_-]|^(?![A-Za-z_])", "_", tag), value)
        for printing, ending in zip(card.printings, self._endings(card), strict=True):
            face, path = printing.cardwright.face, f"pics/CUSTOM/{game}/{_picture_stem(name)}{ending}.png"
            if thumbnails := self._request.options.thumbnails:
                path = f"{thumbnails.name}/{face}.webp"
            else:
                self.jobs.append(FaceJob(self._pack.faces[face], (ImageFile(str(self._request.draft / path), "png"),)))
            identity = uuid.uuid5(uuid.NAMESPACE_URL, f"cardwright:{game}/{face}")
            about = {"num": printing.number, "rarity": card.as_printed(printing).get("rarity"), "uuid": identity}
            _add(entry, "set", self._codes[printing.set], **about, picurl=base_url + quote(path) if base_url else None)
        for made, amount in self._creates[card.id]:
            _add(entry, "related", self._names[made], count="x" if amount is None else amount)
        if card.id in self._tokens:
            _add(entry, "token", 1)  # The program reads `true` as false.
        _add(entry, "tablerow", self._settings.rows.get(card.type, _MIDDLE_ROW))

    def _properties(self, card: PackCard) -> dict[str, str]:
        stats, type_name = self._wording.stats(card), self._wording.types[card.type].name
        properties = stats | {"type": type_name, "maintype": type_name}
        for tag, named in self._settings.props.items():
            fields = [named] if isinstance(named, str) else named
            if any(field in stats for field in fields):
                properties[tag] = "/".join(stats.get(field, "0") for field in fields)
        return properties

    def deck(self, deck: PackDeck) -> etree._Element:
        """The largest slot is the main deck, and the others go to the sideboard."""
        root = etree.Element("cockatrice_deck", version="1")
        _add(root, "deckname", deck.name)
        _add(root, "comments", deck.description or "")
        slots = list(filled_slots(self._pack, deck).values())
        created = {made: 1 for slot in slots for card in slot for made, _ in self._creates[card]}
        for zone_name, held in (("main", slots[:1]), ("side", slots[1:]), ("tokens", [created])):
            if any(held):
                zone = _add(root, "zone", name=zone_name)
                for card, copies in (pair for slot in held for pair in slot.items()):
                    _add(zone, "card", number=copies, name=self._names[card])
        return root

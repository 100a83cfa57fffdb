"""Turns a game and its faces into a Pack."""

import posixpath
from typing import Any

from msgspec import json, structs

from cardwright.compiler.assembly.boards import pack_boards
from cardwright.compiler.assembly.decks import packed_decks, packed_limits
from cardwright.compiler.assembly.rulebook import pack_rulebook
from cardwright.compiler.assembly.scenarios import pack_scenarios
from cardwright.compiler.faces.fonts import needed_families
from cardwright.compiler.faces.game_faces import GameFaces
from cardwright.compiler.faces.other_sides import cards_that_are_only_backs
from cardwright.compiler.faces.styles.templates import draws_icons
from cardwright.compiler.icons.library import CREDIT
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.message import Translated
from cardwright.compiler.sources.art import focus_of
from cardwright.compiler.sources.builtin_schemas import PRINTING_FIELDS
from cardwright.compiler.text.card_text import ParsedCard
from cardwright.compiler.text.keywords import KeywordUse
from cardwright.compiler.text.markup import former_text
from cardwright.compiler.text.phrasebook.schema import TEXT_OP
from cardwright.core.formats import FORMAT
from cardwright.core.rich_text import RichText, Run
from cardwright.drawing.face import Face
from cardwright.pack.cards import PackCard
from cardwright.pack.common import Images, Words
from cardwright.pack.contents import Contents, Pack
from cardwright.pack.definition import Meta, Origin, PackBack, PackIcon, PackKeyword, PackSet, PackType, PhraseSlot
from cardwright.pack.json_form import from_json, to_json
from cardwright.pack.private_fields import without_private_fields


def assemble(loaded: LoadedGame, faces: GameFaces, only_set: str | None = None, *, private: bool = False) -> Pack:
    """With `private`, it keeps the fields that are never published, for the designers' own spreadsheet."""
    game, values = loaded.game, _Values(loaded, faces)
    cards = tuple(filter(None, (values.card(parsed, only_set) for parsed in loaded.parsed_cards.values())))
    back_ids: dict[Face, str] = {}
    for type_id, face in faces.backs.items():
        back_ids.setdefault(face, type_id)
    backs = {type_id: back_ids[face] for type_id, face in faces.backs.items()}
    all_backs = {name: face for face, name in back_ids.items()}
    all_backs |= {_own_back(name): face for name, face in faces.other_sides.items()}
    about = (game.name, game.version, game.description, game.language, game.license, game.credit)
    icons = game.icons | loaded.lexicon.used_icons
    uses_library = any(each.design for each in icons.values()) or any(map(draws_icons, game.types.values()))
    origins = tuple(Origin(**each) for each in (*game.origins, *([CREDIT] if uses_library else [])))
    contents = Contents(
        meta=Meta(FORMAT, game.id, *about, origins, game.banned, only_set, game.playing_time, loaded.translated_from),
        sets=tuple(
            PackSet(**structs.asdict(each)) for each in loaded.collection.sets.values() if only_set in (None, each.id)
        ),
        types=tuple(
            PackType(each.id, each.name, each.description, each.size, each.fields, backs.get(each.id))
            for each in game.types.values()
        ),
        vocabularies=game.vocabularies,
        keywords=tuple(
            PackKeyword(each.id, each.name, values.text(loaded.reminders[each.id]), each.parameter)
            for each in game.keywords.values()
        ),
        icons=tuple(
            PackIcon(name, icons[name].text, f"icons/{name}{asset.suffix}") for name, asset in faces.icons.items()
        ),
        backs=tuple(PackBack(name, Images.of(f"backs/{name}")) for name in all_backs),
        cards=cards,
        ops=(loaded.text_parser.phrasebook.ops if loaded.text_parser.phrasebook else {}) | {"text": TEXT_OP},
        deck_limits=packed_limits(loaded.game_decks.limits, loaded.facts),
        markers=tuple(faces.pieces.markers),
        # These draw on the whole game, so a pack of one set has none.
        boards=() if only_set else pack_boards(loaded.boards_and_scenarios),
        scenarios=() if only_set else pack_scenarios(loaded.boards_and_scenarios, values.text),
        decks=() if only_set else packed_decks(loaded.game_decks),
        rulebook=() if only_set else pack_rulebook(loaded, faces.figures, values.text),
        tiles=() if only_set else tuple(faces.pieces.tiles),
        tokens=() if only_set else tuple(faces.pieces.tokens),
        dice=() if only_set else tuple(faces.pieces.dice),
        data=game.data,
        phrasebook={
            name: PhraseSlot(slot.about, tuple(phrase.pattern for phrase in slot.phrases))
            for name, slot in (loaded.text_parser.phrasebook.slots if loaded.text_parser.phrasebook else {}).items()
        },
        words=loaded.own_words,
        printing=loaded.print_notes.values if loaded.print_notes else {},
    )
    drawn = faces.pieces.faces | faces.figures.pictures
    pieces = {name: drawn[name] for name in contents.sides()}
    used = {key for face in (*faces.cards.values(), *all_backs.values(), *pieces.values()) for key in face.asset_keys()}
    families = needed_families(faces.families, faces.assets, json.encode(contents).decode())
    used |= {key for family in families.values() for key in structs.astuple(family)}
    used |= {asset.key for asset in faces.icons.values()}
    pack = Pack(
        contents,
        faces=faces.cards,
        backs=all_backs,
        assets={key: faces.assets[key] for key in sorted(used)},
        families=families,
        icons={name: asset.key for name, asset in faces.icons.items()},
        markup=values.markup,
        pieces=pieces,
        safe_zone=float(game.safe_zone),
    )
    return pack if private else without_private_fields(pack)


def _own_back(face: str) -> str:
    """No type's id has a dot, so this is never the id of a shared back."""
    return f"{face}.back"


class _Values:
    """Turns understood fields into JSON."""

    def __init__(self, loaded: LoadedGame, faces: GameFaces) -> None:
        self._game, self._two_sided = loaded.game, faces.other_sides
        self._lexicon = loaded.lexicon
        self._only_backs = cards_that_are_only_backs(loaded)
        self.markup: dict[str, tuple[Run, ...]] = {}

    def card(self, parsed: ParsedCard, only_set: str | None) -> PackCard | None:
        card, game = parsed.card, self._game
        if only_set not in (None, *(printing.set for printing in card.printings)):
            return None
        rules = {id(passage.text) for passage in parsed.passages if passage.is_rules}
        versions, printings = [], []
        for erratum in card.fields.get("errata", ()):
            for text in (erratum[name] for name in ("was", "note") if name in erratum):
                self._remember(former_text(text, self._lexicon, card.name))
        for printing, values in zip(card.printings, parsed.values, strict=True):
            fields = {
                name: self._json(values[name], rules)
                for name in game.types[card.type].schema["properties"]
                if name in values
            }
            fields.pop("art", None)
            if printing.art:
                fields["art"] = posixpath.basename(printing.art.path)
            if card.id in self._only_backs:
                fields.setdefault("copies", 0)
            defaults = {"artist": game.artist if printing.art else "", "license": game.license, "copies": 1}
            fields |= {name: value for name, value in defaults.items() if value and name not in fields}
            versions.append(fields)
            if only_set in (None, printing.set):
                own = {name: fields[name] for name in (*PRINTING_FIELDS, *game.printing_fields) if name in fields}
                images = structs.asdict(Images.of(printing.face))
                added: dict[str, Any] = {"face": printing.face, "images": images}
                focus = printing.art and printing.art.focus(focus_of(game.types[card.type].look.focus))
                if focus and focus != focus_of(game.types[card.type].look.focus):
                    added["focus"] = list(focus)
                if printing.art and printing.art.zoom != 1:
                    added["zoom"] = printing.art.zoom
                if printing.face in self._two_sided:
                    added["back"] = _own_back(printing.face)
                printings.append({"set": printing.set, **own, "cardwright": added})
        extra = {**printings[0]["cardwright"], "banned": card.id in game.banned, "path": card.document.source.path}
        return from_json(
            PackCard, {"id": card.id, "set": card.set, **versions[0], "printings": printings, "cardwright": extra}
        )

    def text(self, text: RichText) -> Words:
        self._remember(text)
        return Words(text.markup, text.plain)

    def _remember(self, text: RichText) -> None:
        self.markup.setdefault(text.markup, text.runs)

    def _json(self, value: Any, rules: set[int]) -> Any:
        if isinstance(value, RichText) and id(value) in rules:
            references = list(dict.fromkeys(run.target for run in value.runs if run.kind == "reference"))
            return (
                to_json(self.text(value))
                | {"effects": list(value.effects)}
                | ({"references": references} if references else {})
            )
        if isinstance(value, RichText):
            self._remember(value)
            return value.markup
        if isinstance(value, KeywordUse):
            return {"id": value.keyword.id, "value": value.value}
        if isinstance(value, list):
            return [self._json(item, rules) for item in value]
        if isinstance(value, dict):
            fields = {name: self._json(item, rules) for name, item in value.items()}
            # An ability is its text, with its trigger or name added.
            return fields | fields["text"] if id(value.get("text")) in rules else fields
        return str(value) if isinstance(value, Translated) else value

"""Reads games/<game>/game.yaml."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any

from cardwright.compiler.model.game import DEFAULT_BACK, DEFAULT_FRAME, POINTS, CardType, Game, Keyword, OtherSide
from cardwright.compiler.model.source import Document, KeyPath, Scalar
from cardwright.compiler.sources.builtin_schemas import RESERVED_FIELDS, builtin_schema
from cardwright.compiler.sources.documents import check_id, find_yaml, open_document
from cardwright.compiler.sources.fields import FieldExpander
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.look import LookReader, merged_look
from cardwright.compiler.sources.validation import SchemaChecker
from cardwright.core.diagnostic import Diagnostic, Span, has_errors
from cardwright.core.formats import FORMAT, Schema
from cardwright.core.messages import suggest
from cardwright.drawing.face import Pt, Size

_POKER = {"width": "2.5in", "height": "3.5in", "bleed": "0.125in", "corner": "0.125in"}
_SMALLEST_SIDE, _LARGEST_SIDE = 18, 24 * 72


def load_game(files: ProjectFiles, game_id: str, found: list[Diagnostic]) -> Game | None:
    """The game, or None after reporting why its cards cannot be checked."""
    folder = f"games/{game_id}"
    if not (path := find_yaml(files, folder, "game")):
        hint = "add one (docs/guides/games.md shows how), or move the folder out of games/"
        found.append(Diagnostic("missing-file", Span(f"{folder}/game.yaml"), f"`{folder}` has no game.yaml", hint))
        return None
    if not check_id(game_id, path, "game", found) or not (document := open_document(files, path, found)):
        return None
    stated = document.find(("format",))[1]
    if isinstance(stated, Scalar) and stated.text.isdecimal() and float(stated.text) > FORMAT:
        message = f"this game is in format {stated.text}, and this Cardwright reads formats up to {FORMAT}"
        found.append(Diagnostic("newer-format", document.span("format"), message, "upgrade Cardwright"))
        return None
    values, document, wrong = SchemaChecker(builtin_schema("game"), "game").check(document, found)
    if wrong:
        return None
    mistakes: list[Diagnostic] = []
    game = _GameBuilder(game_id, values, document, mistakes).build(files.root)
    found += mistakes
    return None if has_errors(mistakes) else game


def read_game_file(
    files: ProjectFiles, game: Game, stem: str, found: list[Diagnostic], *, may_be_list: bool = False
) -> tuple[dict[str, Any], Document] | None:
    """The values of one of a game's optional files; None if it is absent, or after reporting its mistakes."""
    path = find_yaml(files, game.folder, stem)
    if not path or not (document := open_document(files, path, found, may_be_list=may_be_list)):
        return None
    values, document, wrong = SchemaChecker(builtin_schema(stem), "file").check(document, found)
    return None if wrong else (values, document)


def unknown_names(
    document: Document, path: KeyPath, names: Iterable[str], known: Collection[str], kind: str
) -> Iterator[Diagnostic]:
    """Reports the items of a list that name a field or type which the game lacks."""
    for index, name in enumerate(names):
        if name not in known:
            hint = suggest(name, sorted(known), f"declare it under `{kind}s` in game.yaml")
            yield Diagnostic("bad-definition", document.span(*path, index), f"the game has no {kind} `{name}`", hint)


def _points(length: str) -> Pt:
    return round(float(length[:-2]) * POINTS[length[-2:]], 3)


def is_inferred(game: Game) -> bool:
    """Whether the definition follows a spreadsheet, so that an import may add to it."""
    stated = game.document.find(("inferred",))[1]
    return isinstance(stated, Scalar) and stated.text.lower() in ("true", "yes", "on")


def title_of(identifier: str) -> str:
    return re.sub(r"[-_]", " ", identifier[:1].upper() + identifier[1:])


class _GameBuilder:
    def __init__(self, game_id: str, values: dict[str, Any], document: Document, found: list[Diagnostic]) -> None:
        self._id, self._values, self._document, self._found = game_id, values, document, found
        self._vocabularies = {
            name: entries if isinstance(entries, dict) else {entry: {"name": title_of(entry)} for entry in entries}
            for name, entries in values["vocabularies"].items()
        }
        self._expander = FieldExpander(document, values["fields"], self._vocabularies, found)
        self._looks = LookReader(document, found)

    def build(self, root: Path) -> Game:
        values = self._values
        self._check_field_names(values["fields"], ("fields",))
        for name in values["fields"]:
            self._expander.shared(name)
        types = {name: self._card_type(name, entry) for name, entry in values["types"].items()}
        own_fields = {name for card_type in types.values() for name in card_type.fields}
        self._check_known(values["printing_fields"], own_fields, ("printing_fields",), "field")
        for listing in ("unprinted", "published"):
            self._check_known(values[listing], {*own_fields, *values["fields"]}, (listing,), "field")
        self._looks.check(values["look"], ("look",), own_fields, values["icons"])
        typed_zone = self._document.find(("safe_zone",))[0] and values["safe_zone"]
        copied = (
            "name",
            "version",
            "description",
            "language",
            "license",
            "artist",
            "credit",
            "playing_time",
            "fonts",
            "languages",
            "data",
        )
        return Game(
            id=self._id,
            root=root,
            document=self._document,
            origins=tuple(values["origins"]),
            size=self._size({}, ("card",)),
            min_text_size=max(1, _points(values["min_text_size"])),
            safe_zone=_points(values["safe_zone"]),
            icons={name: self._looks.icon(name, entry) for name, entry in values["icons"].items()},
            vocabularies=self._vocabularies,
            keywords={name: self._keyword(name, entry) for name, entry in values["keywords"].items()},
            types=types,
            printing_fields=tuple(values["printing_fields"]),
            banned=tuple(values["banned"]),
            look=merged_look(values["look"], {}),
            has_look=any(each["look"] for each in (values, *values["types"].values())),
            unit=(typed_zone or values["card"].get("width", "in"))[-2:],
            **{name: values[name] for name in copied},
        )

    def _check_known(self, names: list[str], known: Collection[str], path: KeyPath, kind: str) -> None:
        self._found += unknown_names(self._document, path, names, known, kind)

    def _check_field_names(self, fields: dict[str, Schema], path: KeyPath) -> None:
        for name in fields:
            if name in RESERVED_FIELDS or name in builtin_schema("card"):
                message = f"`{name}` is one of Cardwright's own fields"
                span = self._document.key_span(*path, name)
                self._found.append(Diagnostic("bad-definition", span, message, "give the game's field another name"))

    def _size(self, own: dict[str, str], path: KeyPath) -> Size:
        size = Size(**{name: _points(length) for name, length in (_POKER | self._values["card"] | own).items()})
        sides = (size.width, size.height)
        if min(sides) < _SMALLEST_SIDE or max(sides) > _LARGEST_SIDE or size.bleed > 72:
            message = "a card's sides must be from 0.25in to 24in, and its bleed at most 1in"
            span = self._document.span(*(path if own else ("card",)))
            self._found.append(Diagnostic("bad-definition", span, message, "check the numbers and their units"))
        return size

    def _keyword(self, name: str, entry: dict[str, Any]) -> Keyword:
        path = ("keywords", name)
        self._check_known(entry.get("types", []), self._values["types"], (*path, "types"), "type")
        parameter = self._expander.field(entry["parameter"], (*path, "parameter")) if "parameter" in entry else None
        types = tuple(entry["types"]) if "types" in entry else None
        required = parameter is not None and entry["parameter_required"]
        return Keyword(name, entry["name"], entry["reminder"], parameter, required, tuple(entry["forms"]), types)

    def _card_type(self, name: str, entry: dict[str, Any]) -> CardType:
        path, shared, builtin = ("types", name), self._values["fields"], builtin_schema("card")
        self._check_field_names(entry["fields"], (*path, "fields"))
        for listing in ("required", "optional"):
            self._check_known(entry[listing], {*shared, *entry["fields"], *builtin}, (*path, listing), "field")
        fields = {
            each: self._expander.shared(each) for each in (*entry["required"], *entry["optional"]) if each in shared
        }
        fields |= {each: self._expander.field(own, (*path, "fields", each)) for each, own in entry["fields"].items()}
        fields |= {each: fields[each] | {"printed": False} for each in self._values["unprinted"] if each in fields}
        fields |= {each: fields[each] | {"published": True} for each in self._values["published"] if each in fields}
        title = entry.get("name", title_of(name))
        own_type = builtin["type"] | {"enum": [name], "enumNames": [title]}
        schema = {
            "type": "object",
            "additionalProperties": False,
            "required": list(dict.fromkeys(["name", "type", *entry["required"]])),
            "properties": {"name": builtin["name"], "type": own_type} | fields | builtin | {"type": own_type},
        }
        size = self._size(entry["size"], (*path, "size"))
        back = entry.get("back", None if "frame" in entry else DEFAULT_BACK + name)
        pictures = (entry.get("frame", DEFAULT_FRAME + name), back, entry.get("placeholder"))
        self._looks.check(entry["look"], (*path, "look"), fields, self._values["icons"])
        look, other_side = merged_look(self._values["look"], entry["look"]), OtherSide(**entry["other_side"])
        if other_side.card and fields.get(other_side.card, {}).get("format") != "card-id":
            message = f"this type has no field `{other_side.card}` that names a card"
            hint = f"give it the field `{other_side.card}: {{format: card-id}}`"
            self._found.append(Diagnostic("bad-definition", self._document.span(*path, "other_side"), message, hint))
        return CardType(name, title, entry["description"], size, *pictures, fields, schema, look, other_side)

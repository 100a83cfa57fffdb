"""What happened to everything but the cards: keywords, decks, scenarios, boards, the rulebook and the definition."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from msgspec import structs

from cardwright.core.errors import CardwrightError
from cardwright.outputs.compare.changes import Change, FaceChange, FaceImage, FieldChange, Status
from cardwright.outputs.compare.fields import FieldComparer, label_of
from cardwright.outputs.compare.version_index import Json, VersionIndex, look_alike
from cardwright.outputs.figures.maps import board_map, scenario_map

_DEFINITION = {
    "meta": "About the game",
    "sets": "Sets",
    "types": "Card types",
    "vocabularies": "Vocabularies",
    "icons": "Icons",
    "deck_limits": "Deck limits",
    "data": "Data",
    "phrasebook": "House wording",
    "ops": "Effects",
    "dice": "Dice",
    "printing": "Printing",
}
_LISTED = {"keyword": "Keywords", "deck": "Decks", "scenario": "Scenarios", "board": "Boards"}


class PartComparer:
    def __init__(self, base: VersionIndex, head: VersionIndex, new_ids: Mapping[str, str]) -> None:
        self._base, self._head, self._new_ids = base, head, new_ids
        self._names = {name: card.name for side in (base, head) for name, card in side.cards.items()}
        self._kept = {new_ids.get(name, name) for name in base.cards} & head.cards.keys()
        self._plain = FieldComparer({}, {})

    def parts(self) -> dict[str, tuple[Change, ...]]:
        found = {heading: tuple(self._listed(kind)) for kind, heading in _LISTED.items()}
        if self._base.pack and self._head.pack:
            found |= {"Rulebook": tuple(self._rulebook()), "The game's definition": tuple(self._definition())}
        return {heading: changes for heading, changes in found.items() if changes}

    def _listed(self, kind: str) -> Iterator[Change]:
        was, now = self._base.by_id(f"{kind}s"), self._head.by_id(f"{kind}s")
        for name in {**now, **was}:
            old, new = was.get(name), now.get(name)
            if old == new or (kind, name) in self._head.unread:
                continue
            status: Status = "changed" if old and new else "removed" if old else "added"
            fields = self._fields(kind, old, new) if new else ()
            if status != "changed" or fields:
                status = "mended" if (kind, name) in self._base.unread else status
                pictures = self._maps(kind, old, new) if kind in ("scenario", "board") and new else ()
                yield Change(name, (new or was[name]).get("name", name), status, fields=fields, pictures=pictures)

    def _fields(self, kind: str, old: Json | None, new: Json) -> tuple[FieldChange, ...]:
        if kind == "keyword":
            return self._plain.changes(_without(old, "id"), _without(new, "id", *([] if old else ["name"])))
        if kind == "deck":
            return self._plain.changes(self._deck(self._base, old), self._deck(self._head, new))
        if not old:
            return self._plain.changes(
                {}, {key: new.get(key) for key in ("description", "briefing", "goals", "players")}
            )
        if kind == "board":
            # A layout repeats every square of its tiles, and the maps show those better than words.
            fields = self._plain.changes(*(_without(each, "path", "tiles", "layouts") for each in (old, new)))
            return fields + tuple(_changed_ids(old, new, "tiles")) + tuple(_changed_ids(old, new, "layouts"))
        changes = self._plain.changes(*(self._stated(_without(each, "path")) for each in (old, new)))
        # A variant repeats its whole scenario.
        own = {(each.before, each.after) for each in changes if not each.label.startswith("Variants")}
        return tuple(
            each for each in changes if not each.label.startswith("Variants") or (each.before, each.after) not in own
        )

    def _deck(self, side: VersionIndex, deck: Json | None) -> Json:
        def named(card: str) -> str:
            return str(self._names.get(self._new_ids.get(card, card), card))

        fields = _without(deck, "id")
        for slot in (side.json.get("deck_limits") or {}).get("slots", ()):
            cards = fields.pop(slot, None)
            if isinstance(cards, dict):
                fields |= {f"{label_of(slot)} › {named(card)}": copies for card, copies in cards.items()}
            elif cards:
                fields[slot] = list(map(named, [cards] if isinstance(cards, str) else cards))
        return fields

    def _stated(self, value: Any, key: str = "") -> Any:
        """A scenario without what follows from its cards: which are new or gone, and each op's copy of its role's."""
        if isinstance(value, dict) and key == "starts":
            return {card: value[name] for name in value if (card := self._new_ids.get(name, name)) in self._kept}
        if isinstance(value, dict):
            stated = (name for name in value if name != "cards" or "role" not in value)
            return {name: self._stated(value[name], name) for name in stated}
        if isinstance(value, list) and key == "cards":
            return sorted({self._new_ids.get(card, card) for card in value} & self._kept)
        if isinstance(value, list):
            return [self._stated(item) for item in value]
        return self._new_ids.get(value, value) if key == "card" and isinstance(value, str) else value

    def _maps(self, kind: str, old: Json | None, new: Json) -> tuple[FaceChange, ...]:
        before, after = _map(self._base, kind, old), _map(self._head, kind, new)
        if not after or (before and look_alike(before.face, after.face)):
            return ()
        return (FaceChange(new["name"], before, after),)

    def _rulebook(self) -> Iterator[Change]:
        was, now = (_sections(side.json["rulebook"]) for side in (self._base, self._head))
        for name in {**now, **was}:
            old, new = was.get(name), now.get(name)
            if old != new:
                fields = tuple(structs.replace(each, label="") for each in self._plain.changes(old or [], new or []))
                status: Status = "added" if old is None else "removed" if new is None else "changed"
                if fields or status != "changed":
                    yield Change("", name, status, fields=fields)

    def _definition(self) -> Iterator[Change]:
        for key, name in _DEFINITION.items():
            was, now = (_stated_part(key, side.json[key]) for side in (self._base, self._head))
            if fields := self._plain.changes(was, now):
                yield Change("", name, "changed", fields=fields)


def _without(value: Json | None, *keys: str) -> Json:
    return {key: item for key, item in (value or {}).items() if key not in keys}


def _stated_part(key: str, value: Any) -> Any:
    """Without what is reported with the cards."""
    if key == "deck_limits" and value:
        slots = {name: _without(slot, "exceptions") for name, slot in value["slots"].items()}
        return {"slots": slots, "limits": [_without(limit, "ids") for limit in value["limits"]]}
    return _without(value, "banned", "only_set") if key == "meta" else value


def _changed_ids(old: Json, new: Json, key: str) -> Iterator[FieldChange]:
    was, now = ({each["id"]: each for each in board[key]} for board in (old, new))
    for name in {**now, **was}:
        if was.get(name) != now.get(name):
            said = "added" if name not in was else "changed" if name in now else "removed"
            yield FieldChange(f"{label_of(key)} › {name}", "", said)


def _map(side: VersionIndex, kind: str, thing: Json | None) -> FaceImage | None:
    if side.pack and thing and (kind == "board" or thing.get("board")):
        # Where the pack has errors, the board may be missing; the errors say why.
        with suppress(CardwrightError):
            contents = side.pack.contents
            if kind == "board":
                drawn = board_map(side.pack, next(each for each in contents.boards if each.id == thing["id"]))
            else:
                drawn = scenario_map(side.pack, next(each for each in contents.scenarios if each.id == thing["id"]))
            return FaceImage(drawn, drawn.assets)
    return None


def _sections(blocks: list[Json]) -> dict[str, list[Json]]:
    """The paragraphs, items and rows under each heading. The glossary is left to the keywords."""
    sections: dict[str, list[Json]] = {}
    heading = "Opening"
    for block in blocks:
        heading = block["plain"] if block["type"] == "heading" else heading
        sections.setdefault(heading, []).extend(
            {"text": text, "plain": plain}
            for text, plain in zip(_lines(block, "text"), _lines(block, "plain"), strict=True)
        )
    return sections


def _lines(block: Json, form: str) -> Iterator[str]:
    if block["type"] == "paragraph":
        yield block[form]
    yield from (each[form] for each in (block.get("title"), *block.get("items", ())) if each)
    for row in (block["header"], *block["rows"]) if block["type"] == "table" else ():
        yield " | ".join(cell[form] for cell in row)
    for inner in block.get("blocks", ()):
        yield from _lines(inner, form)

"""What happened to each card."""

from collections.abc import Iterator
from typing import Any

from cardwright.drawing.face import Face, Layer
from cardwright.outputs.compare.changes import Change, FaceChange, FieldChange, Status
from cardwright.outputs.compare.fields import FieldComparer
from cardwright.outputs.compare.stat_ranks import Peers
from cardwright.outputs.compare.version_index import VersionIndex, look_alike
from cardwright.outputs.figures.chart_fields import mappings_in
from cardwright.pack.cards import PackCard
from cardwright.pack.json_form import to_json

_SAID_IN_HEADING = {"name", "type", "set"}


class CardComparer:
    def __init__(self, base: VersionIndex, head: VersionIndex) -> None:
        self._base, self._head, self._peers = base, head, Peers(head)
        keywords = {name: each["name"] for side in (base, head) for name, each in side.by_id("keywords").items()}
        self._sets = {name: each["name"] for side in (base, head) for name, each in side.by_id("sets").items()}
        self._types = base.types | head.types
        self._differs = {
            name: FieldComparer({field: schema.get("title", "") for field, schema in each.fields.items()}, keywords)
            for name, each in self._types.items()
        }

    def change(self, old: PackCard | None, new: PackCard | None) -> Change | None:
        """None if the card itself is as it was, whatever became of its frame and keywords."""
        card = new or old
        assert card
        if old and new and old == new and not self._has_new_art(old, new):
            return None
        was, now = _own_fields(old), _own_fields(new)
        status: Status
        if old and new:
            status = "changed" if (old.id, old.name) == (new.id, new.name) else "renamed"
        else:
            status = "removed" if old else "mended" if ("card", card.id) in self._base.unread else "added"
            was, now = (_without_routine(each) for each in (was, now))
        fields = self._differs[card.type].changes(was, now)
        if old and new and old.art == new.art and self._has_new_art(old, new):
            fields += (FieldChange("Art", "", "a different picture"),)
        if old and new and not fields:
            return None
        peers, standings = self._peers.of(new, old) if new else ("", ())
        about = f"{self._types[card.type].name}, {self._sets.get(card.set, card.set)}"
        notes, pictures = tuple(self._unknown_sentences(old, new)), tuple(self.pictures(old, new))
        return Change(card.id, card.name, status, about, fields, notes, pictures, peers, standings)

    def pictures(self, old: PackCard | None, new: PackCard | None) -> Iterator[FaceChange]:
        """The faces that differ. One that could not be drawn on one side is not known to."""
        for card_set, before, after in self._faces(old, new):
            card = new or old
            assert card
            label = card.name if card_set == card.set else f"{card.name}, {self._sets.get(card_set, card_set)}"
            if not (before and after and look_alike(before, after)):
                yield FaceChange(label, self._base.picture(before), self._head.picture(after))

    def _faces(self, old: PackCard | None, new: PackCard | None) -> Iterator[tuple[str, Face | None, Face | None]]:
        was, now = self._base.faces(old), self._head.faces(new)
        if old and new and old.set not in now:
            was[new.set] = was.pop(old.set, None)
        for card_set in {**now, **was}:
            if was.get(card_set) or now.get(card_set):
                yield card_set, was.get(card_set), now.get(card_set)

    def _has_new_art(self, old: PackCard, new: PackCard) -> bool:
        faces = self._faces(old, new) if any(each.art for each in new.printings) else ()
        arts = ((_art(before), _art(after)) for _, before, after in faces if before and after)
        return any(was and now and was != now for was, now in arts)

    def _unknown_sentences(self, old: PackCard | None, new: PackCard | None) -> Iterator[str]:
        if self._head.json.get("phrasebook"):
            known = set(_unparsed(old))
            for text in _unparsed(new):
                if text not in known:
                    yield f"Not house wording, so no engine can play it: “{text}”"


def _own_fields(card: PackCard | None) -> dict[str, Any]:
    if not card:
        return {}
    fields = {key: _as_written(value) for key, value in to_json(card).items() if key not in ("printings", "cardwright")}
    for printing in card.printings:
        if printing.set != card.set:
            fields[f"reprint in {printing.set}"] = to_json(printing)
    return fields | ({"banned": True} if card.cardwright.banned else {})


def _as_written(value: Any) -> Any:
    """Effects follow from the phrasebook too, so a change in them alone is no edit of the card."""
    if isinstance(value, dict):
        return {key: _as_written(item) for key, item in value.items() if key != "effects" or "plain" not in value}
    return list(map(_as_written, value)) if isinstance(value, list) else value


def _without_routine(fields: dict[str, Any]) -> dict[str, Any]:
    said = {"id", *_SAID_IN_HEADING, *(["copies"] if fields.get("copies") == 1 else [])}
    return {key: value for key, value in fields.items() if key not in said}


def _art(face: Face) -> set[str]:
    return {mark.asset for mark in face.marks if isinstance(mark, Layer) and mark.role == "art"}


def _unparsed(card: PackCard | None) -> list[str]:
    return [str(each.get("text", "")) for each in mappings_in(card) if each.get("op") == "text"]

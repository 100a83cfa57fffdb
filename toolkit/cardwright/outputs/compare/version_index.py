"""One side of a comparison, indexed."""

from typing import Any

from msgspec import json

from cardwright.drawing.face import Face
from cardwright.outputs.compare.changes import FaceImage, GameVersion
from cardwright.outputs.figures.chart_fields import cards_named_in, mappings_in
from cardwright.pack.cards import PackCard
from cardwright.pack.decks import PackDeck
from cardwright.pack.json_form import decode_contents, encode_contents, from_json

Json = dict[str, Any]


class VersionIndex:
    def __init__(self, game_version: GameVersion | None) -> None:
        """Without a version it is empty, like the base of a new game."""
        self.pack = game_version.pack if game_version else None
        self.unread = game_version.unread if game_version else frozenset()
        # Through JSON, so that a pack in memory and the same pack from disk are equal.
        encoded = encode_contents(self.pack.contents) if self.pack else b"{}"
        self.json: Json = json.decode(encoded)
        """For the parts that are compared key by key."""
        contents = decode_contents(encoded) if self.pack else None
        self.cards = {card.id: card for card in contents.cards} if contents else {}
        self.types = {each.id: each for each in contents.types} if contents else {}

    def by_id(self, key: str) -> dict[str, Json]:
        return {each["id"]: each for each in self.json.get(key, ())}

    def picture(self, face: Face | None) -> FaceImage | None:
        return FaceImage(face, self.pack.assets) if face and self.pack else None

    def faces(self, card: PackCard | None) -> dict[str, Face | None]:
        """By set. A face is missing if a mistake kept it from being drawn."""
        faces = self.pack.faces if self.pack else {}
        return {each.set: faces.get(each.cardwright.face) for each in card.printings} if card else {}

    def keywords_in(self, value: Any) -> set[str]:
        """Both those that it has and those that its text mentions."""
        markup, found = self.pack.markup if self.pack else {}, set()
        for each in mappings_in(value):
            if each.keys() == {"id", "value"}:
                found.add(each["id"])
            elif isinstance(each.get("text"), str):
                found |= {run.target for run in markup.get(each["text"], ()) if run.kind == "keyword"}
        return found

    def cards_named_in(self, value: Any) -> set[str]:
        return cards_named_in(value) & self.cards.keys()

    def cards_in_deck(self, deck: Json) -> set[str]:
        return set(self.pack.deck_counts(from_json(PackDeck, deck))) if self.pack and deck else set()

    def cards_in_play(self) -> set[str]:
        """Those that a deck or a scenario holds, and those that these name, since they may bring them in."""
        found = self.cards_named_in(self.json["scenarios"]).union(*map(self.cards_in_deck, self.json["decks"]))
        fresh = found & self.cards.keys()
        while fresh := self.cards_named_in([self.cards[name].fields for name in fresh]) - found:
            found |= fresh
        return found


def look_alike(one: Face, other: Face) -> bool:
    return (one.width, one.height, one.corner, one.marks) == (other.width, other.height, other.corner, other.marks)

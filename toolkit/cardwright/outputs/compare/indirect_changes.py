"""How far a change reaches: to cards that were not edited, and from there to decks and scenarios."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal

from cardwright.outputs.compare.changes import AffectedItem, Change, FaceChange, FaceImage, IndirectChange
from cardwright.outputs.compare.version_index import Json, VersionIndex, look_alike
from cardwright.outputs.figures.chart_fields import cards_named_in, mappings_in
from cardwright.pack.cards import PackCard

REDRAWN = "Drawn differently, by a change to a frame, an icon, a font or shared text"
REREAD = "The same words give an engine different effects"
_KINDS: tuple[Literal["deck", "scenario"], ...] = ("deck", "scenario")


class ChangeCauses:
    """Each cause, with the ids of the cards that it touches."""

    def __init__(
        self, base: VersionIndex, head: VersionIndex, edited: Iterable[Change], keywords: Iterable[Change]
    ) -> None:
        self._base, self._head = base, head
        self._names = {name: card.name for side in (base, head) for name, card in side.cards.items()}
        self._edited = {card.id: card for card in edited}
        self._keywords = {each.id: each.name for each in keywords if each.status == "changed"}
        self._by_card = defaultdict[str, list[str]](list)

    def consider(self, card: PackCard, pictures: Sequence[FaceChange]) -> None:
        """For a card that was not edited."""
        causes, is_misread = self._by_keywords(card), self._names_a_broken_card(card)
        # A keyword's reminder explains different words, but not a different frame.
        if not is_misread and any(not causes or _frame(each.before) != _frame(each.after) for each in pictures):
            causes.append(REDRAWN)
        if _effects(card) != _effects(self._base.cards[card.id]) and not is_misread:
            causes.append(REREAD)
        named = sorted(cards_named_in([card, self._base.cards[card.id]]) & self._edited.keys()) if self._edited else []
        self._by_card[card.id] = causes + [f"Names {self._names[name]}" for name in named]

    def _names_a_broken_card(self, card: PackCard) -> bool:
        """One that cannot be read, or that its name no longer finds. How this card then looks is no change to it."""
        was, now = (cards_named_in(side.cards[card.id]) for side in (self._base, self._head))
        unread = {name for kind, name in self._base.unread | self._head.unread if kind == "card"}
        return bool((was | now) & unread or (was ^ now) & self._edited.keys())

    def _by_keywords(self, value: PackCard | Json) -> list[str]:
        used = self._head.keywords_in(value) if self._keywords else set()
        return [f"Uses the keyword {name}" for keyword, name in self._keywords.items() if keyword in used]

    def reached(self, cards: Iterable[str] | None = None) -> tuple[IndirectChange, ...]:
        names = defaultdict(list)
        for card in self._by_card if cards is None else cards:
            for cause in self._by_card.get(card, ()):
                names[cause].append(self._names[card])
        return tuple(IndirectChange(cause, tuple(sorted(names[cause]))) for cause in sorted(names))

    def affected(self, new_ids: Mapping[str, str], parts: Mapping[str, tuple[Change, ...]]) -> Iterator[AffectedItem]:
        boards = {each.id: each.name for each in parts.get("Boards", ())}
        for kind in _KINDS:
            was, now = self._base.by_id(f"{kind}s"), self._head.by_id(f"{kind}s")
            for name, thing in (was | now).items():
                if name not in was or (name not in now and (kind, name) not in self._head.unread):
                    continue
                cards = set()
                for side, each in ((self._base, was[name]), (self._head, now.get(name, {}))):
                    cards |= side.cards_in_deck(each) if kind == "deck" else side.cards_named_in(each)
                cards |= {new_ids[card] for card in cards & new_ids.keys()}
                reasons = [*self._edits(cards), *self.reached(sorted(cards))]
                reasons += (IndirectChange(cause, ("its own text",)) for cause in self._by_keywords(thing))
                if kind == "scenario" and thing.get("board") in boards:
                    reasons.append(IndirectChange("Board changed", (boards[thing["board"]],)))
                if reasons:
                    yield AffectedItem(kind, name, thing.get("name", name), tuple(reasons))

    def _edits(self, cards: set[str]) -> Iterator[IndirectChange]:
        names = defaultdict(list)
        for card in sorted(cards & self._edited.keys()):
            names[self._edited[card].status].append(self._names[card])
        return (IndirectChange(f"Cards {status}", tuple(names[status])) for status in sorted(names))


def _effects(card: PackCard) -> list[object]:
    return [each["effects"] for each in mappings_in(card) if "effects" in each]


def _frame(picture: FaceImage | None) -> list[str]:
    return [mark.asset for mark in picture.face.marks if mark.role == "background"] if picture else []


def redrawn_pieces(base: VersionIndex, head: VersionIndex) -> Iterator[FaceChange]:
    """Backs, markers, tiles and dice that both sides have, and that look different."""
    if not (base.pack and head.pack):
        return
    for was, now, label in ((base.pack.backs, head.pack.backs, "Back: {}"), (base.pack.pieces, head.pack.pieces, "{}")):
        for name, face in now.items():
            if name in was and not look_alike(was[name], face):
                yield FaceChange(label.format(name), base.picture(was[name]), head.picture(face))

"""Pairs rows with the cards that exist: by the record, then by id, then by name. The others get ids."""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from cardwright.authoring.importing.merging.existing_cards import ExistingCards, ExistingFile
from cardwright.authoring.importing.merging.known_rows import RowIdentity, facts, known_rows
from cardwright.authoring.importing.merging.namesakes import distinguishing_fields, text_of
from cardwright.authoring.importing.merging.record import RecordedCard, RecordedFile
from cardwright.authoring.importing.names import is_id, slug, unused
from cardwright.authoring.importing.sheets import ImportReport
from cardwright.authoring.importing.understanding.card_rows import CardRow
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.compiler.text.game_names import name_key

_MOST_PAIRS = 10_000
_SERIAL = re.compile(r"\D{0,5}\d+")


class Match(Struct):
    entry: CardRow
    identity: RowIdentity
    stored: ExistingFile | None = None
    id: str = ""
    """The id that the card will have."""
    is_reprint: bool = False
    recorded: RecordedCard | None = None
    recorded_id: str = ""


class Matcher(Struct):
    existing: ExistingCards
    earlier: RecordedFile
    report: ImportReport
    new_set: str | None
    """The set that `--set` asks for. A row is never taken for a card of another set that its file did not bring."""
    trusts_names: bool
    """Whether the file may be the one that the cards came from, although no record says so."""

    def match(self, matches: list[Match]) -> None:
        self._by_record(matches)
        self._by_id(matches)
        self._by_name(matches)
        self._give_ids(matches)

    def _by_record(self, matches: list[Match]) -> None:
        reprints = {(set_id, card_id) for set_id, cards in self.earlier.reprints.items() for card_id in cards}
        ids = {card.id: card_id for card_id, card in self.earlier.cards.items() if card.id}
        rows = {
            index: (match.identity, match.entry)
            for index, match in enumerate(matches)
            if (match.entry.set, ids.get(match.identity.id)) not in reprints
        }
        unrecorded = (card for card in self.existing.cards.values() if card.id not in self.earlier.cards)
        by_name = {name_key(card.text("name")): card for card in unrecorded}
        for index, card_id in known_rows(rows, self.earlier.cards).items():
            match, card = matches[index], self.earlier.cards[card_id]
            # Its file may have been renamed by hand.
            match.stored = self.existing.find(card_id) or by_name.pop(name_key(card.name), None)
            match.id, match.recorded, match.recorded_id = match.stored.id if match.stored else card_id, card, card_id

    def _by_id(self, matches: list[Match]) -> None:
        """One id in several sets is a card and its reprints."""
        groups: dict[str, list[Match]] = {}
        for match in (each for each in matches if each.identity.id):
            groups.setdefault(self._portable(match).casefold(), []).append(match)
        claimed = {match.id for match in matches if match.recorded}
        named = [(group[0].entry.name, card) for each, group in groups.items() if (card := self.existing.find(each))]
        most_agree = 2 * sum(name_key(name) == name_key(card.text("name")) for name, card in named) >= len(named)
        taken = self.existing.taken_ids() | set(groups) | claimed
        for given, group in groups.items():
            known, stored = next((match for match in group if match.recorded), None), self.existing.find(given)
            card_id = stored.id if stored else self._portable(group[0])
            if known:
                stored, card_id = known.stored, known.id
            elif card_id in claimed or (stored and not self._is_that_card(group, stored, most_agree)):
                stored, card_id = None, unused(slug(group[0].entry.name, "card"), taken)
                taken.add(card_id)
                self.report.note(
                    "another card has this id, so this one's id is made from its name", group[0].entry.place
                )
            for match in group:
                match.stored, match.id = stored, card_id
            self._choose_original(group, known)

    def _portable(self, match: Match) -> str:
        if is_id(match.identity.id, "card"):
            return match.identity.id
        self.report.note("this id is not a portable file name, so it was simplified", match.entry.place)
        return slug(match.identity.id, "card")

    def _is_that_card(self, group: list[Match], card: ExistingFile, most_agree: bool) -> bool:
        """Another sheet's ids may start again at 1."""
        entry, sets = group[0].entry, {match.entry.set or self.new_set or card.set for match in group}
        if not entry.name:
            return True
        if name_key(entry.name) == name_key(card.text("name")):
            return bool(entry.set) or card.set in sets
        if _SERIAL.fullmatch(group[0].identity.id):
            return self.trusts_names and card.set in sets and (most_agree or entry.table.is_export)
        return self.trusts_names and (bool(entry.set) or card.set in sets)

    def _choose_original(self, group: list[Match], known: Match | None) -> None:
        firsts: dict[str, Match] = {}
        stored, card_id, reprints = group[0].stored, group[0].id.casefold(), self.existing.reprints
        for match in group:
            first = firsts.setdefault(match.entry.set, match)
            names = {name_key(each.entry.name) for each in (match, group[0]) if each.entry.name}
            if first is not match or (len(names) > 1 and (match.entry.set, card_id) not in reprints and not stored):
                other = (group[0] if first is match else first).entry.place
                message = f"the id `{match.identity.id}` is also that of {other}; give each card its own"
                self.report.problem(message, match.entry.place)

        def rank(match: Match) -> tuple[bool, bool, int]:
            own = sum(bool(cell) and name not in builtin_schema("card") for name, cell in match.entry.fields.items())
            return bool(stored and match.entry.set == stored.set), (match.entry.set, card_id) not in reprints, own

        candidates = [each for each in group if not stored or (each.entry.set, card_id) not in reprints]
        if stored and not self.trusts_names:  # A card that another file brought is printed again, and never moved.
            candidates = [each for each in candidates if each.entry.set in ("", stored.set)]
        original = known or max(candidates, key=rank, default=None)
        for match in group:
            match.is_reprint = match is not original

    def _by_name(self, matches: list[Match]) -> None:
        claimed = {match.stored.id for match in matches if match.stored and not match.is_reprint}
        namesakes: dict[str, tuple[list[Match], list[ExistingFile]]] = {}
        for match in (each for each in matches if not (each.stored or each.is_reprint or each.recorded)):
            namesakes.setdefault(name_key(match.entry.name), ([], []))[0].append(match)
        for card in sorted(self.existing.cards.values(), key=lambda card: (len(card.id), card.id)):
            if card.text("name") and (group := namesakes.get(name_key(card.text("name")))):
                for match in group[0] if self.existing.reprints else ():
                    if not match.id and (match.entry.set, card.id.casefold()) in self.existing.reprints:
                        match.stored, match.id, match.is_reprint = card, card.id, True
                group[1].extend([] if card.id in claimed or card.id in self.earlier.cards else [card])
        adopted = {}
        for rows, cards in namesakes.values():
            for match, card in _pairs([row for row in rows if not row.is_reprint], cards):
                is_elsewhere = (match.entry.set or self.new_set or card.set) != card.set
                if is_elsewhere and not card.is_removed and not (self.trusts_names and match.entry.set):
                    self.report.note(
                        f"the set `{card.set}` has a card of this name too, which was left alone", match.entry.place
                    )
                    continue
                if match.id:
                    self.report.note(
                        f"the id `{match.id}` is new, so this was taken for `{card.id}`, of the same name",
                        match.entry.place,
                    )
                    adopted[match.id] = card
                match.stored, match.id = card, card.id
        for match in (each for each in matches if each.is_reprint and each.id in adopted):
            match.stored, match.id = adopted[match.id], adopted[match.id].id

    def _give_ids(self, matches: list[Match]) -> None:
        """Namesakes get the value that tells them apart, as in `strike-red`, or else a number."""
        taken = self.existing.taken_ids() | {match.id.casefold() for match in matches}
        entries = [match.entry for match in matches if not match.is_reprint]
        names, tries = Counter(name_key(entry.name) for entry in entries), Counter[str]()
        telling, given, renamed = distinguishing_fields(entries)[0][:1], {each.identity.id for each in matches}, {}
        for match in (each for each in matches if not each.id or _has_new_id(each, given)):
            extra = [text_of(match.entry, name) for name in telling if names[name_key(match.entry.name)] > 1]
            wanted = self._portable(match) if match.identity.id else slug(" ".join([match.entry.name, *extra]), "card")
            if not (match.stored and self.existing.find(wanted) is match.stored):  # It may have had this id before.
                tries[wanted] += 1
                wanted = unused(wanted, taken, max(2, tries[wanted]))
            renamed[match.id], match.id = wanted, wanted
            taken.add(wanted.casefold())
        for match in (each for each in matches if each.is_reprint):
            match.id = renamed.get(match.id, match.id)


def _has_new_id(match: Match, given_ids: set[str]) -> bool:
    """Whether its row has another id than last time, or another name where the id was made from the name."""
    if not (was := match.recorded) or not match.stored or was.is_borrowed:
        return False
    if match.identity.id:
        return bool(was.id) and was.id not in given_ids and match.id == was.id
    old = slug(was.name, "card")
    return slug(match.identity.name, "card") != old and (match.id == old or match.id.startswith(f"{old}-"))


def _pairs(rows: list[Match], cards: list[ExistingFile]) -> Iterator[tuple[Match, ExistingFile]]:
    """Among cards of one name, each row takes the most like it, wherever the rows have been moved to."""
    if len(rows) * len(cards) > _MOST_PAIRS or len(rows) * len(cards) < 2:
        yield from zip(rows, cards, strict=False)
        return
    typed = [facts(match.entry.fields | {"set": match.entry.set}).items() for match in rows]
    stored = [facts(card.cells | {"set": card.set}).items() for card in cards]
    ranked = sorted((-len(one & other), at, to) for at, one in enumerate(typed) for to, other in enumerate(stored))
    free_rows, free_cards = set(range(len(rows))), set(range(len(cards)))
    for _, at, to in ranked:
        if at in free_rows and to in free_cards:
            free_rows.remove(at)
            free_cards.remove(to)
            yield rows[at], cards[to]

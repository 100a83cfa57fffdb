"""Pairs rows with the cards that exist, by id and then by name, and gives the others ids."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from cardwright.authoring.importing.merging.existing_cards import ExistingCards, ExistingFile
from cardwright.authoring.importing.names import is_id, key, slug, unused
from cardwright.authoring.importing.sheets import Cell, ImportReport, leaves
from cardwright.authoring.importing.understanding.cells import whole
from cardwright.authoring.importing.understanding.columns import CardRow
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.compiler.text.game_names import name_key

_MOST_PAIRS = 10_000
_MOST_TELLING, _LONGEST_TELLING, _MOST_TELLING_VALUES = 3, 20, 40


class Match(Struct):
    entry: CardRow
    stored: ExistingFile | None = None
    id: str = ""
    is_reprint: bool = False


def match_entries(entries: list[CardRow], existing: ExistingCards, report: ImportReport) -> list[Match]:
    matches = [Match(entry) for entry in entries]
    _by_id(matches, existing, report)
    claimed = {match.stored.id for match in matches if match.stored and not match.is_reprint}
    namesakes: dict[str, tuple[list[Match], list[ExistingFile]]] = {}
    for match in (each for each in matches if not each.stored and not each.is_reprint and each.entry.name):
        namesakes.setdefault(name_key(match.entry.name), ([], []))[0].append(match)
    for card in sorted(existing.cards.values(), key=lambda card: (len(card.id), card.id)):
        if group := namesakes.get(name_key(card.text("name"))):
            _take_reprints(group[0], card, existing)
            group[1].extend([] if card.id in claimed else [card])
    renamed = {}
    for rows, cards in namesakes.values():
        for match, card in _pairs([row for row in rows if not row.is_reprint], cards):
            if match.id:
                report.note(
                    f"the id `{match.id}` is new, so `{card.id}`, of the same name, was updated", match.entry.place
                )
                renamed[match.id.casefold()] = card
            match.stored, match.id = card, card.id
    for match in (each for each in matches if each.is_reprint and each.id.casefold() in renamed):
        match.id = renamed[match.id.casefold()].id
    _name_the_rest(matches, existing)
    return matches


def _by_id(matches: list[Match], existing: ExistingCards, report: ImportReport) -> None:
    """One id in several sets is a card and its reprints."""
    former = {str(old).casefold(): card for card in existing.cards.values() for old in card.items("former_ids")}
    groups: dict[str, list[Match]] = {}
    for match in (each for each in matches if each.entry.id):
        if not is_id(given := whole(match.entry.id), "card"):
            given = slug(given, "card")
            report.note("this id is not a portable file name, so it was simplified", match.entry.place)
        match.stored = existing.cards.get(given.casefold()) or former.get(given.casefold())
        match.id = match.stored.id if match.stored else given
        groups.setdefault(match.id.casefold(), []).append(match)
    for card_id, group in groups.items():
        firsts: dict[str, Match] = {}
        for match in group:
            first = firsts.setdefault(match.entry.set, match)
            names = {name_key(each.entry.name) for each in (match, group[0]) if each.entry.name}
            if first is not match or (
                len(names) > 1 and (match.entry.set, card_id) not in existing.reprints and not match.stored
            ):
                other = (group[0] if first is match else first).entry.place
                report.problem(
                    f"the id `{match.id}` is also that of {other}; give each card its own", match.entry.place
                )
        home = group[0].stored.set if group[0].stored else None
        candidates = [each for each in group if not each.stored or (each.entry.set, card_id) not in existing.reprints]
        original = max(candidates, key=lambda each: (each.entry.set == home, _weight(each, existing)), default=None)
        for match in group:
            match.is_reprint = match is not original


def _weight(match: Match, existing: ExistingCards) -> tuple[bool, int]:
    rules = (name for name, cell in match.entry.fields.items() if cell and name not in builtin_schema("card"))
    return (match.entry.set, match.id.casefold()) not in existing.reprints, sum(1 for _ in rules)


def _take_reprints(rows: list[Match], card: ExistingFile, existing: ExistingCards) -> None:
    for match in rows if existing.reprints else ():
        if not match.id and (match.entry.set, card.id.casefold()) in existing.reprints:
            match.stored, match.id, match.is_reprint = card, card.id, True


def _pairs(rows: list[Match], cards: list[ExistingFile]) -> Iterator[tuple[Match, ExistingFile]]:
    """Among cards of one name, each row takes the most like it, wherever the rows have been moved to."""
    if len(rows) * len(cards) > _MOST_PAIRS or len(rows) == 1 == len(cards):
        yield from zip(rows, cards, strict=False)
        return
    typed = [_facts(match.entry.fields | {"set": match.entry.set}) for match in rows]
    stored = [_facts(card.cells | {"set": card.set}) for card in cards]
    ranked = sorted((-len(one & other), at, to) for at, one in enumerate(typed) for to, other in enumerate(stored))
    free_rows, free_cards = set(range(len(rows))), set(range(len(cards)))
    for _, at, to in ranked:
        if at in free_rows and to in free_cards:
            free_rows.remove(at)
            free_cards.remove(to)
            yield rows[at], cards[to]


def _facts(fields: dict[str, Cell]) -> set[tuple[str, str]]:
    return {(key(name), key(" ".join(map(whole, leaves(cell))))) for name, cell in fields.items() if cell}


def _name_the_rest(matches: list[Match], existing: ExistingCards) -> None:
    """Namesakes get the value that tells them apart, as in `strike-red`, or else a number."""
    former = (str(old) for card in existing.cards.values() for old in card.items("former_ids"))
    taken = {*existing.cards, *(each.casefold() for each in (*former, *(match.id for match in matches)))}
    entries = [match.entry for match in matches if not match.is_reprint]
    names, tries = Counter(name_key(entry.name) for entry in entries), Counter[str]()
    telling = distinguishing_fields(entries)[0][:1]
    for match in (each for each in matches if not each.id):
        entry = match.entry
        extra = [_value(entry, name) for name in telling if names[name_key(entry.name)] > 1]
        wanted = slug(" ".join([entry.name, *extra]), "card")
        match.id = unused(wanted, taken, max(2, tries[wanted] + 1))
        tries[wanted] += 1
        taken.add(match.id)


def distinguishing_fields(entries: list[CardRow]) -> tuple[list[str], bool]:
    """The few short fields that tell cards of one name apart, and whether they tell them all apart."""
    once = list({entry.id.casefold() or index: entry for index, entry in enumerate(entries)}.values())
    names = Counter(name_key(entry.name) for entry in once)
    twins = [entry for entry in once if names[name_key(entry.name)] > 1]
    candidates = []
    for name in dict.fromkeys([*(name for entry in twins for name in entry.fields), "set"]):
        values = {_value(entry, name) for entry in twins}
        is_short = len(values) <= _MOST_TELLING_VALUES and all(len(each) <= _LONGEST_TELLING for each in values)
        if is_short and (name in ("type", "number") or name not in builtin_schema("card")):
            candidates.append(name)

    def kinds_by(fields: list[str]) -> int:
        return len({(name_key(entry.name), *(key(whole(_value(entry, each))) for each in fields)) for entry in twins})

    chosen: list[str] = []
    while len(chosen) < _MOST_TELLING and kinds_by(chosen) < len(twins):
        best = max(candidates, key=lambda name: kinds_by([*chosen, name]), default=None)
        if best is None or kinds_by([*chosen, best]) == kinds_by(chosen):
            break
        chosen.append(best)
    return chosen, kinds_by(chosen) == len(twins)


def _value(entry: CardRow, name: str) -> str:
    return entry.set if name == "set" else whole(" ".join(leaves(entry.fields.get(name, ""))))

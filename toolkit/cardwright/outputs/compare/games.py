"""Compares two versions of a game."""

from cardwright.core.messages import count, listed
from cardwright.outputs.compare.cards import CardComparer
from cardwright.outputs.compare.changes import Change, FaceChange, GameChanges, GameVersion
from cardwright.outputs.compare.indirect_changes import ChangeCauses, redrawn_pieces
from cardwright.outputs.compare.matching import match_cards
from cardwright.outputs.compare.other_parts import PartComparer
from cardwright.outputs.compare.version_index import VersionIndex
from cardwright.pack.cards import PackCard


def compare(before: GameVersion | None, after: GameVersion | None, only_set: str | None = None) -> GameChanges:
    """One of the two may be missing, for a game that is new or gone."""
    game_version = after or before
    assert game_version
    base, head, meta = VersionIndex(before), VersionIndex(after), game_version.pack.meta
    matches, comparer = match_cards(base, head), CardComparer(base, head)
    pairs = [pair for pair in matches.pairs if any(_is_in(card, only_set) for card in pair)]
    cards: list[Change] = []
    unedited: list[tuple[PackCard, list[FaceChange]]] = []
    for old, new in pairs:
        if change := comparer.change(old, new):
            cards.append(change)
        elif new:
            unedited.append((new, [each for each in comparer.pictures(old, new) if each.before and each.after]))
    parts = PartComparer(base, head, matches.new_ids).parts()
    causes = ChangeCauses(base, head, cards, parts.get("Keywords", ()))
    for card, pictures in unedited:
        causes.consider(card, pictures)
    ids = {name for old, _ in pairs if old for name in (old.id, *old.former_ids)}
    unread = [name for _, name in sorted(head.unread)]
    return GameChanges(
        id=meta.game,
        name=meta.name,
        version=meta.version,
        notes=(f"{count(len(unread), 'file')} with errors could not be compared: {listed(unread, 'and')}.",)
        * bool(unread),
        warnings=tuple(
            warning for name, warning in matches.warnings.items() if after and (name in ids or not only_set)
        ),
        cards=tuple(sorted(cards, key=lambda card: (card.name.casefold(), card.id))),
        parts=parts,
        reached=causes.reached(),
        redrawn=(*(each for _, pictures in unedited for each in pictures), *redrawn_pieces(base, head)),
        affected=tuple(causes.affected(matches.new_ids, parts)),
    )


def _is_in(card: PackCard | None, only_set: str | None) -> bool:
    return card is not None and only_set in (None, *(printing.set for printing in card.printings))

"""Opens booster packs by a game's declared collation."""

import random
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate

from msgspec import Struct, structs

from cardwright.core.errors import CardwrightError, UsageError
from cardwright.core.translated_messages import say
from cardwright.outputs.pack_language import in_language_of_pack
from cardwright.outputs.printing.print_list import PartsLine, PrintList
from cardwright.outputs.printing.printables import Printables
from cardwright.pack.cards import PackCard, PackPrinting
from cardwright.pack.contents import Pack
from cardwright.pack.print_notes import notes_of


class Pull(Struct, frozen=True):
    card: PackCard
    printing: PackPrinting
    rarity: str
    """Its value of the collation's field."""


class Booster(Struct, frozen=True):
    number: int
    special: str | None
    """The name of its kind, unless it is an ordinary one."""
    pulls: list[Pull]

    @property
    def title(self) -> str:
        return say("Booster {number}", number=self.number) + (f" ({self.special})" if self.special else "")


def open_boosters(pack: Pack, count: int, seed: int) -> Iterator[Booster]:
    """A seed gives the same boosters, in the same order, whatever the count."""
    if not (collation := notes_of(pack).booster):
        raise UsageError(f"{pack.meta.name} has no boosters; declare `booster` in games/{pack.meta.game}/printing.yaml")
    pools = _pools(pack, collation.field)
    kinds: list[tuple[str | None, dict[str, float]]] = [(each.name, each.odds) for each in collation.special]
    kinds.append((None, collation.odds))
    chances = [each.chance for each in collation.special]
    chances.append(max(0, 100 - sum(chances)))
    sizes = range(collation.size.least, collation.size.most + 1)
    if not sizes or not all(any(odds.values()) for _, odds in kinds):
        raise CardwrightError("the pack's booster has no size or no odds; build the pack again")
    for value in (value for _, odds in kinds for value, chance in odds.items() if chance and value not in pools):
        where = f"the set {pack.meta.only_set}" if pack.meta.only_set else pack.meta.name
        raise CardwrightError(
            f"boosters hold cards whose {collation.field} is `{value}`, and {where} has none; add one"
        )
    # Python promises the same numbers in every version only of random(), and of a seed that is text.
    roll = random.Random(str(seed)).random

    def opened(number: int) -> Booster:
        name, odds = kinds[_weighted(chances, roll())]
        values, weights = list(odds), list(odds.values())
        drawn = sorted(_weighted(weights, roll()) for _ in range(sizes[int(roll() * len(sizes))]))
        return Booster(number, name, [pool[int(roll() * len(pool))] for pool in (pools[values[at]] for at in drawn)])

    return map(opened, range(1, count + 1))


def _weighted(weights: Sequence[float], roll: float) -> int:
    totals = list(accumulate(weights))
    return bisect(totals, roll * totals[-1])


def _pools(pack: Pack, field: str) -> dict[str, list[Pull]]:
    """The printings of each rarity, without the cards that no deck may hold."""
    barred = {*pack.meta.banned, *pack.barred_from_decks()}
    pools: dict[str, list[Pull]] = {}
    for card_set in pack.contents.sets:
        for card, printing in pack.printings(card_set.id):
            value = printing.get(field, card.get(field))
            if value is not None and printing.copies and card.id not in barred:
                pools.setdefault(str(value), []).append(Pull(card, printing, str(value)))
    return pools


@in_language_of_pack
def booster_order(pack: Pack, boosters: Sequence[Booster], seed: int) -> PrintList:
    printables = Printables(pack)
    pieces = [[printables.piece(pull.card, pull.printing) for pull in each.pulls] for each in boosters]
    # Folded cards have sheets of their own, so a booster stays together only if all of it is folded, or none.
    is_face_down = any(piece.is_face_down for held in pieces for piece in held)
    parts_lines = [
        PartsLine("card", each.title, [structs.replace(piece, is_face_down=is_face_down) for piece in held])
        for each, held in zip(boosters, pieces, strict=True)
    ]
    about = say(
        "The cards are printed booster by booster. Stack them in that order, and count each booster off the top."
    )
    if len({(piece.front.width, piece.front.height, piece.back is None) for held in pieces for piece in held}) > 1:
        about = say(
            "Cards that differ in size, or in having a back, may be on separate sheets. Sort them by these lists."
        )
        about += "".join(f" {each.title}: {', '.join(pull.card.name for pull in each.pulls)}." for each in boosters)
    return PrintList(
        title=say("Boosters from seed {seed}", seed=seed),
        about=about,
        parts_lines=parts_lines,
        opening="heading",
        has_game_notes=False,
    )

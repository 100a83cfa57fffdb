"""The pack's decks, held to its limits, and the set-ups that they are played in."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from math import perm
from random import Random
from typing import Any

from cardwright.engines import (
    CardwrightError,
    Count,
    GameSetup,
    PackJson,
    PlaytestOptions,
    UsageError,
    count,
    read_as,
    suggest,
)
from cardwright_engines.backrooms.card_definitions import Deck, Rules

_MOST_CIRCLES = 2000
_MOST_SEATS = 8
"""Unless the game has a limit of its own."""


class LegalDecks:
    def __init__(self, pack: PackJson, rules: Rules) -> None:
        self._pack, self._rules = pack, rules
        self._listed = {deck["id"]: deck for deck in pack.get("decks", ())}
        self._cards = {card["id"]: card for card in pack["cards"]}
        self._legal: dict[str, Deck] = {}

    def legal(self, deck_id: str) -> Deck:
        if deck_id not in self._listed:
            hint = suggest(deck_id, self._listed, "add it under scenarios/backrooms/decks/")
            raise UsageError(f"there is no deck `{deck_id}`; {hint}")
        if deck_id not in self._legal:
            deck, definitions = self._listed[deck_id], self._rules.definitions
            if offences := list(self._offences(deck)):
                raise CardwrightError(f"the deck `{deck_id}` is illegal: {'; '.join(offences)}")
            levels, cards = (
                [definitions[card] for card in sorted(_held(deck, s).elements())] for s in ("levels", "cards")
            )
            goi = definitions[next(iter(_held(deck, "goi")))]
            self._legal[deck_id] = Deck(deck_id, deck.get("name", deck_id), goi, tuple(levels), tuple(cards))
        return self._legal[deck_id]

    def _offences(self, deck: dict[str, Any]) -> Iterator[str]:
        limits = self._pack.get("deck_limits") or {"slots": {}, "limits": ()}
        whole = sum((_held(deck, slot) for slot in ("goi", "levels", "cards")), Counter[str]())
        if missing := [card for card in whole if card not in self._cards]:
            yield from (f"the pack has no card `{card}`" for card in missing)
            return
        if not (goi := _held(deck, "goi")):
            yield "it has no G.O.I."
            return
        yield from (f"`{card}` is banned" for card in whole if card in self._pack["meta"].get("banned", ()))
        for name, slot in limits["slots"].items():
            yield from self._slot_offences(name, slot, _held(deck, name))
        factions = ("neutral", self._cards[next(iter(goi))].get("faction"))
        for limit in limits["limits"]:
            members = limit["ids"]
            if members is None:  # The pack cannot list the cards of a limit that depends on the deck's G.O.I.
                foreign = [card for card in whole if self._cards[card].get("faction", "neutral") not in factions]
                members = foreign if "goi.faction" in limit["where"] else ()
            if (held := sum(copies for card, copies in whole.items() if card in members)) > limit["most"]:
                which = ", ".join(f"`{card}`" for card in whole if card in members)
                yield f"it may hold {limit['most'] or 'no'} {limit['cards']}, and holds {held} ({which})"

    def _slot_offences(self, name: str, slot: dict[str, Any], held: Counter[str]) -> Iterator[str]:
        least, most = slot["size"]["least"], slot["size"]["most"]
        if held.total() < least:
            yield f"`{name}` holds {count(held.total(), 'card')}, and needs {least}"
        elif most is not None and held.total() > most:
            yield f"`{name}` holds {count(held.total(), 'card')}, and may hold {most}"
        for card, copies in held.items():
            allowed = slot["exceptions"].get(card, slot["copies"])
            if self._cards[card]["type"] not in slot["types"]:
                yield f"`{card}` is of the wrong type for `{name}`"
            elif allowed is not None and copies > allowed:
                yield f"it holds {copies} copies of `{card}`, and may hold {allowed}"

    def setups(self, options: PlaytestOptions) -> list[GameSetup]:
        asked, seats = (
            options.decks,
            {"least": 2, "most": _MOST_SEATS} | (self._pack.get("data") or {}).get("players", {}),
        )
        players = max(len(asked), seats["least"]) if options.players is None else options.players
        if options.scenario is not None:
            raise UsageError("this game has no scenarios; leave out --scenario, or name decks with --deck")
        if not seats["least"] <= players <= seats["most"]:
            raise UsageError(f"this game is for {seats['least']} to {seats['most']} players, not {players}")
        if len(asked) > 1 and players != len(asked):
            raise UsageError(f"{len(asked)} decks cannot seat {players} players; give --deck once for each player")
        for deck in asked if len(asked) > 1 else (*asked, *self._listed):
            self.legal(deck)
        if not self._listed:
            raise CardwrightError("this game has no decks to play; add one under scenarios/backrooms/decks/")
        circles = [asked] if len(asked) > 1 else _circles(sorted(self._listed), players, asked)
        rotated = (circle[first:] + circle[:first] for circle in circles for first in range(players))
        return [GameSetup(sides, players) for sides in dict.fromkeys(rotated)]


def _held(deck: dict[str, Any], slot: str) -> Counter[str]:
    value = deck.get(slot) or ()
    if isinstance(value, dict):
        read_as(value, dict[str, Count], f"`{slot}` of the deck `{deck['id']}`")
    return Counter([value] if isinstance(value, str) else value)


def _circles(decks: Sequence[str], players: int, always: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Ways to sit round the table, mixed so that a short run favours no deck. Decks repeat only if too few exist."""
    others, free, rng = [deck for deck in decks if deck not in always] or list(decks), players - len(always), Random(0)
    others *= -(-free // len(others))
    if perm(len(others), free) > _MOST_CIRCLES:
        return [always + tuple(rng.sample(others, free)) for _ in range(_MOST_CIRCLES)]
    circles = [always + rest for rest in permutations(others, free)]
    rng.shuffle(circles)
    return circles

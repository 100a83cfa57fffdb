"""Holds each deck to the limits that its game declares."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from cardwright.compiler.decks.limits import DeckLimits
from cardwright.compiler.decks.reading import Deck, DeckEntry
from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.text.card_facts import Facts
from cardwright.core.diagnostic import Severity
from cardwright.core.messages import count, listed


def _example(cards: str, more: str = "") -> str:
    return f"""\
# games/demo/decks.yaml
slots:
  cards: {{types: [creature], size: 3, copies: 2}}
limits:
  - {{cards: costly cards, where: cost == 9, most: 1}}
# cards/demo/core/bat.yaml
name: Bat
type: creature
cost: 9
# scenarios/demo/decks/night.yaml
name: Night
cards: {cards}
{more}"""


_LEGAL = _example("{night-watchman: 2, bat: 1}")


def _decks(loaded: LoadedGame) -> Iterator[tuple[Deck, DeckLimits]]:
    limits = loaded.game_decks.limits
    return ((deck, limits) for deck in loaded.game_decks.decks.values() if limits)


def _placed(loaded: LoadedGame, deck: Deck, limits: DeckLimits) -> Iterator[tuple[str, DeckEntry, Facts]]:
    """The entries whose cards are sound and in a slot that takes them. The others have a finding already."""
    for name, entries in deck.slots.items():
        for entry in entries:
            if (card := loaded.facts.get(entry.card or "")) and card["type"] in limits.slots[name].types:
                yield name, entry, card


def _blame(loaded: LoadedGame, entry: DeckEntry) -> tuple[str, ...]:
    return (loaded.collection.paths[entry.card or ""],)


@rule(Severity.ERROR, flags=[_example("{night-watchman: 2}")], allows=[_LEGAL])
def deck_size(loaded: LoadedGame) -> Iterator[Finding]:
    """A part of a deck has too many or too few cards.

    The game's decks.yaml gives the size of each part.
    """
    for deck, limits in _decks(loaded):
        for name, entries in deck.slots.items():
            size, held = limits.slots[name].size, sum(entry.copies for entry in entries)
            wanted = max(size.least, held if size.most is None else min(held, size.most))
            if wanted == held:
                continue
            bound = "" if size.least == size.most else "at least " if held < wanted else "at most "
            message = f"`{name}` has {count(held, 'card')}, and must have {bound}{wanted}"
            hint = f"{'add' if held < wanted else 'remove'} {count(abs(wanted - held), 'card')}"
            yield Finding(deck.document.key_span(name), message, hint)


@rule(
    Severity.ERROR,
    flags=[_example("{night-watchman: 2, moor: 1}", "# cards/demo/core/moor.yaml\nname: Moor\ntype: land")],
    allows=[_LEGAL],
)
def wrong_deck_slot(loaded: LoadedGame) -> Iterator[Finding]:
    """A card is in a part of a deck that does not take its type.

    Each part of a deck is set up in its own way, so the card could not be played from there.
    """
    for deck, limits in _decks(loaded):
        for name, entries in deck.slots.items():
            for entry in entries:
                card = loaded.collection.cards.get(entry.card or "")
                if card and card.type not in (types := limits.slots[name].types):
                    homes = [other for other, slot in limits.slots.items() if card.type in slot.types]
                    message = f"{card.name} is of type `{card.type}`, and `{name}` takes {listed(types)}"
                    hint = f"move it to {listed(homes)}" if homes else "take it out"
                    yield Finding(entry.span, message, hint, related=_blame(loaded, entry))


@rule(
    Severity.ERROR,
    flags=[_example("{night-watchman: 3}"), _example("[night-watchman, Night Watchman, night-watchman]")],
    allows=[_LEGAL],
)
def too_many_copies(loaded: LoadedGame) -> Iterator[Finding]:
    """A deck holds more copies of a card than it may.

    The game's decks.yaml gives the usual limit, and says which cards have their own.
    """
    for deck, limits in _decks(loaded):
        held = Counter[tuple[str, str]]()
        for name, entry, card in _placed(loaded, deck, limits):
            most, before = limits.most_copies(name, card), held[name, card["id"]]
            held[name, card["id"]] = now = before + entry.copies
            if most is not None and before <= most < now:
                message = f"a deck may hold {count(most, 'copy', 'copies')} of {card['name']}, and this makes {now}"
                yield Finding(
                    entry.span, message, f"replace {now - most} with other cards", related=_blame(loaded, entry)
                )


@rule(Severity.ERROR, flags=[_example("{night-watchman: 1, bat: 2}")], allows=[_LEGAL])
def deck_limit(loaded: LoadedGame) -> Iterator[Finding]:
    """A deck holds more cards of some kind than its game allows.

    The game's decks.yaml lists the kinds, such as cards of another faction.
    """
    for deck, limits in _decks(loaded):
        placed = list(_placed(loaded, deck, limits))
        parts: dict[str, Any] = {name: [card for slot, _, card in placed if slot == name] for name in limits.slots}
        singles = {name for name, slot in limits.slots.items() if slot.size.most == 1}
        is_whole = all(parts[name] for name in singles if limits.slots[name].size.least)
        parts |= {name: next(iter(parts[name]), None) for name in singles}
        for index, limit in enumerate(limits.limits):
            if limits.needs_deck(index) and not is_whole:
                continue
            members = [(entry, card) for _, entry, card in placed if limits.counts_toward(index, card, parts)]
            total, running = sum(entry.copies for entry, _ in members), 0
            for entry, _ in members:
                running += entry.copies
                if running - entry.copies <= limit.most < running:
                    ids = listed((each.card for each, _ in members), "or" if limit.most else "and")
                    message = f"a deck may hold {limit.most or 'no'} {limit.cards}, and this one has {total}"
                    hint = f"replace {total - limit.most} of {ids}" if limit.most else f"replace {ids}"
                    blamed = tuple(path for each, _ in members for path in _blame(loaded, each))
                    yield Finding(entry.span, message, hint, related=blamed)


@rule(Severity.ERROR, flags=[_LEGAL + "# games/demo/game.yaml\nbanned: [bat]"], allows=[_LEGAL])
def banned_card(loaded: LoadedGame) -> Iterator[Finding]:
    """A deck holds a card that its game bans.

    Published decks have to be legal to play.
    """
    for deck, _ in _decks(loaded):
        for entry in (entry for entries in deck.slots.values() for entry in entries):
            if entry.card in loaded.game.banned:
                message = f"{loaded.lexicon.names[entry.card or '']} is banned"
                yield Finding(entry.span, message, "replace it", related=(loaded.game.document.source.path,))

"""Gathers for the wiki's form what a game asks of a card's file."""

import re
from collections.abc import Iterator
from itertools import product
from math import prod

from msgspec import convert

from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.card import Card
from cardwright.compiler.model.source import Mapping
from cardwright.compiler.sources.game import load_game
from cardwright.compiler.sources.values import fold
from cardwright.compiler.text.card_facts import Facts
from cardwright.outputs.wiki.form.card_rules import (
    ISSUE_FORM,
    CardFormRules,
    DeckLimitCards,
    KeywordRules,
    OriginalCard,
)
from cardwright.pack.contents import Pack
from cardwright.pack.private_fields import is_private
from cardwright.pipeline.checking import CheckResult

_DECK_SLOT = re.compile(r"""(?<![\w.'"])deck\b(?:\.(\w+)|\[['"]([\w-]+)['"]\])?""")
_MOST_ANSWERS = 50_000


def authoring_of(checked: CheckResult, pack: Pack, *, has_editor: bool = False) -> CardFormRules | None:
    """None for a game that was packed earlier, if its definition is now broken or has lost one of the pack's types."""
    loaded = next((each for each in checked.games if each.game.id == pack.meta.game), None)
    game = loaded.game if loaded else load_game(checked.files, pack.meta.game, [])
    if game is None or any(each.id not in game.types for each in pack.contents.types):
        return None
    names = {card.id: card.name for card in pack.contents.cards}
    former_ids = {card.id: card.former_ids for card in pack.contents.cards}
    if loaded:
        names |= {card_id: card_id for card_id in loaded.collection.paths if card_id not in names}
        names |= {card.id: card.name for card in loaded.collection.cards.values()}
        former_ids |= {card.id: card.fields.get("former_ids", ()) for card in loaded.collection.cards.values()}
    cards, published = loaded.collection.cards.values() if loaded else (), {card.id for card in pack.contents.cards}
    return CardFormRules(
        schemas={each.id: each.schema for each in game.types.values()},
        keywords=convert(list(game.keywords.values()), tuple[KeywordRules, ...], from_attributes=True),
        names=names,
        former_ids=tuple(sorted(former for each in former_ids.values() for former in each)),
        has_issue_form=(checked.files.root / ".github/ISSUE_TEMPLATE" / ISSUE_FORM).is_file(),
        has_editor=has_editor,
        originals={each.id: _original(loaded, each) for each in cards if each.id in published} if loaded else {},
        deck_limits=tuple(_deck_limits(loaded, pack)) if loaded else (),
    )


def _original(loaded: LoadedGame, card: Card) -> OriginalCard:
    root, own = card.document.root, loaded.game.types[card.type].fields
    typed = set(map(fold, root.entries)) if isinstance(root, Mapping) else set()
    given = {name: value for name, value in card.fields.items() if fold(name) in typed}
    public = {name: value for name, value in given.items() if not is_private(own.get(name, {}))}
    return OriginalCard(card.document.source.path, public, card.printings[0].art is not None, len(public) == len(given))


def _deck_limits(loaded: LoadedGame, pack: Pack) -> Iterator[DeckLimitCards]:
    """One for each of the pack's limits, or none if they have changed since it was made."""
    limits, packed = loaded.game_decks.limits, pack.contents.deck_limits
    if not (limits and packed) or [each.where for each in limits.limits] != [each.where for each in packed.limits]:
        return
    cards = list(loaded.facts.values())
    for index, limit in enumerate(limits.limits):
        mentions = [dotted or quoted for dotted, quoted in _DECK_SLOT.findall(limit.where) if limits.needs_deck(index)]
        slots = tuple(dict.fromkeys(mentions))
        if not all(name in limits.slots and limits.slots[name].size.most == 1 for name in slots):
            yield DeckLimitCards(slots, None)
            continue
        choices: list[list[Facts | None]] = [
            [*(card for card in cards if card["type"] in slot.types), *([] if slot.size.least else [None])]
            for slot in (limits.slots[name] for name in slots)
        ]
        if slots and prod(map(len, choices)) * len(cards) > _MOST_ANSWERS:
            yield DeckLimitCards(slots, None)
            continue
        decks = (dict(zip(slots, chosen, strict=True)) for chosen in product(*choices))
        ids = {
            " ".join(card["id"] if card else "" for card in deck.values()): [
                card["id"] for card in cards if limits.counts_toward(index, card, deck)
            ]
            for deck in decks
        }
        yield DeckLimitCards(slots, ids)

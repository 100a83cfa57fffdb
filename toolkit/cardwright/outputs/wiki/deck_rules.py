"""What the gallery's deck builder needs to know of a game's decks."""

from typing import Any
from urllib.parse import urlencode

from cardwright.outputs.wiki.game import GameWiki
from cardwright.pack.contents import Pack
from cardwright.pack.decks import PackDeck


def deck_rules(game: GameWiki) -> dict[str, Any] | None:
    """None for a game without decks. Its cards are in the gallery's order."""
    contents = game.pack.contents
    if not (rules := contents.deck_limits) or contents.meta.only_set:
        return None
    worked_out = game.authoring.deck_limits if game.authoring else ()
    limits = []
    for index, limit in enumerate(rules.limits):
        slots, ids = (), None if limit.ids is None else {"": list(limit.ids)}
        own = worked_out[index] if ids is None and len(worked_out) == len(rules.limits) else None
        limits.append(
            {
                "cards": limit.cards,
                "most": limit.most,
                "slots": own.slots if own else slots,
                "ids": own.ids if own else ids,
            }
        )
    return {
        "game": game.id,
        "repository": game.settings.repo_url,
        "branch": game.settings.branch,
        "deckIds": [deck.id for deck in contents.decks],
        "ids": list(game.cards),
        "types": [card.type for card in game.cards.values()],
        "formerIds": [(former, card.id) for card in contents.cards for former in card.former_ids],
        "banned": [card.id for card in contents.cards if card.cardwright.banned],
        "slots": [
            {
                "id": name,
                "title": game.types[slot.types[0]].name
                if len(slot.types) == 1
                else slot.name or name.replace("_", " ").capitalize(),
                "types": slot.types,
                "shape": slot.shape,
                "least": slot.size.least,
                "most": slot.size.most,
                "copies": slot.copies,
                "exceptions": list(slot.exceptions.items()),
            }
            for name, slot in rules.slots.items()
        ],
        "limits": limits,
    }


def builder_link(pack: Pack, deck: PackDeck) -> str:
    """What follows the # of the gallery's address, as assets/decks/deck.js reads it."""
    slots = {
        f"in.{name}": ",".join(f"{card}:{copies}" for card, copies in held.items())
        for name, held in pack.deck_slots(deck).items()
    }
    return "deck&" + urlencode({"name": deck.name} | slots, safe=":,")

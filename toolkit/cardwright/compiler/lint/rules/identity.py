"""Rules about what tells one card from another."""

from collections.abc import Iterator
from typing import Any

from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.card import Card
from cardwright.compiler.text.game_names import name_key
from cardwright.compiler.text.keywords import KeywordUse
from cardwright.core.diagnostic import Severity
from cardwright.core.messages import listed
from cardwright.core.rich_text import RichText

_FEWEST_FIELDS = 3
"""Cards with no rules and fewer fields than this, such as tokens and lands, differ only by name on purpose."""

_NUMBERED = "number: {}\n# cards/demo/core/bat.yaml\nname: Bat\ntype: {}\nnumber: 14"


@rule(
    Severity.ERROR,
    flags=[_NUMBERED.format("14", "creature"), _NUMBERED.format("014", "creature")],
    allows=[_NUMBERED.format("14", "spell")],
)
def duplicate_number(loaded: LoadedGame) -> Iterator[Finding]:
    """Two cards of one set and type have the same number.

    Players use the number to find a card and to see that a set is complete. Capitals and leading zeros are ignored.
    """
    taken: dict[tuple[str, str, str], tuple[str, str]] = {}
    for parsed in loaded.parsed_cards.values():
        card = parsed.card
        for printing, values in zip(card.printings, parsed.values, strict=True):
            if (number := values.get("number")) is None:
                continue
            key = (printing.set, card.type, number.casefold().lstrip("0"))
            name, path = taken.setdefault(key, (card.name, printing.document.source.path))
            if (name, path) != (card.name, printing.document.source.path):
                span = printing.document.span(*printing.at, "number")
                message = f"the number `{number}` is already that of {name}, in {path}"
                yield Finding(span, message, "give one of them another number", related=(path,))


@rule(Severity.ERROR, flags=["former_ids: [night-watchman]"], allows=["former_ids: [wolf]"])
def former_id_in_use(loaded: LoadedGame) -> Iterator[Finding]:
    """A card lists a former id that another card has, or also lists.

    An old link or deck list could then mean either card.
    """
    owners = {card_id.casefold(): path for card_id, path in loaded.collection.paths.items()}
    for card in loaded.collection.cards.values():
        for index, former in enumerate(card.fields.get("former_ids", ())):
            if path := owners.get(former.casefold()):
                span, message = card.document.span("former_ids", index), f"`{former}` also leads to {path}"
                yield Finding(span, message, "remove it from `former_ids`, or rename the other card", related=(path,))
            owners.setdefault(former.casefold(), card.document.source.path)


@rule(
    Severity.ERROR,
    flags=["# games/demo/game.yaml\nbanned: [night-wachman]"],
    allows=["# games/demo/game.yaml\nbanned: [night-watchman]"],
)
def unknown_ban(loaded: LoadedGame) -> Iterator[Finding]:
    """The game bans an id that no card has.

    The card that was meant would stay legal.
    """
    for index, card_id in enumerate(loaded.game.banned):
        if card_id not in loaded.collection.paths:
            hint = loaded.collection.hint_for(card_id)
            yield Finding(loaded.game.document.span("banned", index), f"no card has the id `{card_id}`", hint)


_BAT = "\n# cards/demo/core/bat.yaml\ntype: creature\n"


@rule(
    Severity.ERROR,
    flags=[f"cost: 1{_BAT}name: dire wolf\ncost: 2"],
    allows=[f"cost: 1{_BAT}name: Dire Wolf\ncost: 2\n# games/demo/rules.yaml\nunique: [name, cost]"],
)
def duplicate_name(loaded: LoadedGame) -> Iterator[Finding]:
    """Two cards have the same name.

    Rules and deck lists refer to cards by name. A game whose cards share names lists the fields that tell them apart
    under `unique` in rules.yaml.
    """
    unique, taken = loaded.lint_config.settings.unique, dict[tuple[str, ...], Card]()
    for card in loaded.collection.cards.values():
        fields = card.fields | {"set": card.set}
        if card.id in loaded.collection.invalid and not all(name in fields for name in unique):
            continue
        first = taken.setdefault(tuple(name_key(str(fields.get(name))) for name in unique), card)
        if first is not card:
            path = first.document.source.path
            hint = "rename one; or, to print one card in two sets, list it under `reprints` in set.yaml"
            message = f"{path} has the same {listed(unique, 'and')}"
            yield Finding(card.document.span(unique[0]), message, hint, related=(path,))


@rule(
    Severity.WARNING,
    flags=[f"cost: 1\ntext: Draw a card.\nrarity: rare{_BAT}name: Bat\ncost: 1\ntext: Draw a card."],
    allows=[f"cost: 1\ntext: Draw a card.{_BAT}name: Bat\ncost: 2\ntext: Draw a card."],
)
def identical_cards(loaded: LoadedGame) -> Iterator[Finding]:
    """Two cards have different names, and do exactly the same.

    One is usually a copy that was never edited. Cards are compared by their type, their game's own fields and their
    effects, so a difference in wording, flavor, art or rarity does not hide a twin.
    """
    game, taken = loaded.game, dict[str, Card]()
    for parsed in (parsed for parsed in loaded.parsed_cards.values() if parsed.is_sound):
        card, values = parsed.card, parsed.values[0]
        fields = [name for name in game.types[card.type].fields if name in values and name not in game.printing_fields]
        if not any(passage.is_rules for passage in parsed.passages) and len(fields) < _FEWEST_FIELDS:
            continue
        first = taken.setdefault(
            repr([card.type, *((name, _function(values[name], card.name)) for name in fields)]), card
        )
        if name_key(first.name) != name_key(card.name):
            path = first.document.source.path
            message = f"this card does exactly what {first.name} does, in {path}"
            yield Finding(
                card.document.span("name"), message, "change one of them, or make it a reprint", related=(path,)
            )


def _function(value: Any, own_name: str) -> Any:
    """A field, with everything left out that makes no difference in play."""
    if isinstance(value, RichText):
        return repr(value.effects).replace(own_name, "~").casefold()
    if isinstance(value, KeywordUse):
        return value.keyword.id, value.value
    if isinstance(value, dict):
        return sorted(
            (key, _function(item, own_name)) for key, item in value.items() if key != "name" or "text" not in value
        )
    if isinstance(value, list):
        items = [_function(item, own_name) for item in value]
        return sorted(items, key=repr) if all(isinstance(item, KeywordUse | dict) for item in value) else items
    return value

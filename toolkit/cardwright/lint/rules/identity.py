"""Rules about what tells one card from another."""

from collections.abc import Iterator

from cardwright.faces.proofs import Proofs
from cardwright.lint.registry import Finding, rule
from cardwright.model.diagnostic import Severity
from cardwright.support.wording import suggest

_NUMBERED = "number: {}\n# cards/demo/core/bat.yaml\nname: Bat\ntype: {}\nnumber: 14"


@rule(
    Severity.ERROR,
    flags=[_NUMBERED.format("14", "creature"), _NUMBERED.format("014", "creature")],
    allows=[_NUMBERED.format("14", "spell")],
)
def duplicate_number(proofs: Proofs) -> Iterator[Finding]:
    """Two cards of one set and type have the same number.

    Players use the number to find a card and to see that a set is complete. Capitals and leading zeros are ignored.
    """
    taken: dict[tuple[str, str, str], tuple[str, str]] = {}
    for reading in proofs.readings.values():
        card = reading.card
        for printing, values in zip(card.printings, reading.values, strict=True):
            if (number := values.get("number")) is None:
                continue
            key = (printing.set, card.type, number.casefold().lstrip("0"))
            name, path = taken.setdefault(key, (card.name, printing.document.source.path))
            if (name, path) != (card.name, printing.document.source.path):
                span = printing.document.span(*printing.at, "number")
                message = f"the number `{number}` is already that of {name}, in {path}"
                yield Finding(span, message, "give one of them another number", related=(path,))


@rule(Severity.ERROR, flags=["former_ids: [night-watchman]"], allows=["former_ids: [wolf]"])
def former_id_in_use(proofs: Proofs) -> Iterator[Finding]:
    """A card lists a former id that another card has, or also lists.

    An old link or deck list could then mean either card.
    """
    owners = {card_id.casefold(): path for card_id, path in proofs.collection.paths.items()}
    for card in proofs.collection.cards.values():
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
def unknown_ban(proofs: Proofs) -> Iterator[Finding]:
    """The game bans an id that no card has.

    The card that was meant would stay legal.
    """
    cards = proofs.collection.cards.values()
    renamed = {former: card.id for card in cards for former in card.fields.get("former_ids", ())}
    for index, card_id in enumerate(proofs.game.banned):
        if card_id not in proofs.collection.paths:
            hint = suggest(card_id, proofs.collection.paths, "use the name of a card's file, without .yaml")
            if card_id in renamed:
                hint = f"that card is now `{renamed[card_id]}`"
            yield Finding(proofs.game.document.span("banned", index), f"no card has the id `{card_id}`", hint)

"""Notes the abilities that something sets off. They wait until the card or ability in hand is finished."""

from cardwright_engines.backrooms.state import Card, Game, PendingAbility, Seat
from cardwright_engines.backrooms.targeting import matching, scope_of


def happens_to_itself(game: Game, event: str, card: Card) -> None:
    """An arrival or a departure, which even an unattached Object notices."""
    if not card.disabled_until:
        for ability in card.definition.triggers.get(event, ()):
            game.set_off.append(PendingAbility(ability, scope_of(game, card, ability), event))


def happens(game: Game, event: str, *, to: Card | None = None, by: Seat | None = None) -> None:
    """With `by`, only that player's cards notice."""
    for card in game.working():
        if event not in card.definition.triggers or (by is not None and game.player_of(card) is not by):
            continue
        for ability in card.definition.triggers[event]:
            scope = scope_of(game, card, ability)
            if to is not None:
                if not to.definition.is_a(ability.kind) or (ability.who and not matching([to], ability.who, scope)):
                    continue
                scope.it = [to]
            if not ability.once_a_turn or is_first_use(game, card, ability):
                game.set_off.append(PendingAbility(ability, scope, event))


def is_unused(game: Game, card: Card, text: object) -> bool:
    return (card, card.stay, id(text)) not in game.used


def is_first_use(game: Game, card: Card, text: object) -> bool:
    """Whether text that is allowed once a turn may happen now. If so, it has."""
    is_first = is_unused(game, card, text)
    game.used.add((card, card.stay, id(text)))
    return is_first

"""Notes the abilities that something sets off. They wait until the card or ability in hand is finished."""

from cardwright_engines.backrooms.card_definitions import Ability
from cardwright_engines.backrooms.state import Card, Game, PendingAbility, Seat
from cardwright_engines.backrooms.targeting import matching, scope_of


def happens_to_itself(game: Game, event: str, card: Card) -> None:
    """An arrival or a departure, which even an unattached Object notices."""
    if not card.disabled_until:
        for ability in card.definition.triggers.get(event, ()):
            if may_happen(game, card, ability):
                note_use(game, card, ability)
                game.set_off.append(PendingAbility(ability, scope_of(game, card, ability), event))


def happens(
    game: Game, event: str, *, to: Card | None = None, by: Seat | None = None, rival: Card | None = None
) -> None:
    """With `by`, only that player's cards notice."""
    for card in game.working():
        if event not in card.definition.triggers or (by is not None and game.player_of(card) is not by):
            continue
        for ability in card.definition.triggers[event]:
            scope = scope_of(game, card, ability)
            if to is not None:
                if not to.definition.is_a(ability.kind) or (ability.who and not matching([to], ability.who, scope)):
                    continue
                scope.it, scope.rival = [to], rival
            if may_happen(game, card, ability):
                note_use(game, card, ability)
                game.set_off.append(PendingAbility(ability, scope, event))


def may_happen(game: Game, card: Card, ability: Ability) -> bool:
    if ability.once_a_game and (card, id(ability)) in game.used_up:
        return False
    return not ability.once_a_turn or (card, card.stay, id(ability)) not in game.used


def note_use(game: Game, card: Card, ability: Ability) -> None:
    if ability.once_a_turn or ability.once_a_game:
        game.used.add((card, card.stay, id(ability)))
        game.used_up.add((card, id(ability)))


def is_first_use(game: Game, card: Card, effect: object, *, in_game: bool) -> bool:
    """Whether an effect that is allowed once a turn, or once a game, may happen now. If so, it has."""
    is_used = (card, id(effect)) in game.used_up if in_game else (card, card.stay, id(effect)) in game.used
    game.used.add((card, card.stay, id(effect)))
    game.used_up.add((card, id(effect)))
    return not is_used

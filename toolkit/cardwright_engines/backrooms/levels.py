"""Changes the Active Level."""

from cardwright_engines.backrooms.lasting_effects import refresh
from cardwright_engines.backrooms.state import Card, Game
from cardwright_engines.backrooms.triggers import happens
from cardwright_engines.backrooms.zones import attach, clip_in, clip_out, trash


def next_level(game: Game) -> None:
    old = game.level
    old.move_to(game.discards)
    if not game.level_deck:
        for card in game.discards[:]:
            card.move_to(game.level_deck)
        game.rng.shuffle(game.level_deck)
    new = game.level_deck[-1]
    new.move_to(game.table)
    game.say("{} is discarded, and {} is turned up.", old, new, indent=4)
    if new.definition is old.definition:
        new.renew(game.serial())
        game.level = new
        return
    # Cards wait for the Level that they leave, so it stays active until they have gone.
    _leave_behind(game, new.definition.id)
    game.level = new
    new.renew(game.serial())
    for card in [card for card in game.face_down if card.waits_for == new.definition.id and not card.holder]:
        clip_in(game, card)
    refresh(game)
    happens(game, "level_change")


def _leave_behind(game: Game, destination: str) -> None:
    bound = [card for card in game.field if card.bound_to not in (None, destination)]
    loose = [card for card in game.field if card.definition.type == "object" and not card.holder and card not in bound]
    for seat in game.in_order():
        outposts = [card for card in bound if card.owner is seat and card.definition.type == "outpost"]
        if outposts and (own := [card for card in loose if card.owner is seat]):
            shelter: Card = game.ask(seat, "shelter", outposts)
            for card in own:
                attach(card, shelter)
                game.say("{} goes with {}.", card, shelter.definition.name, indent=4)
    for card in sorted(bound, key=lambda card: card.definition.type == "object"):
        clip_out(game, card)
    trash(game, [card for card in loose if not card.holder])

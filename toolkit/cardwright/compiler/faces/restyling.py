"""Gives a game another style than its own, to show or to copy."""

from msgspec import structs

from cardwright.compiler.model.game import DEFAULT_BACK, DEFAULT_FRAME, Game, OtherSide


def in_style(game: Game, style: str) -> Game:
    """Even the types that have frames of their own."""
    types = {
        name: structs.replace(
            each,
            frame=DEFAULT_FRAME + name,
            back=DEFAULT_BACK + name,
            look=structs.replace(each.look, style=style),
            other_side=OtherSide(),
        )
        for name, each in game.types.items()
    }
    return structs.replace(game, types=types, look=structs.replace(game.look, style=style))

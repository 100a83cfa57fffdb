"""Rules about whether a board's tiles can be laid."""

from collections.abc import Iterator

from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.rules.board_examples import board
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.scenarios.geometry import fits
from cardwright.core.diagnostic import Severity

_PAIR = ("#. .:", ":. .#")
_LAID = "{{tiles: [{{tile: west}}, {{tile: east, {}}}]}}"


def _flaws(loaded: LoadedGame, kind: str) -> Iterator[Finding]:
    """These stop a board from being assembled, so they are noticed while it is read."""
    for each in loaded.boards_and_scenarios.boards.values():
        yield from (Finding(flaw.span, flaw.message, flaw.hint) for flaw in each.flaws if flaw.kind == kind)


@rule(Severity.ERROR, flags=[board("#. .#").replace("#. .#", "#. #")], allows=[board("#. .#")])
def ragged_grid(loaded: LoadedGame) -> Iterator[Finding]:
    """The lines of a tile's grid differ in length, or one is missing.

    It is then unclear which wall belongs to which square. A grid is a rectangle with edges all round its rim.
    """
    return _flaws(loaded, "ragged")


@rule(
    Severity.ERROR,
    flags=[board(*_PAIR, layout=_LAID.format("x: 1"))],
    allows=[board(*_PAIR, layout=_LAID.format("x: 2"))],
)
def overlapping_tiles(loaded: LoadedGame) -> Iterator[Finding]:
    """A layout puts one tile on top of another.

    Nobody could lay the printed tiles that way. `x` and `y` count squares, not tiles.
    """
    return _flaws(loaded, "overlap")


@rule(
    Severity.ERROR,
    flags=[board(*_PAIR, layout=_LAID.format("x: 2, turn: 180")), board("#. .:")],
    allows=[board(*_PAIR, layout=_LAID.format("x: 2"))],
)
def unmet_exit(loaded: LoadedGame) -> Iterator[Finding]:
    """A tile's exit meets a wall, or no tile at all.

    Players would walk into the wall or off the board. An exit that may lead nowhere, such as the side of a field, has
    `exit: optional` in the legend.
    """
    return _flaws(loaded, "unmet")


@rule(Severity.ERROR, flags=[board(":. .:", ":. .#", layout="{seed: 1}")], allows=[board(*_PAIR, layout="{seed: 1}")])
def unjoinable_tiles(loaded: LoadedGame) -> Iterator[Finding]:
    """The tiles of a random layout cannot be joined with every exit meeting another.

    There is then no board to play on. The search is bounded, and the message says whether it finished.
    """
    return _flaws(loaded, "unjoinable")


@rule(Severity.ERROR, flags=[board("#. . . . . . . . .#")], allows=[board("#. . . . . . . .#")])
def board_too_big(loaded: LoadedGame) -> Iterator[Finding]:
    """A layout does not fit the table that the game declares, either way round.

    The game promises its players that it needs no more room than that.
    """
    terms = loaded.boards_and_scenarios.terms
    if not terms or not (room := terms.table_squares):
        return
    for _, layout, _ in loaded.boards_and_scenarios.surveys:
        if not fits(width := layout.plan.width, height := layout.plan.height, room):
            path = terms.document.source.path
            message = f"this layout is {width} by {height} squares, and the table holds {room[0]} by {room[1]}"
            yield Finding(layout.span, message, f"use fewer tiles, or change `table` in {path}", related=(path,))

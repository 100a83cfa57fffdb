"""Finds where tiles that were laid by hand do not fit together."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from msgspec import structs

from cardwright.compiler.model.board import Edge, LayoutProblem, Placement, Point
from cardwright.compiler.scenarios.geometry import TURNS, between, box_of, exits_of, holds, laid, overlap
from cardwright.core.messages import count

_MOST_SUSPECTS = 8


def misfit(placements: Sequence[Placement], layout: str) -> LayoutProblem | None:
    """At most one flaw, because a single tile out of place upsets all its neighbours."""
    return _overlap(placements) or _unmet_exit(placements, layout)


def _overlap(placements: Sequence[Placement]) -> LayoutProblem | None:
    boxes = list(map(box_of, placements))
    pairs = [pair for pair in combinations(range(len(boxes)), 2) if overlap(boxes[pair[0]], boxes[pair[1]])]
    if not pairs:
        return None
    # The tile out of place is the one that covers most others, or else has most exits astray; or else the later.
    covers, astray = Counter(at for pair in pairs for at in pair), Counter(at for at, _, _ in _unmet(placements))
    first, second = sorted(pairs[0], key=lambda at: (covers[at], astray[at]))
    left, top, right, bottom = boxes[first]
    message = f"`{placements[second].tile.id}` lies on top of `{placements[first].tile.id}`"
    hint = f"change `x` or `y`: the other tile covers x {left} to {right - 1} and y {top} to {bottom - 1}"
    return LayoutProblem("overlap", placements[second].span, message, hint)


def _unmet(placements: Sequence[Placement]) -> list[tuple[int, tuple[Point, Point], Edge]]:
    exits = [
        (index, (inside, beyond), edge)
        for index, placement in enumerate(placements)
        for inside, beyond, edge in exits_of(placement)
    ]
    ways = {way for _, way, _ in exits}
    return [(index, way, edge) for index, way, edge in exits if edge.exit == "required" and way[::-1] not in ways]


def _unmet_exit(placements: Sequence[Placement], layout: str) -> LayoutProblem | None:
    if not (unmet := _unmet(placements)):
        return None
    index, (inside, beyond), edge = unmet[0]
    suspects = [at for at, each in enumerate(placements) if at == index or holds(box_of(each), beyond)]
    suspects += [at for at, _, _ in unmet]
    for suspect in list(dict.fromkeys(suspects))[:_MOST_SUSPECTS]:
        if (turn := _better_turn(placements, suspect)) is not None:
            message = f"turned this way, the exits of `{placements[suspect].tile.id}` do not meet its neighbours'"
            return LayoutProblem("unmet", placements[suspect].span, message, f"they all meet with `turn: {turn}`")
    faced, hint = "no tile", "lay a tile against it, draw a wall instead, or give its symbol `exit: optional`"
    if other := next((each for each in placements if holds(box_of(each), beyond)), None):
        rim = {between(laid(other, a), laid(other, b)): each for (a, b), each in other.tile.edges.items()}
        wall = rim.get(between(inside, beyond))
        faced = f"a wall of `{other.tile.id}`" + (f", on line {wall.span.line}" if wall else "")
        hint = "move or turn one of the two tiles, or redraw them so that their exits line up"
    message = f"in the layout `{layout}`, this exit of `{placements[index].tile.id}` meets {faced}"
    if len(unmet) > 1:
        message += f"; {count(len(unmet) - 1, 'other exit is', 'other exits are')} unmet too"
    return LayoutProblem("unmet", edge.span, message, hint)


def _better_turn(placements: Sequence[Placement], index: int) -> int | None:
    for turn in TURNS:
        trial = [structs.replace(each, turn=turn) if at == index else each for at, each in enumerate(placements)]
        if not _unmet(trial) and not _overlap(trial):
            return turn
    return None

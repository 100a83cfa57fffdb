"""Which of the players' cards can open which doors."""

from collections.abc import Iterable

from cardwright.compiler.model.board import Board, Edge
from cardwright.compiler.model.scenario import ScenarioTerms
from cardwright.compiler.scenarios.expressions import Expressions

Keys = dict[tuple[str, int], frozenset[str]]
"""For an edge's tag and level, the cards that can open it. Every card can open one that is not listed."""


def find_keys(terms: ScenarioTerms, boards: Iterable[Board], expressions: Expressions) -> Keys:
    cards = sorted({card for role in terms.roles.values() if role.side == "players" for card in role.pieces})
    edges = (edge for board in boards for tile in board.tiles.values() for edge in tile.edges.values())
    keys: Keys = {}
    failed = set()
    for tag, level in sorted({(tag, edge.level) for edge in edges for tag in edge.tags}):
        if (opens := terms.edges[tag].opens) and tag not in failed:
            values = expressions.values(opens, cards, terms.document, ("edges", tag, "opens"), edge={"level": level})
            if values is None:
                failed.add(tag)
            else:
                keys[tag, level] = frozenset(card for card, can_open in values.items() if can_open)
    return keys


def can_pass(keys: Keys, cards: set[str], edge: Edge | None) -> bool:
    """Whether the edge starts open or unlocked, or the cards can open it between them."""
    if edge is None or edge.state == "open" or (edge.lockable and edge.state == "closed"):
        return True
    return all(not cards.isdisjoint(keys[key]) for tag in edge.tags if (key := (tag, edge.level)) in keys)

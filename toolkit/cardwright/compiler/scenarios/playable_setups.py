"""A scenario as it could be put on the table: one variant, on one layout."""

from functools import cached_property

from msgspec import Struct

from cardwright.compiler.model.board import Board, Edge, Layout, Region
from cardwright.compiler.model.scenario import CardInRole, Op, Role, Scenario, ScenarioRules, ScenarioTerms
from cardwright.compiler.model.source import KeyPath
from cardwright.compiler.scenarios.ops import places_named
from cardwright.compiler.scenarios.routes import Routes
from cardwright.compiler.scenarios.setup_simulation import BRINGS_IN, SetupSimulation
from cardwright.core.diagnostic import Span


def start_of(piece: CardInRole, deal: Op) -> str | None:
    """The tag of the place where a dealt card's piece begins."""
    own = piece.start if deal.fields["own_start"] else None
    return own or deal.fields.get("start")


class PlayableSetup(Struct, dict=True):
    scenario: Scenario
    play: ScenarioRules
    terms: ScenarioTerms
    board: Board | None
    layout: Layout | None
    routes: Routes | None
    unread_cards: int
    """How many of the game's cards have a mistake. Any of them may turn out to be what is missing."""

    def span(self, at: KeyPath) -> Span:
        return self.scenario.document.span(*at)

    def places(self, *tags: str) -> list[Region]:
        return self.routes.places(tags) if self.routes else []

    def role(self, op: Op) -> Role:
        return self.terms.roles[op.fields["role"]]

    def pieces(self, op: Op) -> list[CardInRole]:
        return [self.role(op).pieces[card] for card in op.cards]

    @cached_property
    def entrances(self) -> list[Op]:
        """The actions, in set-up or later, that bring cards into play."""
        return self.play.ops(*BRINGS_IN)

    @cached_property
    def missing_places(self) -> list[tuple[str, KeyPath]]:
        return [(tag, at) for op in self.play.ops() for tag, at in places_named(op) if not self.places(tag)]

    @cached_property
    def opened_edges(self) -> set[Edge]:
        """The doors that the scenario itself can open or unlock, wherever the pieces are."""
        opened = set()
        for fields in (op.fields for op in self.play.ops("set_edges")):
            if self.routes and fields["state"] != "locked" and not (fields.get("here") or "holding" in fields):
                regions = self.places(*fields["in"]) if "in" in fields else self.routes.plan.regions.values()
                edges = (way.edge for region in regions for way in self.routes.crossings[region.id] if way.edge)
                opened |= {edge for edge in edges if "edge" not in fields or fields["edge"] in edge.tags}
        return opened

    @cached_property
    def rehearsals(self) -> tuple[SetupSimulation, ...]:
        """Set-up with the most players, then with the fewest; none if a place that it needs is missing."""
        if self.missing_places:
            return ()
        counts = dict.fromkeys(reversed(self.play.players))
        return tuple(SetupSimulation(self.play, self.terms, self.routes, each, self.unread_cards) for each in counts)

    @property
    def is_well_supplied(self) -> bool:
        return bool(self.rehearsals) and not self.unread_cards and not self.rehearsals[0].shortfalls

    @property
    def board_paths(self) -> tuple[str, ...]:
        return (self.board.document.source.path,) if self.board else ()

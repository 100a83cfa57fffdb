"""Goes through a scenario's set-up with numbers in place of cards, to see what it needs and what it leaves."""

from msgspec import Struct

from cardwright.compiler.model.scenario import Op, ScenarioRules, ScenarioTerms
from cardwright.compiler.scenarios.routes import Routes

BRINGS_IN = ("place", "spread", "deal")


def setup_actions(play: ScenarioRules) -> list[Op]:
    """With each repeat written out, though not a repeat inside it."""
    steps = {step.id: step.actions for step in play.setup}
    actions = (op for step in play.setup for op in step.actions)
    return [each for op in actions for each in (steps.get(op.fields["step"], ()) if op.op == "repeat" else (op,))]


class PlacedPieces(Struct):
    """The pieces that one action put into play. Which cards they are is up to chance."""

    cards: frozenset[str]
    regions: frozenset[str]
    faces: dict[str, int]
    """At most how many lie each way up."""
    number: int


class Shortfall(Struct, frozen=True):
    op: Op
    wanted: int
    there: int
    """The unused cards that an action could draw on, or the face-down pieces that it could turn up."""


class SetupSimulation:
    """Every number errs in the scenario's favour, so that a shortfall is certain."""

    def __init__(
        self, play: ScenarioRules, terms: ScenarioTerms, routes: Routes | None, players: int, unread_cards: int
    ) -> None:
        self._terms, self._routes, self._players, self._unread = terms, routes, players, unread_cards
        self.batches: list[PlacedPieces] = []
        self.shortfalls: list[Shortfall] = []
        self.has_chance = False
        """Whether a roll, a removal or a repeat of a repeat has put the numbers in doubt."""
        self.has_words = any(not step.actions for step in play.setup)
        """Whether a step is given only in words."""
        for op in setup_actions(play):
            if op.op in BRINGS_IN:
                self._bring_in(op)
            elif op.op in ("reveal", "conceal"):
                self._turn(op, *(("down", "up") if op.op == "reveal" else ("up", "down")))
            elif op.op in ("roll", "repeat", "remove"):
                self.has_chance = True

    def regions(self, op: Op) -> frozenset[str]:
        return (
            frozenset(each.id for each in self._routes.places(op.fields.get("in", ()))) if self._routes else frozenset()
        )

    def copies(self, op: Op) -> int:
        pieces = self._terms.roles[op.fields["role"]].pieces
        return sum(pieces[card].copies for card in op.cards)

    def matching(self, op: Op) -> list[PlacedPieces]:
        """The batches that may hold a piece that the op is about."""
        regions = self.regions(op)
        return [
            batch
            for batch in self.batches
            if (self._unread or not batch.cards or not batch.cards.isdisjoint(op.cards))
            and (not regions or not batch.regions or regions & batch.regions)
        ]

    def _asked(self, op: Op) -> int | None:
        if not op.fields.keys() & {"count", "per_player"}:
            return None
        return int(op.fields.get("count", 0) + op.fields.get("per_player", 0) * self._players)

    def _bring_in(self, op: Op) -> None:
        cards, regions = frozenset(op.cards), self.regions(op)
        used = sum(batch.number for batch in self.batches if batch.cards and batch.cards <= cards)
        unused = max(0, self.copies(op) - (0 if self.has_chance else used))
        if op.op == "spread":
            number = unused if (asked := self._asked(op)) is None else asked
        else:
            number = op.fields["each"] * (self._players if op.op == "deal" else len(regions))
        if number > unused + self._unread:
            self.shortfalls.append(Shortfall(op, number, unused))
        faces = {"up": 0, "down": 0} | {op.fields["face"]: number + (self._unread if op.op == "spread" else 0)}
        # What is short counts as placed, so that later steps are judged as their author meant them.
        self.batches.append(PlacedPieces(cards, regions, faces, min(number, unused)))

    def _turn(self, op: Op, old: str, new: str) -> None:
        batches, asked = self.matching(op), self._asked(op)
        there = sum(batch.faces[old] for batch in batches)
        is_unknown = self.has_chance or (self.has_words and not batches)
        if op.op == "reveal" and asked is not None and asked > there and not is_unknown:
            self.shortfalls.append(Shortfall(op, asked, there))
        # Only when the op can pick from one whole batch and no other is it certain which pieces were turned.
        regions = self.regions(op)
        for batch in batches:
            turned = batch.faces[old] if asked is None else min(asked, batch.faces[old])
            batch.faces[new] += turned
            is_whole = batch.cards <= set(op.cards) and (not regions or frozenset() < batch.regions <= regions)
            if is_whole and (asked is None or len(batches) == 1):
                batch.faces[old] -= turned

"""Rules about whether a scenario's board has the places that it needs, and whether the players can get to them."""

from collections.abc import Iterator

from cardwright.faces.proofs import Proofs
from cardwright.lint.registry import Finding, rule
from cardwright.lint.rules.board_examples import DEAL, PLACE, scenario
from cardwright.lint.rules.scenario_findings import field_span, in_every_staging
from cardwright.model.board import Edge
from cardwright.model.diagnostic import Severity
from cardwright.model.scenario import Op
from cardwright.scenarios.keys import can_pass
from cardwright.scenarios.staging import Staging, start_of
from cardwright.support.wording import count, listed, shortened

_IN_THE_VAULT = DEAL.replace("hall", "vault")


def _lacks(staging: Staging, tag: str) -> str:
    assert staging.board and staging.layout
    layout = f", in its layout `{staging.layout.id}`," if len(staging.board.layout_ids) > 1 else ""
    return f"the board `{staging.board.id}`{layout} has no place tagged `{tag}`"


def _deals(staging: Staging) -> list[Op]:
    """The actions that put the players' own pieces on the board."""
    return [op for op in staging.play.ops("deal") if staging.board and staging.role(op).side == "players"]


@rule(Severity.ERROR, flags=[scenario(row="#. .#")], allows=[scenario()])
def missing_place(proofs: Proofs) -> Iterator[Finding]:
    """A scenario names a kind of region or cell that its board does not have.

    Pieces would have nowhere to go, or a rule would never apply.
    """

    def check(staging: Staging) -> Iterator[Finding]:
        first = {tag: at for tag, at in reversed(staging.missing_places) if at[-1] != "start"}
        for tag, at in first.items():
            hint = "draw one on the board, or name another place"
            yield Finding(staging.span(at), _lacks(staging, tag), hint, related=staging.board_paths)

    return in_every_staging(proofs, check)


@rule(
    Severity.ERROR,
    flags=[scenario(_IN_THE_VAULT, PLACE), scenario(DEAL.replace(", start: hall", ""), PLACE)],
    allows=[scenario(_IN_THE_VAULT, PLACE, row="#v .2c#")],
)
def missing_start(proofs: Proofs) -> Iterator[Finding]:
    """A player's piece has no start, or its start is not on the board.

    The player would not know where to begin. A scenario's `start` serves every card that names none, and with
    `own_start: false` it serves them all.
    """

    def check(staging: Staging) -> Iterator[Finding]:
        absent = {tag: at for tag, at in reversed(staging.missing_places) if at[-1] == "start"}
        for tag, at in absent.items():
            hint = "draw one on the board, or start somewhere else"
            yield Finding(staging.span(at), _lacks(staging, tag), hint, related=staging.board_paths)
        for deal in _deals(staging):
            starts: dict[str | None, list[str]] = {}
            for piece in staging.pieces(deal):
                starts.setdefault(start_of(piece, deal), []).append(piece.id)
            for start, cards in starts.items():
                paths = tuple(proofs.collection.paths[card] for card in cards)
                if start is None:
                    message = f"nothing says where {listed(cards, 'and')} should start"
                    hint = "add `start:` followed by the tag of a place on the board"
                    yield Finding(staging.span((*deal.at, "op")), message, hint, related=paths)
                elif start not in absent and not staging.places(start):
                    source = staging.scenario.document.source.path
                    span = field_span(proofs, cards[0], staging.role(deal), "start")
                    hint = f"draw one on the board, change the card's start, or write `own_start: false` in {source}"
                    yield Finding(span, _lacks(staging, start), hint, related=(source, *staging.board_paths, *paths))

    return in_every_staging(proofs, check)


def _starts(staging: Staging) -> dict[str, list[str]]:
    """The regions where each of the players' cards may start; nothing if some start is missing."""
    tags = {each.id: start_of(each, deal) for deal in _deals(staging) for each in staging.pieces(deal)}
    starts = {card: [region.id for region in staging.places(tag or "")] for card, tag in tags.items()}
    return starts if all(starts.values()) else {}


def _is_opened_for_them(staging: Staging, edge: Edge | None) -> bool:
    """Whether the scenario itself can open such an edge wherever it is."""
    return edge is not None and any(
        op.fields["state"] != "locked"
        and op.fields.get("edge", edge.tags[0]) in edge.tags
        and not op.fields.keys() & {"here", "holding"}
        and ("in" not in op.fields or _borders(staging, op, edge))
        for op in staging.play.ops("set_edges")
    )


def _borders(staging: Staging, op: Op, edge: Edge) -> bool:
    assert staging.routes
    regions = staging.places(*op.fields["in"])
    return any(each.edge is edge for region in regions for each in staging.routes.crossings[region.id])


def _reach(proofs: Proofs, staging: Staging, cards: set[str], starts: list[str]) -> set[str]:
    assert staging.routes
    keys = proofs.playbook.keys
    return staging.routes.reachable(
        starts, lambda each: can_pass(keys, cards, each.edge) or _is_opened_for_them(staging, each.edge)
    )


@rule(Severity.ERROR, flags=[scenario(row="#v5. .2c#")], allows=[scenario(row="#v2. .2c#")])
def locked_out_room(proofs: Proofs) -> Iterator[Finding]:
    """None of the cards that the players can be dealt is able to open the way into a room.

    The room and all in it are out of their reach. The game's `opens` expressions say who can open what.
    """

    def check(staging: Staging) -> Iterator[Finding]:
        starts, routes = _starts(staging), staging.routes
        is_short = any(each.op.op == "deal" for rehearsal in staging.rehearsals for each in rehearsal.shortfalls)
        if not starts or not routes or staging.unread_cards or is_short:
            return
        reached = _reach(proofs, staging, set(starts), [region for each in starts.values() for region in each])
        for island in routes.islands(routes.plan.regions.keys() - reached):
            ways = [(region, way) for region in island for way in routes.crossings[region.id] if way.to in reached]
            # With no way in at all, the board is at fault whoever plays on it.
            if doors := [(region, way.edge) for region, way in ways if way.edge]:
                region, edge = min(doors, key=lambda door: door[1].level)
                beyond = f" and {count(len(island) - 1, 'other region')}" if len(island) > 1 else ""
                door = staging.terms.edges[edge.tags[0]].name + (f", level {edge.level}" if edge.level else "")
                message = (
                    f"nobody in {shortened(staging.scenario.name)} can open this way ({door}) into `{region.name}`"
                )
                hint = "make it easier to open, draw another way in, or add a card that can open it"
                related = (staging.scenario.document.source.path, *(proofs.collection.paths[each] for each in starts))
                yield Finding(edge.span, message + beyond, hint, related=related)

    return in_every_staging(proofs, check)


_TWO_HEROES = "# cards/demo/core/page.yaml\nname: Page\ntype: creature\ncost: 1\n"


@rule(
    Severity.WARNING,
    flags=[_TWO_HEROES + scenario(_IN_THE_VAULT, PLACE, row="#v2. .2c#")],
    allows=[_TWO_HEROES + scenario(row="#v2. .2c#")],
)
def locked_in_at_start(proofs: Proofs) -> Iterator[Finding]:
    """A player's piece starts in a room that it cannot leave by itself, though others could open the door.

    Its player sits out until somebody comes, and that somebody may not have been dealt.
    """

    def check(staging: Staging) -> Iterator[Finding]:
        starts, routes = _starts(staging), staging.routes
        for card, regions in starts.items() if routes else ():
            assert routes
            here = routes.plan.regions[regions[0]]
            # Whoever has most of the board to walk is not shut in, whatever its doors.
            is_small = 2 * len(here.cells) < len(routes.plan.cells)
            is_alone = is_small and len(_reach(proofs, staging, {card}, [here.id])) == 1
            if is_alone and len(_reach(proofs, staging, set(starts), [here.id])) > 1:
                role = next(staging.role(deal) for deal in _deals(staging) if card in deal.cards)
                message = f"in {shortened(staging.scenario.name)}, this starts in `{here.name}` and cannot get out"
                related = (staging.scenario.document.source.path, *staging.board_paths)
                hint = "start it somewhere else, or give the room a door that it can open"
                yield Finding(field_span(proofs, card, role, "start"), message, hint, related=related)

    return in_every_staging(proofs, check)

"""Rules about whether a scenario's board has the places that it needs, and whether the players can get to them."""

from collections.abc import Iterator
from functools import partial

from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.rules.board_examples import DEAL, PLACE, scenario
from cardwright.compiler.lint.rules.scenario_findings import field_span, in_every_staging
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.scenario import Op
from cardwright.compiler.scenarios.door_keys import can_pass
from cardwright.compiler.scenarios.playable_setups import PlayableSetup, start_of
from cardwright.compiler.scenarios.routes import Crossing
from cardwright.core.diagnostic import Severity
from cardwright.core.messages import count, listed, shortened

_IN_THE_VAULT = DEAL.replace("hall", "vault")


def _lacks(playable: PlayableSetup, tag: str) -> str:
    assert playable.board and playable.layout
    layout = f", in its layout `{playable.layout.id}`," if len(playable.board.layout_ids) > 1 else ""
    return f"the board `{playable.board.id}`{layout} has no place tagged `{tag}`"


def _deals(playable: PlayableSetup) -> list[Op]:
    """The actions that put the players' own pieces on the board."""
    return [op for op in playable.play.ops("deal") if playable.board and playable.role(op).side == "players"]


@rule(Severity.ERROR, flags=[scenario(row="#. .#")], allows=[scenario()])
def missing_place(loaded: LoadedGame) -> Iterator[Finding]:
    """A scenario names a kind of region or cell that its board does not have.

    Pieces would have nowhere to go, or a rule would never apply.
    """

    def check(playable: PlayableSetup) -> Iterator[Finding]:
        first = {tag: at for tag, at in reversed(playable.missing_places) if at[-1] != "start"}
        for tag, at in first.items():
            hint = "draw one on the board, or name another place"
            yield Finding(playable.span(at), _lacks(playable, tag), hint, related=playable.board_paths)

    return in_every_staging(loaded, check)


@rule(
    Severity.ERROR,
    flags=[scenario(_IN_THE_VAULT, PLACE), scenario(DEAL.replace(", start: hall", ""), PLACE)],
    allows=[scenario(_IN_THE_VAULT, PLACE, row="#v .2c#")],
)
def missing_start(loaded: LoadedGame) -> Iterator[Finding]:
    """A player's piece has no start, or its start is not on the board.

    The player would not know where to begin. A scenario's `start` serves every card that names none, and with
    `own_start: false` it serves them all.
    """

    def check(playable: PlayableSetup) -> Iterator[Finding]:
        absent = {tag: at for tag, at in reversed(playable.missing_places) if at[-1] == "start"}
        for tag, at in absent.items():
            hint = "draw one on the board, or start somewhere else"
            yield Finding(playable.span(at), _lacks(playable, tag), hint, related=playable.board_paths)
        for deal in _deals(playable):
            starts: dict[str | None, list[str]] = {}
            for piece in playable.pieces(deal):
                starts.setdefault(start_of(piece, deal), []).append(piece.id)
            for start, cards in starts.items():
                paths = tuple(loaded.collection.paths[card] for card in cards)
                if start is None:
                    message = f"nothing says where {listed(cards, 'and')} should start"
                    hint = "add `start:` followed by the tag of a place on the board"
                    yield Finding(playable.span((*deal.at, "op")), message, hint, related=paths)
                elif start not in absent and not playable.places(start):
                    source = playable.scenario.document.source.path
                    span = field_span(loaded, cards[0], playable.role(deal), "start")
                    hint = f"draw one on the board, change the card's start, or write `own_start: false` in {source}"
                    yield Finding(span, _lacks(playable, start), hint, related=(source, *playable.board_paths, *paths))

    return in_every_staging(loaded, check)


def _starts(playable: PlayableSetup) -> dict[str, list[str]]:
    """The regions where each of the players' cards may start; nothing if some start is missing."""
    tags = {each.id: start_of(each, deal) for deal in _deals(playable) for each in playable.pieces(deal)}
    starts = {card: [region.id for region in playable.places(tag or "")] for card, tag in tags.items()}
    return starts if all(starts.values()) else {}


def _is_passable(loaded: LoadedGame, playable: PlayableSetup, cards: set[str], way: Crossing) -> bool:
    return can_pass(loaded.boards_and_scenarios.keys, cards, way.edge) or way.edge in playable.opened_edges


@rule(Severity.ERROR, flags=[scenario(row="#v5. .2c#")], allows=[scenario(row="#v2. .2c#")])
def locked_out_room(loaded: LoadedGame) -> Iterator[Finding]:
    """None of the cards that the players can be dealt is able to open the way into a room.

    The room and all in it are out of their reach. The game's `opens` expressions say who can open what.
    """

    def check(playable: PlayableSetup) -> Iterator[Finding]:
        starts, routes = _starts(playable), playable.routes
        is_short = any(each.op.op == "deal" for simulation in playable.rehearsals for each in simulation.shortfalls)
        if not starts or not routes or playable.unread_cards or is_short:
            return
        regions = {region for each in starts.values() for region in each}
        reached = routes.reachable(regions, partial(_is_passable, loaded, playable, set(starts)))
        for island in routes.islands(routes.plan.regions.keys() - reached):
            ways = [(region, way) for region in island for way in routes.crossings[region.id] if way.to in reached]
            # With no way in at all, the board is at fault whoever plays on it.
            if doors := [(region, way.edge) for region, way in ways if way.edge]:
                region, edge = min(doors, key=lambda door: door[1].level)
                beyond = f" and {count(len(island) - 1, 'other region')}" if len(island) > 1 else ""
                door = playable.terms.edges[edge.tags[0]].name + (f", level {edge.level}" if edge.level else "")
                message = (
                    f"nobody in {shortened(playable.scenario.name)} can open this way ({door}) into `{region.name}`"
                )
                hint = "make it easier to open, draw another way in, or add a card that can open it"
                related = (playable.scenario.document.source.path, *(loaded.collection.paths[each] for each in starts))
                yield Finding(edge.span, message + beyond, hint, related=related)

    return in_every_staging(loaded, check)


_TWO_HEROES = "# cards/demo/core/page.yaml\nname: Page\ntype: creature\ncost: 1\n"


@rule(
    Severity.WARNING,
    flags=[_TWO_HEROES + scenario(_IN_THE_VAULT, PLACE, row="#v2. .2c#")],
    allows=[_TWO_HEROES + scenario(row="#v2. .2c#")],
)
def locked_in_at_start(loaded: LoadedGame) -> Iterator[Finding]:
    """A player's piece starts in a room that it cannot leave by itself, though others could open the door.

    Its player sits out until somebody comes, and that somebody may not have been dealt.
    """

    def check(playable: PlayableSetup) -> Iterator[Finding]:
        starts, routes = _starts(playable), playable.routes
        if not routes:
            return
        everyone = set(starts)
        for card, regions in starts.items():
            here = routes.plan.regions[regions[0]]
            # Whoever has half the board to walk is not shut in, whatever its doors.
            ways = routes.crossings[here.id] if 2 * len(here.cells) < len(routes.plan.cells) else []
            is_shut_in = not any(_is_passable(loaded, playable, {card}, way) for way in ways)
            if is_shut_in and any(_is_passable(loaded, playable, everyone, way) for way in ways):
                role = next(playable.role(deal) for deal in _deals(playable) if card in deal.cards)
                message = f"in {shortened(playable.scenario.name)}, this starts in `{here.name}` and cannot get out"
                related = (playable.scenario.document.source.path, *playable.board_paths)
                hint = "start it somewhere else, or give the room a door that it can open"
                yield Finding(field_span(loaded, card, role, "start"), message, hint, related=related)

    return in_every_staging(loaded, check)

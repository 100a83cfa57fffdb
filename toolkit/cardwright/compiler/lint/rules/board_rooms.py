"""Rules about the ways between a board's rooms."""

from collections.abc import Callable, Iterator

from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.rules.board_examples import board
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.board import Region
from cardwright.compiler.model.scenario import ScenarioTerms
from cardwright.compiler.scenarios.routes import Routes
from cardwright.core.diagnostic import Severity
from cardwright.core.messages import count, listed


def _once_for_each_board(
    loaded: LoadedGame, check: Callable[[Routes, ScenarioTerms], Iterator[Finding]]
) -> Iterator[Finding]:
    """Layouts share their tiles, so a mistake in one tile would show in each of them, in a different guise."""
    terms, faulted = loaded.boards_and_scenarios.terms, set()
    for each, _, routes in loaded.boards_and_scenarios.surveys:
        if terms and each.id not in faulted and (findings := list(dict.fromkeys(check(routes, terms)))):
            faulted.add(each.id)
            yield from findings


def _is_chamber(region: Region, terms: ScenarioTerms) -> bool:
    return any(terms.regions[tag].chamber for tag in region.tags)


def _cut_off(routes: Routes, terms: ScenarioTerms) -> Iterator[Finding]:
    islands = [
        island
        for island in routes.islands(routes.plan.regions)
        # A chamber with no door is reported as that.
        if not (len(island) == 1 and _is_chamber(island[0], terms))
        and not any(terms.regions[tag].remote for region in island for tag in region.tags)
    ]
    mainland = max(islands, key=lambda island: sum(len(region.cells) for region in island), default=None)
    for first, *others in (island for island in islands if island is not mainland):
        beyond = f", or to the {count(len(others), 'other region')} joined to it" if others else ""
        hint = "draw a door or a gap in one of its walls; if a rule leads there, give its tag `remote: true`"
        yield Finding(first.span, f"no way leads from the rest of the board to `{first.name}`{beyond}", hint)


@rule(Severity.ERROR, flags=[board("#. .#v#")], allows=[board("#. . v#"), board("#. .5v#")])
def unreachable_room(loaded: LoadedGame) -> Iterator[Finding]:
    """Walls cut a part of the board off from the rest.

    Whatever is put there is out of the game, and whoever starts there stays there.
    """
    return _once_for_each_board(loaded, _cut_off)


def _leaks(routes: Routes, terms: ScenarioTerms) -> Iterator[Finding]:
    locks = [tag.id for tag in terms.edges.values() if tag.lockable]
    lock = f"an edge tagged {listed(locks)}" if locks else "an edge whose tag has `lockable: true`"
    for region in (each for each in routes.plan.regions.values() if _is_chamber(each, terms)):
        crossings = routes.crossings[region.id]
        leaks = [each for each in crossings if not (each.edge and each.edge.lockable)]
        if not crossings:
            yield Finding(region.span, f"`{region.name}` has no door", f"put {lock} in one of its walls")
        elif leaks and (edge := leaks[0].edge):
            yield Finding(edge.span, f"this way into `{region.name}` cannot be locked", f"make it a wall, or {lock}")
        elif leaks:
            message = f"`{region.name}` lies open to `{routes.plan.regions[leaks[0].to].name}`"
            yield Finding(region.span, message, f"close the gap with a wall, or with {lock}")


@rule(Severity.ERROR, flags=[board("#. . c#"), board("#. .#c#"), board("#.2c .#")], allows=[board("#. .2c#")])
def unlockable_chamber(loaded: LoadedGame) -> Iterator[Finding]:
    """A chamber has no door that locks, or has a way in that does not.

    Nothing could be contained in it.
    """
    return _once_for_each_board(loaded, _leaks)

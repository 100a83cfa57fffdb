"""Rules about whether a scenario can be won and lost."""

from collections.abc import Iterator

from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.rules.board_examples import DEAL, LOSE, WIN, scenario
from cardwright.compiler.lint.rules.scenario_findings import field_span, in_every_staging, setting
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.scenario import CardInRole, ScenarioRules
from cardwright.compiler.scenarios.conditions import holds_after_setup, why_never
from cardwright.compiler.scenarios.playable_setups import PlayableSetup
from cardwright.core.diagnostic import Severity
from cardwright.core.messages import listed, shortened

_NEVER = "{text: The bell rings., when: [{op: counter, counter: bell, at_least: 1}]}"
_BELL = "{bell: {start: 0}}"


def _no_way(loaded: LoadedGame, section: str) -> Iterator[Finding]:
    for each in loaded.boards_and_scenarios.scenarios.values():
        empty = [play for play in each.plays if not getattr(play, section)]
        # A variant inherits the lack from its scenario.
        for play in empty[:1] if empty and empty[0] is each.play else empty:
            span = each.document.key_span(*play.at, "without" if play.at else section)
            message = f"nothing says how the players {section} this {'variant' if play.at else 'scenario'}"
            yield Finding(span, message, f"add a condition under `{section}:`")

    def check(playable: PlayableSetup) -> Iterator[Finding]:
        obstacles = [why_never(condition, playable) for condition in getattr(playable.play, section)]
        if obstacles and all(obstacles) and (first := obstacles[0]):
            message = f"{setting(playable)}the players can never {section}: {first[1]}"
            yield Finding(playable.span(first[0].at), message, "change this test, or add what would make it pass")

    yield from in_every_staging(loaded, check)


@rule(Severity.ERROR, flags=[scenario(win="[]"), scenario(win=f"[{_NEVER}]", counters=_BELL)], allows=[scenario()])
def no_way_to_win(loaded: LoadedGame) -> Iterator[Finding]:
    """A scenario or variant has no condition for winning, or none that can ever hold.

    The players would have nothing to play for.
    """
    return _no_way(loaded, "win")


@rule(Severity.ERROR, flags=[scenario(lose="[]"), scenario(lose=f"[{_NEVER}]", counters=_BELL)], allows=[scenario()])
def no_way_to_lose(loaded: LoadedGame) -> Iterator[Finding]:
    """A scenario or variant has no condition for losing, or none that can ever hold.

    A game that went badly would never end.
    """
    return _no_way(loaded, "lose")


@rule(
    Severity.ERROR,
    flags=[scenario(lose=f"{LOSE[:-1]}, {_NEVER}]", counters=_BELL)],
    allows=[
        scenario(
            lose=f"{LOSE[:-1]}, {_NEVER}]",
            counters=_BELL,
            rules="[{text: Ring the bell., trigger: round_end, do: [{op: add, counter: bell}]}]",
        )
    ],
)
def impossible_condition(loaded: LoadedGame) -> Iterator[Finding]:
    """One of a scenario's ways to win or lose can never happen, though another can.

    The players would chase a goal, or fear an end, that is not in the game.
    """

    def check(playable: PlayableSetup) -> Iterator[Finding]:
        for conditions in (playable.play.win, playable.play.lose):
            obstacles = [why_never(condition, playable) for condition in conditions]
            for test, why in () if all(obstacles) else filter(None, obstacles):
                message = f"{setting(playable)}this test can never pass: {why}"
                yield Finding(playable.span(test.at), message, "change it, or add what would make it pass")

    # A variant that adds a way to end does not make its scenario's one mistake into two.
    hopeless = {each.span for section in ("win", "lose") for each in _no_way(loaded, section)}
    return (each for each in in_every_staging(loaded, check) if each.span not in hopeless)


@rule(Severity.ERROR, flags=[scenario(DEAL, win=WIN)], allows=[scenario()])
def over_at_set_up(loaded: LoadedGame) -> Iterator[Finding]:
    """A condition for winning or losing already holds when set-up ends.

    The game would be over before anybody had moved.
    """

    def check(playable: PlayableSetup) -> Iterator[Finding]:
        for verb, conditions in (("won", playable.play.win), ("lost", playable.play.lose)):
            for condition in conditions if playable.is_well_supplied else ():
                if any(holds_after_setup(condition, playable, each) for each in playable.rehearsals):
                    message = f"{setting(playable)}the players have {verb} as soon as set-up ends"
                    hint = "change this test, or have set-up put something in its way"
                    yield Finding(playable.span(condition.tests[0].at), message, hint)

    return in_every_staging(loaded, check)


def _must_be_stopped(card: str, play: ScenarioRules) -> bool:
    """Whether a win limits how many such pieces there are, or is only in words and so might."""
    tests = [test for condition in play.win for test in condition.tests]
    return not tests or any(test.op == "count" and "at_most" in test.fields and card in test.cards for test in tests)


def _why_unkillable(foe: CardInRole, damage: set[str], playable: PlayableSetup) -> str | None:
    if not foe.killable:
        return "it cannot be killed"
    if damage - foe.immune or playable.unread_cards:
        return None
    if damage:
        return f"it is immune to all the damage that the players can deal ({listed(sorted(damage), 'and')})"
    return "nothing that the players can have deals damage"


@rule(
    Severity.ERROR,
    flags=[scenario(curse="cost: 9")],
    allows=[scenario(curse="cost: 10"), scenario(curse="cost: 1")],
)
def unstoppable_foe(loaded: LoadedGame) -> Iterator[Finding]:
    """A foe that the players have to stop can be neither killed by any damage in the scenario, nor contained.

    Once it is loose they cannot win. The game's roles say what deals damage, and what can be killed or contained.
    """

    def check(playable: PlayableSetup) -> Iterator[Finding]:
        if playable.missing_places or not playable.play.win:
            return
        cast = [(playable.role(op), piece) for op in playable.entrances for piece in playable.pieces(op)]
        damage = {kind for role, piece in cast if role.side != "foes" for kind in piece.damage}
        # A game that does not say where damage comes from is taken to have some.
        if not any("damage" in role.fields for role in playable.terms.roles.values()):
            damage = {""}
        chambers = playable.places(*(tag.id for tag in playable.terms.regions.values() if tag.chamber))
        source = playable.scenario.document.source.path
        removed = {card for op in playable.play.ops("remove") for card in op.cards}
        for role, foe in cast:
            if role.side != "foes" or foe.id in removed or (foe.containable and chambers):
                continue
            if _must_be_stopped(foe.id, playable.play) and (why := _why_unkillable(foe, damage, playable)):
                held = "the board has no chamber for it" if foe.containable else "nothing says how it is contained"
                message = f"nothing can stop this in {shortened(playable.scenario.name)}: {why}, and {held}"
                fields = role.fields.get("containable", ())
                how = f"say how it is contained (in {listed(fields)}), " if fields and not foe.containable else ""
                hint = f"{how}let some damage kill it, or leave it out of {source}"
                span = field_span(loaded, foe.id, role, "immune" if foe.killable else "killable")
                yield Finding(span, message, hint, related=(source, *playable.board_paths))

    return in_every_staging(loaded, check)

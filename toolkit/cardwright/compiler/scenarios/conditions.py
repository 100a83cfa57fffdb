"""What can be known, before play, of whether a scenario's tests will pass."""

from cardwright.compiler.model.scenario import Clause, Op
from cardwright.compiler.scenarios.playable_setups import PlayableSetup
from cardwright.compiler.scenarios.setup_simulation import SetupSimulation
from cardwright.core.messages import count

_NO_LIMIT = 10**9


def why_never(condition: Clause, playable: PlayableSetup) -> tuple[Op, str] | None:
    """A test of the condition that can never pass, and the reason."""
    return next(((test, why) for test in condition.tests if (why := _obstacle(test, playable))), None)


def _bounds(test: Op) -> tuple[int, int]:
    return test.fields.get("at_least", 1 if test.op == "all_in" else -_NO_LIMIT), test.fields.get("at_most", _NO_LIMIT)


def _obstacle(test: Op, playable: PlayableSetup) -> str | None:
    least, most = _bounds(test)
    if least > most:
        return f"no number is at least {least} and at most {most}"
    if test.op == "counter":
        return _counter_obstacle(test, playable)
    if most < 0:
        return "a count is never below 0"
    if test.op == "rounds" or least <= 0 or not playable.is_well_supplied:
        return None
    brought = {card for op in playable.entrances for card in op.cards}
    copies = sum(each.copies for each in playable.pieces(test) if each.id in brought or _has_loose_words(playable))
    if copies < least:
        return (
            f"it needs {count(least, 'such piece')}, and {'only ' if copies else ''}{copies or 'none'} can be in play"
        )
    return None


def _has_loose_words(playable: PlayableSetup) -> bool:
    """Whether a step, rule or row is given only in words, and so may do anything."""
    play = playable.play
    rows = (row.clause for table in play.tables.values() for row in table.rows)
    return any(not clause.actions for clause in (*play.setup, *play.rules, *rows))


def _counter_obstacle(test: Op, playable: PlayableSetup) -> str | None:
    (least, most), counter = _bounds(test), playable.play.counters[test.fields["counter"]]
    amounts = [
        op.fields["amount"] + op.fields.get("per_player", 0) * players
        for op in playable.play.ops("add")
        if op.fields["counter"] == counter.id
        for players in playable.play.players
    ]
    if _has_loose_words(playable):
        return None
    if counter.start < least and not any(amount > 0 for amount in amounts):
        return f"`{counter.id}` starts at {counter.start}, and nothing raises it"
    if counter.start > most and not any(amount < 0 for amount in amounts):
        return f"`{counter.id}` starts at {counter.start}, and nothing lowers it"
    return None


def holds_after_setup(condition: Clause, playable: PlayableSetup, simulation: SetupSimulation) -> bool:
    """True only if that is certain."""
    if not condition.tests or simulation.has_chance or simulation.has_words:
        return False
    return all(_passes(test, playable, simulation) for test in condition.tests)


def _passes(test: Op, playable: PlayableSetup, simulation: SetupSimulation) -> bool:
    least, most = _bounds(test)
    if test.op == "rounds":
        return least <= 0 <= most
    if test.op == "counter":
        changed = {op.fields["counter"] for step in playable.play.setup for op in step.actions if op.op == "add"}
        counter = playable.play.counters[test.fields["counter"]]
        return counter.id not in changed and least <= counter.start <= most
    batches, face = simulation.matching(test), test.fields.get("face")
    return least <= 0 and sum(batch.faces[face] if face else batch.number for batch in batches) <= most

"""Rules about a scenario's dice tables."""

from collections.abc import Iterator
from itertools import groupby

from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.rules.board_examples import table
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.scenario import Clause, RollTable, RollTableRow, Scenario, ScenarioRules
from cardwright.compiler.scenarios.variants import tables_named
from cardwright.core.diagnostic import Severity, Span


def _tables(loaded: LoadedGame) -> Iterator[tuple[Scenario, RollTable]]:
    for scenario in loaded.boards_and_scenarios.scenarios.values():
        distinct = {each.at: each for play in scenario.plays for each in play.tables.values()}
        yield from ((scenario, each) for each in distinct.values())


def _span(scenario: Scenario, row: RollTableRow) -> Span:
    return scenario.document.span(*row.clause.at, "roll")


def _totals(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def _is_impossible(row: RollTableRow, dice: RollTable) -> bool:
    return row.low not in dice.totals or row.high not in dice.totals


def _overlaps(dice: RollTable) -> Iterator[tuple[RollTableRow, RollTableRow]]:
    """Each row that shares a total with an earlier one, unless that one is already at fault."""
    sound: list[RollTableRow] = []
    for row in (each for each in dice.rows if not _is_impossible(each, dice)):
        if earlier := next((each for each in sound if each.low <= row.high and row.low <= each.high), None):
            yield row, earlier
        else:
            sound.append(row)


@rule(
    Severity.ERROR, flags=[table("1-3", "4-7"), table("1-6", "7+", dice="2d6")], allows=[table("2-6", "7+", dice="2d6")]
)
def impossible_roll(loaded: LoadedGame) -> Iterator[Finding]:
    """A row of a dice table has a total that its dice cannot give.

    The odds are not what the table makes them look.
    """
    for scenario, dice in _tables(loaded):
        # Several such rows mean that it is the dice that are wrong.
        for row in [each for each in dice.rows if _is_impossible(each, dice)][:1]:
            total = row.high if row.low in dice.totals else row.low
            hint = f"keep the rows within {_totals(dice.totals[0], dice.totals[-1])}, or change `dice`"
            yield Finding(_span(scenario, row), f"{dice.dice}d{dice.sides} cannot roll {total}", hint)


@rule(Severity.ERROR, flags=[table("1-3", "3-6"), table("1-3", "3-5")], allows=[table("1-3", "4-6")])
def dice_table_overlap(loaded: LoadedGame) -> Iterator[Finding]:
    """Two rows of a dice table have the same total.

    The players would have to choose between them.
    """
    for scenario, dice in _tables(loaded):
        for row, earlier in _overlaps(dice):
            shared = _totals(max(row.low, earlier.low), min(row.high, earlier.high))
            message = f"a roll of {shared} is also in the row on line {_span(scenario, earlier).line}"
            yield Finding(_span(scenario, row), message, "give each total to one row")


@rule(Severity.ERROR, flags=[table("1-2", "4-6"), table("2-6", dice="2d6")], allows=[table("1", "2-5", "6")])
def dice_table_gap(loaded: LoadedGame) -> Iterator[Finding]:
    """No row of a dice table has a total that its dice can give.

    The players would not know what to do on that roll.
    """
    for scenario, dice in _tables(loaded):
        if any(_is_impossible(row, dice) for row in dice.rows):
            continue
        # A gap beside a row that overlaps is that same row, typed one off.
        astray = [row for pair in _overlaps(dice) for row in pair]
        covered = {total for row in dice.rows for total in range(row.low, row.high + 1)}
        for is_covered, run in groupby(dice.totals, covered.__contains__):
            low, high = (totals := list(run))[0], totals[-1]
            beside = [row for row in dice.rows if row.low == high + 1] + [
                row for row in dice.rows if row.high == low - 1
            ]
            if not is_covered and not any(row in astray for row in beside):
                hint = "widen a row, or add one; a row that does nothing has `do: [nothing]`"
                yield Finding(_span(scenario, beside[0]), f"no row is for a roll of {_totals(low, high)}", hint)


@rule(Severity.WARNING, flags=[table("1-6", used=False)], allows=[table("1-6")])
def unused_table(loaded: LoadedGame) -> Iterator[Finding]:
    """Nothing in a scenario rolls on one of its tables.

    An engine would never use it, so most likely a step was left out or names another table.
    """
    for scenario, dice in _tables(loaded):
        plays = [play for play in scenario.plays if play.tables.get(dice.id) is dice]
        named = {name for play in plays for op in play.ops() for name, _ in tables_named(op)}
        words = " ".join(clause.text.plain for play in plays for clause in play.clauses if not clause.actions)
        if scenario.is_sound and dice.id not in named and dice.name.casefold() not in words.casefold():
            hint = f"roll on it with `{{op: roll, table: {dice.id}}}`, or remove it"
            yield Finding(scenario.document.key_span(*dice.at), f"nothing rolls on the table `{dice.id}`", hint)


def _endless(play: ScenarioRules) -> list[Clause]:
    """The steps and rows that never finish, whatever is rolled."""
    choices = {("step", step.id): [step] for step in play.setup if step.id}
    choices |= {("table", each.id): [row.clause for row in each.rows] for each in play.tables.values()}

    def calls(clause: Clause) -> set[tuple[str, str]]:
        return {(kind, op.fields[kind]) for op in clause.actions for kind in ("step", "table") if kind in op.fields}

    stuck = {name: [calls(clause) for clause in clauses] for name, clauses in choices.items()}
    while done := [name for name, needs in stuck.items() if any(each.isdisjoint(stuck) for each in needs)]:
        stuck = {name: needs for name, needs in stuck.items() if name not in done}
    # What only leads into a loop is not part of it.
    while len(called := stuck.keys() & {name for needs in stuck.values() for each in needs for name in each}) < len(
        stuck
    ):
        stuck = {name: needs for name, needs in stuck.items() if name in called}
    return [choices[name][0] for name in stuck]


@rule(
    Severity.ERROR,
    flags=[table("1-3", "4-6", do="{op: roll, table: weather}")],
    allows=[table("1-5") + "      - {roll: 6, text: Roll again., do: [{op: roll, table: weather}]}\n"],
)
def endless_loop(loaded: LoadedGame) -> Iterator[Finding]:
    """A table or a set-up step always leads back to itself.

    The players would roll or repeat for ever.
    """
    for scenario in (each for each in loaded.boards_and_scenarios.scenarios.values() if each.is_sound):
        for at in dict.fromkeys(clause.at for play in scenario.plays for clause in _endless(play)[:1]):
            hint = "give the table a row that does not roll again, or repeat a different step"
            yield Finding(scenario.document.key_span(*at, "do"), "once this starts, it never ends", hint)

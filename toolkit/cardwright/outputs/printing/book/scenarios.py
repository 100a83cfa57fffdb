"""A scenario's sheet: its story, set-up, rules, tables and maps."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from cardwright.core.own_words import say, say_count, to_say
from cardwright.drawing.face import Pt
from cardwright.drawing.typeset.words import Paragraph, StyledText
from cardwright.outputs.figures.maps import scenario_map
from cardwright.outputs.printing.book.flow import Anchor, Strip, TextSection
from cardwright.outputs.printing.book.tables import table
from cardwright.outputs.printing.book.typesetter import BookTypesetter
from cardwright.outputs.printing.page_text import bold
from cardwright.pack.scenarios import DiceTable, PackClause, PackScenario, PackVariant, WayToPlay

_SECTIONS = {
    "setup": to_say("Set-up"),
    "behaviour": to_say("How they behave"),
    "rules": to_say("Special rules"),
    "win": to_say("Winning"),
    "lose": to_say("Losing"),
}
_AROUND_A_MAP = 57
"""The height of its heading and its key."""


def scenario_sheet(
    wide: BookTypesetter, column: BookTypesetter, scenario: PackScenario, page_height: Pt, is_brief: bool
) -> Iterator[TextSection]:
    """A brief one has only the usual layout's map, and that in a column."""
    words, name = wide.page_text.marked_up, scenario.name
    title = wide.title(name, Anchor(f"scenario/{scenario.id}", say("Scenario: {name}", name=name), 0), _facts(scenario))
    briefing = tuple(structs.replace(each, italic=not each.italic) for each in words(scenario.briefing))
    yield TextSection([*title, *wide.paragraph(briefing, wide.body.but(size=10.5), 0)], 1, name, not is_brief, 280)
    strips: list[Strip] = []
    if scenario.goals:
        strips += [*column.heading(say("Goals")), *column.listing(map(words, scenario.goals))]
    layouts = scenario.layouts if scenario.board else ()
    for key, heading in _SECTIONS.items():
        if section := scenario.sections()[key]:
            clauses = [_clause(column, clause) for clause in section]
            strips += [*column.heading(say(heading)), *column.listing(clauses, 1 if key == "setup" else None)]
        if key == "setup" and is_brief and layouts:
            strips += _map(column, scenario, layouts[0], column.width)
        if key == "rules":
            strips += (strip for each in scenario.tables for strip in _dice_table(column, each))
    if scenario.variants:
        strips += column.heading(say("Variants"))
        strips += (strip for variant in scenario.variants for strip in _variant(column, variant, scenario))
    yield TextSection(strips, 2)
    for layout in () if is_brief else layouts:
        yield TextSection(_map(wide, scenario, layout, page_height / 2 - _AROUND_A_MAP))


def _span(least: int, most: int) -> str:
    return str(least) if least == most else say("{least} to {most}", least=least, most=most)


def _facts(play: WayToPlay) -> str:
    players, duration = play.players, play.duration
    facts = [say_count("{range} player", "{range} players", players.max, range=_span(players.min, players.max))]
    facts += [say("{range} minutes", range=_span(duration.min, duration.max))] if duration else []
    facts += [say("by {author}", author=play.author)] if isinstance(play, PackScenario) and play.author else []
    return " · ".join(facts)


def _clause(typesetter: BookTypesetter, clause: PackClause) -> Paragraph:
    name = (bold(f"{clause.name}. "),) if clause.name else ()
    return (*name, *typesetter.page_text.marked_up(clause))


def _dice_table(typesetter: BookTypesetter, dice: DiceTable) -> list[Strip]:
    rows = [[(bold(_span(row.min, row.max)),), _clause(typesetter, row)] for row in dice.rows]
    roll = say("{dice}d{sides}", dice=dice.dice if dice.dice > 1 else "", sides=dice.sides)
    return [
        *typesetter.heading(dice.name, minor=True),
        *table(typesetter, [roll, say("Result")], rows, ["center", "start"]),
    ]


def _variant(typesetter: BookTypesetter, variant: PackVariant, scenario: PackScenario) -> list[Strip]:
    """A pack holds each variant whole, and a player wants only how it differs."""
    strips = [
        *typesetter.heading(variant.name, minor=True),
        *typesetter.paragraph(typesetter.page_text.marked_up(variant), gap=2),
    ]
    changes: list[Paragraph] = []
    if (variant.players, variant.duration) != (scenario.players, scenario.duration):
        changes.append((StyledText(f"{_facts(variant)}."),))
    for key, heading in _SECTIONS.items():
        changes += _differences(typesetter, heading, scenario.sections()[key], variant.sections()[key])
    strips += typesetter.listing(changes)
    for dice in (each for each in variant.tables if each not in scenario.tables):
        strips += _dice_table(typesetter, dice)
    return strips


def _differences(
    typesetter: BookTypesetter, heading: str, usual: Sequence[PackClause], changed: Sequence[PackClause]
) -> Iterator[Paragraph]:
    texts = {clause.text for clause in usual}
    for clause in (clause for clause in changed if clause.text not in texts):
        step = next((at for at, each in enumerate(usual, 1) if each.id and each.id == clause.id), 0)
        replaced = say("step {step} becomes", step=step) if heading == _SECTIONS["setup"] else say("instead")
        how = replaced if step else say("also")
        yield (bold(f"{say(heading)}, {how}: "), *_clause(typesetter, clause))
    kept = {clause.id or clause.text for clause in changed}
    for clause in (clause for clause in usual if (clause.id or clause.text) not in kept):
        yield (bold(f"{say(heading)}, " + say("leave out") + ": "), *_clause(typesetter, clause))


def _map(typesetter: BookTypesetter, scenario: PackScenario, layout: str, height: Pt) -> list[Strip]:
    figure = scenario_map(typesetter.page_text.pack, scenario, layout, (typesetter.width, height))
    name = figure.title.removeprefix(f"{scenario.name}: ")
    return [*typesetter.heading(say("Set-up map: {name}", name=name), minor=True), typesetter.figure(figure)]

"""A scenario's sheet: its story, set-up, rules, tables and maps."""

from collections.abc import Iterator

from msgspec import structs

from cardwright.core.translated_messages import say, say_count
from cardwright.drawing.face import Pt
from cardwright.drawing.typeset.words import Paragraph, StyledText
from cardwright.outputs.figures.maps import scenario_map
from cardwright.outputs.figures.variants import SECTIONS, differences
from cardwright.outputs.printing.book.flow import Anchor, Strip, TextSection
from cardwright.outputs.printing.book.tables import table
from cardwright.outputs.printing.book.typesetter import BookTypesetter
from cardwright.outputs.printing.page_text import bold
from cardwright.pack.scenarios import DiceTable, PackClause, PackScenario, PackVariant, WayToPlay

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
    for key, heading in SECTIONS.items():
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
    changes += ((bold(f"{how}: "), *_clause(typesetter, clause)) for how, clause in differences(scenario, variant))
    strips += typesetter.listing(changes)
    for dice in (each for each in variant.tables if each not in scenario.tables):
        strips += _dice_table(typesetter, dice)
    return strips


def _map(typesetter: BookTypesetter, scenario: PackScenario, layout: str, height: Pt) -> list[Strip]:
    figure = scenario_map(typesetter.page_text.pack, scenario, layout, (typesetter.width, height))
    name = figure.title.removeprefix(f"{scenario.name}: ")
    return [*typesetter.heading(say("Set-up map: {name}", name=name), minor=True), typesetter.figure(figure)]

"""A game's boards and scenarios."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from msgspec import Struct

from cardwright.compiler.model.board import Board, Layout
from cardwright.compiler.model.scenario import Scenario, ScenarioTerms
from cardwright.compiler.scenarios.boards import read_board
from cardwright.compiler.scenarios.door_keys import Keys, find_keys
from cardwright.compiler.scenarios.expressions import Expressions
from cardwright.compiler.scenarios.playable_setups import PlayableSetup
from cardwright.compiler.scenarios.reading import ScenarioReader
from cardwright.compiler.scenarios.routes import Routes
from cardwright.compiler.scenarios.terms import read_terms
from cardwright.compiler.sources.documents import find_yaml, open_folder
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import read_game_file
from cardwright.compiler.sources.sets import GameCards
from cardwright.compiler.text.card_facts import Facts
from cardwright.compiler.text.card_text import CardText, CardTextParser
from cardwright.core.diagnostic import Diagnostic, Span


class BoardsAndScenarios(Struct, dict=True):
    terms: ScenarioTerms | None = None
    boards: dict[str, Board] = {}
    scenarios: dict[str, Scenario] = {}
    board_paths: tuple[str, ...] = ()
    scenario_paths: tuple[str, ...] = ()
    """Every file, whether or not it could be read."""
    passages: tuple[CardText, ...] = ()
    """The text of the scenarios, for the rules that judge any text."""
    keys: Keys = {}
    unread_cards: int = 0
    names_read: dict[str, Span] = {}
    """What the roles, doors and scenarios ask of a card, and where each is first asked."""

    @cached_property
    def surveys(self) -> list[tuple[Board, Layout, Routes]]:
        """Each layout whose tiles fit together, with its routes."""
        layouts = ((board, layout) for board in self.boards.values() for layout in board.layouts.values())
        return [(board, layout, Routes(layout.plan)) for board, layout in layouts if layout.is_sound]

    @cached_property
    def playable_setups(self) -> list[PlayableSetup]:
        """Each way to put a scenario on the table, but for those that an earlier mistake leaves in doubt."""
        return [each for scenario in self.scenarios.values() if scenario.is_sound for each in self._stagings(scenario)]

    def _stagings(self, scenario: Scenario) -> Iterator[PlayableSetup]:
        if not self.terms:
            return
        for play in scenario.plays:
            if scenario.board is None:
                yield PlayableSetup(scenario, play, self.terms, None, None, None, self.unread_cards)
            for board, layout, routes in self.surveys:
                if board.id == scenario.board and layout.id in play.layouts:
                    yield PlayableSetup(scenario, play, self.terms, board, layout, routes, self.unread_cards)


def read_boards_and_scenarios(
    files: ProjectFiles,
    collection: GameCards,
    text: CardTextParser,
    facts: Mapping[str, Facts],
    found: list[Diagnostic],
) -> BoardsAndScenarios:
    game = collection.game
    board_files = open_folder(files, f"scenarios/{game.id}/boards", "board", found)
    scenario_files = open_folder(files, f"scenarios/{game.id}", "scenario", found)
    if not find_yaml(files, game.folder, "scenarios"):
        if not (paths := [path for path, _ in (*board_files.values(), *scenario_files.values())]):
            return BoardsAndScenarios()
        message = f"boards and scenarios need {game.folder}/scenarios.yaml, which says what their tags and roles mean"
        found.append(Diagnostic("missing-file", Span(paths[0]), message, "add it; docs/guides/scenarios.md shows how"))
    expressions, stated = Expressions(game, facts, found), read_game_file(files, game, "scenarios", found)
    terms = read_terms(*stated, game, expressions, found) if stated else None
    boards = {name: read_board(name, each, terms, found) if each else None for name, (_, each) in board_files.items()}
    reader = ScenarioReader(terms, boards, text, expressions, found)
    scenarios = {name: reader.read(name, each) for name, (_, each) in scenario_files.items() if each}
    sound_boards = {name: board for name, board in boards.items() if board}
    return BoardsAndScenarios(
        terms=terms,
        boards=sound_boards,
        scenarios={name: scenario for name, scenario in scenarios.items() if scenario},
        board_paths=tuple(path for path, _ in board_files.values()),
        scenario_paths=tuple(path for path, _ in scenario_files.values()),
        passages=tuple(reader.passages),
        keys=find_keys(terms, sound_boards.values(), expressions) if terms else {},
        unread_cards=len(collection.paths.keys() - facts.keys()),
        names_read=expressions.names_read,
    )

"""Reads games/<game>/rulebook.md."""

import re
from collections.abc import Callable, Mapping

from cardwright.compiler.model.source import Source
from cardwright.compiler.rulebook.blocks import Rulebook, RulingList
from cardwright.compiler.rulebook.excerpts import Excerpt
from cardwright.compiler.rulebook.expressions import ExpressionFiller, book_values
from cardwright.compiler.rulebook.figures import FigureReader
from cardwright.compiler.scenarios.boards_and_scenarios import BoardsAndScenarios
from cardwright.compiler.sources.documents import find_yaml
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.text.card_facts import Facts
from cardwright.compiler.text.card_text import CardText, CardTextParser
from cardwright.core import limits
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.rich_text import RichText
from cardwright.pack.decks import PackDeckLimits

MOST_BYTES = 300_000
Translate = Callable[[Excerpt, Source], tuple[Excerpt, Source]]
"""Gives the text that is printed in place of one, with the file that it is in."""

_NOTHING = RichText("", ())
_ONLY_MARKDOWN = re.compile(r"\\.|(?P<link>(?<!\])\]\([^()\s]*\))|(?P<code>`[^`]*`)")
_WHY_NOT = {
    "link": ("a rulebook has no links", "name a card as [[Card Name]], or show a picture with `> [!PICTURE] file`"),
    "code": ("a rulebook has no code", "remove the backticks, or write **bold** or *italic*"),
}


def read_rulebook(
    files: ProjectFiles,
    reader: CardTextParser,
    facts: Mapping[str, Facts],
    deck: PackDeckLimits | None,
    boards: BoardsAndScenarios,
    found: list[Diagnostic],
    translate: Translate = lambda typed, source: (typed, source),
) -> Rulebook:
    """`deck` is the game's deck limits."""
    game = reader.lexicon.game
    path = f"{game.folder}/rulebook.md"
    if not files.exists(path) or not (source := files.read_text(path, found, MOST_BYTES)):
        return Rulebook()
    from cardwright.compiler.rulebook.syntax import parse_blocks

    values = book_values(game, reader.lexicon.names, facts, deck, bool(find_yaml(files, game.folder, "decks")))
    texts = _Texts(source, ExpressionFiller(values, game.language, found), reader, translate, found)
    figures = FigureReader(source, game.folder, texts.read, boards, found)
    book = Rulebook(parse_blocks(source, texts.read, figures, found), texts.passages)
    marks = (each.span(run.start, run.end) for each in book.passages for run in each.text.runs if run.kind == "ruling")
    if RulingList() not in book.blocks and (first := next(marks, None)):
        hint = "put `> [!RULINGS]` on a line of its own near the end of the book"
        found.append(
            Diagnostic("bad-markup", first, "a ruling is marked, and the book does not list its rulings", hint)
        )
    return book


class _Texts:
    def __init__(
        self,
        source: Source,
        filler: ExpressionFiller,
        reader: CardTextParser,
        translate: Translate,
        found: list[Diagnostic],
    ) -> None:
        self._translate = translate
        self._source, self._filler, self._reader, self._found = source, filler, reader, found
        self.passages: list[CardText] = []

    def read(self, typed: Excerpt) -> RichText:
        if not typed.text:
            return _NOTHING
        typed, source = self._translate(typed, self._source)
        excerpt = self._filler.fill(typed, source)
        if len(excerpt.text) > limits.TEXT_CHARACTERS:
            message = f"this paragraph is longer than {limits.TEXT_CHARACTERS:,} characters"
            self._found.append(Diagnostic("too-large", typed.span(source), message, "split it with an empty line"))
            return _NOTHING
        for match in _ONLY_MARKDOWN.finditer(excerpt.text):
            if match.lastgroup:
                span = excerpt.span(source, *match.span())
                self._found.append(Diagnostic("bad-markup", span, *_WHY_NOT[match.lastgroup]))
        game = self._reader.lexicon.game
        self.passages.append(self._reader.passage(excerpt.text, excerpt.document(source), (), game.name, in_book=True))
        return self.passages[-1].text

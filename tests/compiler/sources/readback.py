"""Reads a project's cards and their text, without the faces and lint rules that other tests cover."""

from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import load_game
from cardwright.compiler.sources.sets import GameCardsReader
from cardwright.compiler.text.card_text import CardTextParser
from cardwright.pipeline.fixing import check_and_fix
from cardwright.pipeline.scope import Scope

HEAD = "name: Wolf\ntype: creature\n"
ABILITIES = """
    vocabularies: {trigger: {On Arrival: On Arrival, Action: Action}}
    fields:
      price: {anyOf: [{type: integer, minimum: 0}, {enum: [X, "?"]}]}
      abilities:
        type: array
        items:
          type: object
          required: [text]
          properties: {trigger: {vocabulary: trigger}, text: {format: rules-text}}
    types: {creature: {optional: [cost, price, rarity, keywords, text, abilities]}}
"""


class Read:
    def __init__(self, project, game=None):
        files, self.found = ProjectFiles(project.root), []
        self.game = game or load_game(files, project.game, self.found)
        self.collection = self.game and GameCardsReader(files, self.game, self.found).read()
        if self.collection:
            reader = CardTextParser(self.collection, self.found)
            self.parsed_cards = {card.id: reader.read(card) for card in self.collection.cards.values()}
        self.found.sort(key=lambda each: (each.span.path, each.span.line, each.span.column, each.rule))

    @property
    def fields(self):
        return self.collection.cards["wolf"].fields

    @property
    def places(self):
        return [(each.rule, each.span.line, each.span.column) for each in self.found]

    @property
    def only(self):
        (diagnostic,) = self.found
        return diagnostic


def wolf(project, lines):
    """The card with these lines after its name and type, so that the first of them is line 3."""
    project.card(f"{HEAD}{lines}\n".encode())
    return Read(project)


def fix(project, **scope):
    """The number of fixes made."""
    return check_and_fix(project.root, Scope(**scope))[1]

"""Cards with two different sides."""

import pytest

from cardwright.drawing.face import GlyphRun
from cardwright.outputs.exports.virtual_tables.contents import stacks_of
from cardwright.outputs.printing.printables import Printables
from cardwright.outputs.wiki.pictures import face_jobs
from projects import Project

GAME = """
    format: 1
    name: Moonrise
    version: "1"
    fields: {night: {format: card-id}, answer: {format: rules-text}}
    types:
      villager: {optional: [night], other_side: {card: night}}
      riddle: {optional: [answer], frame: ask.svg, back: ask.svg, other_side: {frame: tell.svg}}
"""
FRAME = '<svg viewBox="0 0 180 252"><rect data-text="%s" x="10" y="10" width="160" height="99"/></svg>'


@pytest.fixture
def moonrise(tmp_path):
    project = Project(tmp_path, "moonrise")
    project.write("games/moonrise/game.yaml", GAME)
    project.write("games/moonrise/ask.svg", FRAME % "name")
    project.write("games/moonrise/tell.svg", FRAME % "answer")
    project.card("name: Miller\ntype: villager\nnight: wolf", id="miller")
    project.card("name: Wolf\ntype: villager", id="wolf")
    project.card("name: What Runs\ntype: riddle\nanswer: A river.", id="runs")
    return project


def words(face):
    return "".join(mark.text for mark in face.marks if isinstance(mark, GlyphRun))


def test_both_sides_reach_the_pack_the_pdf_the_wiki_and_the_tables(moonrise, tmp_path):
    assert moonrise.diagnostics() == []
    pack = moonrise.pack()
    cards = {card.id: card for card in pack.contents.cards}
    assert {name: (card.cardwright.back, card.copies) for name, card in cards.items()} == {
        "miller": ("miller.back", 1),
        "wolf": (None, 0),
        "runs": ("runs.back", 1),
    }
    assert pack.backs["miller.back"] == pack.faces["wolf"]
    piece = Printables(pack).piece(cards["runs"])
    assert (words(piece.front), words(piece.back), piece.is_face_down) == ("What Runs", "A river.", True)
    assert pack.backs["runs.back"] in [job.face for job in face_jobs(pack, tmp_path)]
    assert {card.name: card.back for card in stacks_of(pack).cards}["Miller"] == pack.faces["wolf"]


def test_the_two_sides_must_have_one_size(moonrise):
    moonrise.define("types: {riddle: {size: {width: 5in, height: 7in}}}")
    moonrise.card("name: Miller\ntype: villager\nnight: runs", id="miller")
    assert moonrise.findings("cards/") == [("bad-reference", 3)]

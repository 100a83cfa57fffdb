"""The shipped games' markers, tiles and die, with cards and a board that strain them."""

import math
import shutil
from collections import Counter

import numpy as np
import pytest
from PIL import Image

from cardwright.drawing.face import GlyphRun, Layer
from cardwright.drawing.render.pdf_forms import suits_vectors
from cardwright.drawing.render.raster import to_image
from drawing.render.readers import encoded, layers_of, seen_in_pdf, seen_in_png, unlike
from projects import REPOSITORY, Project

pytestmark = pytest.mark.slow

STATS = "moves: 5, health: 6, abilities: [{text: Wait.}]"
CARDS = {
    "long": f"name: Senior Researcher Wilhelmina Featherstonehaugh, type: character, clearance: 1, {STATS}",
    "wide": "name: WWWWWWWWWWWWWWWWWWWW, type: equipment",
    "numbered": f"name: SCP-049, type: scp, number: 049, object_class: euclid, {STATS}",
    "unnumbered": f"name: The Thing Beneath the Stairs, type: scp, object_class: keter, {STATS}",
}
TERMS = """
    cells: {trap: {name: A trap with a very long name}}
    regions: {hangar: {}, office: {}}
    edges: {wall: {solid: true}, ledge: {}, hatch: {lockable: true, state: locked}}
"""
BOARD = """
    name: Odd
    legend:
      "-": {edge: [wall]}
      "|": {edge: [wall]}
      "!": {edge: [ledge]}
      "9": {edge: [hatch], level: 9, exit: optional}
      h: {region: [hangar]}
      T: {region: [hangar], cell: [trap]}
      o: {region: [office], name: The Office of the Deputy Director of Records and Information Security}
    tiles:
      odd:
        name: A tile with a name that is far longer than the tile itself is wide
        grid: |
          +-+9+-+
          |h T!o|
          +-+-+-+
"""


def packed(project):
    """These cards and boards break house rules, which is no concern of a frame's."""
    checked = project.check()
    drawing_rules = ("missing-glyph", "bad-frame", "bad-template", "unsafe-template", "text-overflow")
    assert [each for each in checked.diagnostics if each.rule in drawing_rules] == []
    return checked.packs()[0]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project.shipped(tmp_path_factory.mktemp("site"), "scp")
    shutil.copytree(REPOSITORY / "scenarios/scp/boards", project.root / "scenarios/scp/boards")
    for name, fields in CARDS.items():
        project.card(f"{{{fields}}}", id=name)
        project.write(f"cards/scp/core/{name}.png", encoded(Image.new("RGB", (9, 6), "teal")))
    return packed(project)


@pytest.fixture(scope="module")
def backrooms(tmp_path_factory):
    return packed(Project.shipped(tmp_path_factory.mktemp("backrooms"), "backrooms"))


def runs(face):
    return [mark for mark in face.marks if isinstance(mark, GlyphRun)]


def words(face):
    return "".join(run.text for run in runs(face))


def test_every_marker_has_its_picture_an_emblem_and_words_inside_its_circle(site):
    assert {marker.card for marker in site.contents.markers} == set(CARDS)
    for marker in site.contents.markers:
        face = site.pieces[marker.front.face]
        assert (face.width, face.height, marker.facing) == (72, 72, marker.card == "long")
        assert all((runs(face), layers_of(face.marks, "art"), layers_of(face.marks, "emblem")))
        glyphs = [(run.x + x * run.size, run.y) for run in runs(face) for _, x, _, _ in run.glyphs]
        assert max(math.dist(glyph, (36, 36)) for glyph in glyphs) < 33


def test_an_scps_marker_shows_its_number_and_class(site):
    assert words(site.pieces["numbered.marker"]) == "049EUCLID"
    assert [each.label for each in site.contents.markers if each.card == "numbered"] == ["049"]


def test_every_tile_is_drawn_with_inch_squares(site):
    sizes = {(each.board, each.tile): (each.size.width, each.size.height) for each in site.contents.tiles}
    assert sizes == {
        (board.id, tile.id): (72 * tile.width, 72 * tile.height)
        for board in site.contents.boards
        for tile in board.tiles
    }


def test_unknown_tags_and_long_names_still_make_a_tile(tmp_path):
    project = Project.shipped(tmp_path, "scp")
    project.write("games/scp/scenarios.yaml", TERMS)
    project.write("scenarios/scp/boards/odd.yaml", BOARD)
    shown = words(packed(project).pieces["tiles/odd.odd"])
    assert ("HANGAR" in shown, shown.count("…")) == (True, 3)


def test_the_explore_die(backrooms):
    (die,) = backrooms.contents.dice
    assert Counter(face.name for face in die.faces) == {"Blank": 4, "Encounter": 1, "No-clip": 1}
    assert Counter(words(backrooms.pieces[face.face]) for face in die.faces) == {"": 4, "ENCOUNTER": 1, "NO-CLIP": 1}


def test_pieces_stay_vector_in_a_pdf(site, backrooms):
    for pack in (site, backrooms):
        for name, face in pack.pieces.items():
            drawn = {mark.asset for mark in face.marks if isinstance(mark, Layer) and mark.role != "art"}
            assert all(suits_vectors(pack.assets[key]) for key in drawn), name


def test_pieces_fill_their_bleed_and_look_the_same_in_a_pdf(site, backrooms):
    samples = [(site, name) for name in ("long.marker", "backs/scp.marker", site.contents.tiles[0].front.face)]
    for pack, name in (*samples, (backrooms, "dice/explore.6")):
        face = pack.pieces[name]
        pixels = np.asarray(to_image(face, pack.assets, dpi=48, bleed=True)).copy()
        pixels[3:-3, 3:-3] = 0
        assert not (pixels > 250).all(axis=2).any(), name
        assert unlike(seen_in_pdf(face, pack.assets), seen_in_png(face, pack.assets), levels=70) < 5, name

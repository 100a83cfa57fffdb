"""Markers, tiles and dice: the examples in the manual, their mistakes, and their way through a pack."""

import hashlib
import json
import re
import shutil

import jsonschema
import pytest
from PIL import Image

from cardwright.compiler.faces.tile_values import tile_values
from cardwright.compiler.sources.json_schemas import published_schemas
from cardwright.core.errors import CardwrightError
from cardwright.core.workers import silent
from cardwright.drawing.face import GlyphRun
from cardwright.pack.reading import read_pack
from cardwright.pack.writing import write_pack
from drawing.render.readers import encoded, layers_of
from projects import REPOSITORY, Project

PIECES = "games/demo/pieces.yaml"
TERMS = """
    square: 0.5in
    cells: {start: {}}
    regions: {hall: {}, den: {}}
    edges: {wall: {solid: true}, gate: {state: closed}}
"""
BOARD = """
    name: Keep
    legend:
      "-": {edge: [wall]}
      "|": {edge: [wall]}
      "/": {edge: [gate]}
      ":": {exit: optional}
      ".": {region: [hall]}
      S: {region: [hall], cell: [start]}
      d: {region: [den], name: The Pit}
    tiles:
      yard:
        grid: |
          +-+-+-+
          |S . .:
          +/+-+ +
          |d| |d|
          +-+-+-+
"""


def with_pieces(project):
    manual = (REPOSITORY / "docs/guides/pieces.md").read_text(encoding="utf-8")
    for path, content in re.findall(r"(?ms)^```\w+\n(?:# |<!-- )(games/\S+)[^\n]*\n(.*?)^```", manual):
        project.write(path, content)
    project.write("games/demo/scenarios.yaml", TERMS)
    project.write("scenarios/demo/boards/keep.yaml", BOARD)
    return project


def edit(project, path, old, new):
    text = (project.root / path).read_text(encoding="utf-8")
    assert old in text
    project.write(path, text.replace(old, new))


def words(face):
    return "".join(mark.text for mark in face.marks if isinstance(mark, GlyphRun))


@pytest.fixture
def project(demo):
    return with_pieces(demo)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = with_pieces(Project.demo(tmp_path_factory.mktemp("pieces") / "project"))
    project.card("name: Wolf\ntype: creature\ncopies: 3")
    project.card("name: Zap\ntype: spell", id="zap")
    project.write("cards/demo/promo/set.yaml", "reprints: [{id: wolf}]")
    write_pack(project.pack(), project.root.parent / "pack", silent)
    return project, project.root.parent / "pack"


@pytest.mark.slow
def test_each_card_of_a_listed_type_has_one_marker_and_all_share_a_back(built):
    pack = built[0].pack()
    assert [(each.id, each.card, each.copies, each.label, each.facing) for each in pack.contents.markers] == [
        ("night-watchman.marker", "night-watchman", 1, "NIGH", True),
        ("wolf.marker", "wolf", 3, "WOLF", True),
    ]
    assert {each.back.face for each in pack.contents.markers} == {"backs/creature.marker"}
    front = pack.pieces["wolf.marker"]
    assert (front.width, front.height, front.corner, words(front)) == (72, 72, 36, "Wolf")
    assert len(layers_of(front.marks, "emblem")) == 1
    assert set(pack.faces) == {"night-watchman", "wolf", "wolf.promo", "zap"}


def test_a_die_has_a_named_face_for_each_side(built):
    pack = built[0].pack()
    (die,) = pack.contents.dice
    assert [face.name for face in die.faces] == ["Miss", "Miss", "Miss", "Hit", "Hit", "Rout"]
    assert [words(pack.pieces[face.face]) for face in die.faces] == [face.name for face in die.faces]
    assert (die.name, die.faces[-1].description) == ("Fate", "The foe flees.")


def test_the_pack_fits_its_schema_and_has_every_image_at_true_size(built):
    folder = built[1]
    document = json.loads((folder / "pack.json").read_bytes())
    jsonschema.validate(document, json.loads(published_schemas([], {})["pack.schema.json"]))
    (tile,) = document["tiles"]
    assert (tile["board"], tile["tile"], tile["size"]["width"], tile["size"]["height"]) == ("keep", "yard", 108, 72)
    for piece in (*document["markers"], tile, *document["dice"]):
        for side in piece.get("faces") or filter(None, (piece["front"], piece["back"])):
            with Image.open(folder / side["images"]["png"]) as image:
                assert image.size == tuple(round(piece["size"][each] / 72 * 300) for each in ("width", "height"))
            assert (folder / side["images"]["svg"]).is_file()


def test_pieces_read_back_from_disk(built):
    original, pack = built[0].pack(), read_pack(built[1])
    assert (pack.pieces, pack.contents.sides()) == (original.pieces, original.contents.sides())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("tiles/keep.yard", "tiles/../../yard"),
        ("png/wolf.marker.png", "../wolf.png"),
        ('"card": "wolf"', '"card": "fox"'),
        ('"board": "keep"', '"board": "moat"'),
    ],
)
def test_a_pack_whose_pieces_were_altered_is_refused(built, tmp_path, old, new):
    folder, sums = shutil.copytree(built[1], tmp_path / "pack"), (built[1] / "SHA256SUMS").read_text()
    for file in (folder / "pack.json", folder / "faces/index.json"):
        before = file.read_bytes()
        file.write_bytes(before.replace(old.encode(), new.encode()))
        sums = sums.replace(hashlib.sha256(before).hexdigest(), hashlib.sha256(file.read_bytes()).hexdigest())
    (folder / "SHA256SUMS").write_text(sums)
    with pytest.raises(CardwrightError, match=r"damaged: (?!.*SHA256SUMS)"):
        read_pack(folder)


def test_a_pack_of_one_set_has_only_that_sets_markers(built):
    pack = built[0].check(set="promo").packs()[0]
    assert set(pack.pieces) == {"wolf.marker", "backs/creature.marker"}


@pytest.mark.slow
def test_render_draws_only_cards(built, tmp_path):
    assert built[0].run("render", "--format", "svg", "--out", tmp_path).returncode == 0
    assert {file.stem for file in tmp_path.iterdir()} == {"night-watchman", "wolf", "wolf.promo", "zap"}


def test_a_tiles_frame_is_told_its_geometry(built):
    playbook = built[0].check().games[0].boards_and_scenarios
    board = playbook.boards["keep"]
    values = tile_values(board, board.tiles["yard"], playbook.terms)
    sides = [[cell[kind] for kind in ("walls", "doors", "borders", "open")] for cell in values["cells"]]
    assert (sides[0], sides[2]) == ([[0, 270], [180], [], [90]], [[0], [], [180], [90, 270]])
    assert [(each["x"], each["y"]) for each in values["rock"]] == [(1, 1)]
    assert values["regions"][0]["label"] == {"x": 1, "y": 0, "width": 2}
    ways = [(each["x"], each["y"], each["turn"], each["exit"]) for each in values["edges"] if not each["solid"]]
    assert ways == [(3, 0.5, 90, "optional"), (0.5, 1, 0, None)]


def test_a_name_is_shortened_only_where_the_frame_allows(project):
    project.card("name: Wolf of the Far Northern Wastes\ntype: creature")
    assert re.fullmatch(r"Wolf of.*\w…", words(project.pack().pieces["wolf.marker"]))
    edit(project, "games/demo/marker.svg", ' data-overflow="shorten"', "")
    assert project.findings("cards/demo/core/wolf") == [("text-overflow", 1)]


def test_a_zoomed_window_crops_about_the_focus(project):
    project.card("name: Wolf\ntype: creature\nart: {file: wolf.png, focus: 25% 50%}")
    project.write("cards/demo/core/wolf.png", encoded(Image.new("RGB", (600, 300))))
    (art,) = layers_of(project.pack().pieces["wolf.marker"].marks, "art")
    assert (art.view.x, art.view.y, art.view.width, art.view.height) == (50, 50, 200, 200)


@pytest.mark.parametrize(
    ("path", "old", "new", "finding"),
    [
        (PIECES, "creature:", "creture:", ("bad-definition", 2)),
        (PIECES, "facing: true", "diameter: 1mm", ("bad-definition", 2)),
        (PIECES, "facing: true", "label: name |", ("bad-template", 2)),
        (PIECES, "tile.svg", "tyle.svg", ("missing-file", 4)),
        (PIECES, "frame: die.svg", "frame: ../../../die.svg", ("outside-reference", 7)),
        ("games/demo/marker.svg", 'zoom="1.5"', 'zoom="0.5"', ("bad-frame", 3)),
        ("games/demo/die.svg", "0 0 54 54", "0 0 54 90", ("bad-frame", 1)),
    ],
)
def test_a_mistake_is_reported_once_at_its_line(project, path, old, new, finding):
    edit(project, path, old, new)
    assert project.findings(path) == [finding]


def test_a_tile_too_large_to_draw_is_reported(project):
    edit(project, "games/demo/scenarios.yaml", "0.5in", "1m")
    assert project.findings("scenarios") == [("too-large", 11)]


def test_a_reprint_cannot_take_a_markers_name(project):
    project.write("cards/demo/marker/set.yaml", "reprints: [{id: night-watchman}]")
    assert project.findings("cards/demo/marker") == [("duplicate-id", 1)]

"""The frame and back that a type gets when it names none."""

import json
import re

import pytest
from PIL import Image

from cardwright.drawing.face import Box, GlyphRun, Layer
from cardwright.drawing.render.pdf_forms import suits_vectors
from cardwright.pipeline.starting import start_frame
from projects import Project

SIZES = {
    "mini": "{width: 41mm, height: 63mm}",
    "poker": "{}",
    "tarot": "{width: 2.75in, height: 4.75in}",
    "square": "{width: 2.5in, height: 2.5in}",
    "landscape": "{width: 3.5in, height: 2.5in}",
    "jumbo": "{width: 4in, height: 6in, bleed: 0.25in}",
}
GAME = """
    format: 1
    name: Harbour Lights
    version: "1"
    license: CC0 1.0
    artist: Demo Studio
    card: SIZE
    vocabularies: {fleet: [north, south], rig: [sloop, ketch]}
    keywords: {swift: {name: Swift, reminder: It sails first.}}
    fields:
      cost: {anyOf: [{type: integer}, {enum: [X]}]}
      hull: {type: integer}
      speed: {type: number}
      hold: {type: object, properties: {crates: {type: integer}, wet: {type: boolean}}}
      fleet: {vocabulary: fleet}
      rigs: {type: array, items: {vocabulary: rig}}
      keywords: {type: array, items: {format: keyword}}
      text: {format: rules-text}
      wreck: {format: rules-text, title: When it's "sunk" & <gone>}
      orders: {type: array, items: {type: object, required: [text], properties: {name: {type: string}, text: {format: rules-text}}}}
      port: {type: string}
      calls: {type: array, items: {type: string}}
      unique: {type: boolean}
      not: {type: integer}
      top: {type: string}
    types:
      ship: {optional: [cost, hull, speed, hold, fleet, rigs, keywords, text, wreck, orders, port, calls, unique, not, top]}
      buoy: {}
"""  # noqa: E501
SHIP = """
    name: Grey Heron
    type: ship
    cost: X
    hull: 17
    speed: 2.5
    hold: {crates: 0, wet: true}
    fleet: north
    rigs: [sloop, ketch]
    keywords: [Swift]
    text: Draw a card.
    wreck: Lose a crate.
    orders: [{name: Tack, text: Turn about.}]
    port: Eastquay
    calls: [Dunmere, Saltby]
    unique: true
    not: 41
    top: Mizzen
    flavor: She leaks.
    author: The Harbour Club
    number: 96
"""
ART = '<svg viewBox="0 0 9 6"><path d="M0 0h9v6H0z" fill="#9cd"/><circle cx="4.5" cy="3" r="2" fill="#fe9"/></svg>'
SENTENCE = "Whenever a ship enters this harbour, its owner may unload one crate. "


def harbour(root, size="poker"):
    project = Project(root, "harbour")
    project.write("games/harbour/game.yaml", GAME.replace("SIZE", SIZES[size]))
    project.card(SHIP, id="heron")
    project.card("name: Bell Buoy\ntype: buoy", id="bell")
    return project


def words(face):
    return " ".join("".join(mark.text + " " for mark in face.marks if isinstance(mark, GlyphRun)).split())


def art_box(face):
    return next(mark.box for mark in face.marks if isinstance(mark, Layer) and mark.role == "art")


def drawn(project):
    """The faces of a game in which nothing is found, not even text outside the safe zone."""
    checked = project.check()
    assert checked.diagnostics == []
    return checked.faces[project.game]


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
def test_every_field_is_printed_at_every_size(tmp_path, size):
    faces = drawn(harbour(tmp_path, size))
    printed = words(faces.cards["heron"]).casefold()
    wanted = (
        "Grey Heron|X cost|17 hull|2.5 speed|0 crates|Wet|Ship|North|Sloop|Ketch|Swift|Draw a card.|"
        "When it’s “sunk” & <gone>: Lose a crate.|Tack: Turn about.|Port: Eastquay|Dunmere|Saltby|Unique|41|"
        "Top: Mizzen|She leaks.|Harbour Club|CC0 1.0|CORE|96"
    )
    assert [each for each in wanted.split("|") if each.casefold() not in printed] == []
    assert "Bell Buoy" in words(faces.cards["bell"])
    assert words(faces.backs["ship"]) == "Harbour Lights"


@pytest.mark.slow
@pytest.mark.parametrize("size", ["mini", "poker", "landscape"])
def test_twenty_numbers_fit(tmp_path, size):
    project, names = harbour(tmp_path, size), [f"stat_{letter}" for letter in "abcdefghijklmnopqrst"]
    project.define(json.dumps({"types": {"buoy": {"fields": {name: {"type": "integer"} for name in names}}}}))
    values = "".join(f"\n{name}: {100 + index}" for index, name in enumerate(names))
    project.card(f"name: Bell Buoy\ntype: buoy{values}", id="bell")
    assert re.findall(r"1\d\d", " ".join(sorted(words(drawn(project).cards["bell"]).split()))) == [
        str(100 + index) for index in range(20)
    ]


@pytest.mark.slow
@pytest.mark.parametrize("size", ["poker", "landscape"])
def test_a_picture_becomes_a_portrait_only_beside_the_longest_texts(tmp_path, size):
    project = harbour(tmp_path, size)
    project.write("cards/harbour/core/sun.svg", ART)
    for length in range(1, 19):
        project.card(f"name: Dock {length}\ntype: ship\nart: sun.svg\ntext: {SENTENCE * length}", id=f"dock-{length}")
    checked = project.check()
    assert [each for each in checked.diagnostics if each.severity == "error" or each.rule == "not-printed"] == []
    boxes = [art_box(checked.packs()[0].faces[f"dock-{length}"]) for length in range(1, 19)]
    areas = [box.width * box.height for box in boxes]
    assert areas == sorted(areas, reverse=True)
    assert len(set(areas)) == 2
    assert areas[-1] < areas[0] / 15


def test_text_that_fits_nowhere_is_the_cards_mistake(tmp_path):
    project = harbour(tmp_path)
    project.card(f"name: Log\ntype: ship\ntext: {SENTENCE * 40}", id="log")
    errors = [(each.rule, each.span.path, each.span.line) for each in project.diagnostics() if each.severity == "error"]
    assert errors == [("text-overflow", "cards/harbour/core/log.yaml", 3)]


@pytest.mark.slow
def test_types_differ_in_colour_share_a_back_and_stay_vector(tmp_path):
    project = harbour(tmp_path)
    project.define(json.dumps({"types": {f"kind{number}": {} for number in range(12)}}))
    for number in range(12):
        project.card(f"name: Mark {number}\ntype: kind{number}", id=f"mark-{number}")
    pack = project.pack()
    grounds = [pack.assets[pack.faces[f"mark-{number}"].marks[0].asset].read() for number in range(12)]
    assert len({re.search(rb'stop-color="(#\w+)"', ground)[1] for ground in grounds}) == 12
    assert len(pack.backs) == 1
    layers = {key for face in (*pack.faces.values(), *pack.backs.values()) for key in face.asset_keys()}
    assert all(suits_vectors(pack.assets[key]) for key in layers if pack.assets[key].kind == "drawing")


def test_a_type_with_a_frame_of_its_own_gets_no_back(demo):
    assert demo.pack().backs == {}


@pytest.mark.slow
@pytest.mark.parametrize("size", ["poker", "landscape"])
def test_the_frame_written_to_a_file_draws_the_same(tmp_path, size):
    project = harbour(tmp_path, size)
    before = drawn(project)
    for name in ("ship", "buoy"):
        project.define(json.dumps({"types": {name: start_frame(project.check().games[0].game, name)[1]}}))
    after = drawn(project)
    assert project.check().games[0].game.types["buoy"].back == "frames/back.svg"
    assert (after.cards, after.backs) == (before.cards, before.backs)


@pytest.mark.parametrize(
    ("name", "pixels", "boxes"),
    [
        ("back.png", (825, 1125), [Box(-9, -9, 198, 270)]),
        ("back.JPG", (750, 1050), [Box(-9, -9, 198, 270), Box(0, 0, 180, 252)]),
        ("back.webp", (900, 900), [Box(-9, -9, 198, 270), Box(0, 0, 180, 252)]),
    ],
)
def test_a_back_can_be_a_picture(demo, name, pixels, boxes):
    Image.new("RGB", pixels, "teal").save(demo.root / "games/demo" / name)
    demo.define(f"types: {{spell: {{back: {name}}}}}")
    marks = drawn(demo).backs["spell"].marks
    assert [mark.box for mark in marks] == boxes
    assert all(each.view.width / each.view.height == pytest.approx(each.box.width / each.box.height) for each in marks)


def test_a_back_that_is_missing_or_damaged_is_reported(demo):
    demo.write("games/demo/torn.png", "not a picture")
    demo.define("types: {spell: {back: torn.png}, land: {back: gone.png}}")
    assert sorted(each.rule for each in demo.diagnostics()) == ["missing-file", "unreadable-art"]


def test_paragraphs_run_on_as_a_last_resort(tmp_path):
    project, orders = harbour(tmp_path), [{"text": f"Sail {number} leagues."} for number in range(2, 32)]
    project.card(f"name: Chart\ntype: ship\norders: {json.dumps(orders)}", id="chart")
    faces = drawn(project).cards
    assert (words(faces["chart"]).count("•"), words(faces["heron"]).count("•")) == (29, 0)


@pytest.mark.parametrize("size", ["poker", "landscape"])
def test_a_card_with_only_a_name_has_it_large(tmp_path, size):
    project, name = harbour(tmp_path, size), " ".join(["Who rang the bell"] * 6)
    project.card(f"name: {name}\ntype: buoy", id="who")
    face = drawn(project).cards["who"]
    assert words(face) == f"Harbour Lights Buoy {name} CC0 1.0 CORE"
    assert min(mark.size for mark in face.marks if isinstance(mark, GlyphRun) and "rang" in mark.text) > 14


def test_another_card_is_shown_by_its_current_name(tmp_path):
    project = harbour(tmp_path)
    project.define("types: {buoy: {fields: {guides: {type: array, items: {format: card-id}}}}}")
    project.card("name: Bell Buoy\ntype: buoy\nguides: [heron]", id="bell")
    for name in ("Grey Heron", "Blue Heron"):
        project.card(f"name: {name}\ntype: ship", id="heron")
        assert f"Guides: {name}" in words(project.faces(cached=True).cards["bell"])

"""Rules text on the shipped frames is at least 7 pt, and stands out from what lies behind it by 4.5 to 1."""

import math
from itertools import combinations

import pytest
from lxml import etree
from msgspec import structs

from cardwright.drawing.face import GlyphRun
from cardwright.drawing.render.raster import to_image
from projects import Project

pytestmark = pytest.mark.slow

DPI = 144
TEXT = "Zulu zulu zulu. " * 5
ABILITY = f"abilities: [{{name: Zulu, text: {TEXT}}}]\nflavor: Zulu.\n"
TRIGGERED = ABILITY.replace("name: Zulu", "trigger: Action")


def cards(game):
    """A card for every way in which a frame colours its text."""
    if game.id == "scp":
        yield f"type: character\nclearance: 1\nmoves: 6\nhealth: 12\n{ABILITY}"
        yield from (f"type: {name}\n{ABILITY}" for name in ("equipment", "reference"))
        for name in game.vocabularies["object_class"]:
            yield f"type: scp\nobject_class: {name}\nmoves: 1\nhealth: 3\ncontainment: Zulu.\n{ABILITY}"
    else:
        yield f"type: level\nlevel: 1\nstatic: {TEXT}\nencounter: Zulu.\nflavor: Zulu."
        for name, more in (
            ("entity", "atk: 1\nhp: 1\ncc: 1\n"),
            ("object", ""),
            ("outpost", "hp: 1\n"),
            ("phenomenon", ""),
        ):
            yield f"type: {name}\ncost: 1\n{more}{TRIGGERED}"
        for name in game.vocabularies["faction"]:
            yield f"type: goi\nfaction: {name}\nwin: Zulu.\n{TRIGGERED}"


def luminance(colour):
    red, green, blue = (part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_measure_matches_the_published_one():
    assert round(contrast((0x76, 0x76, 0x76), (255, 255, 255)), 2) == 4.54


@pytest.mark.parametrize("game", ["scp", "backrooms"])
def test_rules_text_is_large_and_clear_enough(tmp_path, game):
    project = Project.shipped(tmp_path, game)
    definition = project.check().games[0].game
    written = list(cards(definition))
    for number, card in enumerate(written):
        project.card(f"name: Card {number}\n{card}", id=f"card-{number}")
    faces = project.faces()
    assert (definition.min_text_size, len(faces.cards)) == (7, len(written))
    for face in faces.cards.values():
        bare = structs.replace(face, marks=tuple(mark for mark in face.marks if not isinstance(mark, GlyphRun)))
        behind = to_image(bare, faces.assets, dpi=DPI)
        words = ("zulu", "action", "encounter", "victory", "containment:", "−")
        runs = [mark for mark in face.marks if isinstance(mark, GlyphRun) and mark.text.lower().startswith(words)]
        assert runs
        for run in runs:
            point = (round((run.x + run.size / 4) * DPI / 72), round((run.y - run.size / 4) * DPI / 72))
            assert run.size >= 7, (face.title, run.text)
            assert contrast(bytes.fromhex(run.fill[1:]), behind.getpixel(point)) >= 4.5, (face.title, run.text)


def test_twelve_health_dots_are_each_three_quarters_of_an_inch_and_do_not_overlap(tmp_path):
    project = Project.shipped(tmp_path, "scp")
    project.card(f"name: Guard\ntype: character\nclearance: 1\nmoves: 6\nhealth: 12\n{ABILITY}")
    faces = project.faces()
    face = faces.cards["wolf"]
    drawings = (etree.fromstring(faces.assets[mark.asset].read()) for mark in face.marks if mark.role == "background")
    circles = (circle for root in drawings for circle in root.iter("{*}circle") if circle.get("fill") != "none")
    dots = [tuple(float(circle.get(name)) for name in ("cx", "cy", "r")) for circle in circles]
    assert (face.width, face.height) == (4 * 72, 5 * 72)
    assert [2 * radius / 72 for _, _, radius in dots] == [0.75] * 12
    assert min(math.dist(one[:2], other[:2]) for one, other in combinations(dots, 2)) >= 54
    assert all(36 <= x <= face.width - 36 and 36 <= y <= face.height - 36 for x, y, _ in dots)

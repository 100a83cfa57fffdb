"""Markers, tiles, dice, low ink and the PDF for a shop."""

import numpy as np
import pypdfium2
import pytest
from msgspec import structs
from PIL import Image
from pypdf import PdfReader

from cardwright.core.errors import CardwrightError
from cardwright.drawing.face import Asset, Box, Layer
from cardwright.outputs.printing.selection import Selection
from drawing.render.readers import encoded
from outputs.printing.print_shop import (
    BLUE,
    GREEN,
    MAGENTA,
    PIECES,
    RED,
    TERMS,
    Printed,
    extent,
    painted_game,
    stretches,
    where,
)
from projects import Project

RULE = "abilities: [{name: Master Key, text: Opening a locked door costs you 1 move.}]"


@pytest.mark.slow
def test_a_marker_is_an_inch_across_and_folds_onto_its_back(painted, out):
    printed = Printed(painted, out, selection=Selection(cards=["knight=1"]))
    (index,) = printed.sheets("markers")
    pixels = printed.pixels(index, 16)[:800]
    left, top, right, bottom = (round(each * 16) for each in extent(where(pixels, RED, MAGENTA), 16))
    cut = pixels[top:bottom, left:right].max(axis=2) < 128
    for line in (cut[len(cut) // 2], cut[:, len(cut) // 2]):
        first, last = stretches(line, 16).mean(axis=1)
        assert last - first == pytest.approx(25.4, abs=0.1)
    front, back = extent(where(pixels, RED), 16), extent(np.fliplr(where(pixels, GREEN)), 16)
    assert back == pytest.approx(front, abs=0.13)


@pytest.mark.slow
def test_a_health_dot_takes_a_penny(tmp_path, out):
    project = Project.shipped(tmp_path / "scp", "scp")
    project.card("name: Janitor\ntype: character\nclearance: 1\nmoves: 5\nhealth: 6\n" + RULE, id="janitor")
    printed = Printed(project.pack(), out, selection=Selection(cards=["janitor"]), sides="fronts")
    page = printed.document[0]
    sizes = []
    # An object's box is in the space of the form that holds it, so each form's matrix is applied in turn.
    matrices = []
    for each in page.get_objects(max_depth=9):
        del matrices[each.level :]
        if each.type == pypdfium2.raw.FPDF_PAGEOBJ_FORM:
            matrices.append(each.get_matrix())
        elif each.type == pypdfium2.raw.FPDF_PAGEOBJ_PATH:
            box = each.get_bounds()
            for matrix in reversed(matrices):
                box = matrix.on_rect(*box)
            sizes.append(((box[2] - box[0]) / 72 * 25.4, (box[3] - box[1]) / 72 * 25.4))
    assert sizes.count(pytest.approx((19.05, 19.05), abs=0.1)) >= 6


def test_a_large_tile_is_split_between_squares_and_loses_nothing(tmp_path, out):
    project = painted_game(tmp_path / "game")
    project.write("games/demo/scenarios.yaml", TERMS.replace("1in", "5in"))
    printed = Printed(project.pack(), out)
    parts = printed.sheets("The Keep: Yard, part")
    boxes = [extent(where(printed.pixels(index, 3), BLUE, MAGENTA), 3) for index in parts]
    squares = np.array([(right - left, bottom - top) for left, top, right, bottom in boxes]) / 127
    assert squares == pytest.approx(squares.round(), abs=0.01)
    assert squares.round().prod(axis=1).sum() == 6
    assert sum(printed.texts[index].count("Glue under part") for index in parts) == len(parts) - 1
    assert "Large tiles" in printed.texts[0]


def test_the_net_has_six_faces_and_seven_tabs(painted, out):
    printed = Printed(painted, out)
    (index,) = printed.sheets("Fate")
    assert [printed.texts[index].split().count(word) for word in ("Miss", "Hit", "Rout", "glue")] == [3, 2, 1, 7]
    left, top, right, bottom = extent(where(printed.pixels(index, 4), RED), 4)
    assert (right - left, bottom - top) == pytest.approx((3 * 25.4, 4 * 25.4), abs=0.6)


def test_a_die_that_is_no_cube_becomes_chits_and_a_huge_one_is_refused(tmp_path, out):
    project = painted_game(tmp_path / "game")
    project.write("games/demo/pieces.yaml", PIECES.replace("Miss, Miss, Miss, ", "Miss, "))
    pack = project.pack()
    printed = Printed(pack, out)
    assert (printed.on_sheets("Hit"), printed.on_sheets("glue,"), "in a cup" in printed.texts[0]) == (2, 3, True)
    project.write("games/demo/pieces.yaml", PIECES.replace("1in", "3in"))
    with pytest.raises(CardwrightError, match="3 × 3 inch die does not fit"):
        Printed(project.pack(), out)


def test_low_ink_keeps_the_words_and_the_outlines(painted, out):
    printed = Printed(painted, out, selection=Selection(cards=["hex=1"]), low_ink=True)
    pixels = printed.pixels(0, 4).astype(int)
    assert printed.on_sheets("Hex") == 1
    assert (np.ptp(pixels, axis=2).max(), pixels.mean() > 252) == (0, True)
    # The card's top and bottom, and the edge of its band.
    lines = stretches(pixels[:-80, pixels.shape[1] // 2 + 100, 0] < 235, 4).mean(axis=1)
    assert lines - lines[0] == pytest.approx([0, 25.4, 127], abs=0.4)


def test_a_shop_gets_each_face_on_a_page_with_its_boxes(painted, out):
    printed = Printed(painted, out, selection=Selection(cards=["knight=2"]), one_per_page=True)
    assert printed.texts == ["Knight", ""] * 2 + [""] * 4
    card, marker = printed.document[0], printed.document[4]
    assert (card.get_mediabox(), card.get_bleedbox(), card.get_trimbox()) == ((0, 0, 306, 378),) * 2 + (
        (9, 9, 297, 369),
    )
    assert marker.get_trimbox() == (4.5, 4.5, 76.5, 76.5)
    assert [tuple(printed.pixels(index, 1)[-2, 1]) for index in (0, 1)] == [RED, GREEN]
    assert b"PDFX" not in printed.data


def test_a_picture_that_a_card_and_its_marker_share_is_stored_once(painted, out):
    photo = Asset("f" * 20, "image", ".png", 90, 60, data=encoded(Image.new("RGB", (90, 60), "teal")))
    crops = {
        "knight": (Box(0, 0, 200, 100), Box(0, 10, 90, 45)),
        "knight.marker": (Box(0, 0, 60, 60), Box(20, 0, 40, 40)),
    }

    def with_art(faces):
        return faces | {
            name: structs.replace(faces[name], marks=(Layer(photo.key, *crops[name], "art"),))
            for name in crops
            if name in faces
        }

    pack = structs.replace(
        painted,
        assets=painted.assets | {photo.key: photo},
        faces=with_art(painted.faces),
        pieces=with_art(painted.pieces),
    )
    printed = Printed(pack, out, selection=Selection(cards=["knight=1"]), sides="fronts")
    left, top, right, bottom = extent(
        where(printed.pixels(0, 4), (0, 128, 128)) & (printed.pixels(0, 4)[..., 0] < 9), 4
    )
    assert (right - left, bottom - top) == pytest.approx((200 / 72 * 25.4, 100 / 72 * 25.4), abs=0.6)
    with PdfReader(out) as pdf:
        assert [pdf.get_object(number).get("/Subtype") for number in pdf.xref[0]].count("/Image") == 1

"""Whatever a drawing uses, its PDF looks like its PNG: as vectors wherever it can be."""

import io

import pytest
from pypdf import PdfReader

from cardwright.drawing.face import Box, Face, Layer
from cardwright.drawing.render.pdf_forms import suits_vectors
from cardwright.drawing.svg import tree
from cardwright.drawing.svg.assets import to_asset
from cardwright.drawing.svg.sanitiser import sanitise
from drawing.render.features import FEATURES
from drawing.render.readers import face_pdf, seen_in_pdf, seen_in_png, svg, unlike

RASTERISED = {"filter", "filter as a function", "gradient in a pattern", "mask", "mask in colour"}
HARD_EDGED = {"repeated gradient", "stops out of order"}


def face_with(feature):
    root = tree.parse(svg(FEATURES[feature]))
    sanitise(root, "art.svg", None)
    asset = to_asset(root, tree.view_box(root))
    layer = Layer(asset.key, Box(0, 0, 150, 135), Box(0, 0, 100, 90), "art")
    return Face(feature, 150, 135, 0, 0, (layer,)), {asset.key: asset}


def test_the_list_of_vector_features():
    assert {name for name in FEATURES if not suits_vectors(*face_with(name)[1].values())} == RASTERISED


@pytest.mark.slow
@pytest.mark.parametrize("feature", FEATURES)
def test_pdfium_and_resvg_agree(feature):
    face, assets = face_with(feature)
    is_vector = feature not in RASTERISED
    with PdfReader(io.BytesIO(face_pdf(face, assets))) as pdf:
        assert pdf.pages[0]["/Resources"]["/XObject"]["/L0"]["/Subtype"] == ("/Form" if is_vector else "/Image")
    levels = 12 if is_vector and feature not in HARD_EDGED else 24
    if feature != "pattern":  # resvg rounds a tile to whole pixels, so the drift depends on the dpi.
        assert unlike(seen_in_pdf(face, assets), seen_in_png(face, assets), levels=levels) == 0

from cardwright.drawing.face import Box, Face, GlyphRun, Layer
from cardwright.drawing.placing import placed, window

ART = Layer("art", Box(10, 20, 30, 40), Box(0, 0, 3, 4), "art", 2, ((((10, 20), (40, 20), (10, 60)),),))
WORD = GlyphRun("font", 8, "#000000", 10, 20, (), "")


def test_a_clip_moves_with_its_picture():
    (art,) = window(Face("", 100, 100, 9, 0, (ART,)), Box(-9, -9, 118, 118)).marks
    assert (art.box, art.clips) == (Box(19, 29, 30, 40), ((((19, 29), (49, 29), (19, 69)),),))


def test_type_and_corners_are_scaled():
    art, word = placed((ART, WORD), Box(0, 0, 100, 100), Box(5, 5, 50, 50))
    assert (art.box, art.radius, word.size, word.x, word.y) == (Box(10, 15, 15, 20), 1, 4, 10, 15)

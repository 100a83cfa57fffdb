"""Clipped pictures, turned and outlined text, crops, and the mistakes of a frame."""

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from cardwright.drawing.face import Asset, Box, Layer
from cardwright.drawing.render.layers import rasterise
from cardwright.drawing.render.pdf import PdfCanvas
from cardwright.drawing.render.raster import to_image
from cardwright.drawing.render.vector import to_svg
from projects import Project

RED = (255, 0, 0)
GAME = "format: 1\nname: Kites\nversion: '1'\nartist: Demo Studio\ntypes: {kite: {frame: frame.svg}}\n"


def kites(root, shapes, card="", cards=1):
    project = Project(root, "kites")
    project.write("games/kites/game.yaml", GAME)
    project.write("games/kites/frame.svg", f'<svg viewBox="0 0 180 252">\n{shapes}\n</svg>')
    for number in range(cards):
        project.card(f"name: Box Kite {number}\ntype: kite\n{card}", id=f"kite-{number}")
    if "art" in card:
        Image.new("RGB", (900, 900), RED).save(root / "cards/kites/core/red.png")
    return project


def drawn_three_ways(project):
    """As PNG, SVG and PDF, at two pixels to the point."""
    pack = project.pack()
    face = pack.faces["kite-0"]
    svg = to_svg(face, pack.assets).replace('width="2.5in" height="3.5in"', 'width="180" height="252"')
    canvas = PdfCanvas(pack.assets)
    canvas.add_page(180, 252, [canvas.face(face)])
    canvas.save(project.root / "card.pdf")
    return [
        to_image(face, pack.assets, dpi=144),
        rasterise(Asset("card", "drawing", ".svg", data=svg.encode()), Box(0, 0, 180, 252), 360, 504).convert("RGB"),
        pypdfium2.PdfDocument(project.root / "card.pdf")[0].render(2).to_pil().convert("RGB"),
    ]


RING = "M10 10h160v160H10zM70 70h40v40H70z"
WINDOW = '<rect data-art="" x="10" y="10" width="160" height="160"'


@pytest.mark.slow
@pytest.mark.parametrize(
    ("shapes", "inside", "outside"),
    [
        ('<polygon data-art="" points="90,10 170,170 10,170"/>', (90, 90), (20, 20)),
        ('<ellipse data-art="" cx="90" cy="90" rx="80" ry="40"/>', (20, 90), (15, 55)),
        (f'<path data-art="" fill-rule="evenodd" d="{RING}"/>', (20, 20), (90, 90)),
        (
            f'<clipPath id="c"><circle r="50"/></clipPath>{WINDOW} clip-path="url(#c)"/>',
            (20, 20),
            (45, 45),
        ),
        (
            '<clipPath id="c"><path d="M0 0h40a20 20 0 0 1 0 40H0z"/></clipPath>'
            f'<g transform="translate(5 5)" style="clip-path:url(#c)">{WINDOW}/></g>',
            (60, 25),
            (70, 25),
        ),
    ],
)
def test_a_picture_is_clipped_to_any_shape(tmp_path, shapes, inside, outside):
    for image in drawn_three_ways(kites(tmp_path, shapes, "art: red.png")):
        greens = [image.getpixel((2 * x, 2 * y))[1] for x, y in (inside, outside)]
        assert greens == pytest.approx([0, 255], abs=3)


def test_turned_and_outlined_text_is_the_same_in_every_format(tmp_path):
    options = 'data-size="20" data-color="red" data-outline="blue 1.5" data-shadow="lime 3 3" data-align="center"'
    box = f'<rect data-text="flavor" transform="rotate(-90 30 126)" x="-60" y="111" width="180" height="30" {options}/>'
    project = kites(tmp_path, box, "flavor: Fly {heart} high")
    png, *others = drawn_three_ways(project)
    left, top, right, bottom = ImageChops.invert(png).getbbox()
    assert right - left < 60 and bottom - top > 160
    assert {RED, (0, 0, 255), (102, 255, 102)} <= {colour for _, colour in png.getcolors(100_000)}
    for other in others:
        assert max(ImageStat.Stat(ImageChops.difference(png, other)).mean) < 0.8
    assert "Fly" in pypdfium2.PdfDocument(tmp_path / "card.pdf")[0].get_textpage().get_text_range()


def test_a_picture_is_zoomed_about_its_own_point_or_the_games(tmp_path):
    project = kites(tmp_path, f"{WINDOW}/>", "art: {file: red.png, zoom: 3, x: 25%}")
    project.define("look: {focus: bottom}")
    (layer,) = project.pack().faces["kite-0"].marks
    assert isinstance(layer, Layer) and layer.view == Box(75, 600, 300, 300)


def test_plain_text_that_runs_off_the_card_is_reported_once_in_the_games_units(tmp_path):
    project = kites(tmp_path, '<text x="10" y="30">Kites</text>\n<text x="150" y="60">{{ name }}</text>', cards=3)
    project.define("card: {width: 63mm, height: 88mm}")
    for _ in range(2):
        (error,) = project.check(cached=True).diagnostics
        assert (error.rule, error.span.path, error.span.line) == ("text-overflow", "games/kites/frame.svg", 3)
        assert "mm past the card's right edge" in error.message


@pytest.mark.parametrize("size", ['width="8" height="20"', 'width="150" height="2"'])
def test_a_box_that_is_too_small_is_the_frames_mistake(tmp_path, size):
    project = kites(tmp_path, f'<rect data-text="name" x="10" y="10" {size}/>', cards=6)
    assert [(each.rule, each.span.path) for each in project.diagnostics()] == [
        ("text-overflow", "games/kites/frame.svg")
    ]


def test_like_findings_on_many_cards_fold_into_one(tmp_path):
    project = kites(tmp_path, f"{WINDOW}/>", "art: red.png", cards=7)
    project.define("artist: ''")
    (finding,) = project.diagnostics()
    assert finding.message.startswith("on 7 cards") and "`artist:` to game.yaml" in finding.hint
    assert len(project.check(paths=("cards/kites/core/kite-3.yaml",)).diagnostics) == 1


def test_text_inside_an_area_that_is_kept_clear_is_drawn(tmp_path):
    shapes = '<rect data-keep-clear="" x="9" y="9" width="99" height="30"/>'
    project = kites(tmp_path, shapes + '<rect data-text="name" x="10" y="10" width="90" height="20"/>')
    assert "".join(mark.text for mark in project.pack().faces["kite-0"].marks) == "Box Kite 0"

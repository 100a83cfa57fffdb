"""Pictures as people save them, judged by the colours that come out in SVG, PNG and PDF."""

import random

import numpy as np
import pytest
from PIL import Image, ImageCms

from cardwright.drawing.face import Box
from cardwright.drawing.render.pdf_forms import suits_vectors
from cardwright.drawing.svg.sanitiser import verify_inert
from drawing.render.readers import colour_at, encoded, layers_of, near, seen_in_each, seen_in_png, svg

RED, BLUE, GREY, PAPER = (255, 0, 0), (0, 0, 255), (128, 128, 128), (0xE8, 0xE0, 0xC8)
LEFT, RIGHT = (40, 86), (140, 86)
"""Places in the demo frame's window, which is 160 by 100 at (10, 36)."""


def halves(mode="RGB", left=RED, right=BLUE, size=(160, 100)):
    image = Image.new(mode, size, right)
    image.paste(left, (0, 0, size[0] // 2, size[1]))
    return image


def turned(kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    return encoded(halves().transpose(Image.Transpose.ROTATE_90), kind, exif=exif)


def sixteen_bit(**options):
    return encoded(Image.fromarray(np.tile(np.repeat(np.array([0x8080, 1], np.uint16), 80), (100, 1))), **options)


def with_swapped_primaries():
    """A colour profile that calls red blue."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    return encoded(halves(left=BLUE, right=RED), icc_profile=swapped)


CLEAR = halves("RGBA", (*RED, 255), (0, 0, 0, 0))
INKSCAPE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape (http://www.inkscape.org/) -->
<svg width="160mm" height="100mm" viewBox="0 0 160 100" version="1.1" id="svg1" xml:space="preserve"
   inkscape:version="1.3.2 (091e20e, 2023-11-25)" sodipodi:docname="wolf.svg"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:xlink="http://www.w3.org/1999/xlink"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" xmlns="http://www.w3.org/2000/svg"
   xmlns:svg="http://www.w3.org/2000/svg" xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<sodipodi:namedview id="view" pagecolor="#ffffff"><inkscape:grid id="grid1"/></sodipodi:namedview>
<metadata><rdf:RDF/></metadata>
<defs id="defs1"><inkscape:path-effect effect="spiro" id="effect1"/><rect id="flow" width="9" height="9"/>
<linearGradient id="stops" inkscape:collect="always"><stop style="stop-color:#ff0000;stop-opacity:1;" offset="0"/>
<stop style="stop-color:#ff0000;stop-opacity:1;" offset="1"/></linearGradient>
<linearGradient xlink:href="#stops" id="ramp" x1="0" y1="0" x2="80" y2="0" gradientUnits="userSpaceOnUse"/></defs>
<g inkscape:label="Layer 1 (top)" inkscape:groupmode="layer" id="layer1" style="display:inline">
<rect style="fill:url(#ramp);fill-opacity:1;stroke:none;stroke-dasharray:none" width="80" height="100"/>
<path style="fill:#0000ff;-inkscape-stroke:none" d="m 80,0 h 80 V 100 H 80 Z" sodipodi:nodetypes="ccccc"/>
<text xml:space="preserve" x="5" y="12"
   style="font-size:10.5833px;font-family:sans-serif;-inkscape-font-specification:'sans-serif, Normal';
   letter-spacing:0px;white-space:pre;shape-inside:url(#flow)"><tspan
   sodipodi:role="line" x="5" y="12">Hi</tspan></text>
</g><g inkscape:groupmode="layer" style="display:none"><rect width="160" height="100"/></g></svg>"""
ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?>
<!-- Generator: Adobe Illustrator 24.0.0, SVG Export Plug-In . SVG Version: 6.00 Build 0)  -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.example.org/svg11.dtd" [
<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/"><!ENTITY ns_svg "http://www.w3.org/2000/svg">]>
<svg version="1.1" id="Layer_1" xmlns:i="&ns_ai;" xmlns="&ns_svg;" xmlns:xlink="http://www.w3.org/1999/xlink"
 x="0px" y="0px" viewBox="0 0 160 100" style="enable-background:new 0 0 160 100;" xml:space="preserve">
<style type="text/css"><![CDATA[ .st0{fill:#FF0000;} .st1{clip-path:url(#SVGID_2_);fill:#0000FF;}
.st2{font-family:'MyriadPro-Regular';} .st3{font-size:12px;} ]]></style>
<switch><foreignObject requiredExtensions="&ns_ai;" x="0" y="0" width="1" height="1">
<i:pgfRef xlink:href="#adobe_illustrator_pgf"/></foreignObject>
<g i:extraneous="self" data-name="Café"><rect class="st0" width="160" height="100"/>
<defs><rect id="SVGID_1_" x="80" width="80" height="100"/></defs>
<clipPath id="SVGID_2_"><use xlink:href="#SVGID_1_" style="overflow:visible;"/></clipPath>
<rect class="st1" width="160" height="100"/><text transform="matrix(1 0 0 1 5 12)" class="st2 st3">Hi</text></g>
</switch><i:pgf id="adobe_illustrator_pgf"><![CDATA[eJzs]]></i:pgf></svg>"""

PICTURES = {
    "plain.png": (encoded(halves()), RED, BLUE),
    "plain.jpg": (encoded(halves(), "JPEG", quality=95), RED, BLUE),
    "progressive.jpeg": (encoded(halves(), "JPEG", quality=95, progressive=True), RED, BLUE),
    "plain.webp": (encoded(halves(), "WEBP", lossless=True), RED, BLUE),
    "really-a-jpeg.png": (encoded(halves(), "JPEG", quality=95), RED, BLUE),
    "CAPITALS.PNG": (encoded(halves()), RED, BLUE),
    "clear.png": (encoded(CLEAR), RED, PAPER),
    "clear.webp": (encoded(CLEAR, "WEBP", lossless=True), RED, PAPER),
    "palette.png": (encoded(CLEAR.quantize()), RED, PAPER),
    "veil.png": (encoded(halves("LA", (128, 255), (0, 128))), GREY, (116, 112, 100)),
    "cmyk.jpg": (encoded(halves("CMYK", (0, 255, 255, 0), (255, 255, 0, 0)), "JPEG", quality=95), RED, BLUE),
    "turned.jpg": (turned("JPEG"), RED, BLUE),
    "turned.png": (turned("PNG"), RED, BLUE),
    "turned.webp": (turned("WEBP"), RED, BLUE),
    "deep.png": (sixteen_bit(), GREY, (0, 0, 0)),
    "deep-and-clear.png": (sixteen_bit(transparency=1), GREY, PAPER),
    "profile.png": (with_swapped_primaries(), RED, BLUE),
    "bad-profile.png": (encoded(halves(), icc_profile=b"nonsense"), RED, BLUE),
    "bad-exif.jpg": (encoded(halves(), "JPEG", quality=95, exif=b"Exif\0\0II*\0\xff\xff"), RED, BLUE),
    "offset.svg": (svg('<path d="M-80 50H0v100h-80z" fill="red"/>', "-80 50 160 100").encode(), RED, PAPER),
    "sized.svg": (b'<svg width="16cm" height="10cm"><rect width="50%" height="100%" fill="red"/></svg>', RED, PAPER),
    "utf-16.svg": (svg('<rect width="50" height="100" fill="red"/>').encode("utf-16"), RED, PAPER),
    "inkscape.svg": (INKSCAPE.encode(), RED, BLUE),
    "illustrator.svg": (ILLUSTRATOR.encode("latin-1"), RED, BLUE),
}


def illustrate(project, name, data, focus="center"):
    project.write(f"cards/demo/core/art/{name}", data)
    project.card(f"name: Wolf\ntype: spell\nart: {{file: {name}, focus: {focus}}}\n")
    return project


def pictures(project):
    pack = project.pack()
    return seen_in_each(pack.faces["wolf"], pack.assets)


@pytest.mark.slow
@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_has_its_colours_in_every_format(demo, name):
    data, left, right = PICTURES[name]
    for kind, image in pictures(illustrate(demo, name, data)).items():
        assert (colour_at(image, *LEFT), colour_at(image, *RIGHT)) == (near(left), near(right)), kind


def test_a_plain_inkscape_drawing_stays_vector(demo):
    pack = illustrate(demo, "a.svg", INKSCAPE.encode()).pack()
    assert suits_vectors(pack.assets[layers_of(pack.faces["wolf"].marks, "art")[0].asset])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "focus", "view"),
    [
        ((640, 100), "center", Box(240, 0, 160, 100)),
        ((640, 100), "left", Box(0, 0, 160, 100)),
        ((640, 100), "75% 10%", Box(400, 0, 160, 100)),
        ((320, 800), "bottom right", Box(0, 600, 320, 200)),
        ((1, 1), "top", Box(0, 0, 1, 0.625)),
    ],
)
def test_a_picture_fills_its_window_about_the_focus(demo, size, focus, view):
    pack = illustrate(demo, "a.png", encoded(halves(size=size)), focus).pack()
    (art,) = layers_of(pack.faces["wolf"].marks, "art")
    assert (art.box, art.view) == (Box(10, 36, 160, 100), view)
    for image in seen_in_each(pack.faces["wolf"], pack.assets).values():
        assert colour_at(image, *RIGHT) == near(RED if focus == "left" else BLUE)
        assert colour_at(image, 175, 86) == near(PAPER)


@pytest.mark.parametrize("name", ["plain.png", "inkscape.svg"])
@pytest.mark.parametrize(
    "shape", ['rect x="40" y="36" width="100" height="100" rx="40"', 'circle cx="90" cy="86" r="50"']
)
def test_a_window_can_be_round(demo, name, shape):
    demo.write("games/demo/frame.svg", svg(f'<{shape} data-art=""/>', "0 0 180 252"))
    for image in pictures(illustrate(demo, name, PICTURES[name][0])).values():
        assert [colour_at(image, x, y) for x in (46, 134) for y in (42, 130)] == [near((255, 255, 255))] * 4
        assert (colour_at(image, 43, 86), colour_at(image, 137, 86)) == (near(RED), near(BLUE))


def test_a_card_without_art_gets_a_picture_and_a_game_can_choose_it(demo):
    demo.card("name: Wolf\ntype: spell\n")
    window = pictures(demo)["png"].crop((20, 72, 340, 272))
    assert len(window.getcolors(99_999)) > 50
    assert PAPER not in [colour for _, colour in window.getcolors(99_999)]
    demo.write("games/demo/blank.png", encoded(halves()))
    demo.define("types: {spell: {placeholder: blank.png}}")
    assert colour_at(pictures(demo)["png"], *LEFT) == RED


def noise(side):
    return Image.frombytes("RGBA", (side, side), random.Random(0).randbytes(side * side * 4))


@pytest.mark.parametrize(
    ("name", "data", "rule"),
    [
        ("empty.png", b"", "unreadable-art"),
        ("cut.png", encoded(noise(64))[:5000], "unreadable-art"),
        ("cut.jpg", encoded(noise(64).convert("RGB"), "JPEG")[:1500], "unreadable-art"),
        ("cut.webp", encoded(noise(64), "WEBP")[:1500], "unreadable-art"),
        ("gif.png", encoded(halves(), "GIF"), "unreadable-art"),
        ("vast.png", encoded(Image.new("1", (9000, 9000))), "too-large"),
        ("empty.svg", b"", "bad-svg"),
        ("cut.svg", INKSCAPE[:900].encode(), "bad-svg"),
        ("page.svg", b"<html/>", "bad-svg"),
        ("sizeless.svg", b"<svg/>", "bad-svg"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_that_cannot_be_used_is_named(demo, name, data, rule):
    errors = [each for each in illustrate(demo, name, data).diagnostics() if each.severity == "error"]
    assert [(each.rule, each.span.path) for each in errors] == [(rule, f"cards/demo/core/art/{name}")]


@pytest.mark.slow
def test_a_large_picture_inside_an_svg_can_be_read_back_up_to_the_limit(demo):
    demo.write("cards/demo/core/art/large.png", encoded(noise(1400), compress_level=0))
    link = '<image href="large.png" width="100" height="100"/>'
    pack = illustrate(demo, "a.svg", svg(link).encode()).pack()
    drawing = pack.assets[layers_of(pack.faces["wolf"].marks, "art")[0].asset].read()
    assert len(drawing) > 10_000_000
    verify_inert(drawing)
    assert ("too-large", 1) in illustrate(demo, "a.svg", svg(link * 500).encode()).findings()


def test_a_reprint_shows_its_own_picture(demo):
    illustrate(demo, "a.png", encoded(halves()))
    demo.write("cards/demo/promo/b.png", encoded(halves(left=BLUE)))
    demo.write("cards/demo/promo/set.yaml", "reprints: [{id: wolf, art: b.png}]")
    pack = demo.pack()
    assert [colour_at(seen_in_png(pack.faces[name], pack.assets), *LEFT) for name in ("wolf", "wolf.promo")] == [
        RED,
        BLUE,
    ]

"""One Face is the same picture as SVG, PNG and PDF."""

import io
import shutil
import subprocess
from random import Random
from shutil import which

import numpy as np
import pytest
from isal import isal_zlib
from lxml import etree
from msgspec import structs
from PIL import Image
from pypdf import PdfReader

from browsing import chromium
from cardwright.core.workers import silent
from cardwright.drawing.render import layers, png, raster
from cardwright.drawing.render.png import _deflated, face_to_png, to_png
from cardwright.drawing.render.vector import to_svg
from cardwright.pipeline.building import build
from drawing.render.readers import (
    DPI,
    encoded,
    face_pdf,
    inked_lines,
    lines_of,
    near,
    pdf_text,
    seen_in_each,
    seen_in_png,
    svg,
    unlike,
)

TEXT = """When ~ enters play, each *opposing* creature takes **2 damage** & its owner pays 1 {gold}. "Office" AVAST."""
ARABIC = "{package: fontpkg-noto-sans-arabic, regular: {file: 'NotoSansArabic[wdth,wght].ttf', weight: %d}}"
FONTS = {
    "TrueType": "{package: font-source-sans-pro, regular: SourceSansPro-Regular.ttf, bold: SourceSansPro-Bold.ttf}",
    "CFF": "{package: font-source-sans-pro, regular: SourceSansPro-Regular.otf, bold: SourceSansPro-Bold.otf}",
    "variable": ARABIC % 800,
}


def wolf(project, text=TEXT):
    project.card(f"name: Wolf\ntype: creature\nkeywords: [Guard 2]\ntext: {text}\n")
    pack = project.pack()
    return pack.faces["wolf"], pack.assets


@pytest.mark.slow
@pytest.mark.parametrize("font", FONTS)
def test_lines_lie_in_the_same_places_and_can_be_searched(demo, font):
    demo.define(f"fonts: {{body: {FONTS[font]}}}")
    face, assets = wolf(demo)
    seen = seen_in_each(face, assets)
    lines = inked_lines(seen["png"], top=140)
    assert len(lines) == len(lines_of(face.marks)) - 1 >= 4
    for kind in ("svg", "pdf"):
        assert inked_lines(seen[kind], top=140) == [near(line, 0.6) for line in lines], kind
        assert unlike(seen[kind], seen["png"], levels=70) == 0, kind
    (text,) = pdf_text(face_pdf(face, assets))
    assert "When Wolf enters play, each opposing creature takes 2 damage & its owner pays 1" in text
    assert "“Office” AVAST." in text


@pytest.mark.skipif(not which("pdftoppm"), reason="there is no pdftoppm on PATH")
@pytest.mark.parametrize("font", FONTS)
def test_poppler_reads_the_fonts_too(demo, font):
    demo.define(f"fonts: {{body: {FONTS[font]}}}")
    face, assets = wolf(demo)
    done = subprocess.run(["pdftoppm", "-r", str(DPI), "-"], input=face_pdf(face, assets), capture_output=True)
    assert done.stderr == b""
    # Poppler moves each glyph to a whole row of pixels.
    assert unlike(Image.open(io.BytesIO(done.stdout)), seen_in_png(face, assets), levels=70) < 20


def test_a_variable_font_is_drawn_at_its_weight(demo):
    darkness = {}
    for weight in (200, 900):
        demo.define(f"fonts: {{body: {ARABIC % weight}}}")
        for kind, image in seen_in_each(*wolf(demo, "HHHH")).items():
            darkness[kind, weight] = (np.asarray(image.convert("L"))[280:] < 128).sum()
    assert all(darkness[kind, 900] > 2 * darkness[kind, 200] for kind in ("png", "svg", "pdf"))


def test_right_to_left_text_is_the_same_everywhere_and_can_be_searched(demo):
    demo.define(f"fonts: {{arabic: {ARABIC % 400}}}")
    face, assets = wolf(demo, "اسحب ورقة ثم تقف")
    seen = seen_in_each(face, assets)
    assert [unlike(seen[kind], seen["png"], levels=70) for kind in ("svg", "pdf")] == [0, 0]
    assert {"اسحب", "ورقة", "تقف"} <= set(pdf_text(face_pdf(face, assets))[0].split())


def test_an_accent_that_is_a_glyph_of_its_own_is_drawn(demo):
    face, assets = wolf(demo, "Q\u0301Q\u0301 then")
    seen = seen_in_each(face, assets)
    assert inked_lines(seen["pdf"], top=140) == [near(line, 0.6) for line in inked_lines(seen["png"], top=140)]
    assert "Q\u0301Q\u0301 then" in pdf_text(face_pdf(face, assets))[0]


def test_a_pdf_embeds_only_the_glyphs_that_it_uses(demo):
    with PdfReader(io.BytesIO(face_pdf(*wolf(demo)))) as pdf:
        fonts = [
            font["/DescendantFonts"][0]["/FontDescriptor"] for font in pdf.pages[0]["/Resources"]["/Font"].values()
        ]
        assert [len(font["/FontFile2"].get_data()) < 20_000 for font in fonts] == [True] * 3


@pytest.mark.parametrize(
    ("dpi", "bleed", "size"), [(300, False, (750, 1050)), (300, True, (825, 1125)), (96, True, (264, 360))]
)
def test_a_png_has_its_exact_size_and_says_its_dpi(demo, dpi, bleed, size):
    face, assets = wolf(demo)
    drawn = raster.to_image(face, assets, dpi=dpi, bleed=bleed)
    for data in (to_png(drawn, dpi=dpi), face_to_png(face, assets, dpi=dpi, bleed=bleed)):
        read = Image.open(io.BytesIO(data))
        assert (read.size, read.info["dpi"]) == (size, near((dpi, dpi), 0.02))
        assert read.tobytes() == drawn.tobytes()


def test_only_the_line_that_differs_from_the_last_card_is_compressed_again(demo, monkeypatch):
    first, second = (wolf(demo, f"{word} {TEXT}") for word in ("1", "2"))
    face_to_png(*first, dpi=300)
    strips, compressed = [], png._compressed
    monkeypatch.setattr(png, "_compressed", lambda strip: strips.append(strip.height) or compressed(strip))
    read = Image.open(io.BytesIO(face_to_png(*second, dpi=300)))
    assert read.tobytes() == raster.to_image(*second, dpi=300).tobytes()
    assert len(strips) == 1 and strips[0] < 50


def test_marks_give_the_same_pixels_together_as_one_at_a_time(demo):
    face, assets = wolf(demo)
    # Soft edges darken when they are drawn again, so a mark that was taken for its twin would show.
    twice = structs.replace(face, marks=tuple(mark for mark in face.marks for _ in range(2)))
    alone = (
        raster.stamps_of(structs.replace(face, marks=(mark,)), assets, dpi=DPI, bleed=True) for mark in twice.marks
    )
    together = raster.to_image(twice, assets, dpi=DPI, bleed=True)
    stamps = [stamp for _, each in alone for stamp in each]
    assert together.tobytes() == raster.painted(stamps, together.width, 0, together.height).tobytes()


def test_bleed_only_adds_to_the_trimmed_card(demo):
    face, assets = wolf(demo)
    assert unlike(seen_in_png(face, assets, bleed=True).crop((18, 18, 378, 522)), seen_in_png(face, assets), 2) == 0
    root = etree.fromstring(to_svg(face, assets, bleed=True))
    assert [root.get(name) for name in ("width", "height", "viewBox")] == ["2.75in", "3.75in", "-9 -9 198 270"]


def test_card_text_stays_text_in_an_svg(demo):
    demo.card("name: '</title><script>'\ntype: spell\ntext: '\"><script>&amp;'")
    pack = demo.pack()
    root = etree.fromstring(to_svg(pack.faces["wolf"], pack.assets))
    assert root.findtext("{*}title") == "</title><script>"
    assert not list(root.iter("{*}script", "{*}text"))


def test_a_frame_is_rasterised_once_for_many_cards(demo, monkeypatch):
    for number in range(20):
        demo.card(f"name: Wolf {number}\ntype: spell\ncost: {number}\ntext: Gain {{gold}}.", id=f"wolf-{number}")
        demo.write(f"cards/demo/core/wolf-{number}.png", encoded(Image.new("RGB", (8, 5), (number, 0, 0))))
    pack, drawn, rasterise = demo.pack(), [], layers.rasterise
    raster._sprites.clear()
    monkeypatch.setattr(layers, "rasterise", lambda asset, *rest: drawn.append(asset.key) or rasterise(asset, *rest))
    for face in pack.faces.values():
        raster.to_image(face, pack.assets, dpi=100)
    assert {face.marks[0].asset for face in pack.faces.values()} == {drawn[0]}
    assert drawn.count(drawn[0]) == 1


@pytest.mark.slow
def test_a_build_rasterises_an_illustration_once_for_its_face_thumbnail_and_pdf(demo, monkeypatch):
    demo.card("name: Wolf\ntype: spell")
    demo.write("cards/demo/core/wolf.svg", svg('<filter id="f"><feOffset/></filter><circle r="40" filter="url(#f)"/>'))
    checked, drawn, rasterise = demo.check(cached=True), [], layers.rasterise
    raster._sprites.clear()
    monkeypatch.setattr(layers, "rasterise", lambda asset, *rest: drawn.append(asset.key) or rasterise(asset, *rest))
    build(checked, ["pack", "pdf", "wiki"], "a4", silent)
    (art,) = (mark.asset for mark in checked.packs()[0].faces["wolf"].marks if mark.role == "art")
    assert drawn.count(art) == 1
    shared = (demo.root / "build/packs/demo/SHA256SUMS").read_bytes()
    shutil.rmtree(demo.root / "build")
    raster._sprites.clear()
    build(demo.check(), ["pack"], "a4", silent)
    assert (demo.root / "build/packs/demo/SHA256SUMS").read_bytes() == shared


@pytest.mark.slow
def test_chromium_shows_what_the_png_shows_and_asks_for_nothing(demo, tmp_path):
    blended = '<rect width="100" height="50" fill="#0cf" style="mix-blend-mode:multiply"/>'
    blurred = '<filter id="f"><feGaussianBlur stdDeviation="2"/></filter><circle r="40" cy="70" filter="url(#f)"/>'
    demo.write("cards/demo/core/wolf.svg", svg(f'{blended}{blurred}<text x="50" y="70">Wolf</text>'))
    demo.write("cards/demo/core/night-watchman.png", encoded(Image.radial_gradient("L").convert("LA")))
    demo.card(f"name: Wolf\ntype: creature\ntext: {TEXT}\n")
    pack, requests = demo.pack(), []
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 240, "height": 336}, device_scale_factor=DPI / 96, offline=True)
        page.on("request", lambda request: requests.append(request.url))
        for name, face in pack.faces.items():
            file = tmp_path / f"{name}.svg"
            file.write_text(to_svg(face, pack.assets), encoding="utf-8")
            page.goto(file.as_uri())
            shown, drawn = Image.open(io.BytesIO(page.screenshot())), seen_in_png(face, pack.assets)
            assert unlike(shown, drawn, levels=70) == 0
            assert unlike(shown.crop((0, 60, 360, 280)), drawn.crop((0, 60, 360, 280)), levels=16) == 0
    assert [url.rpartition("/")[2] for url in requests] == [f"{name}.svg" for name in pack.faces]


@pytest.mark.slow
def test_a_strip_is_compressed_to_the_same_bytes_wherever_the_compressor_lies_in_memory():
    rng, held = Random(1), []
    starts = [rng.randbytes(16) for _ in range(2_500)]
    # Only data whose first bytes recur can show it.
    strips = [each + b"".join(rng.randbytes(5) + each[at:] for at in range(9)) + bytes(700) for each in starts]
    first = list(map(_deflated, strips))
    for _ in range(20):
        held.append((isal_zlib.compressobj(1), bytearray(rng.randrange(600, 3_000))))
        assert sum(_deflated(strip) != wanted for strip, wanted in zip(strips, first, strict=True)) == 0

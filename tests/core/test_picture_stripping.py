import base64
import io

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from cardwright.core import images
from cardwright.core.errors import ContentError


def saved(image, kind, **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def photograph(kind, mode="RGB", **options):
    exif = Image.Exif()
    exif.update({0x013B: "SECRET owner", 0x0112: 6, 0x8825: {1: "N", 27: b"SECRET place"}})
    text = PngImagePlugin.PngInfo()
    text.add_text("parameters", "SECRET prompt")
    text.add(b"prVt", b"SECRET chunk")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = profile.replace("built-".encode("utf-16-be"), b"SECRETSECRET")
    profile = profile.replace(b"rXYZ", b"swap").replace(b"gXYZ", b"rXYZ").replace(b"swap", b"gXYZ")
    image = Image.merge("RGB", [Image.linear_gradient("L").rotate(turn) for turn in (0, 90, 180)]).resize((40, 24))
    extras = {"exif": exif, "xmp": b"<x>SECRET</x>", "comment": "SECRET", "pnginfo": text, "icc_profile": profile}
    return saved(image.convert(mode), kind, **extras, **options) + b"SECRET trailer"


PHOTOGRAPHS = {
    "jpeg": photograph("JPEG"),
    "progressive": photograph("JPEG", progressive=True, restart_marker_blocks=1),
    "cmyk": photograph("JPEG", "CMYK"),
    "png": photograph("PNG"),
    "palette": photograph("PNG", "P"),
    "webp": photograph("WEBP"),
    "lossless webp": photograph("WEBP", lossless=True),
}


@pytest.mark.parametrize("data", PHOTOGRAPHS.values(), ids=PHOTOGRAPHS)
def test_a_photograph_keeps_its_pixels_colour_and_orientation_and_nothing_else(data):
    stripped = images.strip_unseen(data)
    assert b"SECRET" not in stripped + Image.open(io.BytesIO(stripped)).info["icc_profile"]
    assert images.decode(stripped).size == (24, 40)
    assert images.decode(stripped).tobytes() == images.decode(data).tobytes()
    assert images.strip_unseen(stripped) == stripped


@pytest.mark.parametrize("kind", ["PNG", "WEBP"])
def test_what_was_erased_to_transparency_is_gone(kind):
    image = Image.frombytes("RGBA", (3, 1), bytes((9, 8, 7, 0, 1, 2, 3, 0, 4, 5, 6, 128)))
    stripped = images.strip_unseen(saved(image, kind, lossless=True, exact=True))
    assert list(Image.open(io.BytesIO(stripped)).tobytes()) == [0] * 8 + [4, 5, 6, 128]


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "MPO"])
def test_only_the_first_frame_stays(kind):
    first, second = (Image.new("RGB", (8, 8), colour) for colour in ("white", "black"))
    stripped = images.strip_unseen(saved(first, kind, save_all=True, append_images=[second], lossless=True))
    assert getattr(Image.open(io.BytesIO(stripped)), "n_frames", 1) == 1
    assert images.decode(stripped).getpixel((0, 0)) == (255, 255, 255)


def test_a_drawing_loses_notes_and_hidden_layers_and_keeps_what_visible_parts_use():
    embedded = base64.b64encode(PHOTOGRAPHS["jpeg"]).decode()
    stripped = images.strip_unseen(
        f"""<!-- SECRET --><svg xmlns="http://www.w3.org/2000/svg" xmlns:e="urn:SECRET" e:file="SECRET"
        content="SECRET"><title>SECRET</title><metadata><e:by>SECRET</e:by></metadata><e:view name="SECRET"/>SECRET
        <style>/* SECRET */ .off {{display: none}} #kept {{fill: red}}</style><defs><text id="a">SECRET</text></defs>
        <g class="off"><text>SECRET</text><path id="shape" d="M0 0h4v4z"/></g><text opacity="0">SECRET</text>
        <g style="display:none"><text>SECRET</text></g><text visibility="hidden">SECRET</text>
        <g id="SECRET" data-name="SECRET"><use id="kept" href="#shape"/><text>Seen <tspan>too</tspan>.</text></g>
        <image href="data:image/jpeg;base64,{embedded}"/></svg>""".encode()
    )
    assert b"SECRET" not in stripped + base64.b64decode(stripped.split(b"base64,")[1].split(b'"')[0])
    for part in (b'<path id="shape" d="M0 0h4v4z"/>', b'<use id="kept" href="#shape"/>', b"Seen <tspan>too</tspan>."):
        assert part in stripped


@pytest.mark.parametrize("data", [b"", b"<svg", b"\x89PNG damaged", b"GIF89a"])
def test_a_damaged_picture_is_refused(data):
    with pytest.raises(ContentError):
        images.strip_unseen(data)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_so_is_one_that_was_cut_short_within_its_pixels(kind):
    whole = saved(Image.effect_noise((99, 99), 50).convert("RGB"), kind)
    with pytest.raises(ContentError, match="damaged"):
        images.strip_unseen(whole[: len(whole) // 2])

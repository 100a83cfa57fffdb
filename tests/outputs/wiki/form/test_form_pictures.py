"""The picture that the form hands back goes to a public repository."""

import base64
import io

import pytest
from PIL import Image, PngImagePlugin

pytestmark = pytest.mark.slow


def downloaded(form, suffix, data):
    form.fill(name="Grey Cub")
    form.box("art").set_input_files({"name": "mine", "mimeType": "image/png", "buffer": data})
    form.page.get_by_label("may be shared under CC0 1.0").check()
    form.fill(artist="Cy")
    return form.download(f"Download grey-cub.{suffix}")[1]


def photograph(kind):
    exif, text, data = Image.Exif(), PngImagePlugin.PngInfo(), io.BytesIO()
    exif.update({0x013B: "SECRET", 0x0112: 6})
    text.add_text("parameters", "SECRET")
    Image.new("RGB", (90, 60), "teal").save(data, kind, exif=exif, pnginfo=text)
    return data.getvalue() + b"SECRET"


def test_a_photograph_comes_back_upright_with_only_its_pixels(form):
    data = downloaded(form, "jpg", photograph("JPEG"))
    image = Image.open(io.BytesIO(data))
    assert (b"SECRET" in data, image.size, dict(image.getexif())) == (False, (60, 90), {})
    assert all(abs(got - wanted) < 4 for got, wanted in zip(image.getpixel((9, 9)), (0, 128, 128), strict=True))


def test_a_drawing_comes_back_without_notes_or_hidden_layers(form):
    embedded = base64.b64encode(photograph("PNG")).decode()
    drawing = f"""<!-- SECRET --><svg xmlns="http://www.w3.org/2000/svg" xmlns:e="urn:SECRET" viewBox="0 0 9 9"
        xmlns:xlink="http://www.w3.org/1999/xlink" e:file="SECRET"><title>SECRET</title><e:view name="SECRET"/>
        <style>/* SECRET */ .off {{display: none}}</style><defs><text id="a">SECRET</text></defs><!-- SECRET -->
        <g class="off"><text>SECRET</text><path id="shape" d="M0 0h4v4z"/></g><text opacity="0">SECRET</text>
        <g id="SECRET" data-name="SECRET"><use xlink:href="#shape"/><text>Seen</text></g>
        <image width="9" height="9" href="data:image/png;base64,{embedded}"/></svg>"""
    data = downloaded(form, "svg", drawing.encode())
    assert b"SECRET" not in data + base64.b64decode(data.split(b"base64,")[1].split(b'"')[0])
    for part in (b'viewBox="0 0 9 9"', b'<path id="shape" d="M0 0h4v4z"/>', b'xlink:href="#shape"', b">Seen<"):
        assert part in data

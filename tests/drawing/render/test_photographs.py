"""What becomes of a photograph in a PDF and a pack."""

import io
import random
from collections import ChainMap

import numpy as np
import pypdf
import pytest
from msgspec import structs
from PIL import ExifTags, Image

from cardwright.core import images, workers
from cardwright.core.content_keys import content_key
from cardwright.core.errors import CardwrightError
from cardwright.core.workers import silent
from cardwright.drawing.face import Asset, Box, Face, Layer
from cardwright.drawing.render import layers, raster, vector
from cardwright.drawing.render.image_files import FaceJob, ImageFile, write_faces
from cardwright.drawing.render.pdf import PdfCanvas
from cardwright.drawing.render.png import face_to_png
from cardwright.pipeline.building import build


def jpeg(width, height, **options):
    noise = Image.frombytes("RGB", (12, 9), random.Random(1).randbytes(12 * 9 * 3))
    noise.resize((width, height), Image.Resampling.BICUBIC).save(file := io.BytesIO(), "JPEG", **options)
    return file.getvalue()


def shown_at_two_inches(data):
    """Its middle half."""
    suffix, width, height = images.inspect(data)
    asset = Asset(content_key(data), "image", suffix, width, height, data=data)
    layer = Layer(asset.key, Box(0, 0, 144, 144 * height / width * 2), Box(width / 4, 0, width / 2, height), "art")
    return Face("", 144, layer.box.height, 0, 0, (layer,)), {asset.key: asset}


def embedded(data, path):
    face, assets = shown_at_two_inches(data)
    canvas = PdfCanvas(assets)
    canvas.add_page(face.width, face.height, [canvas.face(face)])
    canvas.save(path)
    (picture,) = pypdf.PdfReader(path).pages[0]["/Resources"]["/XObject"].values()
    return picture.get_object().get_data()


def test_a_large_photograph_is_cropped_and_scaled_to_300_dpi(tmp_path):
    assert Image.open(io.BytesIO(embedded(jpeg(2400, 1200), tmp_path / "a.pdf"))).size == (600, 600)


@pytest.mark.parametrize("view", [Box(0, 40.2, 400, 0.1), Box(40.2, 0, 0.1, 300), Box(1.5, 1.5, 1, 1)])
def test_a_sliver_of_a_photograph_can_be_drawn(view):
    asset = Asset("photograph", "image", ".jpg", 400, 300, data=jpeg(400, 300))
    assert layers.rasterise(asset, view, 1, 1).size == (1, 1)


@pytest.mark.parametrize(("widths", "kept"), [([2400, 2000], 0), ([2400, 2000, 2400], 1), ([2400], 1)])
def test_a_photograph_stays_in_memory_only_if_another_face_may_have_it(tmp_path, widths, kept):
    faces, assets = zip(*(shown_at_two_inches(jpeg(width, 1200)) for width in widths), strict=True)
    raster._sprites.clear()
    jobs = [FaceJob(face, (ImageFile(str(tmp_path / f"{number}.png"), "png"),)) for number, face in enumerate(faces)]
    write_faces(jobs, ChainMap(*assets), silent, "")
    assert len(raster._sprites) == kept
    assert (tmp_path / "0.png").read_bytes() == face_to_png(faces[0], assets[0], dpi=300)


@pytest.mark.parametrize("hairline", [0.1, 7.5, 7.7, 30, 143.7])
def test_a_frame_over_a_photograph_shows_in_every_row_that_it_has_ink_in(hairline):
    face, assets = shown_at_two_inches(jpeg(1200, 600))
    shapes = f'<path d="M0 50h144v20H0zM9 {hairline}h9v.2H9z" fill="red" opacity=".6"/>'
    assets["frame"] = Asset(f"frame {hairline}", "drawing", ".svg", 144, 144, data=shapes.encode())
    face = structs.replace(face, marks=(*face.marks, Layer("frame", *[Box(0, 0, 144, 144)] * 2, "background")))
    whole = raster.to_image(face, assets, dpi=300)
    assert whole != raster.to_image(structs.replace(face, marks=face.marks[:1]), assets, dpi=300)
    assert Image.open(io.BytesIO(face_to_png(face, assets, dpi=300))).tobytes() == whole.tobytes()


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_build_decodes_a_photograph_once_and_its_thumbnail_still_shows_it(demo, monkeypatch, mode):
    picture = Image.open(io.BytesIO(jpeg(1800, 1500))).convert(mode)
    picture.paste(0, (0, 0, 900, 750))
    picture.save(original := demo.root / "cards/demo/core/night-watchman.png")
    checked, decoded, decode = demo.check(cached=True), [], images.decode
    monkeypatch.setattr(workers, "cores", lambda: 1)
    monkeypatch.setattr(images, "decode", lambda data, *rest: decoded.append(data) or decode(data, *rest))
    build(checked, ["pack", "pdf", "wiki"], "a4", silent)
    assert decoded.count(original.read_bytes()) == 1
    thumbnail, (pack,) = Image.open(demo.root / "build/site/demo/thumbnails/night-watchman.webp"), checked.packs()
    face = pack.faces["night-watchman"]
    direct = raster.to_image(face, pack.assets, dpi=thumbnail.width / face.width * 72)
    assert abs(np.asarray(thumbnail, int) - np.asarray(direct)).mean() < 2.5


def test_two_jobs_for_one_face_draw_it_once_and_each_get_their_files(tmp_path, monkeypatch):
    (face, assets), other = shown_at_two_inches(jpeg(2200, 1100)), Face("", 9, 9, 0, 0, ())
    jobs = [
        FaceJob(each, (ImageFile(str(tmp_path / f"{at}.svg"), "svg"),)) for at, each in enumerate([face, other, face])
    ]
    drawn, to_svg = [], vector.to_svg
    monkeypatch.setattr(vector, "to_svg", lambda face, *rest, **more: drawn.append(face) or to_svg(face, *rest, **more))
    write_faces(jobs, assets, silent, "")
    assert len(drawn) == 2
    assert [(tmp_path / f"{at}.svg").read_text(encoding="utf-8") for at in range(3)] == [
        to_svg(job.face, assets) for job in jobs
    ]


def test_a_small_jpeg_goes_in_as_it_is_less_its_metadata(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "Private"
    inside = embedded(data := jpeg(1000, 500, quality=50, exif=exif), tmp_path / "a.pdf")
    assert b"Private" not in inside and inside.endswith(data[-5000:])
    exif[ExifTags.Base.Orientation] = 3
    assert not embedded(jpeg(1000, 500, quality=50, exif=exif), tmp_path / "b.pdf").endswith(data[-5000:])


@pytest.mark.parametrize("file_format", ["PNG", "JPEG"])
def test_a_picture_of_pure_noise_can_be_embedded(tmp_path, file_format):
    noise = Image.frombytes("RGB", (1200, 600), random.Random(1).randbytes(1200 * 600 * 3))
    noise.point(lambda level: 255 * (level > 127)).save(file := io.BytesIO(), file_format, quality=100)
    assert Image.open(io.BytesIO(embedded(file.getvalue(), tmp_path / "a.pdf"))).size == (600, 600)


def test_a_rounded_png_is_smaller_and_within_two_levels():
    exact, rounded = (face_to_png(*shown_at_two_inches(jpeg(1200, 600)), dpi=300, rounded=each) for each in (0, 1))
    one, other = (np.asarray(Image.open(io.BytesIO(each)), np.int16) for each in (exact, rounded))
    assert len(rounded) < 0.8 * len(exact) and abs(one - other).max() == 2


def test_a_photograph_that_turns_out_to_be_damaged_is_named(tmp_path):
    (file := tmp_path / "wolf.jpg").write_bytes(jpeg(400, 300)[:900])
    with pytest.raises(CardwrightError, match=r"wolf\.jpg: the picture is damaged.*save it again"):
        layers.rasterise(Asset("wolf", "image", ".jpg", 400, 300, path=str(file)), Box(0, 0, 400, 300), 40, 30)

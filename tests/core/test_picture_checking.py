"""A check finds out whether a picture can be drawn, and where it can, without decoding it."""

import io
import struct
import zlib
from random import Random

import pytest
from PIL import ExifTags, Image, ImageFile

from cardwright.core import images
from cardwright.core.errors import ContentError
from cardwright.core.image_metadata import png_chunks

JPEGS = [{}, {"progressive": True}, {"restart_marker_rows": 1}, {"progressive": True, "restart_marker_rows": 1}]
PNG_MODES = ["RGB", "RGBA", "P", "1", "LA", "I;16"]


def picture(file_format, mode="RGB", size=(99, 72), **options):
    noise = Image.frombytes("RGB", (12, 9), Random(1).randbytes(12 * 9 * 3))
    noise.resize(size).convert(mode).save(file := io.BytesIO(), file_format, **options)
    return file.getvalue()


def png_of(chunks):
    parts = (struct.pack(">I", len(b)) + k + b + struct.pack(">I", zlib.crc32(k + b)) for k, b in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(parts) + b"\0\0\0\0IEND\xaeB`\x82"


def damaged(whole, chance):
    at = chance.randrange(len(whole))
    return whole[:at] + chance.choice([b"", chance.randbytes(2) + whole[at + 2 :], b"\xff\xc4" + whole[at + 2 :]])


def verdicts(files):
    def is_refused(read, data):
        try:
            read(data)
        except ContentError:
            return True
        return False

    return {(is_refused(images.inspect, data), is_refused(images.decode, data)) for data in files}


@pytest.mark.parametrize("whole", [*(picture("JPEG", **each) for each in JPEGS), picture("PNG")], ids=len)
def test_just_the_damaged_files_that_cannot_be_drawn_are_refused(whole):
    chance = Random(2)
    assert verdicts(damaged(whole, chance) for _ in range(300)) == {(True, True), (False, False)}


@pytest.mark.parametrize("mode", PNG_MODES)
def test_so_are_pngs_that_were_written_wrongly_but_have_the_right_checksums(mode):
    *head, (_, stream) = png_chunks(picture("PNG", mode))
    chance, rows = Random(2), zlib.decompress(stream)
    streams = [zlib.compress(damaged(rows, chance)) for _ in range(600)] + [damaged(stream, chance) for _ in range(99)]
    files = (png_of([*head, (b"IDAT", each[:50]), (b"IDAT", each[50:])]) for each in streams)
    assert verdicts(files) == {(True, True), (False, False)}


def test_a_jpeg_whose_colours_have_no_samples_is_refused():
    data = bytearray(picture("JPEG", "L", progressive=True))
    data[data.index(b"\xff\xc2") + 11] = 0
    assert verdicts([bytes(data)]) == {(True, True)}


def test_a_jpeg_of_too_many_scans_is_refused():
    data = picture("JPEG", progressive=True)
    with pytest.raises(ContentError, match="more than 100 scans"):
        images.inspect(data[:-2] + data[data.rindex(b"\xff\xda") : -2] * 100 + data[-2:])


@pytest.fixture
def heights_decoded(monkeypatch):
    heights, prepare = [], ImageFile.ImageFile.load_prepare
    monkeypatch.setattr(ImageFile.ImageFile, "load_prepare", lambda it: heights.append(it.height) or prepare(it))
    return heights


@pytest.mark.parametrize(
    ("file_format", "options"),
    [*(("JPEG", each) for each in JPEGS), *(("PNG", {"mode": each}) for each in PNG_MODES)],
)
def test_only_the_first_row_of_a_sound_picture_is_decoded(heights_decoded, file_format, options):
    assert images.inspect(picture(file_format, size=(901, 700), **options))[1:] == (901, 700)
    assert heights_decoded == [1]


def test_a_turn_that_is_written_after_a_pngs_pixels_is_found_and_kept(heights_decoded):
    (exif := Image.Exif())[ExifTags.Base.Orientation] = 6
    data = png_of([*png_chunks(picture("PNG")), (b"eXIf", exif.tobytes().removeprefix(b"Exif\0\0"))])
    assert images.inspect(data) == images.inspect(images.strip_unseen(data)) == (".png", 72, 99)
    assert set(heights_decoded) == {1}
    assert images.decode(data).size == (72, 99)


def test_an_animated_png_is_checked_by_decoding_it():
    data = picture("PNG", save_all=True, append_images=[Image.new("RGB", (99, 72))])
    assert images.inspect(data) == (".png", 99, 72)
    assert verdicts([data[:500]]) == {(True, True)}

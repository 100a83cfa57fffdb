"""Reads photographs as a browser shows them, upright and in sRGB, and strips pictures for publishing."""

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PIL import ExifTags, Image, ImageOps

from cardwright.core import first_row, image_metadata, limits
from cardwright.core.errors import ContentError

SUFFIXES = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg", "WEBP": ".webp"}
_FIRST_ROWS = {".jpg": first_row.of_jpeg, ".png": first_row.of_png}
_QUARTER_TURNS = {5, 6, 7, 8}
_MOST_SCANS = 100
"""Each is a pass over the whole picture, and may take only a few bytes. Real files have about ten."""
_LINE_ART_BYTES, _MOST_EMBEDDED_PIXELS = 1_000_000, 24_000_000
_LARGE_PIXELS, _STRIP_PIXELS = 16_000_000, 1_000_000
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError)


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if image.width * image.height > (most := _most_pixels(image)):
                raise _too_large(f"{most:,} pixels")
            if max(image.size) > limits.IMAGE_SIDE:
                raise _too_large(f"{limits.IMAGE_SIDE:,} pixels on one side")
            yield image
    except Image.DecompressionBombError:
        raise _too_large(f"{limits.IMAGE_PIXELS:,} pixels") from None
    except _DAMAGE:
        message = "the picture is damaged, or is not a PNG, JPEG or WebP file"
        raise ContentError("unreadable-art", message, "save it again as PNG, JPEG, WebP or SVG") from None


def _most_pixels(image: Image.Image) -> int:
    """Some formats need several times the picture's own memory while they are read."""
    if image.format == "WEBP":
        return limits.IMAGE_MEMORY // 16
    if image.info.get("progressive"):
        layers = getattr(image, "layer", ())  # Each with how finely it is sampled across and down.
        blocks = [across * down for _, across, down, _ in layers]
        samples = sum(blocks) / max([1, *blocks])
        return min(limits.IMAGE_PIXELS, int(limits.IMAGE_MEMORY / (2 * samples + 1)))
    return limits.IMAGE_PIXELS


def _too_large(limit: str) -> ContentError:
    message = f"the picture has more than {limit}, which is the limit for its format"
    return ContentError("too-large", message, "save it at a smaller size")


def inspect(data: bytes, *, decode: bool = True) -> tuple[str, int, int]:
    """A picture's proper suffix, and its upright width and height. With `decode`, it is sure to be drawable."""
    with _opened(data) as image:
        if image.format in ("JPEG", "MPO") and data.count(b"\xff\xda\0") > _MOST_SCANS + len(data) // 2**20:
            raise ContentError("too-large", f"the JPEG has more than {_MOST_SCANS} scans", "save it again")
        width, height = image.size
        row = _first_row(image, data) if decode or image.format == "PNG" else None
        if decode and not (row and (image.format != "PNG" or first_row.png_has_every_row(data, image.size))):
            image.draft(None, (1, 1))
            image.load()
        if (row or image).getexif().get(ExifTags.Base.Orientation) in _QUARTER_TURNS:
            width, height = height, width
        return SUFFIXES[image.format or ""], width, height


def _first_row(image: Image.Image, data: bytes) -> Image.Image | None:
    """Spares decoding a picture before it is drawn. Pillow would decode a PNG even to find its EXIF."""
    if cut := _FIRST_ROWS.get(SUFFIXES[image.format or ""]):
        with suppress(*_DAMAGE):
            (row := Image.open(io.BytesIO(cut(data)), formats=("PNG", "JPEG"))).load()
            return row
    return None


def strip_unseen(data: bytes, depth: int = 0, *, is_inspected: bool = False) -> bytes:
    """The same JPEG, PNG, WebP or SVG picture, without anything that is not seen in it. Raises ContentError.

    Pixels are compressed again, without loss, only where some are hidden: under full transparency, or in later frames.
    """
    if not data.startswith((b"\x89PNG", b"\xff\xd8", b"RIFF")) and b"<" in data[:1000]:
        from cardwright.core import svg_metadata

        if depth > limits.SVG_NESTING:
            raise ContentError("too-large", f"SVGs hold one another more than {limits.SVG_NESTING} deep", "merge them")
        return svg_metadata.stripped(data, lambda embedded: strip_unseen(embedded, depth + 1))
    if not is_inspected:
        inspect(data)
    with _opened(data) as image:
        suffix, exif = SUFFIXES[image.format or ""], Image.Exif()
        described = (suffix == ".png" and _first_row(image, data)) or image
        if (orientation := described.getexif().get(ExifTags.Base.Orientation)) in range(2, 9):
            exif[ExifTags.Base.Orientation] = orientation
        profile = image_metadata.anonymous_profile(image.info.get("icc_profile") or b"")
        exif_block = exif.tobytes().removeprefix(b"Exif\0\0") if exif else b""
        if suffix != ".jpg" and (visible := _visible_pixels(image)):
            buffer = io.BytesIO()
            visible.save(buffer, image.format, lossless=True, exact=True, icc_profile=profile, exif=exif_block)
            data = buffer.getvalue()
    copy = {".jpg": image_metadata.jpeg, ".png": image_metadata.png, ".webp": image_metadata.webp}[suffix]
    return copy(data, profile, exif_block)


def _visible_pixels(image: Image.Image) -> Image.Image | None:
    """The first frame, blank where it is fully transparent; or None if the file holds no more than that."""
    is_animated = image.format == "WEBP" and getattr(image, "is_animated", False)
    if not (is_animated or image.has_transparency_data) or image.mode.startswith("I"):
        return None
    image = image if image.mode in ("RGBA", "LA") else image.convert("RGBA")
    hidden_levels = set[int]()
    for box in _strips(image):
        strip = image.crop(box)
        transparent = strip.getchannel("A").point(lambda alpha: 0 if alpha else 255)
        hidden_levels.update(level for level, count in enumerate(strip.histogram(transparent)) if count)
        image.paste((0,) * len(image.mode), box, transparent)
    return image if is_animated or len(hidden_levels) > len(image.mode) else None


def _strips(image: Image.Image, factor: int = 1) -> Iterator[tuple[int, int, int, int]]:
    """Working strip by strip spares a second copy of a large picture. Each is a multiple of `factor` rows high."""
    rows = factor * max(1, _STRIP_PIXELS // image.width // factor)
    return ((0, top, image.width, min(top + rows, image.height)) for top in range(0, image.height, rows))


def decode(data: bytes, scale: float = 1) -> Image.Image:
    """An RGB image, or RGBA if any of it shows through. With `scale` below 1, it may come back that much smaller."""
    with _opened(data) as image:
        width = image.width * scale
        image.draft(None, (max(1, round(width)), max(1, round(image.height * scale))))
        profile = image.info.get("icc_profile")
        if image.width * image.height > _LARGE_PIXELS and (factor := int(image.width / width)) > 1:
            image = _reduced(image, factor)
        ImageOps.exif_transpose(image, in_place=True)
        image = _in_plain_mode(image)
        return opaque_if_possible(_in_srgb(image, profile) if profile else image)


def _in_plain_mode(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        image = _eight_bit(image)
    is_plain = image.mode == "RGBA" or (image.mode in ("RGB", "CMYK", "L") and not image.has_transparency_data)
    return image if is_plain else image.convert("RGBA")


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    mode = _in_plain_mode(image.crop((0, 0, 1, 1))).mode
    reduced = Image.new(mode, (-(-image.width // factor), -(-image.height // factor)))
    for box in _strips(image, factor):
        reduced.paste(_in_plain_mode(image.crop(box)).reduce(factor), (0, box[1] // factor))
    reduced.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    image.close()
    return reduced


def _eight_bit(grey: Image.Image) -> Image.Image:
    """Converting 16-bit grey directly would clip it to white."""
    import numpy as np

    levels = np.asarray(grey)
    image = Image.fromarray((levels >> 8).astype(np.uint8))
    if "transparency" in grey.info:
        image.putalpha(Image.fromarray(levels != grey.info["transparency"]).convert("L"))
    return image


def opaque_if_possible(image: Image.Image) -> Image.Image:
    see_through = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
    return image if see_through or image.mode == "RGB" else image.convert("RGB")


def is_plain_jpeg(data: bytes) -> bool:
    """Whether every reader shows its pixels as they are stored, with no turn and no change of colour."""
    with _opened(data) as image:
        is_upright = image.getexif().get(ExifTags.Base.Orientation, 1) == 1
        is_usual = image.format == "JPEG" and image.mode == "RGB" and image.info.get("adobe_transform", 1) == 1
        return is_usual and is_upright and not image.info.get("icc_profile")


def encode(
    image: Image.Image, quality: int = 90, *, lossless: bool = False, fine_colour: bool = True
) -> tuple[str, bytes]:
    """The media type and bytes: JPEG, or PNG where there is transparency."""
    buffer = io.BytesIO()
    if lossless or image.mode == "RGBA":
        image.save(buffer, "PNG", icc_profile=None)
        return "image/png", buffer.getvalue()
    # Pillow can only optimise a file of under a byte a pixel, which fine colour can exceed.
    sampling = "4:4:4" if fine_colour else "4:2:0"
    image.save(buffer, "JPEG", quality=quality, subsampling=sampling, optimize=not fine_colour)
    return "image/jpeg", buffer.getvalue()


def for_drawing(data: bytes) -> tuple[str, bytes, tuple[int, int] | None]:
    """The media type and bytes to embed in an SVG; and the picture's full size, if resvg needs it made smaller."""
    _, width, height = inspect(data, decode=False)
    picture = decode(data, min(1, math.sqrt(_MOST_EMBEDDED_PIXELS / 4 / (width * height))))
    # JPEG would smear line art, which comes as a small PNG.
    is_line_art = data.startswith(b"\x89PNG") and len(data) < _LINE_ART_BYTES
    return *encode(picture, quality=95, lossless=is_line_art), (width, height) if picture.width < width else None


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    try:
        source, target = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        return ImageCms.profileToProfile(image, source, target, outputMode=mode) or image
    except (OSError, ImageCms.PyCMSError):
        return image  # Browsers ignore a profile that does not suit its picture, too.

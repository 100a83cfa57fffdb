"""Lays a plain picture over a card, where a game names one instead of a frame."""

from cardwright.drawing.face import Asset, Box, Layer, Size


def is_picture(name: str) -> bool:
    return name.lower().endswith((".png", ".jpg", ".jpeg", ".webp"))


def picture_layers(picture: Asset, size: Size) -> tuple[Layer, ...]:
    """A picture in the shape of the card with its bleed covers both. Any other is cropped to the trimmed card."""
    trim = Box(0, 0, size.width, size.height)
    whole = trim.grown(size.bleed)

    def misfit(box: Box) -> float:
        return abs(picture.width / picture.height * box.height / box.width - 1)

    if not size.bleed or misfit(whole) < min(misfit(trim) - 0.001, 0.01):
        return (_covering(picture, whole),)
    # A larger copy behind it fills the bleed, so that a cut which drifts shows no white.
    return _covering(picture, whole), _covering(picture, trim)


def _covering(picture: Asset, box: Box) -> Layer:
    scale = min(picture.width / box.width, picture.height / box.height)
    width, height = box.width * scale, box.height * scale
    view = ((picture.width - width) / 2, (picture.height - height) / 2, width, height)
    return Layer(picture.key, box, Box(*(round(measure, 4) for measure in view)), "background")

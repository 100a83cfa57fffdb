"""Places a card's picture in a window, or an icon in a slot."""

from cardwright.compiler.faces.slots import PictureSlot
from cardwright.drawing.face import Asset, Box, Layer


def art_layer(art: Asset, slot: PictureSlot, focus: tuple[float, float], zoom: float) -> Layer:
    return Layer(art.key, slot.box, _crop(art, slot.box, focus, slot.zoom * zoom), slot.role, slot.radius, slot.clips)


def icon_layer(icon: Asset, slot: PictureSlot) -> Layer:
    return Layer(icon.key, _within(icon, slot.box), Box(0, 0, icon.width, icon.height), slot.role, clips=slot.clips)


def _crop(art: Asset, window: Box, focus: tuple[float, float], zoom: float) -> Box:
    """The part of the picture that fills the window at this zoom, as nearly centred on the focus as it can be."""
    scale = min(art.width / window.width, art.height / window.height) / zoom
    width, height = window.width * scale, window.height * scale
    x = min(max(art.width * focus[0] - width / 2, 0), art.width - width)
    y = min(max(art.height * focus[1] - height / 2, 0), art.height - height)
    return Box(*(round(value, 4) for value in (x, y, width, height)))


def _within(icon: Asset, slot: Box) -> Box:
    scale = min(slot.width / icon.width, slot.height / icon.height)
    width, height = icon.width * scale, icon.height * scale
    return Box(slot.x + (slot.width - width) / 2, slot.y + (slot.height - height) / 2, width, height)

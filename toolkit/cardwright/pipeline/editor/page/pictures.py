"""A face for the page, and where its picture lies."""

from msgspec import Struct, json

from cardwright.compiler.faces.game_faces import GameFaces
from cardwright.drawing.face import Box, Layer
from cardwright.drawing.render.vector import to_svg
from cardwright.pipeline.editor.page.images import Photograph


class PictureWindow(Struct, frozen=True):
    """In fractions of the whole, from 0 to 1."""

    place: Box
    """On the face."""
    view: Box
    """The part of the picture that it shows."""


def face_svg(faces: GameFaces, name: str) -> str | None:
    if name not in faces.cards:
        return None
    return to_svg(faces.cards[name], faces.assets, link=lambda each: json.decode(each.read(), type=Photograph).address)


def window_of(faces: GameFaces, name: str) -> PictureWindow | None:
    """The largest, if a frame has several."""
    if not (face := faces.cards.get(name)):
        return None
    windows = [mark for mark in face.marks if isinstance(mark, Layer) and mark.role == "art"]
    if not (layer := max(windows, key=lambda each: each.box.width * each.box.height, default=None)):
        return None
    asset, whole = faces.assets[layer.asset], Box(0, 0, 1, 1)
    place = layer.box.mapped(Box(0, 0, face.width, face.height), whole)
    return PictureWindow(place, layer.view.mapped(Box(0, 0, asset.width, asset.height), whole))

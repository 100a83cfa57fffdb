"""The objects of a Tabletop Simulator save. A unit is about an inch, x runs right and z away from the player."""

from collections.abc import Sequence

from cardwright.drawing.face import POINTS_PER_INCH, Face
from cardwright.outputs.exports.cards import Values
from cardwright.outputs.exports.virtual_tables.contents import Stack, TableCard
from cardwright.outputs.exports.virtual_tables.tts_images import CARD_DPI, CardSheet, TtsImages
from cardwright.pack.contents import Pack
from cardwright.pack.pieces import PackDie

CARD_POINTS, _TILE_UNITS = 252, 2
"""The height of a card, and the side of a tile, at a scale of 1."""
_BOX, _CIRCLE, _CUBE = 0, 2, 1
_FACE_UP = ((-90, 0, 0), (0, 0, 0), (0, 0, -90), (0, 0, 90), (0, 0, -180), (90, 0, 0))
_BRACKETS = str.maketrans("[]", "()")
_PIECE_DPI = 400


class PendingUrl:
    """Stands for an image's address until the image has been drawn."""

    def __init__(self, name: str) -> None:
        self.name = name


def as_text(text: str) -> str:
    """Square brackets would be read as BBCode, which has no escape."""
    return text.translate(_BRACKETS)


def thing(kind: str, name: str, text: str = "", scale: tuple[float, float] = (1, 1), **more: object) -> Values:
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    size = {"scaleX": round(scale[0], 4), "scaleY": 1, "scaleZ": round(scale[1], 4)}
    about = {"Name": kind, "Nickname": as_text(name), "Description": as_text(text)}
    return about | {"Transform": place | size, "ColorDiffuse": {"r": 1, "g": 1, "b": 1}} | more


def put(item: Values, x: float, z: float, *, height: float = 1.2, turn: int = 0, is_face_up: bool = True) -> Values:
    place = {"posX": round(x, 3), "posY": round(height, 3), "posZ": round(z, 3), "rotY": (180 + turn) % 360}
    return item | {"Transform": item["Transform"] | place | {"rotZ": 0 if is_face_up else 180}}


def bag(name: str, contents: list[Values], kind: str = "Bag") -> Values:
    return thing(kind, name, ContainedObjects=contents, ColorDiffuse={"r": 0.35, "g": 0.33, "b": 0.3})


class TtsObjects:
    """Makes objects, and asks for the images that they need."""

    def __init__(self, images: TtsImages, cells: dict[TableCard, tuple[CardSheet, int]]) -> None:
        self._images, self._cells = images, cells

    def _card(self, card: TableCard) -> Values:
        (sheet, cell), scale = self._cells[card], card.front.height / CARD_POINTS
        grid = {"FaceURL": PendingUrl(sheet.front), "BackURL": PendingUrl(sheet.back), "NumWidth": sheet.columns}
        grid |= {"NumHeight": sheet.rows, "BackIsHidden": True, "UniqueBack": False, "Type": int(not card.front.corner)}
        own = {"CardID": sheet.number * 100 + cell, "CustomDeck": {str(sheet.number): grid}, "GMNotes": card.id}
        return thing("Card", card.name, card.text, (scale, scale), Hands=True, HideWhenFaceDown=True) | own

    def stack(self, name: str, stack: Stack) -> Values:
        """A deck of one card does not appear, so that is a bare card."""
        cards = [self._card(card) for card in stack.cards]
        if len(cards) == 1:
            return cards[0]
        scale = cards[0]["Transform"]["scaleX"]
        sheets = {number: grid for card in cards for number, grid in card["CustomDeck"].items()}
        ids = [card["CardID"] for card in cards]
        return thing("Deck", name, "", (scale, scale), DeckIDs=ids, CustomDeck=sheets, ContainedObjects=cards)

    def _flat(self, name: str, shape: int, inches: Sequence[float], front: str, back: str | None) -> Values:
        """Its images are square and its scale gives its proportions, however the program stretches images."""
        scale = (inches[0] / _TILE_UNITS, inches[1] / _TILE_UNITS)
        tile = {"Type": shape, "Thickness": 0.1, "Stackable": False, "Stretch": True}
        return thing("Custom_Tile", name, "", scale, CustomImage=_image(front, back) | {"CustomTile": tile})

    def marker(self, marker: TableCard) -> Values:
        front = self._images.single(f"marker {marker.id}", marker.front, _PIECE_DPI)
        back = self._images.single(f"marker {marker.back_id}", marker.back, _PIECE_DPI)
        disc = self._flat(marker.name, _CIRCLE, (marker.front.width / POINTS_PER_INCH,) * 2, front, back)
        return disc | {"HideWhenFaceDown": True, "GMNotes": marker.id}

    def tile(self, key: str, name: str, face: Face, inches: Sequence[float] = (1, 1)) -> Values:
        image = self._images.single(f"tile {key}", face, CARD_DPI, is_square=True)
        return self._flat(name, _BOX, inches, image, None)

    def die(self, pack: Pack, die: PackDie) -> Values:
        """A die that a cube cannot stand in for becomes a bag of its faces, to draw from."""
        if 6 % len(die.faces):
            return bag(die.name, [self.tile(each.face, each.name, pack.pieces[each.face]) for each in die.faces])
        faces = die.faces * (6 // len(die.faces))
        image = self._images.die(f"die {die.id}", [pack.pieces[each.face] for each in faces])
        values = [
            {"Value": as_text(each.name), "Rotation": dict(zip("xyz", turn, strict=True))}
            for each, turn in zip(faces, _FACE_UP, strict=True)
        ]
        meanings = dict.fromkeys(f"{each.name}: {each.description}" for each in faces if each.description)
        custom = _image(image, None) | {"CustomDice": {"Type": _CUBE}}
        text = "\n".join(filter(None, (die.description, *meanings)))
        return thing("Custom_Dice", die.name, text, CustomImage=custom, RotationValues=values)


def _image(front: str, back: str | None) -> Values:
    return {
        "ImageURL": PendingUrl(front),
        "ImageSecondaryURL": PendingUrl(back) if back else "",
        "ImageScalar": 1,
        "WidthScale": 0,
    }

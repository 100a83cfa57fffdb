"""The widgets of one VirtualTabletop.io table. Ids are numbered, since a routine would read `${…}` in one."""

from collections.abc import Callable, Sequence

from cardwright.drawing.face import Face
from cardwright.outputs.exports.cards import Values
from cardwright.outputs.exports.virtual_tables.contents import TableCard

PictureOf = Callable[[str, Face], object]
"""Given a key and a face, what stands for that image's address."""

PADDING, CAPTION, BUTTON = 4, 18, 22
_READABLE_HEIGHT, _LARGEST_ZOOM = 560, 5
_INK = "color: #f2efe6; font-size: 13px; text-align: center"


class Widgets:
    def __init__(self, picture: PictureOf) -> None:
        self.picture = picture
        self.all: dict[str, Values] = {}

    def add(self, kind: str, own_id: str = "", /, **properties: object) -> str:
        """A `kind` that the program has no type for is a plain widget."""
        own_id = own_id or f"{kind}-{len(self.all)}"
        typed = {} if kind in ("table", "tile", "token") else {"type": kind}
        rounded = {name: round(value, 2) if isinstance(value, float) else value for name, value in properties.items()}
        self.all[own_id] = {"id": own_id, **typed, **rounded}
        return own_id

    def label(self, text: str, x: float, y: float, width: float) -> None:
        self.add("label", text=text, x=x, y=y, width=width, height=CAPTION, css=_INK)

    def button(self, text: str, x: float, y: float, width: float, routine: list[Values]) -> None:
        look = {"borderRadius": 4, "css": "font-size: 12px; padding: 0"}
        self.add("button", text=text, x=x, y=y, width=width, height=BUTTON, clickRoutine=routine, **look)

    def holder(self, name: str, x: float, y: float, size: tuple[float, float], **more: object) -> str:
        """A place for a pile, under its caption."""
        width, height = size[0] + 2 * PADDING, size[1] + 2 * PADDING
        if name:
            self.label(name, x, y, width)
        return self.add("holder", x=x, y=y + CAPTION, width=width, height=height, css="background: #fff2", **more)

    def deck(self, holder: str, cards: Sequence[TableCard], size: tuple[float, float], **defaults: object) -> str:
        """The definitions of the cards that belong in a holder."""
        width, height = (round(side, 2) for side in size)
        radius = round(cards[0].front.corner * width / cards[0].front.width, 2)
        frame = {"type": "image", "x": 0, "y": 0, "width": width, "height": height, "color": "transparent"}
        faces = [
            {"radius": radius, "objects": [frame | {"dynamicProperties": {"value": side}}]}
            for side in ("back", "front")
        ]
        types = {
            card.id: {"front": self.picture(card.id, card.front), "back": self.picture(f"/{card.back_id}", card.back)}
            for card in cards
        }
        zoom = round(min(_READABLE_HEIGHT / height, _LARGEST_ZOOM), 1)
        shared = {"width": width, "height": height, "borderRadius": radius, "enlarge": zoom} | defaults
        return self.add("deck", parent=holder, cardDefaults=shared, cardTypes=types, faceTemplates=faces)

    def card(self, deck: str, card: TableCard, is_face_up: bool, **place: object) -> None:
        self.add("card", deck=deck, cardType=card.id, activeFace=int(is_face_up), **place)

    def pile(self, holder: str, deck: str, cards: Sequence[TableCard], is_face_up: bool, fan: float = 0) -> None:
        """The first card is on top. With a `fan`, each lies that far to the right of the one below."""
        parent, offset = holder, PADDING
        if len(cards) > 1 and not fan:
            size = {name: self.all[deck]["cardDefaults"][name] for name in ("width", "height")}
            parent, offset = self.add("pile", parent=holder, x=PADDING, y=PADDING, **size), 0
        for index, card in enumerate(reversed(cards)):
            self.card(deck, card, is_face_up, parent=parent, x=offset + index * fan, y=offset, z=index + 1)

    def counter(self, name: str, start: int, x: float, y: float, width: float) -> None:
        self.label(name, x, y, width)
        look = "color: #f2efe6; font-size: 26px; text-align: center"
        value = self.add("label", text=start, x=x, y=y + CAPTION, width=width, height=34, editable=True, css=look)
        for index, (sign, mode) in enumerate((("\N{MINUS SIGN}", "dec"), ("+", "inc"))):
            routine = [{"func": "LABEL", "label": value, "mode": mode, "value": 1}]
            self.button(sign, x + index * (width / 2 + 1), y + CAPTION + 36, width / 2 - 1, routine)


def shuffling(holder: str) -> list[Values]:
    return [{"func": "FLIP", "holder": holder, "face": 0}, {"func": "SHUFFLE", "holder": holder}]

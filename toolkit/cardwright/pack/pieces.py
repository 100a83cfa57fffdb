"""The pieces that are not cards: markers, tokens, tracks, printed tiles and dice."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cardwright.drawing.face import Size
from cardwright.pack.cards import Copies
from cardwright.pack.common import Description, Id, Images, Name


class Side(Struct, frozen=True):
    """One printed side of a marker, tile or die."""

    face: str
    """The name of its face, which is its pictures' path without the format's folder and suffix."""
    images: Images


class PackMarker(Struct, frozen=True):
    id: str
    """Its card's id, followed by .marker."""
    card: str
    """The id of its card."""
    shape: Literal["circle"]
    """Its pictures are square, and it is the largest circle in them."""
    size: Size
    copies: Copies
    """How many are printed, which is one for each copy of its card."""
    label: Annotated[str, Meta(max_length=4)]
    """Letters and figures for a token too small for more. Two markers may share one."""
    facing: bool
    """Whether it faces somewhere, which is towards the top of its front."""
    front: Side
    """The side that shows its card."""
    back: Side
    """The side that it shares with every marker of its card's type."""


class PackTile(Struct, frozen=True):
    id: str
    """Its board's id and its own, joined by a dot."""
    board: str
    """The id of its board."""
    tile: str
    """Its id among that board's tiles."""
    shape: Literal["rectangle"]
    """It fills its pictures, and so does its grid of squares."""
    size: Size
    copies: Copies
    """The most that any layout uses."""
    front: Side
    """The side that is played on."""
    back: Side | None
    """Its other side; null if that is blank."""


class PackToken(Struct, frozen=True):
    id: Id
    kind: Literal["token", "track", "summary"]
    """A track is a row of numbered spaces, along which a token is moved. A summary is a card of rules."""
    name: Name
    description: Description
    shape: Literal["circle", "rectangle"]
    """A circle is the largest one in its pictures."""
    size: Size
    copies: Copies
    """How many are printed."""
    front: Side
    """The side that has its name."""
    back: Side | None
    """Its other side; null if that is blank."""


class DieFace(Side, frozen=True):
    name: str
    """What the face is called. Faces with one name are the same result."""
    description: str
    """What happens when it is rolled; may be empty."""
    id: str = ""
    """Its name in the game's own language, by which an engine knows it in a translation. Older packs lack it."""


class PackDie(Struct, frozen=True):
    id: Id
    name: Name
    description: Description
    shape: Literal["square"]
    """The shape of each face's picture."""
    size: Size
    """The size of one face."""
    faces: Annotated[tuple[DieFace, ...], Meta(min_length=1)]
    """Every face, each as likely as another."""

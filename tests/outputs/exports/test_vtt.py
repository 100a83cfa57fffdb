"""VirtualTabletop.io files, read back as the server and the browser read them."""

import io
import itertools
import json
import re
import struct
import zipfile
import zlib
from collections import Counter

import pytest
from msgspec import structs
from PIL import Image

from outputs.exports.likeness import Gallery


class Room:
    def __init__(self, file):
        with zipfile.ZipFile(file) as archive:
            self.files = {name: archive.read(name) for name in archive.namelist()}
        self.widgets = json.loads(self.files["0.json"])
        self.meta = self.widgets.pop("_meta")

    def of(self, kind):
        return [each for each in self.widgets.values() if each.get("type") == kind]

    def image(self, address):
        return Image.open(io.BytesIO(self.files[address.removeprefix("/")]))

    def button(self, text):
        return next(each for each in self.of("button") if each["text"].startswith(text))


@pytest.fixture(scope="module")
def rooms(wilds, exported):
    """The game's scenario; the game with no board; and with a board that has no printed tiles."""
    changes = {"hunt": {}, "duel": {"scenarios": (), "boards": (), "tiles": ()}, "sketch": {"tiles": ()}}
    packs = {
        name: structs.replace(wilds, contents=structs.replace(wilds.contents, **each)) for name, each in changes.items()
    }
    return {name: Room(exported(pack, "vtt")[0]) for name, pack in packs.items()}


@pytest.fixture(params=["hunt", "duel", "sketch"])
def room(rooms, request):
    return rooms[request.param]


def test_assets_have_the_names_that_the_server_gives_them(room):
    assets = {name: data for name, data in room.files.items() if name != "0.json"}
    for name, data in assets.items():
        assert name == f"assets/{struct.unpack('i', struct.pack('I', zlib.crc32(data)))[0]}_{len(data)}"
    assert set(re.findall(r'"/(assets/[^"]+)"', room.files["0.json"].decode())) == set(assets)


def test_every_id_resolves(room):
    assert all(key == widget["id"] for key, widget in room.widgets.items())
    steps = [step for button in room.of("button") for step in button["clickRoutine"]]
    for each in (*room.widgets.values(), *steps):
        named = {each[key] for key in ("parent", "deck", "hand", "holder", "from", "to", "label") if key in each}
        assert named <= room.widgets.keys()
    assert all(card["cardType"] in room.widgets[card["deck"]]["cardTypes"] for card in room.of("card"))
    held = Counter(card.get("parent") for card in room.of("card"))
    assert all(held[pile["id"]] > 1 for pile in room.of("pile"))


def test_everything_lies_on_the_table_and_clear_of_the_rest(room):
    kinds = ("holder", "seat", "button", "dice")
    things = [each for each in room.widgets.values() if each.get("type") in kinds or "image" in each]
    boxes = [(each["x"], each["y"], each["x"] + each["width"], each["y"] + each["height"]) for each in things]
    assert all(left >= 0 and top >= 0 and right <= 1600 and bottom <= 1000 for left, top, right, bottom in boxes)
    for one, other in itertools.combinations(boxes, 2):
        assert min(one[2], other[2]) <= max(one[0], other[0]) or min(one[3], other[3]) <= max(one[1], other[1])


def test_each_card_and_marker_shows_its_own_face(rooms, wilds):
    room, faces = (
        rooms["hunt"],
        {name: face for name, face in (wilds.faces | wilds.pieces).items() if "promo" not in name},
    )
    gallery, types = Gallery(faces, wilds.assets), {}
    for deck in room.of("deck"):
        types |= deck["cardTypes"]
    assert set(types) == {*wilds.faces, *(marker.id for marker in wilds.contents.markers)}
    for name, card_type in types.items():
        assert gallery.name_of(room.image(card_type["front"])) == name.removesuffix(".promo")


def test_a_scenario_is_set_up_and_can_be_again(rooms):
    room = rooms["hunt"]
    (tile,) = (each for each in room.widgets.values() if "image" in each)
    placed, square = [card for card in room.of("card") if "parent" not in card], tile["width"] / 3
    squares = [
        ((card["x"] - tile["x"]) / square, (card["y"] - tile["y"]) / square, card["activeFace"]) for card in placed
    ]
    assert squares == [(0, 1, 0), (2, 1, 0)]
    routine = room.button("Put the markers")["clickRoutine"]
    assert [step["func"] for step in routine] == ["RECALL", "FLIP", "SHUFFLE", "MOVEXY", "MOVEXY"]
    assert [(step["x"], step["y"]) for step in routine[3:]] == [(card["x"], card["y"]) for card in placed]
    assert len(room.of("seat")) == 3
    assert "&lt;script&gt;" in room.meta["info"]["helpText"]


def test_a_player_can_draw_from_a_deck_into_a_private_hand(rooms):
    room = rooms["duel"]
    (step,) = room.button("Draw")["clickRoutine"]
    pile = next(each["id"] for each in room.of("pile") if each["parent"] == step["from"])
    cards = [(card["cardType"], card["activeFace"]) for card in room.of("card") if card["parent"] == pile]
    assert Counter(cards) == {("howl", 0): 3, ("wolf", 0): 2}
    assert room.widgets[step["to"]]["childrenPerOwner"]
    assert [len(die["faces"]) for die in room.of("dice")] == [6, 4]

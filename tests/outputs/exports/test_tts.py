"""Tabletop Simulator saves, read back as the program reads them."""

import json
from collections import Counter
from functools import cache

import pytest
from msgspec import structs
from PIL import Image

from cardwright.drawing.face import Asset, Box, Face, Layer
from outputs.exports.likeness import Gallery

HOST = "https://example.org/cards/"


def everything(objects):
    for each in objects:
        yield each
        yield from everything(each.get("ContainedObjects", ()))


class Save:
    def __init__(self, folder, name):
        self.top = json.loads((folder / name).read_bytes())["ObjectStates"]
        self.image = cache(lambda url: Image.open(folder / "images" / url.removeprefix(HOST)))

    def named(self, kind):
        return [each for each in everything(self.top) if each["Name"] == kind]

    def slice_of(self, card):
        number, cell = divmod(card["CardID"], 100)
        sheet = card["CustomDeck"][str(number)]
        image, columns, rows = self.image(sheet["FaceURL"]), sheet["NumWidth"], sheet["NumHeight"]
        assert image.mode == "RGB" and max(image.size) <= 4096
        assert image.width % columns == image.height % rows == 0
        assert cell < min(69, columns * rows) and columns <= 10 and rows <= 7
        assert (columns, rows) == (1, 1) or min(columns, rows) >= 2
        width, height, (row, column) = image.width // columns, image.height // rows, divmod(cell, columns)
        return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


@pytest.fixture(scope="module")
def save(wilds, exported):
    return Save(exported(wilds, "tts", base_url=HOST)[0], "demo.hunt.json")


def test_each_slice_is_the_card_that_it_claims_to_be(save, wilds):
    gallery = Gallery({name: face for name, face in wilds.faces.items() if name != "wolf.promo"}, wilds.assets)
    cards = save.named("Card")
    assert {card["GMNotes"] for card in cards} == set(wilds.faces)
    for card in cards:
        assert gallery.name_of(save.slice_of(card)) == card["GMNotes"].removesuffix(".promo")


def test_ids_resolve_and_a_lone_card_is_no_deck(save):
    guids = [each["GUID"] for each in everything(save.top)]
    assert len(guids) == len(set(guids))
    for deck in save.named("Deck"):
        assert len(deck["DeckIDs"]) > 1
        assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
        assert all(card["CustomDeck"].items() <= deck["CustomDeck"].items() for card in deck["ContainedObjects"])
    deck = next(each for each in save.named("Deck") if each["Nickname"] == "The <Pack>: Cards")
    assert Counter(card["Nickname"] for card in deck["ContainedObjects"]) == {"Howl": 3, "Wolf": 2}
    assert deck["ContainedObjects"][0]["Description"] == "Cost: 1\nCreate 2 Cub. Say (b) & <i>."


def test_markers_have_two_sides_and_lie_hidden_on_their_squares(save, wilds):
    board, *markers = (each for each in save.top if each["Name"] == "Custom_Tile")
    assert board["Locked"] and (board["Transform"]["scaleX"], board["Transform"]["scaleZ"]) == (1.5, 1)
    places = [tuple(each["Transform"][key] for key in ("posX", "posZ", "rotZ")) for each in markers]
    assert places == [(-1, -0.5, 180), (1, -0.5, 180)]
    discs = [each for each in save.named("Custom_Tile") if each["CustomImage"]["CustomTile"]["Type"] == 2]
    assert Counter(each["GMNotes"] for each in discs) == {each.id: each.copies for each in wilds.contents.markers}
    gallery = Gallery(wilds.pieces, wilds.assets)
    for disc in discs:
        assert gallery.name_of(save.image(disc["CustomImage"]["ImageURL"])) == disc["GMNotes"]
        assert gallery.name_of(save.image(disc["CustomImage"]["ImageSecondaryURL"])).startswith("backs/")


def test_the_die_follows_the_template_and_an_odd_one_is_a_bag(save, wilds):
    (die,) = save.named("Custom_Dice")
    net = save.image(die["CustomImage"]["ImageURL"])
    gallery = Gallery({name: face for name, face in wilds.pieces.items() if "fate" in name}, wilds.assets)
    for number, (column, row) in {2: (0, 1), 4: (1, 1), 5: (2, 1), 1: (0, 2), 3: (1, 2), 6: (2, 2)}.items():
        face = net.crop((column * 512 + 36, row * 512 + 36, column * 512 + 476, row * 512 + 476))
        assert gallery.name_of(face.rotate(180 if number in (1, 6) else 0)) == f"dice/fate.{number}"
    bag = next(each for each in save.named("Bag") if each["Nickname"] == "Wind")
    assert [each["Nickname"] for each in bag["ContainedObjects"]] == ["North", "East", "South", "West"]


def test_without_a_host_the_addresses_are_those_of_the_finished_files(wilds, exported):
    folder, said = exported(wilds, "tts")
    urls = {part for part in (folder / "demo.hunt.json").read_text("utf-8").split('"') if part.startswith("file:")}
    assert urls == {f"file:///{image.as_posix().lstrip('/')}" for image in (folder / "images").iterdir()}
    assert "--base-url" in said


def shade(number):
    return number % 9 * 28, number // 9 * 28, 90


@pytest.mark.parametrize("count", [1, 2, 3, 69, 70, 71])
def test_no_card_shows_its_neighbour_at_the_end_of_a_sheet(wilds, exported, count):
    box, faces, assets, cards = Box(0, 0, 18, 25.2), {}, {}, []
    for number in range(count):
        name = f"c{number}"
        square = f'<path d="M0 0h1v1H0z" fill="rgb{shade(number)}"/>'
        data = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{square}</svg>'
        assets[name] = Asset(name, "drawing", ".svg", 1, 1, data=data.encode())
        faces[name] = Face(name, box.width, box.height, 0, 0, (Layer(name, box, Box(0, 0, 1, 1), "background"),))
        card = next(each for each in wilds.contents.cards if each.type == "spell")
        first = card.printings[0]
        printing = structs.replace(first, copies=1, cardwright=structs.replace(first.cardwright, face=name))
        cards.append(structs.replace(card, id=name, name=str(number), printings=(printing,)))
    nothing = dict.fromkeys(("decks", "scenarios", "boards", "markers", "tiles", "dice"), ())
    contents = structs.replace(wilds.contents, cards=tuple(cards), **nothing)
    pack = structs.replace(wilds, contents=contents, faces=faces, assets=wilds.assets | assets)
    save = Save(exported(pack, "tts", base_url=HOST)[0], "demo.json")
    assert len(save.named("Card")) == count
    assert len({card["CardID"] // 100 for card in save.named("Card")}) == (2 if count > 69 else 1)
    for card in save.named("Card"):
        mean = save.slice_of(card).resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))
        assert mean == pytest.approx(shade(int(card["Nickname"])), abs=3)


@pytest.mark.parametrize(("folder", "warns"), [("plain", False), ("my cards", True)])
def test_a_local_path_that_may_not_load_is_pointed_out(demo, exported, tmp_path, folder, warns):
    assert ("spaces or accents" in exported(demo.pack(), "tts", tmp_path / folder)[1]) == warns

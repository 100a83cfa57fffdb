"""The Cockatrice database, pictures and decks."""

import re
from xml.etree import ElementTree

import pytest
from lxml import etree
from msgspec import structs
from PIL import Image

from outputs.exports.cockatrice_format import format_faults
from outputs.exports.likeness import Gallery

ORDER = re.compile(r"name text prop (set )+(related )*(token )?tablerow ")


def cards_in(folder):
    return {card.findtext("name"): card for card in ElementTree.parse(folder / "customsets/demo.xml").iter("card")}


def picture_of(folder, name):
    return folder / "pics/CUSTOM/demo" / (re.sub(r' // |[*<>:"\\?]', "", name).replace("/", " ") + ".png")


@pytest.fixture(scope="module")
def folder(wilds, exported):
    return exported(wilds, "cockatrice", base_url="https://example.org/")[0]


def test_the_database_has_the_formats_structure(folder):
    root = ElementTree.parse(folder / "customsets/demo.xml").getroot()
    assert (root.tag, root.attrib, [each.tag for each in root]) == (
        "cockatrice_carddatabase",
        {"version": "4"},
        ["sets", "cards"],
    )
    cards = cards_in(folder)
    assert all(ORDER.fullmatch("".join(f"{part.tag} " for part in card)) for card in cards.values())
    assert {each.text for card in cards.values() for each in card.findall("set")} == {
        each.findtext("name") for each in root[0]
    }
    assert [each.get("rarity") for each in cards["Wolf"].findall("set")] == ["rare", "common"]
    assert cards["Wolf"].findtext("text") == "Cost: 3 · Rarity: Rare\nGuard 2"
    assert cards["Howl"].findtext("text").endswith("Say [b] & <i>.")
    assert (cards["Howl"].findtext("prop/cmc"), cards["Howl"].findtext("tablerow")) == ("1", "3")


def test_every_element_is_one_that_version_4_of_the_format_allows(folder):
    assert format_faults(etree.parse(folder / "customsets/demo.xml").getroot()) == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("<token>1", "<token>true"),
        ("<tablerow>", "<tablerow>x"),
        ("<related count", "<related amount"),
        ("text>", "rules>"),
    ],
)
def test_the_format_check_notices_a_fault(folder, right, wrong):
    assert format_faults(
        etree.fromstring((folder / "customsets/demo.xml").read_bytes().replace(right.encode(), wrong.encode()))
    )


@pytest.mark.parametrize("names", [("Level 6", "Level 6.1", "Level 6.2"), ("Dr. No", "DR", ".45")])
def test_no_picture_can_be_taken_for_another_cards(demo, exported, names):
    for number, name in enumerate(names):
        demo.card(f'name: "{name}"\ntype: land', id=f"land-{number}")
    folder = exported(demo.pack(), "cockatrice")[0]
    files = [each.name for each in (folder / "pics/CUSTOM/demo").iterdir() if not each.name.startswith(".")]
    for name in cards_in(folder):
        matching = [each for each in files if name.lower() in (each.lower()[:-4], each.lower().partition(".")[0])]
        assert matching == [f"{name}.png"]


def test_a_created_card_is_a_related_token(folder):
    cards = cards_in(folder)
    assert [(each.text, each.attrib) for each in cards["Howl"].findall("related")] == [("Cub", {"count": "2"})]
    assert {name: card.findtext("token") for name, card in cards.items() if card.findtext("token")} == {"Cub": "1"}


def test_a_deck_has_its_zones(folder):
    deck = ElementTree.parse(folder / "decks/demo/pack.cod").getroot()
    zones = {zone.get("name"): {each.get("name"): each.get("number") for each in zone} for zone in deck.iter("zone")}
    assert deck.findtext("deckname") == "The <Pack>"
    assert zones == {"main": {"Howl": "3", "Wolf": "2"}, "side": {"Moor 89": "1"}, "tokens": {"Cub": "1"}}


def test_every_address_leads_to_a_picture(folder):
    urls = {each.get("picurl") for card in cards_in(folder).values() for each in card.findall("set")}
    assert urls == {
        f"https://example.org/{file.relative_to(folder).as_posix()}".replace(" ", "%20")
        for file in folder.rglob("*.png")
    }


@pytest.mark.parametrize(
    "names",
    [
        ("Twin", "Twin", "twin", "TWIN", "Tw?in"),
        ("a/b", "a b", "a|b", "CON", "nul.x"),
        ("???", "test.", "W" * 300, "W" * 299, "\x01"),
    ],
)
def test_colliding_names_each_keep_their_own_picture(wilds, exported, names):
    cards = tuple(structs.replace(card, name=name) for card, name in zip(wilds.contents.cards, names, strict=True))
    folder, said = exported(structs.replace(wilds, contents=structs.replace(wilds.contents, cards=cards)), "cockatrice")
    gallery = Gallery({card.id: wilds.faces[card.id] for card in cards}, wilds.assets)
    assert [gallery.name_of(Image.open(picture_of(folder, name))) for name in cards_in(folder)] == [
        card.id for card in cards
    ]
    files = [file.name.casefold() for file in folder.rglob("*.png")]
    assert len(set(files)) == len(wilds.faces) and not any(re.search(r"^(con|nul)\.|\|", name) for name in files)
    assert {each.get("name") for each in ElementTree.parse(folder / "decks/demo/pack.cod").iter("card")} <= set(
        cards_in(folder)
    )
    assert "Renamed" in said


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"props": {"pt": ["cost", "cots"]}, "rows": {"spel": 3}}, "names `cots` and `spel`, which the game does not"),
        ({"rows": {"spell": 4}}, "Expected `int` <= 3"),
    ],
)
def test_a_slip_in_the_settings_is_pointed_out(wilds, exported, settings, said):
    contents = structs.replace(wilds.contents, data={"cockatrice": settings})
    assert said in exported(structs.replace(wilds, contents=contents), "cockatrice")[1]

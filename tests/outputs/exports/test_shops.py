"""Images for print shops, measured."""

import csv
import re

import numpy as np
import pytest
from PIL import Image

from cardwright.core.errors import UsageError
from cardwright.outputs.exports.shops.profiles import load_shop
from projects import REPOSITORY

MANUAL = (REPOSITORY / "docs/guides/exports.md").read_text(encoding="utf-8")


def ruled(demo, width, height, bleed):
    """A game whose cards are blue past the cut, with a red half-inch square an inch in from the top left."""
    frame = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">
        <rect x="-50" y="-50" width="900" height="900" fill="#00f"/>
        <rect x="72" y="72" width="36" height="36" fill="#f00"/>
        </svg>"""
    demo.write("games/demo/frame.svg", frame)
    demo.define(f"card: {{width: {width}pt, height: {height}pt, bleed: {bleed}pt}}")
    demo.define("types: {creature: {back: frame.svg}}")
    return demo.pack()


def red_square(file):
    """Also checks that the rest is blue, right to the edges."""
    image = Image.open(file)
    assert image.mode == "RGB" and round(image.info["dpi"][0]) == 300
    pixels = np.asarray(image)
    assert pixels[..., 1].max() < 8
    rows, columns = np.nonzero(pixels[..., 0] > 127)
    return image.size, pytest.approx((columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1), abs=1)


@pytest.mark.slow
@pytest.mark.parametrize("bleed", [0, 4.5, 9, 18])
@pytest.mark.parametrize(("shop", "pixels", "margin"), [("tgc", (825, 1125), 37.5), ("mpc", (822, 1122), 36)])
def test_the_bleed_changes_and_the_scale_never_does(demo, exported, shop, pixels, margin, bleed):
    folder, said = exported(ruled(demo, 180, 252, bleed), shop)
    files = list(folder.rglob("*.png"))
    assert {file.parent.name for file in files} == {"fronts", "backs"}
    for file in files:
        assert red_square(file) == (pixels, (300 + margin, 300 + margin, 150, 150))
    assert ("less bleed" in said) == (bleed < 9)


def test_a_metric_card_lies_in_the_middle_of_an_inch_canvas(demo, exported):
    folder, _ = exported(ruled(demo, 178.583, 249.449, 9), "tgc")
    assert red_square(folder / "euro-poker-deck/fronts/night-watchman.png") == ((825, 1125), (340.5, 342.8, 150, 150))


def test_a_square_card_goes_to_the_game_crafter(demo, exported):
    folder, _ = exported(ruled(demo, 180, 180, 9), "tgc")
    assert red_square(folder / "small-square-deck/fronts/night-watchman.png") == ((825, 825), (337.5, 337.5, 150, 150))


def test_a_wide_cards_front_and_back_have_their_tops_on_one_edge(demo, exported):
    folder, _ = exported(ruled(demo, 252, 180, 9), "mpc")
    assert red_square(folder / "poker/fronts/night-watchman.png") == ((822, 1122), (822 - 486, 336, 150, 150))
    assert red_square(folder / "poker/backs/creature.png") == ((822, 1122), (336, 1122 - 486, 150, 150))


def test_the_lists_name_every_image_with_its_copies(wilds, exported):
    folder, said = exported(wilds, "tgc")

    def rows(name):
        return list(csv.DictReader((folder / name).read_text("utf-8").splitlines()))

    for product, pixels in (("poker-deck", (825, 1125)), ("large-circle-chit", (375, 375))):
        named = {folder / product / row[side] for row in rows(f"{product}/order.csv") for side in ("front", "back")}
        assert named == set((folder / product).rglob("*.png"))
        assert {Image.open(file).size for file in named} == {pixels}
    assert sum(int(row["copies"]) for row in rows("poker-deck/order.csv")) == 7
    deck = {row["front"]: row["copies"] for row in rows("poker-deck/deck.pack.csv")}
    assert deck == {"fronts/howl.png": "3", "fronts/wolf.png": "2", "fronts/moor.png": "1"}
    assert "no 3 × 2 in tile" in said


def test_a_size_that_is_not_sold_names_the_nearest_and_a_profile_can_add_it(demo, exported, tmp_path):
    pack, out = ruled(demo, 288, 360, 9), tmp_path / "out"
    made, said = exported(pack, "tgc", out)
    assert made is None and list(out.iterdir()) == []
    assert "no 4 × 5 in card. The nearest are Jumbo Deck (3.5 × 5.5 in), Tarot Deck" in said
    profile = demo.write("shop.yaml", re.search(r"(?s)```yaml\n(name: .*?)```", MANUAL)[1])
    folder, _ = exported(pack, "tgc", profile=profile)
    assert red_square(folder / "dossier/fronts/night-watchman.png") == ((1275, 1575), (337.5, 337.5, 150, 150))


@pytest.mark.parametrize("products", ["[", "[{id: a}]", "[{id: a, name: A, trim: [4, 5], pixels: [825, 1125]}]"])
def test_a_faulty_profile_is_named(demo, products):
    with pytest.raises(UsageError, match=r"shop\.yaml"):
        load_shop("tgc", demo.write("shop.yaml", f"name: Shop\nproducts: {products}"))


@pytest.mark.parametrize(("shop", "column"), [("tgc", 2), ("mpc", 3)])
def test_the_manual_lists_the_profiles_sizes(shop, column):
    cells = [[cell.strip() for cell in line.split("|")] for line in MANUAL.splitlines() if re.match(r"\| \d", line)]
    products = [each for each in load_shop(shop).products if each.shape == "rectangle"]
    sold = {"{:g} × {:g} {}".format(*each.trim, each.unit): "{} × {}".format(*each.pixels) for each in products}
    assert {row[1]: row[column] for row in cells if row[column]} == sold

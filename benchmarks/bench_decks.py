"""The decks that speed is measured on: Backrooms Entities in a set `bench`, and the same cards as CSV for the peers."""

import csv
import itertools
import random
import shutil
from pathlib import Path

from PIL import Image, ImageFilter

REPOSITORY = Path(__file__).resolve().parent.parent
SET = Path("cards", "backrooms", "bench")

_MOODS = """Pale Damp Silent Hollow Crooked Restless Buzzing Faded Hungry Patient Sunken Tangled Distant Weary Yellow
Frozen Rusted Nervous Ancient Gleaming Humble Jagged Lonely Molten Quiet Savage Tired Unseen Vacant Wicked"""
_PLACES = """Stairwell Carpet Ceiling Basement Elevator Office Tunnel Lobby Pantry Boiler Garage Archive Hallway Furnace
Kitchen Library Rooftop Sewer Theater Window"""
_BEINGS = """Crawler Watcher Moth Drifter Hound Scout Mimic Warden Leech Nomad Beetle Courier Echo Forager Ghoul Herald
Janitor Keeper Oracle Pilgrim"""
_SENTENCES = [
    "Deal {n} damage to an opposing Entity.",
    "Draw a card.",
    "Stun an opposing Entity.",
    "Disable an opposing Entity.",
    "Gain {n} Food.",
    "Study {n}.",
    "Scavenge an Object.",
    "Trash an opposing Object.",
    "Explore.",
]
_FLAVORS = [
    "The lights hum a little louder when it is near.",
    "Nobody remembers which door it came through.",
    "It has walked these halls for longer than you have lived.",
]


def make_project(root: Path, count: int, *, distinct: bool = False) -> Path:
    """The Backrooms game with `count` more cards. With `distinct`, each has sentences and a picture of its own."""
    for folder in ("games", "cards", "scenarios"):
        shutil.copytree(REPOSITORY / folder / "backrooms", root / folder / "backrooms")
    (root / SET).mkdir()
    rng = random.Random(40)
    names = [" ".join(words) for words in itertools.product(_MOODS.split(), _PLACES.split(), _BEINGS.split())]
    with (root / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["name", "type", "cost", "atk", "hp", "text"])
        for number, name in enumerate(rng.sample(names, count)):
            cost, atk, hp, cc = rng.randint(1, 8), rng.randint(0, 7), rng.randint(1, 9), rng.randint(0, 3)
            picked = [sentence.format(n=rng.randint(2, 5)) for sentence in rng.sample(_SENTENCES, 5)]
            arrival, departure, flavor = " ".join(picked[:3]), " ".join(picked[3:]), rng.choice(_FLAVORS)
            card = root / SET / f"{name.lower().replace(' ', '-')}.yaml"
            if distinct:
                mood, place, being = name.lower().split()
                arrival = f"Deal {number + 2} damage to an opposing Entity. Gain {number + 1} Food."
                departure = f"Each {mood} {being} in the {place} goes back the way it came."
                flavor = f"We counted {number + 2} doors before the {mood} {being} found us."
                (_draw if number % 2 else _photograph)(card, rng)
            card.write_text(
                f"name: {name}\ntype: entity\nfaction: neutral\nrarity: common\n"
                f"cost: {cost}\natk: {atk}\nhp: {hp}\ncc: {cc}\nabilities:\n"
                f"  - trigger: On Arrival\n    text: {arrival}\n"
                f"  - trigger: On Departure\n    text: {departure}\nflavor: {flavor}\n",
                encoding="utf-8",
            )
            rows.writerow([name, "Entity", cost, atk, hp, f"On Arrival: {arrival} On Departure: {departure} {flavor}"])
    return root


def _draw(card: Path, rng: random.Random) -> None:
    """One of the game's own illustrations, as costly as a real one, with a spot that makes it unique."""
    drawing = rng.choice(sorted((REPOSITORY / "cards/backrooms/core").rglob("*.svg"))).read_text(encoding="utf-8")
    spot = f'<circle cx="{rng.uniform(50, 250):.3f}" cy="{rng.uniform(50, 150):.3f}" r="9" fill="#fff"/></svg>'
    card.with_suffix(".svg").write_text(spot.join(drawing.rsplit("</svg>", 1)), encoding="utf-8")


def _photograph(card: Path, rng: random.Random) -> None:
    """Two megapixels, with broad shapes and fine grain."""
    size = (1800, 1120)
    shapes = Image.frombytes("RGB", (18, 11), rng.randbytes(18 * 11 * 3)).resize(size, Image.Resampling.BICUBIC)
    grain = Image.frombytes("L", (600, 374), rng.randbytes(600 * 374)).filter(ImageFilter.SMOOTH).resize(size)
    Image.blend(shapes, grain.convert("RGB"), 0.2).save(card.with_suffix(".jpg"), quality=88)

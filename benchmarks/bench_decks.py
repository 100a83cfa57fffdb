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
FORMATS = {
    "JPEG": (".jpg", {"quality": 88}),
    "progressive JPEG": (".jpg", {"quality": 88, "progressive": True}),
    "PNG": (".png", {}),
    "WebP": (".webp", {"quality": 88}),
}


def make_project(root: Path, count: int, *, illustrated: bool = False, saved_as: str = "JPEG") -> Path:
    """The Backrooms with `count` more cards. An `illustrated` project has SCP too, and photographs on them."""
    for folder in ("games", "cards", "scenarios"):
        part = Path(folder) if illustrated else Path(folder, "backrooms")
        shutil.copytree(REPOSITORY / part, root / part)
    (root / SET).mkdir()
    rng = random.Random(40)
    names = [" ".join(words) for words in itertools.product(_MOODS.split(), _PLACES.split(), _BEINGS.split())]
    with (root / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["name", "type", "cost", "atk", "hp", "text", "art"])
        for name in rng.sample(names, count):
            cost, atk, hp, cc = rng.randint(1, 8), rng.randint(0, 7), rng.randint(1, 9), rng.randint(0, 3)
            picked = [sentence.format(n=rng.randint(2, 5)) for sentence in rng.sample(_SENTENCES, 5)]
            arrival, departure, flavor = " ".join(picked[:3]), " ".join(picked[3:]), rng.choice(_FLAVORS)
            card = root / SET / f"{name.lower().replace(' ', '-')}.yaml"
            art = _photograph(card, rng, saved_as) if illustrated else ""
            card.write_text(
                f"name: {name}\ntype: entity\nfaction: neutral\nrarity: common\n"
                f"cost: {cost}\natk: {atk}\nhp: {hp}\ncc: {cc}\nabilities:\n"
                f"  - trigger: On Arrival\n    text: {arrival}\n"
                f"  - trigger: On Departure\n    text: {departure}\nflavor: {flavor}\n",
                encoding="utf-8",
            )
            text = f"On Arrival: {arrival} On Departure: {departure} {flavor}"
            rows.writerow([name, "Entity", cost, atk, hp, text, art])
    return root


def _photograph(card: Path, rng: random.Random, saved_as: str) -> str:
    """Two megapixels, with broad shapes and fine grain."""
    size, (suffix, options) = (1800, 1120), FORMATS[saved_as]
    shapes = Image.frombytes("RGB", (18, 11), rng.randbytes(18 * 11 * 3)).resize(size, Image.Resampling.BICUBIC)
    grain = Image.frombytes("L", (600, 374), rng.randbytes(600 * 374)).filter(ImageFilter.SMOOTH).resize(size)
    Image.blend(shapes, grain.convert("RGB"), 0.2).save(card.with_suffix(suffix), **options)
    return str(card.with_suffix(suffix))

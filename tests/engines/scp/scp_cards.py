"""Made-up cards as a pack holds them, with their sentences read by the game's own phrasebook."""

import re
import shutil
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from cardwright.compiler.text.phrasebook.parser import Parser
from cardwright.compiler.text.sentences import words_of
from cardwright.pack.json_form import encode_contents
from projects import Project


@cache
def _shipped():
    with TemporaryDirectory() as folder:
        project = Project.shipped(Path(folder), "scp", cards=True)
        for art in project.root.glob("cards/*/*/art"):  # It is slow to read, and an engine needs none.
            shutil.rmtree(art)
        for file in project.root.glob("cards/*/*/*.yaml"):
            file.write_text(re.sub(r"(?m)^art:.*\n(?: .*\n)*", "", file.read_text("utf-8")), "utf-8")
        return encode_contents(project.pack().contents)


def shipped_pack():
    return msgspec.json.decode(_shipped())


@cache
def phrasebook():
    with TemporaryDirectory() as folder:
        return Project.shipped(Path(folder), "scp").check().games[0].text_parser.phrasebook


@cache
def _parser():
    return Parser(phrasebook(), {"pistol": "Pistol"})


def rules_text(text):
    effects = []
    for sentence in re.split(r"(?<=\.) ", text):
        effects += _parser().effects(list(words_of(sentence))) or [{"op": "text", "text": sentence}]
    return {"text": text, "plain": text, "effects": effects}


def _card(type, id, texts, fields):
    return {"id": id, "name": id.title(), "type": type, "abilities": [rules_text(each) for each in texts], **fields}


def character(id, *texts, **fields):
    return _card("character", id, texts, {"clearance": 2, "moves": 6, "health": 8} | fields)


def scp(id, *texts, **fields):
    return _card("scp", id, texts, {"moves": 3, "health": 8, "sentient": True} | fields)


def item(id, *texts, **fields):
    return _card("equipment", id, texts, {"kind": "item"} | fields)


def firearm(id, *texts, **fields):
    return item(id, *texts, **{"kind": "firearm", "damage": 2, "damage_type": "kinetic", "ammo": 6} | fields)


ANN, BOB = character("ann"), character("bob")
LUMP = scp("lump", moves=0)
BITE = "As its attack, it deals 3 kinetic damage to one adjacent character."
HOUND = scp("hound", BITE)
PISTOL = firearm(
    "pistol",
    "Each shot spends 1 ammo. With no ammo, it cannot fire.",
    "Once a turn, you can hand it to an adjacent character.",
    "It cannot fire in a turn when it is handed over or taken up.",
)
STATUE = scp(
    "statue",
    "It takes no kinetic, chemical or psychic damage.",
    "While a character faces it with a clear line of sight, it is frozen.",
    "The instant nobody does, even in mid-turn, it runs its full moves to the nearest character and deals 5 kinetic"
    " damage.",
    "Stepping backward or sideways to keep watching it costs double moves, rounded up.",
    "Opening a door breaks your line of sight to it.",
    "While it is frozen, an adjacent character can push it 1 square for 2 moves.",
    moves=10,
    health="n/a",
)

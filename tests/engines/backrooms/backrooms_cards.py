"""Made-up cards as a pack has them, parsed by the shipped phrasebook."""

import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from cardwright.compiler.text.phrasebook.parser import Parser
from cardwright.compiler.text.sentences import words_of
from projects import Project

NAMES = {name.lower().replace(" ", "-"): name for name in ("Moth", "Hound", "Rope", "Tent", "Wolf", "Spark")}
NAMES |= {f"level-{number}": f"Level {number}" for number in range(6)}
TRIGGERS = ("On Arrival", "On Departure", "On Attack", "On Explore", "Start of Turn", "End of Turn", "Action")


@cache
def phrasebook():
    with TemporaryDirectory() as folder:
        return Project.shipped(Path(folder), "backrooms").check().games[0].text_parser.phrasebook


@cache
def _parser():
    return Parser(phrasebook(), NAMES)


def text(words):
    effects = []
    for sentence in re.split(r"(?<=\.) (?=[A-Z~])(?<!G\.O\.I\. )", words) if words else ():
        effects += _parser().effects(list(words_of(sentence))) or [{"op": "text", "text": sentence}]
    return {"plain": words, "effects": effects}


def card(name, type, *abilities, keywords=(), **fields):
    """An ability is `Trigger | text`, or text alone. A keyword is `id`, or `id value`."""
    parts = [ability.rpartition(" | ") for ability in abilities]
    words = [keyword.partition(" ") for keyword in keywords]
    return {
        "id": name.lower().replace(" ", "-"),
        "name": name,
        "type": type,
        "keywords": [{"id": id, "value": int(value) if value.isdigit() else value or None} for id, _, value in words],
        "abilities": [text(words) | ({"trigger": trigger} if trigger else {}) for trigger, _, words in parts],
    } | fields


def entity(*abilities, name="Wolf", **fields):
    return card(name, "entity", *abilities, **{"cost": 1, "atk": 2, "hp": 3, "cc": 1} | fields)


def thing(*abilities, name="Rope", **fields):
    return card(name, "object", *abilities, **{"cost": 1} | fields)


def outpost(*abilities, name="Tent", **fields):
    return card(name, "outpost", *abilities, **{"cost": 1, "hp": 4} | fields)


def phenomenon(*abilities, name="Spark", **fields):
    return card(name, "phenomenon", *abilities, **{"cost": 1} | fields)


def level(number, static="", encounter=""):
    return card(f"Level {number}", "level", level=number, static=text(static), encounter=text(encounter))


def goi(win="", *abilities, name="Club"):
    return card(name, "goi", *abilities, win=text(win), faction=name.lower())


def pack(*cards, decks=None):
    """A later card replaces an earlier one of its name. `decks` gives each deck's G.O.I. and cards."""
    basics = [goi(), entity(), thing(), outpost(), phenomenon(), *map(level, range(6))]
    basics += [entity(name="Moth", atk=1, hp=2), entity(name="Hound", cost="?", hp=2, keywords=["neutral-entity"])]
    return {
        "meta": {"banned": []},
        "cards": list({each["id"]: each for each in (*basics, *cards)}.values()),
        "decks": [
            {"id": id, "goi": leader, "levels": ["level-3", "level-4", "level-5"], "cards": held}
            for id, (leader, held) in (decks or {"moths": ("club", {"moth": 40})}).items()
        ],
    }


def rivals():
    """Four small decks, one for each kind of goal."""
    cards = [
        goi("You win once you have Explored 10 times.", name="Scouts"),
        goi("You win once you have trashed 5 opposing Entities.", name="Hunters"),
        goi("You win if you control 6 or more Objects at the start of your turn.", name="Traders"),
        goi("You win if you control 6 or more Entities at the start of your turn.", name="Flock"),
        entity("Action | Explore.", name="Guide", cost=3, atk=1, keywords=["pacifist"]),
        entity("On Arrival | Stun an opposing Entity.", name="Brute", cost=4, atk=4, hp=4, keywords=["shield 1"]),
        thing("Its holder has +1 ATK.", cost=3),
        outpost("Start of Turn | Heal 1 from each of your Entities.", cost=3),
        phenomenon("Deal 3 damage to an Entity.", cost=2),
        phenomenon("Create X copies of Moth.", name="Swarm", cost="X"),
        phenomenon("Clip Out an Entity. Explore.", name="Trapdoor", cost=3),
        level(3, "Entities have +1 ATK.", "Create 1 Hound."),
        level(4, "Objects cost 1 more Food.", "Trash a random Object."),
    ]
    common = {"wolf": 6, "brute": 6, "spark": 6, "rope": 4, "tent": 3, "trapdoor": 3}
    own = {"scouts": {"guide": 12}, "hunters": {"spark": 18}, "traders": {"rope": 16}, "flock": {"swarm": 4, "moth": 8}}
    return pack(*cards, decks={id: (id, common | held) for id, held in own.items()})

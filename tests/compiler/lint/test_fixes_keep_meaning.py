"""Whatever is typed, `check --fix` leaves every word and number, keeps the effects, and then has no more to do."""

import json
import random
import re

import pytest

from cardwright.pipeline.fixing import check_and_fix
from cardwright.pipeline.scope import Scope

PHRASEBOOK = """
    ops: {damage: Deals `amount` damage., draw: Draws a card.}
    slots:
      sentence:
        about: An effect.
        phrases:
          Deal <number> damage: {op: damage, amount: <number>}
          Draw a card: {op: draw}
"""
SENTENCES = [
    *("Deal 2 damage.", "Draw a card.", "Deal X + 1 damage, then rest (if you can).", "Gain 1,000 {gold}."),
    *("It is *very* **old**: 2.5 years!", "Ask [[Night Watchman]], or ~.", "The odds are 2 : 1."),
]
UNTOUCHABLE = [
    *("Pay its cost + 1.", "Count the cards you have - 1.", "Do not ambush anyone.", "Go to wolves.Example.com now."),
    *("Open rules.Pdf now.", "See https://a.b/x,y now.", "Gain 1 ,000 gold.", "Score 2 * ) points."),
]
SLIPS = [
    *((" ", "  "), (" ", " \u200b"), (" ", "\t"), (", ", ","), (", ", " ,"), (",", " ,"), (".", " ."), (". ", ".")),
    *(("(", "( "), (")", " )"), ("D", "d"), ("a", "a\u00ad"), (":", " :"), ("+ ", "+")),
]


def random_text(chance):
    text = " ".join(chance.choices(SENTENCES, k=chance.randint(1, 3)))
    for right, wrong in chance.choices(SLIPS, k=chance.randint(1, 4)):
        if places := [each.start() for each in re.finditer(re.escape(right), text)]:
            at = chance.choice(places)
            text = text[:at] + wrong + text[at + len(right) :]
    return text


def read(project):
    """Each card's words and numbers, its keywords and the effects that an engine would play."""
    meanings = {}
    for name, reading in project.check().games[0].parsed_cards.items():
        text = reading.values[0].get("text")
        if name.startswith("card-") and reading.is_sound:
            words = re.findall(r"\d+(?:[.,]\d+)*|\w+", re.sub("[\u200b\u00ad]", "", text.plain).lower())
            keywords = [run.target for run in text.runs if run.kind == "keyword"]
            meanings[name] = (words, keywords, [each for each in text.effects if each["op"] != "text"])
    return meanings


@pytest.mark.slow
def test_random_slips(demo):
    chance = random.Random(1)
    demo.write("games/demo/phrasebook.yaml", PHRASEBOOK)
    kept = {}
    for number in range(120):
        text = f"{random_text(chance)} {(untouchable := chance.choice(UNTOUCHABLE))}"
        typed = json.dumps(text, ensure_ascii=False).replace("\\t", "\t") if number % 2 or "\t" in text else text
        kept[demo.card(f"name: Card {number}\ntype: spell\ntext: {typed}\n".encode(), f"card-{number}")] = untouchable
    before = read(demo)
    assert len(before) > 80
    assert check_and_fix(demo.root, Scope())[1] > 100
    after = read(demo)
    for name, (words, keywords, effects) in before.items():
        assert after[name][:2] == (words, keywords)
        remaining = iter(after[name][2])
        assert all(effect in remaining for effect in effects)
    assert [file.name for file, sentence in kept.items() if sentence not in file.read_text("utf-8")] == []
    assert check_and_fix(demo.root, Scope())[1] == 0


@pytest.mark.parametrize(
    "typed",
    [
        "name: Wolf,Grey\ntype: spell",
        "name: Wolf\ntype: spell\nrulings:\n  –1 speed is the least.",
        "name: Wolf\ntype: spell\nrulings:\n  -X speed is the least.",
        "name: &name Grey  Wolf,too\ntype: spell\nflavor: *name",
        "name: Wolf\ntype: spell\nflavor: א\u202b12 ab\u202c",
    ],
)
def test_what_could_mean_something_else_is_left(demo, typed):
    file = demo.card(typed.encode())
    check_and_fix(demo.root, Scope())
    assert file.read_text("utf-8") == typed

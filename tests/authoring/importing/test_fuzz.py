"""Any input gives cards or a refusal. CARDWRIGHT_FUZZ sets the number of tries for each sample."""

import json
import os
import random
import shutil

import pytest
from ruamel.yaml import YAML

from cardwright.authoring.importing.sheets import ImportRefused
from cardwright.authoring.yaml.editing import parse, plain
from cardwright.authoring.yaml.writing import to_yaml
from cardwright.outputs.exports.spreadsheets import write_xlsx

pytestmark = pytest.mark.slow

TRIES = int(os.environ.get("CARDWRIGHT_FUZZ", "40"))
PIECES = [
    *"\"',;\t|\n\r\0\\:#*{}[]<>&~-=•.!?()\xa0\ufeff\u2028火é ",
    *("\n\n", "<b>", "</i>", "&#0;", "[[", "]]", "**", ": ", " #", "- ", "### ", "```", "1e9", "-1", "9" * 30, "null"),
    *("name", "type", "id", "set", "art", ".1", ".text", "(Picture)", "Rules", '"\\ud800"', "[]", "{}", "../", "True"),
]
CARD = {"id": "w", "name": "Wolf", "type": "creature", "cost": 1, "keywords": ["Guard 1"], "text": "<b>Go</b> [gold]."}
MORE = {"art": {"file": "a.png", "focus": "top"}, "rulings": [{"text": "Yes."}], "stats": {"a": 1}, "set": "promo"}
SAMPLES = {
    "csv": "id,set,name,type,cost,keywords,text,rulings.1.text,art,art.focus,set.name\n"
    'w,core,Wolf,creature,1,"Ambush, Guard 2","Gain [gold].\n*Go.*",Yes.,,,Core\n'
    "w,promo,Wolf,creature,,,,,,,\n,,Night Watchman,creature,2,,Hi.,,a.png,top,\n",
    "json": json.dumps({"cards": [CARD, CARD | {"id": "x", "name": "Bat"} | MORE]}),
    "typed": "Creature: Wolf\n(Picture)\nCost- L2 (or so) | Rarity- rare\nRules\n • Long Howl It is\n loud.\n\n"
    "Land: Moor\n(picture)\nNotes:\nRules\nIt is wet.\n",
    "form": "### Card name\n\nWolf\n\n### Card type\n\nSpell\n\n### Card text\n\nGo.\n\n"
    "### Other fields\n\n```yaml\ncost: 1\nrulings: [Yes.]\n```\n\n### Rights\n\n- [x] Mine\n",
}


def mutated(text, dice):
    for _ in range(dice.randint(1, 4)):
        at, other = dice.randrange(len(text)), dice.randrange(len(text))
        piece = dice.choice(PIECES) if dice.random() < 0.8 else text[other : other + 20]
        text = text[:at] + piece + text[at + dice.choice((0, 0, 1, 5)) :]
    return text


def reshaped(value, dice):
    """Still valid JSON, with lists, groups and text in the wrong places."""
    if dice.random() < 0.06:
        return dice.choice([None, [value], {dice.choice(PIECES): value}, {"text": value}, dice.choice(PIECES), 2.5])
    if isinstance(value, dict):
        return {name: reshaped(each, dice) for name, each in value.items()}
    return [reshaped(each, dice) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize("sample", [*SAMPLES, "shapes"])
def test_damaged_text_gives_cards_or_a_refusal(into_demo, into_nothing, sample):
    dice, imported = random.Random(sample), 0
    for number in range(TRIES):
        is_text = sample in SAMPLES
        text = mutated(SAMPLES[sample], dice) if is_text else json.dumps(reshaped(json.loads(SAMPLES["json"]), dice))
        try:
            plan = into_demo.plan(text) if number % 2 else into_nothing.run(text)
        except ImportRefused:
            continue
        imported += 1
        for path, data in plan.changes.writes.items():
            if data and path.endswith(".yaml"):
                assert isinstance(YAML(typ="safe").load(data), dict), text
        for folder in into_nothing.project.root.iterdir():
            shutil.rmtree(folder)
    assert imported


def test_a_damaged_workbook_gives_cards_or_a_refusal(into_demo, tmp_path):
    whole, dice = write_xlsx(into_demo.project.pack(), tmp_path).read_bytes(), random.Random(0)
    for _ in range(TRIES):
        data = bytearray(whole)
        data[dice.randrange(len(data))] ^= 1 << dice.randrange(8)
        try:
            assert into_demo.plan(bytes(data)).changes.writes == {}
        except ImportRefused as refusal:
            assert refusal.problems


def test_any_text_is_written_so_that_it_reads_back():
    dice, pieces = random.Random(0), [each for each in PIECES if each not in "\r\0\ufeff\u2028"]
    for _ in range(5 * TRIES):
        text = "".join(dice.choices([*pieces, "a word ", "word " * 25], k=dice.randint(1, 5))).strip() or "a"
        values, found = {"a": text, "b": [text], "c": [{"d": text}]}, []
        written = to_yaml(values)
        assert (YAML(typ="safe").load(written), plain(parse(written, found).root), found) == (values, values, []), text

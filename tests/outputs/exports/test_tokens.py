"""A game's own tokens and tracks reach the virtual tables."""

import json
import zipfile

import pytest

pytestmark = pytest.mark.slow
PIECES = (
    "tokens: {damage: {text: 1, copies: 4}, stunned: {shape: square, copies: 2}}\ntracks: {round: {from: 1, to: 9}}"
)


def nicknames(objects):
    for each in objects:
        yield from nicknames(each["ContainedObjects"]) if "ContainedObjects" in each else [each["Nickname"]]


def test_every_copy_is_on_the_table(demo, exported):
    demo.write("games/demo/pieces.yaml", PIECES)
    folder, _ = exported(pack := demo.pack(), "tts")
    names = list(nicknames(json.loads((folder / "demo.json").read_text())["ObjectStates"]))
    assert [names.count(name) for name in ("Damage", "Stunned", "Round")] == [4, 2, 1]
    with zipfile.ZipFile(exported(pack, "vtt")[0]) as file:
        widgets = json.loads(file.read("0.json")).values()
    assert sum(each.get("type") == "card" for each in widgets) == 1 + 4 + 2 + 1

"""Whatever is typed in a game's rule files, or in a card's text, gives diagnostics and never a traceback."""

import json
import os
import re
from random import Random

import pytest

from projects import Project

pytestmark = pytest.mark.slow

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "8"))
SCRAPS = ["", "[]", "{}", "0", "-1", "x", "<x>", "[a, [b]]", "{op: 1}", "{op: [1]}", "'('", "'{{'", "true", "~", "1.5"]
WORDS = "a an X . , ( ) ~ {food} ** * \\ [[Moth]] Deal 2 +1 - ² ٣ İ ǅ ß damage Entity the' ' \" … : \n \u200b 狼 M.E.G."
CARD = "name: Moth\ntype: entity\ncost: 1\natk: 1\nhp: 1\ncc: 0\nkeywords: [Enigmatic]\nabilities: [{}]\nflavor: {}"
DECK = "name: Moths\ngoi: moth\nlevels: [moth]\ncards:\n  moth: 3\n"


def mutated(text, rng):
    lines = text.split("\n")
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(lines))
        spots = list(re.finditer(r"<[\w:-]+>|[\w-]+|(?<=: ).+", lines[at]))
        if spots and rng.random() < 0.8:
            spot = rng.choice(spots)
            start, end = (spot.start(), len(lines[at])) if rng.random() < 0.4 else spot.span()
            lines[at] = lines[at][:start] + rng.choice(SCRAPS) + lines[at][end:]
        else:
            del lines[at]
    return "\n".join(lines)


def assert_placed(project):
    for each in project.diagnostics():
        lines = (project.root / each.span.path).read_text(encoding="utf-8").split("\n")
        assert 1 <= each.span.line <= len(lines)
        assert each.message
        assert each.hint


@pytest.fixture
def game(tmp_path):
    project = Project.shipped(tmp_path, "backrooms")
    (tmp_path / "games/backrooms/rulebook.md").unlink(missing_ok=True)
    project.card(CARD.format("Draw a card.", "Hush."), id="moth")
    project.write("scenarios/backrooms/decks/moths.yaml", DECK)
    return project


@pytest.mark.parametrize(
    "path",
    [
        *(f"games/backrooms/{name}.yaml" for name in ("phrasebook", "rules", "decks")),
        "scenarios/backrooms/decks/moths.yaml",
    ],
)
def test_a_damaged_file(game, path):
    rng, text = Random(path), (game.root / path).read_text(encoding="utf-8")
    for _ in range(ROUNDS):
        game.write(path, mutated(text, rng).encode())
        assert_placed(game)


def test_any_text(game):
    rng = Random(1)
    for number in range(ROUNDS * 40):
        texts = (rng.choice(["", " "]).join(rng.choices(WORDS.split(" "), k=rng.randint(1, 9))) for _ in range(2))
        game.card(CARD.format(*(json.dumps(text, ensure_ascii=False) for text in texts)).encode(), id=f"moth-{number}")
    assert_placed(game)

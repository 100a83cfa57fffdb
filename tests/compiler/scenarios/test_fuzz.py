"""Any damage to a board's drawing gives findings or a board. Set FUZZ_ROUNDS for a longer run."""

import os
from random import Random

import pytest

from cardwright.compiler.assembly.boards import pack_boards
from projects import REPOSITORY
from test_docs import blocks

pytestmark = pytest.mark.slow

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "60"))
SCRAPS = [*"+-|.:c2 #\t?é狼", "", "", "\n", "\n      ", "+-+", ". .", "      "]


def test_a_damaged_drawing(demo):
    examples = {
        block.split()[1]: block for block in blocks(REPOSITORY / "docs/guides/scenarios.md") if block.startswith("# ")
    }
    path, rng, outcomes = "scenarios/demo/boards/keep.yaml", Random(1), set()
    demo.write("games/demo/scenarios.yaml", examples["games/demo/scenarios.yaml"])
    for _ in range(ROUNDS):
        text = examples[path]
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(text.index("grid: |"), len(text))
            text = text[:at] + rng.choice(SCRAPS) + text[at + rng.choice([0, 1, 1, 1, 7]) :]
        demo.write(path, text.encode())
        checked = demo.check()
        for each in (each for each in checked.diagnostics if each.span.path == path):
            assert each.message and each.hint and 1 <= each.span.line <= text.count("\n") + 1, text
        is_sound = not any(each.severity == "error" for each in checked.diagnostics)
        assert not is_sound or pack_boards(checked.games[0].boards_and_scenarios), text
        outcomes.add(is_sound)
    assert outcomes == {True, False}

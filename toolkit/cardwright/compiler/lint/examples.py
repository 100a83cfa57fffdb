"""The notation of a rule's examples.

An example is a few lines of a card, or several files that each start with a `# path` line. They are laid over a small
game called demo. A part headed `# games/demo/game.yaml` adds to that game's definition. A path with `{1..40}` in it
stands for 40 files, in which `{n}` is each one's number.
"""

import re
from textwrap import dedent

_HEADING = re.compile(r"^# ((?:games|cards|scenarios|translations)/\S+)\n", re.MULTILINE)
_SERIES = re.compile(r"\{1\.\.(\d+)\}")
_CARD = "cards/demo/core/dire-wolf.yaml"


def others(number: int, fields: str) -> str:
    """The part of an example that adds that many spells."""
    return f"\n# cards/demo/core/spell-{{1..{number}}}.yaml\nname: Spell {{n}}\ntype: spell\n{fields}"


def files_of(example: str) -> dict[str, str]:
    """Each file's path and whole text."""
    card, *parts = _HEADING.split(dedent(example).strip("\n") + "\n")
    files = {}
    for path, text in zip(parts[::2], parts[1::2], strict=True):
        series = _SERIES.search(path)
        for number in map(str, range(1, int(series[1]) + 1 if series else 2)):
            files[_SERIES.sub(number, path)] = text.replace("{n}", number)
    if card.strip():
        lines = {"name": "name: Dire Wolf\n", "type": "type: creature\n"}
        files[_CARD] = "".join(line for field, line in lines.items() if not re.search(f"(?m)^{field}:", card)) + card
    return files

"""Declares the icons that a game's text uses, and draws a lettered disc to stand in for each."""

import colorsys
from collections import Counter
from collections.abc import Collection
from typing import Any

from cardwright.authoring.importing.defining.field_inference import note_typos
from cardwright.authoring.importing.names import slug
from cardwright.authoring.importing.sheets import ImportReport, too_large
from cardwright.authoring.importing.understanding.typos import likely_typos
from cardwright.authoring.yaml.writing import Inline
from cardwright.core.messages import listed

_MOST_ICONS = 500
_GOLDEN_TURN = 0.382
_DISC = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <circle cx="50" cy="50" r="48" fill="{colour}"/>
  <text x="50" y="{baseline}" font-size="{size}" font-weight="bold" text-anchor="middle" fill="#fff">{label}</text>
</svg>
"""


def icon_files(
    tokens: Counter[str], report: ImportReport, declared: Collection[str] = ()
) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The `icons` that game.yaml lacks, and their files."""
    uses, words = Counter[str](), dict[str, str]()
    for token, times in tokens.most_common():
        if name := token.lower() if token.lower() in declared else slug(token):
            uses[name] += times
            words.setdefault(name, token)
    if len(uses) > _MOST_ICONS:
        raise too_large("the text", _MOST_ICONS, "different icons")
    note_typos(typos := likely_typos(uses, declared), "the icons", report)
    names = sorted(uses.keys() - {*typos, *declared})
    icons, files = {}, {}
    for index, name in enumerate(names, len(declared)):
        file = f"icons/{slug(name, 'icon')}.svg"
        icons[name] = file if words[name] == name else Inline(file=file, text=words[name])
        files[file] = _disc(_label(name, [*names, *declared]), index).encode()
    if names:
        report.note(f"lettered discs in the game's icons/ folder stand in for {listed(names, 'and')}; replace them")
    return icons, files


def _label(name: str, names: list[str]) -> str:
    is_clear = sum(each[0] == name[0] for each in names) == 1
    return name[: 1 if is_clear and not name.isdecimal() else 2].strip("-").capitalize()


def _disc(label: str, index: int) -> str:
    channels = colorsys.hls_to_rgb((0.58 + index * _GOLDEN_TURN) % 1, 0.33, 0.55)
    size = 72 if len(label) == 1 else 56
    colour = "#" + bytes(round(255 * each) for each in channels).hex()
    return _DISC.format(colour=colour, baseline=round(50 + size / 3), size=size, label=label)

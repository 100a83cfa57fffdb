"""Declares the icons that a game's text uses, from the library or as a lettered disc that stands in."""

from collections import Counter
from collections.abc import Collection
from html import escape
from typing import Any

from cardwright.authoring.importing.defining.field_inference import note_typos
from cardwright.authoring.importing.names import slug
from cardwright.authoring.importing.sheets import ImportReport, too_large
from cardwright.authoring.importing.understanding.typos import likely_typos
from cardwright.authoring.yaml.writing import Inline
from cardwright.compiler.icons.drawing import is_light
from cardwright.compiler.icons.everyday import NEUTRAL, everyday_design
from cardwright.core.messages import listed

_MOST_ICONS = 500
_DISC = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <circle cx="50" cy="50" r="48" fill="{colour}"/>
  <text x="50" y="{baseline}" font-size="{size}" font-weight="bold" text-anchor="middle" fill="{ink}">{label}</text>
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
    icons: dict[str, Any] = {
        name: name if words[name] == name else Inline(file=name, text=words[name])
        for name in names
        if everyday_design(name)
    }
    names, files = [name for name in names if name not in icons], {}
    labels = _labels({name: words[name] for name in names}, declared)
    for name in names:
        file = f"icons/{slug(name, 'icon')}.svg"
        icons[name] = file if words[name] == name else Inline(file=file, text=words[name])
        files[file] = _disc(name, labels[name]).encode()
    if names:
        report.note(f"lettered discs in the game's icons/ folder stand in for {listed(names, 'and')}; replace them")
    return icons, files


def _labels(words: dict[str, str], declared: Collection[str]) -> dict[str, str]:
    """No two discs have the same letters. A short token, such as `G/W` or `10`, is written whole."""
    initials = Counter(name[0] for name in {*words, *declared})
    labels: dict[str, str] = {}
    for name, word in sorted(words.items(), key=lambda pair: len(pair[0])):
        letters = name.replace("-", "")
        tries = [word.upper()] if len(word) <= 2 or (len(word) == 3 and not word.isalpha()) else []
        tries += [letters[0].upper()] if initials[name[0]] == 1 else []
        tries += [letters[0].upper() + each for each in (*(part[0] for part in name.split("-")[1:]), *letters[1:])]
        tries.append(f"{letters[0].upper()}{len(labels)}")
        labels[name] = next(each for each in tries if each.casefold() not in map(str.casefold, labels.values()))
    return labels


def _disc(name: str, label: str) -> str:
    """Coloured only where its name says which colour, since any other would mislead."""
    colours = {design.colour for word in name.split("-") if (design := everyday_design(word))}
    colour = colours.pop() if len(colours) == 1 else NEUTRAL
    size, ink = {1: 72, 2: 56}.get(len(label), 42), "#222" if is_light(colour) else "#fff"
    return _DISC.format(colour=colour, baseline=round(50 + size / 3), size=size, ink=ink, label=escape(label))

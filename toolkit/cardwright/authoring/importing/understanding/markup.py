"""Turns the HTML and the `[icon]` tokens of other tools into card markup."""

import html
import re
from collections.abc import Callable, Iterator

from cardwright.authoring.importing.names import slug
from cardwright.authoring.importing.understanding.typos import is_typo
from cardwright.compiler.model.game import Game
from cardwright.compiler.sources.sets import GameCards
from cardwright.compiler.text.game_names import GameNames
from cardwright.compiler.text.markup import parse_markup
from cardwright.core import limits
from cardwright.core.cell_syntax import BRACKETED, ENTITY, TAG
from cardwright.core.messages import shortened

_TAG = re.compile(f"(<{TAG})", re.IGNORECASE)
_ENTITY = re.compile(f"&{ENTITY}", re.IGNORECASE)
_BRACKETED = re.compile(rf"\[{BRACKETED}")
_BRACED = re.compile(r"(?<![\\{])\{(\w(?:[\w/ +-]{0,22}\w)?)\}(?!\})")
_STARS = {"b": "**", "strong": "**", "i": "*", "em": "*", "cite": "*"}
_SIGNS = re.compile(r"[*{}]|\[\[|\]\]")
_MOST_PASSES = 10

Say = Callable[[str], None]


def icon_tokens(text: str) -> Iterator[str]:
    return (token for pattern in (_BRACKETED, _BRACED) for token in pattern.findall(text))


def has_markup(text: str) -> bool:
    return bool(_TAG.search(text) or "**" in text or _BRACED.search(text) or _BRACKETED.search(text))


class MarkupConverter:
    def __init__(self, game: Game) -> None:
        self._icons, self._lexicon = game.icons, GameNames(GameCards(game))

    def convert(self, text: str, say: Say) -> str:
        """Text that is good markup already, and has no HTML or tokens, is left as it is."""
        text = _without_tags(text, say) if "<" in text else text
        text = _BRACKETED.sub(self._icon, _BRACED.sub(self._icon, text))
        text = _ENTITY.sub(lambda entity: _character(entity[0]), text).strip()
        return self._escaped(text, say) if _SIGNS.search(text) and len(text) <= limits.TEXT_CHARACTERS else text

    def _icon(self, token: re.Match[str]) -> str:
        """A misspelt token becomes an icon too, so that `check` names it."""
        if token[0][0] == "{" and token[1].lower() in self._icons:
            return token[0]
        name = token[1].lower() if token[1].lower() in self._icons else slug(token[1])
        return f"{{{name}}}" if name in self._icons or any(is_typo(name, each) for each in self._icons) else token[0]

    def _escaped(self, text: str, say: Say) -> str:
        """A sign that opens or closes nothing is kept as the sign itself."""
        for _ in range(_MOST_PASSES):
            places: set[int] = set()
            for mistake in parse_markup(text, self._lexicon, "", keywords=False)[1]:
                rule, start, end = mistake.error.rule, mistake.start, mistake.end
                if rule == "bad-markup":
                    places.update(range(start, end))
                elif rule == "unknown-icon" and not _BRACED.match(text, start):
                    places.update((start, end - 1))
            if not places:
                break
            at = min(places)
            say(f"the `{text[at]}` in `{shortened(text[max(0, at - 15) : at + 15])}` is not markup, so it stays a sign")
            text = "".join(f"\\{letter}" if at in places else letter for at, letter in enumerate(text))
        return text


def _character(entity: str) -> str:
    """Only whole entities count, so that `&copy2;` stays as it is."""
    text = html.unescape(entity)
    return text if text and ";" not in text[1:] and (text.isprintable() or text in "\n\xa0") else entity


def _without_tags(text: str, say: Say) -> str:
    """Stars must touch their words and never meet, so each stretch of one style is marked on its own."""
    stretches: list[tuple[frozenset[str], str]] = []
    depths = dict.fromkeys(_STARS.values(), 0)
    for index, part in enumerate(_TAG.split(text)):
        if index % 2:
            tag = re.findall(r"[a-z]+", part.lower())[0]
            if tag in _STARS:
                depths[_STARS[tag]] = max(0, depths[_STARS[tag]] + (-1 if part[1] == "/" else 1))
            elif tag in ("u", "span"):
                say(f"cards have no `<{tag}>`, so only the words inside it were kept")
            is_new_line = tag in ("p", "div") and stretches and not stretches[-1][1].endswith("\n")
            part = "\n" if tag == "br" or is_new_line else ""
        elif stretches and stretches[-1][1].endswith("\n"):
            part = part.lstrip(" ").removeprefix("\n")
        if part:
            stretches.append((frozenset(stars for stars, depth in depths.items() if depth), part))
    result, style, gap = "", frozenset[str](), ""
    for wanted, part in stretches:
        if not (words := part.strip()):
            gap += part
            continue
        gap += part[: len(part) - len(part.lstrip())]
        result += "".join(style - wanted) + gap + "".join(wanted - style) + words
        style, gap = wanted, part[len(part.rstrip()) :]
    return result + "".join(style)

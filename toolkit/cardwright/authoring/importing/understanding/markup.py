"""Turns the HTML and the icon notations of other tools into card markup."""

import re
from collections.abc import Callable, Iterator

from cardwright.authoring.importing.names import slug
from cardwright.authoring.importing.understanding.html_tags import has_tags, without_entities, without_tags
from cardwright.authoring.importing.understanding.typos import is_typo
from cardwright.compiler.model.game import Game
from cardwright.compiler.sources.sets import GameCards
from cardwright.compiler.text.game_names import GameNames
from cardwright.compiler.text.markup import parse_markup
from cardwright.core import limits
from cardwright.core.cell_syntax import ICON
from cardwright.core.messages import shortened

_ICON = re.compile(ICON)
_BRACED = re.compile(r"(?<![\\{])\{(\w(?:[\w/ +-]{0,22}\w)?)\}(?!\})")
_NUMBERED = re.compile(r"(?<![\\{\[])(?:\{|\[)([^\W\d][\w-]{0,23}): ?([-+]?\d{1,3}|X)(?:\}|\])(?![}\](])")
"""An icon with a number in it: `{coin:2}` or `[coin:2]`."""
_FILE = re.compile(r"(?i).*?([^/\\]+)\.(?:png|svg|jpe?g|webp|gif)")
_SIGNS = re.compile(r"[*{}]|\[\[|\]\]")
_MOST_PASSES, _MOST_IN_A_STAT = 10, 8

Say = Callable[[str], None]


def _icon_name(token: re.Match[str]) -> str:
    """`icons/wood.png` is `wood`."""
    name = next(filter(None, token.groups()))
    return file[1] if (file := _FILE.fullmatch(name)) else name


def icon_tokens(text: str) -> Iterator[str]:
    text = _NUMBERED.sub(r"{\1}", without_tags(text, lambda _: None))
    return (_icon_name(token) for pattern in (_ICON, _BRACED) for token in pattern.finditer(text))


def is_only_icons(text: str) -> bool:
    """Whether it is a cost such as `{2}{G}` or `2 :ore:`."""
    if len(text) > 200 or not 0 < len(list(icon_tokens(text))) <= _MOST_IN_A_STAT:
        return False
    bare = _NUMBERED.sub("", without_tags(text, lambda _: None))
    return bool(re.fullmatch(r"[\dXx×+/, -]*", _BRACED.sub("", _ICON.sub("", bare))))


def has_markup(text: str) -> bool:
    return bool(has_tags(text) or "**" in text or any(each.search(text) for each in (_BRACED, _ICON, _NUMBERED)))


class MarkupConverter:
    def __init__(self, game: Game) -> None:
        self._icons, self._lexicon = game.icons, GameNames(GameCards(game))

    def convert(self, text: str, say: Say) -> str:
        """Text that is good markup already, and has no HTML or tokens, is left as it is."""
        text = _ICON.sub(self._icon, _BRACED.sub(self._icon, without_tags(text, say)))
        text = without_entities(_NUMBERED.sub(self._numbered_icon, text)).strip()
        return self._escaped(text, say) if _SIGNS.search(text) and len(text) <= limits.TEXT_CHARACTERS else text

    def _icon(self, token: re.Match[str]) -> str:
        """A misspelt token becomes an icon too, so that `check` names it."""
        typed = _icon_name(token)
        if token[0] == f"{{{typed}}}" and typed.lower() in self._icons:
            return token[0]
        name = typed.lower() if typed.lower() in self._icons else slug(typed)
        return f"{{{name}}}" if name in self._icons or any(is_typo(name, each) for each in self._icons) else token[0]

    def _numbered_icon(self, token: re.Match[str]) -> str:
        is_icon = token[0][0] == "[" and slug(token[1]) in self._icons
        return f"{{{slug(token[1])}:{token[2]}}}" if is_icon else token[0]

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

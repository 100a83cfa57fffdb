"""Reads an entry of a card's list of keywords, such as `Shield 1`."""

import re
from typing import Any

from jsonschema import Draft7Validator
from msgspec import Struct

from cardwright.compiler.model.game import Keyword
from cardwright.compiler.sources.schema_queries import alternatives
from cardwright.compiler.sources.validation import describe
from cardwright.compiler.sources.values import choice_in, fold, number_in
from cardwright.compiler.text.game_names import GameNames, takes_number
from cardwright.core.errors import ContentError
from cardwright.core.messages import listed, nearest, suggest

_MOST_WORDS = 20


class KeywordUse(Struct, frozen=True):
    keyword: Keyword
    value: Any
    """None if it has no parameter; an id if the parameter is a card."""
    shown_value: str

    @property
    def text(self) -> str:
        return f"{self.keyword.name} {self.shown_value}".strip()


def read_keyword(typed: str, type_id: str, lexicon: GameNames) -> KeywordUse:
    """Raises ContentError unless a card of this type can have the keyword as it is typed."""
    keyword, rest = _split(typed, lexicon)
    if keyword.types is not None and type_id not in keyword.types:
        message = f"`{keyword.name}` cannot be one of the keywords of this {lexicon.game.types[type_id].name}"
        hint = f"it is for {listed(keyword.types, 'and')}" if keyword.types else "use it in the card's text instead"
        raise ContentError("misplaced-keyword", message, hint)
    if keyword.parameter is None:
        if rest and (other := nearest(rest, lexicon.spellings)):
            hint = f"put a comma between them: [{keyword.name}, {other}]"
            raise ContentError("keyword-parameter", "these two keywords have run together", hint)
        if rest:
            raise ContentError("keyword-parameter", f"`{keyword.name}` takes no value", f"write just `{keyword.name}`")
        return KeywordUse(keyword, None, "")
    if not rest and not keyword.parameter_required:
        return KeywordUse(keyword, None, "")
    if rest and keyword.parameter.get("format") == "card-id":
        card_id = lexicon.card_id(rest.removeprefix("[[").removesuffix("]]"))
        return KeywordUse(keyword, card_id, lexicon.names[card_id])
    meanings = [choice_in(rest, each) for each in alternatives(keyword.parameter)]
    meanings.append(number_in(rest) if takes_number(keyword) else None)
    value = next((each for each in meanings if each is not None), rest)
    if not rest or not Draft7Validator(keyword.parameter).is_valid(value):
        wanted = "a card's name" if keyword.parameter.get("format") == "card-id" else describe(keyword.parameter)
        message = f"`{keyword.name}` must be followed by {wanted}" + (f", not `{rest}`" if rest else "")
        example = f", as in `{keyword.name} 1`" if takes_number(keyword) else ""
        raise ContentError("keyword-parameter", message, f"write its value after it{example}")
    return KeywordUse(keyword, value, str(value))


def _unwrapped(value: str) -> str:
    """`Shield (2)` loses its brackets, and `Bound Level 0 (Lobby)` keeps them."""
    return value[1:].removesuffix(")").strip() if value.startswith("(") else value


def _split(typed: str, lexicon: GameNames) -> tuple[Keyword, str]:
    keywords = lexicon.game.keywords.values()
    known = {fold(spelling): keyword for keyword in keywords for spelling in (keyword.id, keyword.name)}
    ends = [match.start() for match in re.finditer(r"[\s:(]+|(?<=\D)(?=\d)|$", typed)]
    for end in reversed(ends[:_MOST_WORDS]):
        if keyword := known.get(fold(typed[:end])):
            return keyword, _unwrapped(typed[end:].strip(" :"))
    name = re.sub(r"[\s:(]+(\d+|X)\)?$", "", typed)
    hint = suggest(name, [keyword.name for keyword in keywords], "declare it under `keywords` in game.yaml")
    raise ContentError("unknown-keyword", f"there is no keyword `{name}`", hint)

"""The rule that holds a card's text to its own fields."""

import re
from collections.abc import Iterator
from functools import cache

from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.text_scanning import TextProblem, is_english, placed
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.game import CardType
from cardwright.core.diagnostic import Severity
from cardwright.core.messages import NUMBER_WORDS
from cardwright.core.plurals import singular

_NUMBER = rf"(?P<number>\d{{1,9}}|{'|'.join(NUMBER_WORDS)})\b"
_SELF = r"(?:~|this(?: \w+)?)"
_CONDITION = re.compile(
    r"\b(?:if|while|when|whenever"
    r"|unless|until|as long as|instead|for each|becomes?|during|against|next)\b",
    re.IGNORECASE,
)
_CHANGE = r"(?! (?:\S+ )?(?:or|less|more|fewer|extra|additional|for|per|to (?!play|cast|buy))\b)"
_SYNONYMS = ({"health", "hp", "life"}, {"attack", "atk"}, {"defense", "defence", "def"}, {"points", "vp"})
_SHAPES = (
    r"(?:\bits|{self}['’]s|\ball(?: of)?(?: its)?) {number} {field}{change}",
    r"(?:\bits|{self}['’]s) {field} (?:of|is) {number}{change}",
    r"^(?:{self}|it) (?:has|holds|is worth|(?:starts|enters(?: play)?|comes(?: into play)?) with)"
    r" {number} {field}{change}",
    r"^(?:starts with|has|holds|worth) {number} {field}{change}",
    r"^(?:{self} )?{field}:? {number}{change}(?: \S+)?(?: to (?:play|cast|buy))?\.?$",
)


@cache
def _statements(names: frozenset[str]) -> re.Pattern[str]:
    """The ways in which text states the value of a field that goes by these names."""
    either = "|".join(re.escape(singular(name)) for name in sorted(names))
    parts = {"self": _SELF, "field": rf"(?:\{{(?:{either})\}}|\b(?:{either})s?\b)", "change": _CHANGE}
    shapes = (shape.format(number=_NUMBER.replace("number", f"n{at}"), **parts) for at, shape in enumerate(_SHAPES))
    return re.compile("|".join(shapes), re.IGNORECASE)


def _names_of(field: str, card_type: CardType) -> frozenset[str]:
    names = {field.replace("_", " "), str(card_type.fields[field].get("title", field)).lower()}
    return frozenset(names.union(*(group for group in _SYNONYMS if group & names)))


@rule(
    Severity.WARNING,
    flags=["cost: 2\ntext: This card costs 3.", "cost: 2\ntext: Refund its cost of three."],
    allows=[
        "cost: 2\ntext: This card costs 2.",
        "cost: 2\ntext: This card costs 1 less.",
        "cost: 2\ntext: If you have no cards, its cost is 0.",
    ],
)
def contradicted_field(loaded: LoadedGame) -> Iterator[Finding]:
    """A card's text states one of its own numbers, and the field has another.

    One of the two was changed without the other.
    """
    for parsed in loaded.parsed_cards.values() if is_english(loaded) else ():
        card, card_type = parsed.card, loaded.game.types[parsed.card.type]
        numbers = {name: card.fields[name] for name in card_type.fields if type(card.fields.get(name)) is int}
        for passage in (each for each in parsed.passages if each.is_rules and numbers):
            for sentence in (each for each in passage.text.sentences if not each.is_understood):
                typed = passage.text.markup[sentence.start : sentence.end]
                # The same length, so that places in it stay true.
                typed = typed.replace(card.name, "this " + "x" * (len(card.name) - 5)) if len(card.name) > 5 else typed
                for field, value in numbers.items():
                    if not (match := _statements(_names_of(field, card_type)).search(typed)) or not match.lastgroup:
                        continue
                    stated = match[match.lastgroup]
                    is_other = (int(stated) if stated.isdecimal() else NUMBER_WORDS[stated.lower()]) != value
                    is_possessive = match.lastgroup == "n0"
                    if is_other and (is_possessive or not _CONDITION.search(typed)):
                        start, end = (sentence.start + at for at in match.span(match.lastgroup))
                        message = f"the text says {stated}, but this card's `{field}` is {value}"
                        yield placed(TextProblem(start, end, message, "correct whichever is wrong"), passage)

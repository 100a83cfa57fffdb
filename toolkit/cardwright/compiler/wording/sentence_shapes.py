"""Groups a game's sentences by shape, and writes the shapes as a first phrasebook."""

import re
from collections import Counter

from msgspec import Struct

from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.text.phrasebook.grammar import Gap, keys_of, wordings_of
from cardwright.compiler.text.phrasebook.parser import LONGEST_SENTENCE
from cardwright.compiler.text.phrasebook.plain_lists import number_gap
from cardwright.compiler.text.sentences import STOPS
from cardwright.compiler.wording.other_sentences import rules_sentences
from cardwright.core.rich_text import Sentence, Token

_NOTATION = frozenset("[]<>|{}*\\")


class Shape(Struct, frozen=True):
    pattern: str
    """As a phrase: the sentence with a gap for each number and card."""
    count: int
    understood: int
    """How many of those are house sentences."""
    example: str
    fits_a_phrasebook: bool


def shapes_of(loaded: LoadedGame) -> list[Shape]:
    """The commonest first. Sentences that differ only in capitals, or by an icon for its word, have one shape."""
    icons = {icon.id: icon.text for icon in loaded.game.icons.values()}
    sentences = Counter[tuple[str, bool]]()
    examples: dict[str, tuple[str, Sentence]] = {}
    for _, passage, sentence in rules_sentences(loaded):
        if pattern := _pattern(sentence, passage.text.markup):
            sentences[pattern, sentence.is_understood] += 1
            examples.setdefault(pattern, (passage.text.markup[sentence.start : sentence.end], sentence))
    groups: dict[object, Shape] = {}
    for (pattern, is_understood), count in sentences.most_common():
        key = tuple(part if isinstance(part, Gap) else part.key for part in wordings_of(pattern, icons)[0])
        example, sentence = examples[pattern]
        old = groups.get(key) or Shape(f"{pattern}.", 0, 0, example, len(keys_of(sentence.tokens)) <= LONGEST_SENTENCE)
        groups[key] = Shape(
            old.pattern, old.count + count, old.understood + count * is_understood, old.example, old.fits_a_phrasebook
        )
    return sorted(groups.values(), key=lambda each: (-each.count, each.pattern))


def _pattern(sentence: Sentence, markup: str) -> str:
    tokens = list(sentence.tokens)
    while tokens and tokens[-1].text in STOPS:
        tokens.pop()
    # One pair of brackets can stand as it is. Escaping any others keeps the number of wordings small.
    brackets = "".join(token.text for token in tokens if token.kind == "mark" and token.text in "()")
    pattern = ""
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        between = markup[before.end : token.start] if before else ""
        are_words = bool(before and between and before.kind != "mark" and token.kind != "mark")
        pattern += " " * (are_words or bool(re.search(r"\s", between))) + _part(token, after, brackets == "()")
    return pattern.replace("()", "\\(\\)")


def _part(token: Token, after: Token | None, has_plain_brackets: bool) -> str:
    match token.kind:
        case "icon":
            return f"{{{token.target}}}"
        case "card":
            return "<card>"
        case "self":
            return "~"
        case "number" if "." not in token.text and len(token.text) < 10:
            return number_gap(int(token.text), after.text if after else "") if token.text.isdecimal() else "<signed>"
    is_notation = token.text in _NOTATION or (token.text in ("(", ")") and not has_plain_brackets)
    return f"\\{token.text}" if is_notation or token.text in STOPS else token.text

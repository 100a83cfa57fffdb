"""Rules about the marks and spaces between words."""

import re
from collections.abc import Iterator

from cardwright.compiler.lint.english.corpus import Corpus
from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.safe_fixes import addresses_in, is_in_house_sentence
from cardwright.compiler.lint.text_scanning import TextProblem, is_english, language_of_game, scan
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.text.sentences import CLOSERS, STOPS
from cardwright.core.diagnostic import Severity
from cardwright.core.languages import full_stop, quotation_marks
from cardwright.core.rich_text import RichText, Sentence, Token

_PAIRS = {"(": ")", "[": "]", "“": "”"}
_OTHER_PAIRS = {"（": "）", "「": "」", "『": "』"}
_STRAY = re.compile(r"(?<!\.)\.\.(?!\.)|,,+|;;+|::+|,\.(?![.\d])|(?<=[a-z]{4})\.,|[!?]\.(?!\.)|^[,;:]")
_SPACING = [
    (r"(?<=\S) {2,}(?=\S)", " ", "there are two spaces here"),
    (r"(?<=[\w}\]*)])( +,)(?=[^\W\d])", ", ", "the space goes after this comma"),
    (r"(?<=[\w}\]*)])( +)(?=,(?![^\W\d])|\)|\.(?![.\w]| \.))", "", "there is a space before this mark"),
    (r"\(( +)(?=\S)", "", "there is a space after this bracket"),
    (r"(?<=[^\W\d])(,)(?=\w)", ", ", "this comma needs a space after it"),
]
_ENGLISH_SPACING = [(r"(?<=\w)( +)(?!: \d)(?=[;:!?](?:\s|$))", "", "there is a space before this mark")]
_RUN_TOGETHER = re.compile(r"(?<=[a-z]{2})\.(?=[A-Z][a-z])")
# After most words, as in `cost + 1`, the sign is a sum. Even after these it may be.
_LOOSE_SIGN = re.compile(
    r"(?:(?:^|[.:] |\b(?:[Dd]eals?|[Aa]dds?|it|them|with|and|or) )\+|\b(?:has|have|[Gg]ets?|[Gg]ains?) [-+−])( )(?=\d)"
)
_HABIT = 3
"""An icon that ends this many other cards' lines with no stop is the game's style."""
_LIST = 5
"""This many lines with no stop make a table, not a slip."""
_TITLE_WORDS = frozenset(("of", "the", "by", "and"))


def _pairs_of(loaded: LoadedGame) -> dict[str, str]:
    """German closes a quotation with the mark that opens one in English, and Swedish uses one mark for both."""
    if (language := language_of_game(loaded)) == "en":
        return _PAIRS
    opening, closing = tuple(quotation_marks(language)[:2])
    return _PAIRS | _OTHER_PAIRS | {"„": "“"} | {opening: closing}


@rule(
    Severity.WARNING,
    flags=["text: Draw a card (once a turn.", "text: Draw a card once a turn).", 'flavor: He said "run.'],
    allows=[
        "text: 'Choose one: a) draw; b) rest.'",
        'flavor: It stands 6" tall (or more).',
        "flavor: Der „Postwagen“ hält.\n# games/demo/game.yaml\nlanguage: de",
    ],
)
def unbalanced_bracket(loaded: LoadedGame) -> Iterator[Finding]:
    """A bracket or a quotation mark has no partner.

    The reader cannot tell where the aside ends.
    """

    pairs = _pairs_of(loaded)

    def find(text: RichText) -> Iterator[TextProblem]:
        tokens = [token for sentence in text.sentences for token in sentence.tokens if token.kind == "mark"]
        opened: list[Token] = []
        quotes: list[Token] = []
        for token in tokens:
            before = text.markup[max(0, token.start - 2) : token.start]
            if token.text == '"' and (quotes or not before[-1:].isdigit()):
                quotes = [] if quotes else [token]
            elif opened and token.text == pairs[opened[-1].text]:
                opened.pop()
            elif token.text in pairs:
                opened.append(token)
            elif token.text in pairs.values() and not re.fullmatch(r"\s?[\w:;]", before):
                yield TextProblem(
                    token.start, token.end, f"this `{token.text}` was never opened", "add its partner, or delete it"
                )
        for token in opened + quotes:
            hint = f"add `{pairs.get(token.text, token.text)}` where it ends"
            yield TextProblem(token.start, token.end, f"this `{token.text}` is never closed", hint)

    return scan(loaded, find)


def _has_ended(sentence: Sentence, is_final: bool) -> bool:
    last = next((token for token in reversed(sentence.tokens) if token.text not in CLOSERS), sentence.tokens[-1]).text
    return last in STOPS or last.endswith((".", "…")) or (last in ":;,-–—" and not is_final)


def _is_heading(text: RichText, sentence: Sentence) -> bool:
    """Whether a line is a label, as `Rivals: Lord of Tides` is, or ends in one, as `Pay 1: **Guard 2**` does."""
    ordinary = [run for run in text.runs if run.kind == "text" and not run.bold and not run.italic]
    after = max((token.end for token in sentence.tokens if token.text == ":"), default=0)
    words = [token for token in sentence.tokens if token.kind == "word"]
    plain = [word for word in words if any(run.start <= word.start < run.end for run in ordinary)]
    fills_line = not text.markup[: sentence.start].rpartition("\n")[2].strip("* ")
    is_title = all(not word.text.islower() or word.text in _TITLE_WORDS for word in plain)
    return not any(word.start >= after for word in plain) or (
        fills_line and is_title and sentence.tokens[-1].kind != "icon"
    )


@rule(
    Severity.WARNING,
    flags=["text: Draw a card", "text: Draw a card. Gain 1 {gold}", "text: Draw a card,"],
    allows=[
        "text: Guard 2",
        "text: 'Pay 1: **Hunt**'",
        "text: Lord of Tides",
        "text: Draw a card. (Show it.)",
        "text: Draw a card…",
        "flavor: Old proverb",
    ],
    vagueness=2,
)
def missing_full_stop(loaded: LoadedGame) -> Iterator[Finding]:
    """A sentence of rules text does not end.

    It looks as though the rest was lost. A line of keywords, a line that leads into a list, and flavor are left alone.
    """

    corpus = loaded.shared(Corpus)
    if not full_stop(language_of_game(loaded)):
        return iter(())

    def is_excused(text: RichText, sentence: Sentence) -> bool:
        first, last = sentence.tokens[0], sentence.tokens[-1]
        is_habit = last.kind == "icon" and corpus.pairs[last.text, "$"] > _HABIT
        return is_habit or first.text[0] in "-+•*–" or _is_heading(text, sentence)

    def find(text: RichText) -> Iterator[TextProblem]:
        unended = [each for each in text.sentences if not _has_ended(each, each is text.sentences[-1])]
        for sentence in unended:
            if sentence.is_understood or not (len(unended) >= _LIST or is_excused(text, sentence)):
                end = sentence.tokens[-1]
                # Only a house sentence is known to be whole.
                fixed = text.markup[end.start : end.end] + "." if sentence.is_understood else None
                yield TextProblem(end.start, end.end, "this sentence has no full stop", "end it with `.`", fixed)

    return scan(loaded, find, "rules")


@rule(
    Severity.WARNING,
    flags=["text: Draw a card..", "text: Draw a card,, then rest."],
    allows=["flavor: Wait... what?!", "flavor: It left the U.S., for good."],
)
def stray_punctuation(loaded: LoadedGame) -> Iterator[Finding]:
    """Two marks stand where one was meant.

    An ellipsis has three dots.
    """

    def find(text: RichText) -> Iterator[TextProblem]:
        for match in _STRAY.finditer(text.markup):
            yield TextProblem(*match.span(), f"`{match[0]}` looks like a slip", "keep the one mark that you meant")

    return scan(loaded, find)


@rule(
    Severity.WARNING,
    flags=["text: It has + 1 speed.", "text: Draw  a card.", "text: Draw a card .", "text: Rest.Draw a card."],
    allows=[
        "text: Deal X + 1 damage, or 1,000 with a .45.",
        "text: Pay its cost + 1.",
        "flavor: See it.Example.com.",
        "flavor: Wait . . . now.",
    ],
)
def bad_spacing(loaded: LoadedGame) -> Iterator[Finding]:
    """A space is doubled, missing or in the wrong place.

    `check --fix` fixes those that can mean only one thing.
    """
    cases = _SPACING + (_ENGLISH_SPACING if is_english(loaded) else [])

    def find(text: RichText) -> Iterator[TextProblem]:
        markup = text.markup
        addresses = addresses_in(markup)

        def problem(match: re.Match[str], wanted: str, message: str, *, is_ambiguous: bool = False) -> TextProblem:
            start, end = match.span(match.lastindex or 0)
            before, after = markup[:start].rpartition(" ")[2], markup[end:].partition(" ")[0]
            fixed = markup[:start] + wanted + markup[end:]
            is_sure = not is_ambiguous or is_in_house_sentence(loaded, fixed, start + len(wanted))
            return TextProblem(start, end, message, f"write `{before}{wanted}{after}`", wanted if is_sure else None)

        for pattern, wanted, message in cases:
            for match in re.finditer(pattern, markup):
                if match.start() not in addresses:
                    yield problem(match, wanted, message)
        for match in _LOOSE_SIGN.finditer(markup):
            yield problem(match, "", "a sign goes right against its number", is_ambiguous=True)
        for match in _RUN_TOGETHER.finditer(markup):
            if match.start() not in addresses:
                yield problem(match, ". ", "this full stop needs a space after it", is_ambiguous=True)

    return scan(loaded, find, "everything")

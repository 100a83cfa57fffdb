"""Cuts text into sentences, and those into tokens."""

import re
from collections.abc import Iterator
from sys import intern

from cardwright.core.rich_text import RichText, Run, Sentence, Token

_TOKEN = re.compile(
    r"""(?P<word>(?:[^\W\d_]\.){2,}|[^\W\d_]+(?:['’-][^\W\d_]+)*)
    |(?P<number>(?:(?<![\w)])[-+−])?\d+(?:\.\d+)?)
    |(?P<mark>\.{3}|\S)""",
    re.VERBOSE,
)
STOPS = frozenset(".!?。！？؟।")
CLOSERS = frozenset(")\"”’'“‘»«）」』")
_ABBREVIATIONS = frozenset(("dr", "mr", "mrs", "ms", "st", "vs", "etc", "prof", "sgt", "lt", "approx"))
_SHORT_FORMS = re.compile(
    r"(?<!\w)(?:(?:[^\W\d_]\.[ \u00a0]){1,2}[^\W\d_]\.(?<![A-Z]\. [A-Z]\.)|p\. ?e[xj]\."
    r"|(?:bzw|usw|ggf|evtl|inkl|vgl|sog|bspw|Nr|Mme|Sra?|núm|pág|bijv|np|tj|напр)\.|(?:ca|max|mind|env|máx)\.(?= \d))"
)
"""Such as `z. B.` and `bzw.`, which other languages than English write inside a sentence."""


def words_of(text: str, offset: int = 0) -> Iterator[Token]:
    for match in _TOKEN.finditer(text):
        kind = match.lastgroup or "mark"
        yield Token(intern(match[0]), kind, offset + match.start(), offset + match.end())  # type: ignore[arg-type]


def _tokens(run: Run) -> Iterator[Token]:
    if run.kind == "icon" and "--" in run.target and " " in run.text:
        # `{coin:2}` means what `2{coin}` does.
        number, _, word = run.text.partition(" ")
        yield from (Token(each.text, each.kind, run.start, run.start + 1) for each in words_of(number))
        yield Token(word, "icon", run.start + 1, run.end, run.target.rpartition("--")[0])
    elif run.kind == "icon" or run.kind == "self":
        yield Token(run.text, run.kind, run.start, run.end, run.target)
    elif run.kind == "reference":
        yield Token(run.text, "card", run.start, run.end, run.target)
    else:
        yield from words_of(run.text, run.end - len(run.text))


def _joined(runs: tuple[Run, ...]) -> Iterator[Run]:
    """A keyword is only styling, and must not split a word such as `Trash's`."""
    held: Run | None = None
    for run in runs:
        is_plain = run.kind in ("text", "keyword") and run.end - run.start == len(run.text)
        if held and is_plain and held.end == run.start:
            held = Run(held.text + run.text, start=held.start, end=run.end)
            continue
        yield from (held,) if held else ()
        held = run if is_plain else None
        yield from () if is_plain else (run,)
    yield from (held,) if held else ()


def split_sentences(text: RichText) -> Iterator[Sentence]:
    tokens = [token for run in _joined(text.runs) for token in _tokens(run)]
    start, depth, has_stopped = 0, 0, False
    short = {at for each in _SHORT_FORMS.finditer(text.markup) for at in range(*each.span())}
    for index, token in enumerate(tokens):
        depth = max(0, depth + (token.text == "(") - (token.text == ")"))
        is_abbreviation = token.text == "." and index > 0 and tokens[index - 1].text.lower() in _ABBREVIATIONS
        is_abbreviation |= token.start in short and index + 1 < len(tokens)
        has_stopped = (token.text in STOPS and not is_abbreviation) or (has_stopped and token.text in CLOSERS)
        following = tokens[index + 1] if index + 1 < len(tokens) else None
        gap = text.markup[token.end : following.start] if following else "\n"
        is_spaced = " " in gap or token.text in "。！？"
        if "\n" in gap or (has_stopped and is_spaced and not depth):
            yield Sentence(tuple(tokens[start : index + 1]))
            start, depth, has_stopped = index + 1, 0, False


def plain_of(text: RichText, sentence: Sentence) -> str:
    runs = []
    for run in text.runs:
        if run.end > sentence.start and run.start < sentence.end:
            is_verbatim = run.kind in ("text", "keyword") and run.end - run.start == len(run.text)
            part = run.text[max(0, sentence.start - run.start) : sentence.end - run.start] if is_verbatim else run.text
            runs.append(Run(part, run.kind))
    return RichText("", tuple(runs)).plain

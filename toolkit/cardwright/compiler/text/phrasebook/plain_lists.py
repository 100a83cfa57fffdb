"""Gives meanings to phrases that are only listed, so that a phrasebook can start as a list of sentences."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from cardwright.compiler.text.phrasebook.grammar import PLAIN_OP, Gap, Phrase, wordings_of
from cardwright.core.plurals import singular

ABOUT_PLAIN_OP = "A house sentence with no op of its own. `phrase` is its wording, and the other fields fill its gaps."

_BETWEEN_SENTENCES = re.compile(r"(?:(?<=[a-z]{3}[.!?])|(?<=[\d>})\]][.!?])) +(?=[A-Z~])")
_KEPT_OR_NUMBER = re.compile(r"\\.|<[^>]*>|\{[^}]*\}|\[\[.*?\]\]|(?<![\w.])(?<!\w-)(\d+)\b(?!\.\d)(?=(?: (\w+))?)")
_GAP = re.compile(r"(?<!\\)<([\w-]+)>")


def number_gap(number: int, following: str) -> str:
    """The gap for a number, which keeps "2 cards" from allowing "1 cards"."""
    return "<several>" if number > 1 and singular(following.lower()) != following.lower() else "<number>"


def plain_phrases(typed: str, icons: Mapping[str, str], *, is_sentence: bool) -> Iterator[Phrase]:
    """In a sentence, a number stands for any number. Raises ValueError as `wordings_of` does."""
    for pattern in _BETWEEN_SENTENCES.split(typed) if is_sentence else [typed]:
        general = _KEPT_OR_NUMBER.sub(_any_number, pattern) if is_sentence else pattern
        wordings = wordings_of(_with_named_gaps(general), icons)
        gaps = {part.name: f"<{part.name}>" for wording in wordings for part in wording if isinstance(part, Gap)}
        # The space keeps a phrase that is one gap alone from being taken for a placeholder.
        meaning = {"phrase": pattern + " " * bool(_GAP.fullmatch(pattern))} | gaps
        yield Phrase(pattern, wordings, {"op": PLAIN_OP} | meaning if is_sentence else meaning if gaps else pattern)


def _any_number(match: re.Match[str]) -> str:
    return number_gap(int(match[1]), match[2] or "") if match[1] and len(match[1]) < 10 else match[0]


def _with_named_gaps(pattern: str) -> str:
    seen = Counter[str]()

    def named(gap: re.Match[str]) -> str:
        seen[gap[1]] += 1
        return gap[0] if seen[gap[1]] == 1 else f"<{gap[1]}-{seen[gap[1]]}:{gap[1]}>"

    return _GAP.sub(named, pattern)

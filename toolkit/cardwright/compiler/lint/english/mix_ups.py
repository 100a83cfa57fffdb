"""Phrases in which a real word can only be a slip for another."""

import re
from collections.abc import Iterator

_VERBS = (
    "draw|discard|shuffle|put|deal|gain|lose|return|destroy|choose|remove|reveal|search|take|give|add|pay|sacrifice"
    "|exile|banish|heal|place|create|summon|spend|resolve|move|play|roll"
)
_OBJECTS = r"(?:an?|the|that|this|it|them|your|its|their|all|each|up to|another|any|\d+|X)"
_ZONES = "hand|deck|library|graveyard|turn|discard pile|opponent|next"
_START = r"(?:^|(?<=[.:;] )|(?<=\n)|(?<=[.:;]\*\* ))"
_LETTERS = re.compile("[a-z]+")
_BE = "(?:is|are|was|were)"

_PATTERNS = (
    (r"(?<!\bto )(?<!\bmay )\b(form) (?:your|their|its|play|among|the top|the game)\b", "from"),
    (rf"\b(?:more|less|fewer|greater|rather|other|higher|lower) (then)\b(?! (?:{_VERBS}|you)\b)", "than"),
    (r"\b(?:more|less|fewer) \w+ (then) (?:an?|your?|the|any|each)\b", "than"),
    (r", (than)\b", "then"),
    (
        rf"(?:{_START}|(?<=, )|(?<=\band ))(the|them|than) (?:{_VERBS}) (?:an?|your|its|their|all|\d+|it\.)(?!\w)",
        "then",
    ),
    (rf"{_START}(the)(?:,| you\b)", "then"),
    (r"\b(?:of|to|from|in|at|on|into|during) (then) (?!(?:if|you)\b)\w", "the"),
    (r"\b(?:of|to|from|in|at|on|into|during) (they|he)(?= (?:top|bottom|end|start|beginning|game|turn|same)\b)", "the"),
    (
        rf"{_START}(in|of|it|is) (?:you (?:do|have|control|are|did|don['’]t|can|win|lose|would)|it {_BE}|there"
        rf" {_BE})\b",
        "if",
    ),
    (rf"{_START}(in|of|it) (?:this|that|the|an?) \w+ (?:{_BE}|has|would)\b[^.,]*,", "if"),
    (
        r"\b(?:end|start|beginning|top|bottom|number|copy|instead) (if|or|off) (?:the|your|each|its"
        r"|their)\b(?= (?:turn|deck|round|game|library|phase))",
        "of",
    ),
    (r"\b\d+ (of) (?:more|less|fewer|greater|higher|lower)\b(?! (?:than|of)\b)", "or"),
    (r"\b(?:from|to|into|in|of|on|at|for|shuffle) (it['’]s)\b", "its"),
    (r"\b(it['’]s) (?:own|owner|holder|controller|player|cost|text|turn)\b", "its"),
    (r"\b(?:if|when|while|unless) (its) (?:an?|not|your|the|in)\b", "it's"),
    (
        rf"\b(?:from|to|into|in|of|on|at|during|shuffle|search) (you['’]re|you(?= (?:{_ZONES})\b(?! [a-z]+"
        rf" (?:it|a)\b)))",
        "your",
    ),
    (
        r"\b(your) (?:may|must|cannot|can['’]t|have|do\b|control[.,]|gain|lose|play an?|draw"
        r" an?)(?!\w)(?<!under your control.)",
        "you",
    ),
    (rf"\b(?:from|into|of|in|shuffles|during|discards) (there|they['’]re|they) (?:{_ZONES})\b", "their"),
    (rf"\b(their) {_BE}\b", "there"),
    (r"\b(loose) (?:\d|the game|all\b)", "lose"),
    (r"\b(looses) (?:\d|its|their|all|the game)", "loses"),
    (rf"(?:\b(?:may|must) |{_START})(chose)\b", "choose"),
    (r"\b(?:the|that) (choose|chose) (?:player|card|type|character|creature|enemy)\b", "chosen"),
    (r"\b(?:this|that|its|an?|no) (affect)\b", "effect"),
    (rf"\b(?:{_BE}|be|not) (effected) by\b", "affected"),
    (r"\b(?:damage|equal|up|it|them) (too|two) (?:an?|the|your|its|each|all|\d+)\b", "to"),
    (rf"(?<=\w )(an) (?:then|(?:{_VERBS}) {_OBJECTS})(?!\w)", "and"),
    (rf"\b(?:{_VERBS}) (and) (?:additional|extra|enemy|ally|item|opposing) \w", "an"),
    (r"\b(?:would|could|should|must) (of) (?:been|\w+ed)\b", "have"),
    (r"\b(who['’]s) (?:turn it|cost|name|power|owner)\b", "whose"),
)
"""Each pattern's first group is the wrong word."""


def _first_words(pattern: str) -> set[str]:
    choices = re.split(r"\((?!\?)", pattern)[1].partition(")")[0].split("|")
    return {_LETTERS.findall(choice)[0] for choice in choices}


_MIX_UPS = [(_first_words(pattern), re.compile(pattern, re.IGNORECASE), meant) for pattern, meant in _PATTERNS]


def mix_ups_in(text: str) -> Iterator[tuple[int, str, str]]:
    """Each wrong word's start, the word, and what was meant."""
    words = set(_LETTERS.findall(text.lower()))
    for wrong, pattern, meant in _MIX_UPS:
        if not words.isdisjoint(wrong):
            yield from ((match.start(1), match[1], meant) for match in pattern.finditer(text))

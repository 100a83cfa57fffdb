"""Turns typed quotes and spaces into those that a language prints."""

import re

from cardwright.core.languages import base_of, quotation_marks

_OPENING_QUOTE = re.compile(
    r"""(?:^|(?<=[\s(\[{“‘]))(?:"'?(?=\S)|'"?(?!\d0s|\s|$|(?i:em|til|tis|twas)\b|n'))"""
    # After a dash, a quote may as well close speech that was cut short.
    r"""|(?<=[—–/])["'](?=\w)"""
)
_OPENING, _CLOSING = str.maketrans("\"'", "“‘"), str.maketrans("\"'", "”’")
_DOUBLE_PAIR = re.compile(r'(?<![0-9])"(?=\S)([^"]*)"')
_SINGLE_PAIR = re.compile(r"""(?:^|(?<=[^\w'\ufffc])|(?<=[\u2e80-\u9fff]))'(?=\S)((?:[^']|(?<=\w)'(?=[a-z]))*)'""")
_NO_BREAK = "\u00a0"
_FRENCH_SPACES = re.compile(r"(?<=«)\s?|(?<!\s)\s?(?=»)|(?<![\s!?(«])\s?(?=[;:!?]+(?:[\s»)]|$))")
_AFTER_ARABIC = re.compile(r"(?:(?<=[\u0600-\u06ff])|(?<=[\u0600-\u06ff][»)]))[,;]")
_SHORT_FORMS = re.compile(r"(?<=\b[^\W\d_]\.) (?=[^\W\d_]\.)|(?<=\d) (?=%)")
"""The spaces in `z. B.` and `50 %`."""


def curl_quotes(text: str, language: str = "en") -> str:
    """Keeps the length. A quote that has no partner is an apostrophe, or stands for inches."""
    if "'" not in text and '"' not in text:
        return text
    if base_of(language) != "en":
        opening, closing, inner_opening, inner_closing = tuple(quotation_marks(language))
        text = _SINGLE_PAIR.sub(rf"{inner_opening}\1{inner_closing}", text)
        text = _DOUBLE_PAIR.sub(rf"{opening}\1{closing}", text)
    return _OPENING_QUOTE.sub(lambda quote: quote[0].translate(_OPENING), text).translate(_CLOSING)


def punctuated(pieces: list[str], language: str) -> list[str]:
    """The pieces of one paragraph, each in its own style, so that a quotation may run over several."""
    whole, parts, at = curl_quotes("".join(pieces), language), [], 0
    if (base := base_of(language)) != "en":
        whole = _SHORT_FORMS.sub(_NO_BREAK, whole)
    if base in ("ar", "fa", "ur"):
        whole = _AFTER_ARABIC.sub(lambda mark: "،" if mark[0] == "," else "؛", whole)
    letters = list(whole)
    for space in _FRENCH_SPACES.finditer(whole) if base == "fr" else ():
        if space[0]:
            letters[space.start()] = _NO_BREAK
        elif space.start() and not letters[space.start() - 1].endswith(_NO_BREAK):
            letters[space.start() - 1] += _NO_BREAK
    for piece in pieces:
        parts.append("".join(letters[at : at + len(piece)]))
        at += len(piece)
    return parts

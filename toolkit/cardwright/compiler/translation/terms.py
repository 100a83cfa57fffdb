"""Finds a term that a translation gives in two ways."""

import re
from collections import Counter
from collections.abc import Iterator

from cardwright.compiler.model.message import Key
from cardwright.compiler.translation.overlay import Overlay
from cardwright.core.diagnostic import Diagnostic, warning
from cardwright.core.languages import sort_key
from cardwright.core.messages import shortened
from cardwright.core.plurals import plural

RULE = "inconsistent-term"
_TERM = re.compile(r"term|(type|icon|vocabulary|keyword)/.*/name")
_ENDING, _SHORTEST_STEM = 2, 3


def inconsistent_terms(overlay: Overlay) -> Iterator[Diagnostic]:
    used, messages = overlay.translator.used, overlay.translator.messages
    terms = {key: entry for key, entry in used.items() if _TERM.fullmatch(key[0])}
    rules = {key: entry for key, entry in used.items() if messages[key].kind == "rules"}
    for group in (terms, rules):
        ways: dict[str, Counter[str]] = {}
        for (_, source), entry in group.items():
            ways.setdefault(source, Counter())[entry.text] += 1
        for (_, source), entry in group.items():
            # `~` and a pronoun agree with the card that they are on.
            if (usual := ways[source].most_common(1)[0][0]).casefold() != entry.text.casefold() and "~" not in source:
                message = f"`{shortened(source)}` is translated in two ways"
                yield warning(RULE, entry.span, message, f"elsewhere it is: {usual}")
    # A keyword has its forms listed, and is checked by those.
    keywords = overlay.source.lexicon.spellings
    glossary = {source: entry.text for (_, source), entry in terms.items() if source not in keywords and source[1:]}
    yield from _other_words(overlay, glossary, list(rules))


def _other_words(overlay: Overlay, glossary: dict[str, str], texts: list[Key]) -> Iterator[Diagnostic]:
    forms = {form: term for term in glossary for form in (term, plural(term))}
    known = sorted({*forms, *overlay.source.lexicon.spellings}, key=len, reverse=True)
    pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, known)) or '(?!)'})(?!\w)")
    for key in texts:
        source, translation = overlay.pairs[key]
        words = "".join(run.text if run.kind in ("text", "keyword") else " " for run in source.runs)
        letters = _folded(translation.plain)
        for term in dict.fromkeys(forms[each] for each in pattern.findall(words) if each in forms):
            if not all(stem in letters for stem in _stems(glossary[term])):
                message = f"`{term}` is `{glossary[term]}` elsewhere, and this translation does not have that"
                yield warning(RULE, overlay.translator.used[key].span, message, f"write a form of `{glossary[term]}`")


def _folded(text: str) -> str:
    return sort_key(text, "und")[0]


def _stems(term: str) -> list[str]:
    """Enough of each word to know it whatever its ending. Small words, such as articles, come and go."""
    words = re.findall(r"\w+", _folded(term))
    return [word[: max(_SHORTEST_STEM, len(word) - _ENDING)] for word in words if len(word) > 3 or len(words) == 1]

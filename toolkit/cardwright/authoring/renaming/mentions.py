"""Finds a name in running text, and tells the mentions that surely mean it from those that may not."""

import re
from collections.abc import Iterable, Iterator

from cardwright.authoring.renaming.draft import Draft, Place
from cardwright.compiler.lint.english.articles import article_for
from cardwright.compiler.lint.english.dictionary import is_word
from cardwright.core.diagnostic import Edit

_KEPT_AS_WRITTEN = {"errata", "former_ids", "art", "source", "artist", "author", "license", "origins", "credit"}
_SENTENCE_START = re.compile(r"(?:^|[.!?:\n])[\s*_>#|-]*$")
_ARTICLE = re.compile(r"\b([Aa])n? (?=[*\[]*$)")
_WORD_BEFORE, _WORD_AFTER = re.compile(r"[^\s.!?:|] [A-Z][a-z]+ $"), re.compile(r" [A-Z][a-z]")


def pattern_of(names: Iterable[str]) -> re.Pattern[str]:
    """Whole words, the longest name first, with any spaces and either apostrophe."""
    either = (
        r"\s+".join(re.sub("['’]", "['’]", re.escape(word)) for word in name.split())
        for name in sorted(filter(str.strip, names), key=len, reverse=True)
    )
    return re.compile(rf"(?<![\w/-])(?:{'|'.join(either) or '(?!)'})(?![\w/]|-\w|\.\w)")


def with_article(text: str, start: int, end: int, new: str) -> Iterator[Edit]:
    """`a Wolf` becomes `an Owl`."""
    yield Edit(start, end, new)
    if (before := _ARTICLE.search(text, max(0, start - 8), start)) and (wanted := article_for(new.split()[0])):
        yield Edit(before.start(), before.end() - 1, before[1] + wanted[1:])


class Mentions:
    def __init__(self, draft: Draft, forms: dict[str, str], other_names: Iterable[str]) -> None:
        """`forms` gives the new spelling of each old one. Within `other_names`, the words mean something else."""
        self._draft, self._forms = draft, {_tidied(old): new for old, new in forms.items()}
        own = pattern_of(forms)
        self._pattern = pattern_of([*forms, *(name for name in other_names if own.search(name))])

    def edits(self, place: Place, *, may_be_a_word: bool = False, is_shared: bool = False) -> Iterator[Edit]:
        """A name that `is_shared` with something else is never changed here. Neither is what may be a plain word."""
        text = place.text
        for match in self._pattern.finditer(text) if _KEPT_AS_WRITTEN.isdisjoint(place.path) else ():
            if not (new := self._forms.get(_tidied(match[0]))):
                continue
            before, after = text[: match.start()], text[match.end() :]
            is_marked = before.endswith("[[") and after.startswith(("]]", "|"))
            is_doubtful = is_shared or (may_be_a_word and _may_be_a_word(match[0], before, after))
            if is_marked or not is_doubtful:
                yield from with_article(text, *match.span(), new)
            elif text != match[0]:
                line = self._draft.line_of(place, match.start())
                self._draft.notes.append(f"{place.file}:{line}: `{match[0]}` was left, as it may mean something else")


def _may_be_a_word(name: str, before: str, after: str) -> bool:
    if " " in name or not is_word(name.lower()):
        return False
    return bool(_SENTENCE_START.search(before[-12:]) or _WORD_BEFORE.search(before[-40:]) or _WORD_AFTER.match(after))


def _tidied(name: str) -> str:
    return " ".join(name.replace("’", "'").split())

"""Rules about the spelling of words."""

import re
from collections.abc import Iterator
from functools import cache, partial

from cardwright.compiler.lint.english.corpus import Corpus, inner_words, parts_of
from cardwright.compiler.lint.english.dictionary import commonness, is_word
from cardwright.compiler.lint.english.scanning import cased_like, in_english
from cardwright.compiler.lint.english.typos import is_inflection, is_usual_slip, meant_word, one_edit_from
from cardwright.compiler.lint.examples import others
from cardwright.compiler.lint.other_languages import WITH_WORD_LISTS, meant_in
from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.text_scanning import TextProblem, is_english, language_of_game, scan
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.text.sentences import words_of
from cardwright.core.diagnostic import Severity
from cardwright.core.rich_text import RichText

_VOUCHING_CARDS = 3
"""A word on more cards than this is the game's own, unless it is a usual slip for a common one."""
_LONG_WORD, _LONGEST_WORD = 7, 24
_CODE = re.compile(r"\S*(?:[_=/\\<>@#$%|]|\w\(|\d[a-z]|[a-z]\d|[a-z][A-Z]|\w\.\w)\S*")
"""Such as `sys.exec(rm_all)` or `h4x`, which flavor text quotes."""
_DRAWN_OUT = re.compile(r"([aeiouyhmrsz])\1\1|(.)\2\2(?:\2|$)")
"""As in `nooo` and `hisss`, but not `oppposing`."""


class _Speller:
    def __init__(self, loaded: LoadedGame) -> None:
        self._corpus = loaded.shared(Corpus)
        self.meant = cache(self._meant)

    def _uses(self, word: str) -> int:
        corpus = self._corpus
        return corpus.words[word] + corpus.name_words[word] + _VOUCHING_CARDS * (word in corpus.declared)

    def _is_invented(self, word: str) -> bool:
        return not is_word(word) and (word in self._corpus.declared or word in self._corpus.name_words)

    def _meant(self, word: str, is_name: bool) -> str | None:
        corpus = self._corpus
        if word in corpus.declared or is_word(word) or _DRAWN_OUT.search(word):
            return None
        stem = re.sub(r"(e?s|e?d|ing)$", "", word)
        if (stem != word and (self._is_invented(stem) or self._is_invented(word[:-1]))) or is_inflection(word, is_word):
            return None
        # Text that is copied from card to card takes its typos along.
        is_shared = corpus.words[word] > _VOUCHING_CARDS

        def uses(other: str) -> int:
            return self._uses(other) if self._uses(other) > corpus.words[word] else 0

        if not (other := meant_word(word, uses, only_usual_slips=is_shared)):
            return None
        if is_name or is_shared:
            # A name is one slip from too many English words for that alone to mean anything.
            is_plain_typo = is_usual_slip(word, other) and len(word) >= _LONG_WORD and commonness(other) >= 3.5
            return other if uses(other) >= _VOUCHING_CARDS or is_plain_typo else None
        return other


@rule(
    Severity.WARNING,
    flags=[
        "text: Deal 2 damage to an oposing creature.",
        "text: Give a creature Ambsh.",
        "flavor: It is allways hungry.",
        "text: Each player forfiets a turn.",
        "text: Ziehe eine Katre.\n# games/demo/game.yaml\nlanguage: de",
        others(6, "text: You recieve {n} cards.").lstrip(),
    ],
    allows=[
        "flavor: It hunts the grey moors of Karrowmere, where its colour hides it.",
        "flavor: Aint nobody gonna outmanoeuvre me, nooo. Run sys.exec(rm_al).",
        "text: Gain 1 mana.\n# games/demo/rules.yaml\nwords: [mana]",
        "flavor: Il mange le mouton.\n# games/demo/game.yaml\nlanguage: fr",
    ],
    vagueness=1,
)
def misspelling(loaded: LoadedGame) -> Iterator[Finding]:
    """A word is in no dictionary, and is one slip from a far commoner word or from one of the game's own.

    A word that resembles nothing is taken as invented. So is one that is in a card's name, or in `words` or `terms` in
    rules.yaml. Besides English, it knows Dutch, French, German, Italian, Portuguese, Russian and Spanish.
    """
    if not is_english(loaded):
        yield from _in_another_language(loaded)
        return
    speller, names = loaded.shared(_Speller), loaded.shared(Corpus).name_words

    def find(text: RichText) -> Iterator[TextProblem]:
        for sentence in text.sentences:
            inner = set(inner_words(sentence))
            for token in (token for token in sentence.tokens if token.kind == "word" and "." not in token.text):
                for word, start in parts_of(token):
                    typed = text.markup[start : start + len(word)]
                    if not _can_be_spelt(typed) or word in names or _is_clipped(text.markup, start, start + len(word)):
                        continue
                    is_name = typed[0].isupper() and (token in inner or not text.effects)
                    # Flavor is full of short names, and each is one slip from something.
                    if is_name and not text.effects and len(word) < _LONG_WORD:
                        continue
                    if (other := speller.meant(word, is_name)) and (text.effects or not _is_code(text.markup, start)):
                        yield TextProblem(start, start + len(word), f"`{typed}` looks misspelt", _hint(typed, other))

    yield from scan(loaded, in_english(find))


@rule(
    Severity.WARNING,
    flags=["name: Dire Wollf", "name: Shadow Assasin", "name: Vetran Pikeman", "name: Stairwel Guardain"],
    allows=[
        "name: Lyght of Karrowmere",
        "name: Wolfe the Grey",
        "name: Dire Wollf\n# games/demo/rules.yaml\nwords: [Wollf]",
    ],
    vagueness=1,
)
def misspelt_name(loaded: LoadedGame) -> Iterator[Finding]:
    """A word in a card's name is in no dictionary, and is one slip from a word that was probably meant.

    That is a word in the name of the card's file, one that the game's other cards use, or a common word with two
    letters swapped, or one doubled or left out.
    """
    if not is_english(loaded):
        return
    corpus = loaded.shared(Corpus)

    def meant(word: str, card_id: str) -> str | None:
        in_file = set(card_id.lower().split("-"))
        if word not in in_file and (spelt := sorted(in_file.intersection(one_edit_from(word)))):
            return spelt[0] if is_word(spelt[0]) and spelt[0] != word.replace("'", "").removesuffix("s") else None
        # A word that several cards have is the game's own.
        if len(word) < 5 or corpus.name_words[word] > 1 or corpus.words[word] > 1 or is_inflection(word, is_word):
            return None
        other = meant_word(word, lambda each: corpus.words[each] + corpus.name_words[each], only_usual_slips=True)
        is_used = other and corpus.words[other] + corpus.name_words[other] > 1
        return (
            other
            if other and (is_used or (max(len(word), len(other)) >= _LONG_WORD and commonness(other) >= 3))
            else None
        )

    for card in loaded.collection.cards.values():
        for word, start in (part for token in words_of(card.name) if token.kind == "word" for part in parts_of(token)):
            typed = card.name[start : start + len(word)]
            is_unknown = _can_be_spelt(typed) and "." not in word and not (word in corpus.declared or is_word(word))
            if not (is_unknown and "name" in card.fields and (other := meant(word, card.id))):
                continue
            # Where the card's own text has the right name, name-mismatch shows both.
            right = card.name.replace(typed, cased_like(typed, other))
            if not any(right in each.text.markup for each in loaded.parsed_cards[card.id].passages):
                span = card.document.text_span(("name",), start, start + len(word))
                yield Finding(span, f"`{typed}` looks misspelt", _hint(typed, other))


def _in_another_language(loaded: LoadedGame) -> Iterator[Finding]:
    if (language := language_of_game(loaded)) not in WITH_WORD_LISTS:
        return
    corpus, meant = loaded.shared(Corpus), cache(partial(meant_in, language))
    names = {word.text.lower() for name in loaded.lexicon.names.values() for word in words_of(name)}

    def find(text: RichText) -> Iterator[TextProblem]:
        tokens = (token for sentence in text.sentences for token in sentence.tokens if token.kind == "word")
        for token in (token for token in tokens if token.text.isalpha() and not token.text.isupper()):
            word = token.text.lower()
            is_own = word in corpus.declared or word in names or corpus.words[word] > _VOUCHING_CARDS
            if not is_own and (other := meant(word)):
                yield TextProblem(token.start, token.end, f"`{token.text}` looks misspelt", _hint(token.text, other))

    # Text that is still English is another rule's business.
    yield from scan(loaded, lambda text: () if _is_plainly_english(text) else find(text))


def _is_plainly_english(text: RichText) -> bool:
    return bool(re.search(r"\b(the|you|your|and|with|each)\b", text.markup))


def _can_be_spelt(typed: str) -> bool:
    return 2 <= len(typed) <= _LONGEST_WORD and typed.isascii() and not typed.isupper()


def _is_clipped(markup: str, start: int, end: int) -> bool:
    """As speech is in `runnin'`, `'cause` and `wha—`."""
    is_quoted = markup[start - 1 : start] in ("'", "’") and start > 0
    return markup[end - 2 : end + 1] in ("in'", "in’") or markup.startswith(("—", "--"), end) or is_quoted


def _is_code(markup: str, offset: int) -> bool:
    return any(match.start() <= offset < match.end() for match in _CODE.finditer(markup))


def _hint(typed: str, meant: str) -> str:
    return f"did you mean `{cased_like(typed, meant)}`? If it is right, add it to `words` in rules.yaml"

"""Rules about English words. A game in another language gets none of them."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise

from cardwright.compiler.lint.english.articles import article_for
from cardwright.compiler.lint.english.corpus import Corpus, contexts, inner_words, parts_of
from cardwright.compiler.lint.english.dictionary import frequencies, is_word, one_edit_from
from cardwright.compiler.lint.english.languages import language_of
from cardwright.compiler.lint.examples import others
from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.text_scanning import TextProblem, is_english, scan
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.core.diagnostic import Severity
from cardwright.core.rich_text import RichText

_VOUCHING_CARDS = 3
"""A word on this many other cards is the game's own."""
_COMMON_IN_ENGLISH = 500
_LONG_WORD, _LONGEST_WORD = 7, 24
_COMMON_PHRASE = 5
_NEVER_DOUBLED = frozenset(
    (
        "a",
        "an",
        "the",
        "to",
        "of",
        "and",
        "or",
        "from",
        "your",
        "with",
        "for",
        "each",
        "is",
        "if",
        "may",
        "at",
        "card",
        "cards",
        "damage",
    )
)
_MIX_UPS = [
    (re.compile(pattern, re.IGNORECASE), meant)
    for pattern, meant in (
        (r"(?<!\bto )(?<!\bmay )\b(form) (?:your|their|its|play|among)\b", "from"),
        (
            r"\b(?:more|less|fewer|greater|rather|other|higher|lower) (then)\b(?! (?:draw|discard|shuffle|put|you)\b)",
            "than",
        ),
        (r"\b(?:more|less|fewer) \w+ (then) (?:an?|your?|the|any|each)\b", "than"),
        (r", (than)\b", "then"),
        (r"\b(?:from|to|into|in|of|on|at|for|shuffle) (it['’]s)\b", "its"),
        (r"\b(it['’]s) (?:own|owner|holder|controller|player|cost|text|turn)\b", "its"),
        (r"\b(?:from|to|into|in|of|on|at|during) (you['’]re|you(?= (?:hand|deck|turn)\b))", "your"),
        (r"\b(your) (?:may|must|cannot|have)\b", "you"),
        (r"\b(?:from|into|of|shuffles|during) (there|they['’]re) (?:hand|deck|turn)\b", "their"),
        (r"\b(loose) (?:\d|the game)", "lose"),
        (r"\b(looses) (?:\d|its|their|all|the game)", "loses"),
        (r"(?:\b(?:may|must) |^|[.:] )(chose)\b", "choose"),
    )
]


def _in_english(find: Callable[[RichText], Iterator[TextProblem]]) -> Callable[[RichText], list[TextProblem]]:
    """An English game may have a card or a quotation in another language."""

    def found(text: RichText) -> list[TextProblem]:
        problems = list(find(text))
        return problems if problems and language_of([text.markup]) == "en" else []

    return found


def _like(typed: str, word: str) -> str:
    return word.capitalize() if typed[0].isupper() else word


@rule(
    Severity.WARNING,
    flags=[
        "text: Deal 2 damage to an oposing creature.",
        "text: Give a creature Ambsh.",
        "flavor: It is allways hungry.",
        "text: Each player forfiets a turn.",
    ],
    allows=[
        "flavor: It hunts the grey moors of Karrowmere, where its colour hides it.",
        "text: Gain 1 mana.\n# games/demo/rules.yaml\nwords: [mana]",
        "flavor: Il mange le mouton.\n# games/demo/game.yaml\nlanguage: fr",
    ],
    vagueness=1,
)
def misspelling(loaded: LoadedGame) -> Iterator[Finding]:
    """A word is in no dictionary, and is one slip from a common word or from one of the game's own.

    A word that resembles nothing is taken as invented. So is one that is in a card's name, in `words` or `terms` in
    rules.yaml, or on three other cards.
    """
    if not is_english(loaded):
        return
    corpus = loaded.shared(Corpus)

    @cache
    def meant(word: str, is_name: bool) -> str | None:
        if word in corpus.declared or corpus.words[word] > _VOUCHING_CARDS or is_word(word):
            return None
        # The plural of a name, or any form of an invented word.
        stem = re.sub(r"(e?s|e?d|ing)$", "", word)
        if (is_name and word.removesuffix("s") in corpus.declared) or (stem in corpus.declared and not is_word(stem)):
            return None
        ranks = {}
        for other in set(one_edit_from(word)) - {word}:
            in_game = corpus.words[other] + (_VOUCHING_CARDS if other in corpus.declared else 0)
            in_english = frequencies().get(other, 0)
            # A name or a short word is one slip from too many English words for that alone to mean anything.
            is_likely = in_english >= (_COMMON_IN_ENGLISH if len(word) < _LONG_WORD else 1)
            if in_game >= _VOUCHING_CARDS or (is_likely and not is_name and len(word) > 2):
                ranks[other] = (in_game, in_english, other)
        return max(ranks, key=ranks.__getitem__, default=None)

    def find(text: RichText) -> Iterator[TextProblem]:
        for sentence in text.sentences:
            inner = set(inner_words(sentence))
            for token in (token for token in sentence.tokens if token.kind == "word" and "." not in token.text):
                for word, start in parts_of(token):
                    typed = text.markup[start : start + len(word)]
                    is_clipped = word.endswith("in") and text.markup.startswith(("'", "’"), start + len(word))
                    if not 2 <= len(word) <= _LONGEST_WORD or typed.isupper() or not word.isascii() or is_clipped:
                        continue
                    is_name = typed[0].isupper() and (token in inner or not text.effects)
                    # Flavor is full of short names, and each is one slip from something.
                    if not (is_name and not text.effects and len(word) < _LONG_WORD) and (
                        other := meant(word, is_name)
                    ):
                        hint = f"did you mean `{_like(typed, other)}`? If it is right, add it to `words` in rules.yaml"
                        yield TextProblem(start, start + len(word), f"`{typed}` looks misspelt", hint)

    yield from scan(loaded, _in_english(find))


@rule(
    Severity.WARNING,
    flags=[
        "text: Play a card form your hand.",
        "text: Draw a cart now." + others(5, "cost: {n}\ntext: Draw a card now."),
    ],
    allows=["text: Two cards form a pair.", "text: Draw a cart now."],
    vagueness=2,
)
def wrong_word(loaded: LoadedGame) -> Iterator[Finding]:
    """A real word stands where a similar one was probably meant.

    Either it is a well-known mix-up, or no other card has the word in that place and five or more have one that is a
    slip away from it.
    """
    if not is_english(loaded):
        return
    corpus = loaded.shared(Corpus)

    def spot(start: int, typed: str, meant: str, evidence: str = "") -> TextProblem:
        hint = f"did you mean `{_like(typed, meant)}`?{evidence}"
        return TextProblem(start, start + len(typed), f"`{typed}` looks like the wrong word here", hint)

    def mix_ups(text: RichText) -> Iterator[TextProblem]:
        for pattern, meant in _MIX_UPS:
            yield from (spot(match.start(1), match[1], meant) for match in pattern.finditer(text.markup))

    def odd_ones_out(text: RichText) -> Iterator[TextProblem]:
        from rapidfuzz.distance import OSA

        for sentence in (sentence for sentence in text.sentences if not sentence.is_understood):
            for token, (before, word, after) in contexts(sentence):
                if (
                    token.kind != "word"
                    or len(word) < 2
                    or max(corpus.pairs[word, after], corpus.pairs[before, word]) > 1
                ):
                    continue
                for other in corpus.between.get((before, after), ()):
                    cards = corpus.contexts[before, other, after]
                    is_inflection = other.strip("sd") == word.strip("sd")
                    if (
                        cards >= _COMMON_PHRASE
                        and other.isalpha()
                        and OSA.distance(word, other) == 1
                        and not is_inflection
                    ):
                        yield spot(token.start, token.text, other, f" {cards} other cards have it in this phrase")
                        break

    yield from scan(loaded, mix_ups)
    yield from scan(loaded, odd_ones_out, "rules")


@rule(
    Severity.WARNING,
    flags=["text: Destroy a artifact.", "text: Destroy an unit.", "text: Roll a 8."],
    allows=["text: After an hour, a unit gains an X token and a one-way pass.", "text: Option A is open."],
    vagueness=2,
)
def wrong_article(loaded: LoadedGame) -> Iterator[Finding]:
    """`a` comes before a vowel sound, or `an` before a consonant.

    It is usually what is left after the next word was changed.
    """

    def find(text: RichText) -> Iterator[TextProblem]:
        for sentence in text.sentences:
            for token, following in pairwise(sentence.tokens):
                typed = token.text
                is_article = typed in ("a", "an", "An") or (typed == "A" and token is sentence.tokens[0])
                if is_article and following.kind != "icon" and " " in text.markup[token.end : following.start]:
                    wanted = (
                        article_for(following.text.split()[0]) if following.text not in ("or", "and", "is") else None
                    )
                    if wanted and wanted != typed.lower():
                        message = f"`{following.text}` takes `{wanted}`, not `{typed}`"
                        yield TextProblem(
                            token.start, token.end, message, f"write `{_like(typed, wanted)} {following.text}`"
                        )

    return scan(loaded, _in_english(find)) if is_english(loaded) else iter(())


@rule(Severity.WARNING, flags=["text: Shuffle the the deck."], allows=["flavor: Knock knock, said Bora Bora."])
def doubled_word(loaded: LoadedGame) -> Iterator[Finding]:
    """A small word such as `the` is typed twice.

    Other words are left alone, since names and sounds repeat on purpose.
    """

    def find(text: RichText) -> Iterator[TextProblem]:
        for sentence in text.sentences:
            for first, second in pairwise(sentence.tokens):
                if (
                    first.text.lower() == second.text in _NEVER_DOUBLED
                    and text.markup[first.end : second.start].isspace()
                ):
                    yield TextProblem(first.start, second.end, f"`{second.text}` is typed twice", "delete one")

    return scan(loaded, find) if is_english(loaded) else iter(())

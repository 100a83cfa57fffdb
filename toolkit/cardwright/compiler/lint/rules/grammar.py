"""Rules about English words that are spelt right, but stand in the wrong place."""

import re
from collections.abc import Iterator
from itertools import pairwise

from cardwright.compiler.lint.english.articles import article_for
from cardwright.compiler.lint.english.corpus import Corpus, contexts, is_habit
from cardwright.compiler.lint.english.mix_ups import mix_ups_in
from cardwright.compiler.lint.english.scanning import cased_like, in_english
from cardwright.compiler.lint.examples import others
from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.text_scanning import TextProblem, is_english, scan
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.core.diagnostic import Severity
from cardwright.core.messages import NUMBER_WORDS
from cardwright.core.plurals import singular
from cardwright.core.rich_text import RichText, Token

_NEVER_DOUBLED = re.compile(r"an?|the|to|of|and|or|from|your|with|for|each|is|if|may|at|cards?|damage")
_COUNTING_VERBS = re.compile(
    r"(?:draw|discard|deal|gain|lose|pay|spend|choose|destroy|reveal|take|put|place|add|remove|create|summon|return|get"
    r"|roll|move|play|banish|exile|sacrifice|buy|trash)s?|to|top|next|least|have|has|control|with|for"
)
_AFTER_A_NOUN = re.compile(r"[.,;:)]|\$|from|to|in|into|on|of|and|or|then|at|for|you|that|with|this|each|instead|if")
_ALWAYS_COUNTED = frozenset(("card", "token", "counter", "player", "turn", "point", "space", "die", "time"))


@rule(
    Severity.WARNING,
    flags=[
        "text: Play a card form your hand.",
        "text: Draw a card, the discard a card.",
        "text: In you have no cards, rest.",
        "text: Draw a cart now." + others(3, "cost: {n}\ntext: Draw a card now."),
    ],
    allows=["text: Two cards form a pair.", "text: Draw a cart now."],
    vagueness=2,
)
def wrong_word(loaded: LoadedGame) -> Iterator[Finding]:
    """A real word stands where a similar one was probably meant.

    Either it is a well-known mix-up, or no other card has the word in that place and three or more have one that is a
    slip away from it.
    """
    if not is_english(loaded):
        return
    corpus = loaded.shared(Corpus)

    def spot(start: int, typed: str, meant: str, evidence: str = "") -> TextProblem:
        hint = f"did you mean `{cased_like(typed, meant)}`?{evidence}"
        return TextProblem(start, start + len(typed), f"`{typed}` looks like the wrong word here", hint)

    def mix_ups(text: RichText) -> Iterator[TextProblem]:
        return (spot(*each) for each in mix_ups_in(text.markup))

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
                    is_another_form = other.strip("sd") == word.strip("sd")
                    if (
                        is_habit(cards, 1, 3 if corpus.rules_words[word] == 1 else 5)
                        and other.isalpha()
                        and OSA.distance(word, other) == 1
                        and not is_another_form
                    ):
                        yield spot(token.start, token.text, other, f" {cards} other cards have it in this phrase")
                        break

    yield from scan(loaded, in_english(mix_ups))
    yield from scan(loaded, odd_ones_out, "rules")


@rule(
    Severity.WARNING,
    flags=["text: Destroy a artifact.", "text: Destroy an unit.", "text: Roll a 8."],
    allows=[
        "text: After an hour, a unit gains an X token and a one-way pass.",
        "text: Option A is open.",
        "text: Play a S.H.I.E.L.D. card.",
    ],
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
                            token.start, token.end, message, f"write `{cased_like(typed, wanted)} {following.text}`"
                        )

    return scan(loaded, in_english(find)) if is_english(loaded) else iter(())


@rule(Severity.WARNING, flags=["text: Shuffle the the deck."], allows=["flavor: Knock knock, said Bora Bora."])
def doubled_word(loaded: LoadedGame) -> Iterator[Finding]:
    """A small word such as `the` is typed twice.

    Other words are left alone, since names and sounds repeat on purpose.
    """

    def find(text: RichText) -> Iterator[TextProblem]:
        for sentence in text.sentences:
            for first, second in pairwise(sentence.tokens):
                if (
                    first.text.lower() == second.text
                    and _NEVER_DOUBLED.fullmatch(second.text)
                    and text.markup[first.end : second.start].isspace()
                ):
                    yield TextProblem(first.start, second.end, f"`{second.text}` is typed twice", "delete one")

    return scan(loaded, find) if is_english(loaded) else iter(())


@rule(
    Severity.WARNING,
    flags=["text: Draw 2 card.", "text: Discard a cards.", "text: Each players draws a card."],
    allows=["text: Deal 2 damage. Gain 3 life.", "text: Choose 2 card types.", "text: Level 1 cards cost less."],
    vagueness=5,
)
def wrong_plural(loaded: LoadedGame) -> Iterator[Finding]:
    """A noun is singular after a number above one, or plural after `a`, `each` or `1`.

    It is usually what is left after the number was changed.
    """
    if not is_english(loaded):
        return
    corpus = loaded.shared(Corpus)
    types = {each.name.lower() for each in loaded.game.types.values()}

    def is_counted(noun: str) -> bool:
        """Games count `damage` and `gold` without an s, so only the game's own habit can tell."""
        return noun in _ALWAYS_COUNTED or is_habit(corpus.pairs["#", f"{noun}s"], corpus.pairs["#", noun], 2)

    def problem(count: Token, before: str, noun: Token, after: str) -> str | None:
        word, amount = noun.text.lower(), count.text.lower()
        number = int(amount) if amount.isdecimal() and len(amount) < 9 else NUMBER_WORDS.get(amount)
        is_a_count = number is not None and _COUNTING_VERBS.fullmatch(before)
        if number and number > 1 and is_a_count and word == singular(word) and _AFTER_A_NOUN.fullmatch(after):
            return f"{noun.text}s" if is_counted(word) and word != "die" else None
        is_one = (number == 1 and is_a_count) or count.text in ("a", "an", "another", "Each")
        is_noun = singular(word) in types or singular(word) in _ALWAYS_COUNTED or corpus.pairs["a", singular(word)] > 1
        is_whole = _AFTER_A_NOUN.fullmatch(after) or count.text == "Each" or singular(word) == "card"
        return singular(noun.text) if is_one and word != singular(word) and is_noun and is_whole else None

    def find(text: RichText) -> Iterator[TextProblem]:
        for sentence in text.sentences:
            for (count, (before, _, _)), (noun, (_, _, after)) in pairwise(contexts(sentence)):
                if noun.kind == "word" and noun.text.isalpha() and (wanted := problem(count, before, noun, after)):
                    message = f"`{count.text} {noun.text}` does not agree in number"
                    yield TextProblem(noun.start, noun.end, message, f"write `{count.text} {wanted}`")

    yield from scan(loaded, in_english(find), "rules")

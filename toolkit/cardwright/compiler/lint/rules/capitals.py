"""Rules about capital letters."""

import re
from collections.abc import Iterator
from itertools import pairwise

from cardwright.compiler.lint.english.corpus import Corpus, after_colons, in_names, inner_words, is_habit
from cardwright.compiler.lint.examples import others
from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.text_scanning import TextProblem, is_english, scan
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.card import Card
from cardwright.compiler.text.sentences import words_of
from cardwright.core.diagnostic import Severity
from cardwright.core.plurals import singular
from cardwright.core.rich_text import RichText, Sentence, Token

_TERMS = "\n# games/demo/rules.yaml\nterms: [Gold Mine]"
_TITLES = "\n# cards/demo/core/lord-{1..8}.yaml\nname: Lord of Tides {n}\ntype: spell\ncost: {n}"
_SMALL_WORDS = frozenset(("of", "the", "and", "a", "an", "or"))
_EITHER_WAY = frozenset(
    (
        "from",
        "with",
        "into",
        "upon",
        "onto",
        "over",
        "under",
        "before",
        "after",
        "without",
        "within",
        "beyond",
        "than",
        "that",
        "through",
    )
)


@rule(
    Severity.WARNING,
    flags=[
        "text: Build a gold mine." + _TERMS,
        "text: Give a creature ambush.",
        "text: Crown a king." + others(3, "text: Pay the King {n}."),
        "text: Draw a Card." + others(4, "text: Pay {n} for a card."),
    ],
    allows=["text: Build a Gold Mine." + _TERMS, "flavor: It lies in ambush."],
)
def term_capitals(loaded: LoadedGame) -> Iterator[Finding]:
    """Rules text writes a word with other capitals than the game does.

    Capitals tell players that a word has a meaning in the rules. The terms are the keywords, the `terms` in rules.yaml,
    and any word that several other cards write with a capital and none without. The reverse is reported too.
    """
    declared = (*loaded.lexicon.spellings, *loaded.lint_config.settings.terms)
    terms = {term.lower(): term for term in declared if term != term.lower()}
    either = "|".join(map(re.escape, sorted(terms, key=len, reverse=True))) or "(?!)"
    pattern, corpus = re.compile(rf"(?<![\w-])(?:{either})(?![\w-])", re.IGNORECASE), loaded.shared(Corpus)

    def find(text: RichText) -> Iterator[TextProblem]:
        names = [run for run in text.runs if run.kind in ("icon", "reference")]
        for match in pattern.finditer(text.markup):
            term = terms.get(match[0].lower(), match[0])
            is_named = any(run.start <= match.start() < run.end for run in names)
            if match[0] not in (term, term[0].upper() + term[1:], *declared) and not is_named:
                # Outside a house sentence it may be the ordinary word, as in "do not be shy".
                is_sure = any(each.is_understood and each.start <= match.start() < each.end for each in text.sentences)
                message = f"`{match[0]}` is a game term, and is written `{term}`"
                hint = f"write `{term}`" + ("" if is_sure else ", if the term is meant")
                yield TextProblem(*match.span(), message, hint, term if is_sure else None)
        for sentence in (each for each in text.sentences if not each.is_understood):
            named = in_names(sentence)
            for token in (each for each in inner_words(sentence) if each not in named and len(each.text) > 2):
                if usual := _usual_capitals(token.text, corpus):
                    message = f"{corpus.lone_spellings[singular(usual)]} other cards write `{usual}`"
                    yield TextProblem(token.start, token.end, message, f"write `{usual}`, if the same thing is meant")

    return scan(loaded, find, "rules")


def _usual_capitals(typed: str, corpus: Corpus) -> str | None:
    other = typed.capitalize() if typed.islower() else typed.lower() if typed.istitle() else typed
    is_declared = singular(typed.lower()) in corpus.declared
    if other == typed or (typed.istitle() and (typed.lower() in corpus.name_words and not is_declared)):
        return None
    usual, odd = (corpus.lone_spellings[singular(each)] for each in (other, typed))
    return other if is_habit(usual, odd, 4 if typed.istitle() else 2 if is_declared else 3) else None


def _may_go_on(sentence: Sentence) -> bool:
    """In many languages a dot also ends an ordinal, as in `der 2. rote Würfel`, and any number of short forms."""
    word, last = (sentence.tokens[0], *sentence.tokens)[-2:]
    return last.text != "." or word.kind == "number" or (word.kind == "word" and len(word.text) <= 3)


def _has_stopped(sentence: Sentence) -> bool:
    return len(sentence.tokens) > 1 and sentence.tokens[-1].text == "."


@rule(
    Severity.WARNING,
    flags=["text: Rest. draw a card.", "text: draw a card."],
    allows=[
        "text: Pay a cost, e.g. a card.",
        "flavor: ...and then it slept.",
        "flavor: '\"Run!\" she said.'",
        "text: Nimm z. B. einen Stein bzw. den 2. roten.\n# games/demo/game.yaml\nlanguage: de",
    ],
    vagueness=1,
)
def lowercase_sentence(loaded: LoadedGame) -> Iterator[Finding]:
    """A sentence starts with a small letter.

    Either the capital is missing, or the full stop before it should not be there.
    """

    def find(text: RichText) -> Iterator[TextProblem]:
        for previous, sentence in zip((None, *text.sentences), text.sentences, strict=False):
            first = sentence.tokens[0]
            if previous and not is_english(loaded) and _may_go_on(previous):
                continue
            if first.kind == "word" and first.text.islower() and (not previous or _has_stopped(previous)):
                capital = first.text[0].upper() + first.text[1:]
                is_certain = sentence.is_understood and (not previous or previous.is_understood)
                message = "this sentence starts with a small letter"
                yield TextProblem(
                    first.start, first.end, message, f"write `{capital}`", capital if is_certain else None
                )

    return scan(loaded, find)


@rule(
    Severity.WARNING,
    flags=["text: 'Pay 9: draw a card.'" + others(4, "text: 'Pay {n}: Rest.'")],
    allows=["text: 'Pay 9: draw a card.'" + others(4, "text: 'Pay {n}: rest.'")],
    vagueness=2,
)
def capital_after_colon(loaded: LoadedGame) -> Iterator[Finding]:
    """The word after a colon has a small letter where the game's other cards have a capital.

    What follows a cost or a trigger is a sentence of its own in such a game.
    """
    habit = loaded.shared(Corpus).after_colon

    def find(text: RichText) -> Iterator[TextProblem]:
        for sentence in text.sentences:
            for token in after_colons(sentence):
                # A list of choices follows its colon in small letters in any game.
                is_list = sum(each.text in (";", "or") for each in sentence.tokens) > 1 or "either:" in text.markup
                if token.text.islower() and not is_list:
                    message = f"{habit[True]} cards have a capital after a colon"
                    yield TextProblem(token.start, token.end, message, f"write `{token.text.capitalize()}`")

    is_lopsided = is_habit(habit[True], habit[False], 4) or habit[True] >= 10 * habit[False] > 0
    return scan(loaded, find, "rules") if is_lopsided else iter(())


@rule(
    Severity.WARNING,
    flags=["name: Dire wolf" + _TITLES, "name: Wolf Of Woods" + _TITLES],
    allows=["name: Wolf of the Woods" + _TITLES, "name: Dire wolf"],
)
def name_capitals(loaded: LoadedGame) -> Iterator[Finding]:
    """A card's name has other capitals than nine in ten of the game's names.

    Either a main word lacks its capital, or a small word such as `of` has one.
    """
    uses: dict[str, list[tuple[Card, Token]]] = {}
    for card in loaded.collection.cards.values() if is_english(loaded) else ():
        tokens = list(words_of(card.name))
        for before, token in pairwise(tokens):
            if token.kind == before.kind == "word" and token.text.isascii() and not token.text.isupper():
                word = token.text.lower()
                if word in _SMALL_WORDS and token is not tokens[-1]:
                    uses.setdefault(word, []).append((card, token))
                elif len(word) > 3 and word not in _EITHER_WAY:
                    uses.setdefault("", []).append((card, token))
    for word, found in uses.items():
        odd = [(card, token) for card, token in found if token.text[0].islower() != bool(word)]
        for card, token in odd if len(found) >= (4 if word else 8) and len(odd) <= max(1, len(found) / 10) else ():
            wanted = word or token.text[0].upper() + token.text[1:]
            message = f"the game's other names have {f'a small `{word}`' if word else 'a capital on each main word'}"
            yield Finding(card.document.text_span(("name",), token.start, token.end), message, f"write `{wanted}`")

"""Rules about capital letters."""

import re
from collections.abc import Iterator

from cardwright.compiler.lint.english.corpus import LOPSIDED, Corpus, inner_words
from cardwright.compiler.lint.examples import others
from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.text_scanning import TextProblem, scan
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.core.diagnostic import Severity
from cardwright.core.rich_text import RichText, Sentence

_TERMS = "\n# games/demo/rules.yaml\nterms: [Gold Mine]"


@rule(
    Severity.WARNING,
    flags=[
        "text: Build a gold mine." + _TERMS,
        "text: Give a creature ambush.",
        "text: Crown a king." + others(40, "text: Pay the King {n}."),
    ],
    allows=["text: Build a Gold Mine." + _TERMS, "flavor: It lies in ambush."],
)
def term_capitals(loaded: LoadedGame) -> Iterator[Finding]:
    """Rules text writes a term without its capitals.

    Capitals tell players that a word has a meaning in the rules. The terms are the keywords, the `terms` in rules.yaml,
    and any word that 40 other cards write with a capital and none without.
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
        for token in (token for sentence in text.sentences for token in inner_words(sentence)):
            usual = token.text.capitalize()
            if token.text.islower() and corpus.spellings[token.text] == 1 and corpus.spellings[usual] >= LOPSIDED:
                message = f"{corpus.spellings[usual]} other cards write `{usual}`, and none `{token.text}`"
                yield TextProblem(token.start, token.end, message, f"write `{usual}`")

    return scan(loaded, find, "rules")


def _has_stopped(sentence: Sentence) -> bool:
    return len(sentence.tokens) > 1 and sentence.tokens[-1].text == "."


@rule(
    Severity.WARNING,
    flags=["text: Rest. draw a card.", "text: draw a card."],
    allows=["text: Pay a cost, e.g. a card.", "flavor: ...and then it slept.", "flavor: '\"Run!\" she said.'"],
    vagueness=1,
)
def lowercase_sentence(loaded: LoadedGame) -> Iterator[Finding]:
    """A sentence starts with a small letter.

    Either the capital is missing, or the full stop before it should not be there.
    """

    def find(text: RichText) -> Iterator[TextProblem]:
        for previous, sentence in zip((None, *text.sentences), text.sentences, strict=False):
            first = sentence.tokens[0]
            if first.kind == "word" and first.text.islower() and (not previous or _has_stopped(previous)):
                capital = first.text[0].upper() + first.text[1:]
                is_certain = sentence.is_understood and (not previous or previous.is_understood)
                message = "this sentence starts with a small letter"
                yield TextProblem(
                    first.start, first.end, message, f"write `{capital}`", capital if is_certain else None
                )

    return scan(loaded, find)

"""Rules that hold cards to one way of saying each thing."""

import re
from collections.abc import Iterator

from cardwright.compiler.lint.english.articles import article_for
from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.text_scanning import TextProblem, scan
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.text.phrasebook.parser import Said
from cardwright.core.diagnostic import Severity
from cardwright.core.rich_text import RichText, Sentence

_PHRASEBOOK = """
# games/demo/phrasebook.yaml
ops: {damage: Deals `amount` damage to a creature.}
slots:
  sentence:
    about: An effect.
    phrases:
      Deal <number> damage to a creature: {op: damage, amount: <number>}"""
_AVOID = "\n# games/demo/rules.yaml\navoid:\n  coin: {use: Gold, unless: [flip]}"


def _spelt_out(said: Said, text: RichText, sentence: Sentence) -> str:
    tokens = sentence.tokens
    shown = [text.markup[tokens[part].start : tokens[part].end] if isinstance(part, int) else part for part in said]
    plain = [tokens[part].text if isinstance(part, int) else part for part in said]
    for index, word in enumerate(shown[:-1]):
        if word.lower() in ("a", "an"):
            shown[index] = article_for(plain[index + 1].split()[0]) or word.lower()
        elif index and isinstance(said[index], int) and said[index] == 0 and tokens[0].kind == "word":
            shown[index] = word[0].lower() + word[1:]
    joined = re.sub(r" (?=[,:;])|(?<=\bL) (?=\d)", "", " ".join(shown))
    return joined[0].upper() + joined[1:] + ("" if joined.endswith(".") else ".")


@rule(
    Severity.WARNING,
    flags=[
        f"text: {text}{_PHRASEBOOK}"
        for text in ("Inflict 2 damage on a creature.", "Deal two points of damage to a creature.")
    ],
    allows=[
        f"text: {text}{_PHRASEBOOK}" for text in ("Deal 2 damage to a creature.", "Prevent 2 damage to a creature.")
    ],
    vagueness=4,
)
def off_house_wording(loaded: LoadedGame) -> Iterator[Finding]:
    """A sentence is a near miss of one in the game's phrasebook.

    Players look for a difference in meaning behind every difference in wording, and engines cannot play the sentence.
    A near miss differs by up to three synonyms, typos or small words. A sentence that says something new is allowed.
    """
    parser = loaded.text_parser.parser

    def find(text: RichText) -> Iterator[TextProblem]:
        for sentence in text.sentences:
            if parser and not sentence.is_understood and (said := parser.near_miss(sentence.tokens)):
                hint = f"write: {_spelt_out(said, text, sentence)}"
                yield TextProblem(
                    sentence.start, sentence.end, "this is close to a house sentence, but worded differently", hint
                )

    return scan(loaded, find, "rules")


@rule(
    Severity.WARNING,
    flags=["text: Gain a coin." + _AVOID, "text: Gain 2 coins." + _AVOID],
    allows=["text: Flip a coin." + _AVOID, "flavor: It has no use for coin." + _AVOID],
)
def banned_synonym(loaded: LoadedGame) -> Iterator[Finding]:
    """Rules text uses a word that the game lists under `avoid` in rules.yaml.

    Two words for one thing read as two things.
    """

    def any_form(words: list[str]) -> re.Pattern[str]:
        return re.compile(rf"\b(?:{'|'.join(map(re.escape, words)) or '(?!)'})(?:e?s|e?d|ing)?\b", re.IGNORECASE)

    avoided = [
        (any_form([word]), each.use, any_form(each.unless)) for word, each in loaded.lint_config.settings.avoid.items()
    ]

    def find(text: RichText) -> Iterator[TextProblem]:
        for pattern, term, excuse in avoided:
            for match in pattern.finditer(text.markup):
                for sentence in (each for each in text.sentences if each.start <= match.start() < each.end):
                    token = next(token for token in sentence.tokens if token.end > match.start())
                    if token.kind == "word" and not excuse.search(text.markup, sentence.start, sentence.end):
                        yield TextProblem(*match.span(), f"this game says `{term}`, not `{match[0]}`", f"use `{term}`")

    return scan(loaded, find, "rules")

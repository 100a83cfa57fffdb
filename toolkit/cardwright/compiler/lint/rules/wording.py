"""Rules that hold cards to one way of saying each thing."""

import re
from collections.abc import Iterator

from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.text_scanning import TextProblem, placed, scan
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.wording.other_sentences import other_sentences
from cardwright.core.diagnostic import Severity
from cardwright.core.rich_text import RichText

_PHRASEBOOK = """
# games/demo/phrasebook.yaml
ops: {damage: Deals `amount` damage to a creature.}
slots:
  sentence:
    about: An effect.
    phrases:
      Deal <number> damage to a creature: {op: damage, amount: <number>}"""
_AVOID = "\n# games/demo/rules.yaml\navoid:\n  coin: {use: Gold, unless: [flip]}"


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
    """A sentence says in other words what a sentence of the game's phrasebook says.

    Players look for a difference in meaning behind every difference in wording, and engines cannot play the sentence.
    `check --fix --reword` writes the house sentence, where only one can be meant. A sentence that says something new
    is allowed.
    """
    for each in loaded.shared(other_sentences):
        if houses := each.rewording.sentences:
            message, hint = "the game has a house sentence for this", f"write: {houses[0]}"
            if len(houses) > 1:
                message, hint = "this can be read in more than one way", "write one of: " + " | ".join(houses)
            elif not each.rewording.is_sure:
                message = "this may be a house sentence with a typo"
            yield placed(TextProblem(each.sentence.start, each.sentence.end, message, hint), each.passage)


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

    # This finding hides `off-house-wording` on the same sentence, so it passes on that rule's advice.
    houses = {
        id(each.sentence): f", and write: {each.rewording.sentences[0]}"
        for each in loaded.shared(other_sentences)
        if each.rewording.is_sure
    }

    def find(text: RichText) -> Iterator[TextProblem]:
        for pattern, term, excuse in avoided:
            for match in pattern.finditer(text.markup):
                for sentence in (each for each in text.sentences if each.start <= match.start() < each.end):
                    token = next(token for token in sentence.tokens if token.end > match.start())
                    if token.kind == "word" and not excuse.search(text.markup, sentence.start, sentence.end):
                        hint = f"use `{term}`{houses.get(id(sentence), '')}"
                        yield TextProblem(*match.span(), f"this game says `{term}`, not `{match[0]}`", hint)

    return scan(loaded, find, "rules")

"""The mistakes of a translation. They are found while its catalogue is laid over the game."""

from cardwright.compiler.lint.registry import reading_rule
from cardwright.core.diagnostic import Severity

_FILE = "# translations/demo/de.po\n"


def _example(text: str, source: str, translation: str, before: str = "") -> str:
    entry = f'msgctxt "card/dire-wolf/text"\nmsgid "{source}"\nmsgstr "{translation}"'
    return f"text: {text}\n{_FILE}{before}{entry}"


_CREATURE = 'msgctxt "type/creature/name"\nmsgid "Creature"\nmsgstr "Kreatur"\n\n'

reading_rule(
    "stale-translation",
    Severity.WARNING,
    """A text has changed since it was translated.

    The translation may say what is no longer true, so the source's text is printed in its place.""",
    flags=[_example("Draw 3 cards.", "Draw 2 cards.", "Ziehe 2 Karten.")],
    allows=[_example("Draw 3 cards.", "Draw 3 cards.", "Ziehe 3 Karten.")],
)
reading_rule(
    "translation-mismatch",
    Severity.WARNING,
    """A translation's numbers, icons, references or keywords are not those of its source.

    The card would play differently in that language. If one has taken another's place, or an icon or a reference is
    missing, the source's text is printed instead.""",
    flags=[
        _example("Draw 3 cards.", "Draw 3 cards.", "Ziehe 2 Karten."),
        _example("Gain 1 {gold}.", "Gain 1 {gold}.", "Erhalte 1."),
        _example("It has Ambush.", "It has Ambush.", "Es greift zuerst an."),
    ],
    allows=[_example("Draw a card.", "Draw a card.", "Ziehe 1 Karte.")],
)
reading_rule(
    "inconsistent-term",
    Severity.WARNING,
    """A type, a term or a whole rules text is translated in two ways.

    Players take two words for two things. A word may have any ending.""",
    flags=[_example("Heal a Creature.", "Heal a Creature.", "Heile ein Wesen.", _CREATURE)],
    allows=[_example("Heal all Creatures.", "Heal all Creatures.", "Heile alle Kreaturen.", _CREATURE)],
)
reading_rule(
    "bad-catalogue",
    Severity.ERROR,
    """A translation's file is not laid out as gettext needs.

    Poedit, Weblate and a spreadsheet all spare you its quotes and backslashes.""",
    flags=[f'{_FILE}msgctxt "game/name"\nmsgid "Demo"\nmsgstr "Probe'],
    allows=[f'{_FILE}msgctxt "game/name"\nmsgid "Demo"\nmsgstr "Probe"'],
)

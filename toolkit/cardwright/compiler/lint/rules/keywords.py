"""Rules about the use of keywords."""

import re
from collections.abc import Iterator

from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.text_scanning import TextProblem, prose, scan
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.text.game_names import takes_number
from cardwright.core.diagnostic import Severity
from cardwright.core.rich_text import RichText

_GIVING = re.compile(r"(?:^|[.:\n] ?|\b(?:has|have|gains?|gets?) )$")
"""What comes before a keyword that is being used or given, and not just spoken of."""
_SWIFT = "\n# games/demo/game.yaml\nkeywords:\n  swift: {name: Swift, reminder: It acts at once.}"


@rule(Severity.WARNING, flags=["cost: 1" + _SWIFT], allows=["keywords: [Swift]" + _SWIFT, "text: Gain Swift." + _SWIFT])
def unused_keyword(loaded: LoadedGame) -> Iterator[Finding]:
    """The game declares a keyword that no card has or mentions.

    Players would learn it for nothing. Often a card meant to use it, under another spelling.
    """
    collection, lexicon = loaded.collection, loaded.lexicon
    # A card with a mistake may be the one that meant to use it.
    if not collection.paths or len(loaded.facts) < len(collection.paths):
        return
    used = {run.target for passage in loaded.shared(prose) for run in passage.text.runs if run.kind == "keyword"}
    for reading in loaded.parsed_cards.values():
        used |= {use.keyword.id for _, use in reading.keywords}
        lists = (value for value in reading.card.fields.values() if isinstance(value, list))
        triggers = {str(item.get("trigger")) for items in lists for item in items if isinstance(item, dict)}
        used |= {lexicon.spellings[trigger].id for trigger in triggers & lexicon.spellings.keys()}
    for keyword in loaded.game.keywords.values():
        if keyword.id not in used:
            span = loaded.game.document.key_span("keywords", keyword.id)
            yield Finding(span, f"no card uses the keyword `{keyword.name}`", "use it on a card, or remove it")


@rule(Severity.ERROR, flags=["keywords: [Guard 1, Guard 2]"], allows=["keywords: [Ambush, Guard 2]"])
def repeated_keyword(loaded: LoadedGame) -> Iterator[Finding]:
    """A card lists one keyword twice.

    Players cannot tell whether the two add up, or which of them counts.
    """
    for reading in loaded.parsed_cards.values():
        seen = set()
        for path, use in reading.keywords:
            if (key := (path[:-1], use.keyword.id)) in seen:
                yield Finding(reading.card.document.span(*path), f"`{use.keyword.name}` is listed twice", "keep one")
            seen.add(key)


@rule(
    Severity.WARNING,
    flags=["text: Guard. Draw a card.", "text: Your creatures have Guard.", "text: It gains Ambush 2."],
    allows=["text: Guard 2. Destroy a creature with Guard.", "text: If it has Guard, it rests."],
)
def keyword_value_in_text(loaded: LoadedGame) -> Iterator[Finding]:
    """Text gives a keyword without the value that it needs, or with one that it does not take.

    Players cannot tell how much it does.
    """
    keywords = loaded.game.keywords

    def find(text: RichText) -> Iterator[TextProblem]:
        for run in (run for run in text.runs if run.kind == "keyword"):
            keyword, before, after = keywords[run.target], text.markup[: run.start], text.markup[run.end :]
            if run.text != keyword.name or not _GIVING.search(before):
                continue
            if keyword.parameter_required and re.match(r"\.|$| until ", after):
                hint = f"write its value after it, as in `{run.text} 2`" if takes_number(keyword) else "write its value"
                yield TextProblem(run.start, run.end, f"`{run.text}` needs a value", hint)
            elif keyword.parameter is None and (number := re.match(r" \d+(?=\.|$| until )", after)):
                yield TextProblem(
                    run.start, run.end + number.end(), f"`{run.text}` takes no value", "remove the number"
                )

    return scan(loaded, find, "rules")

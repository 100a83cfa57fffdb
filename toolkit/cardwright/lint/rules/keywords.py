"""Rules about the use of keywords."""

from collections.abc import Iterator

from cardwright.faces.proofs import Proofs
from cardwright.lint.registry import Finding, rule
from cardwright.lint.scanning import Spot, prose, scan
from cardwright.model.diagnostic import Severity
from cardwright.model.text import RichText
from cardwright.text.lexicon import takes_number

_SWIFT = "\n# games/demo/game.yaml\nkeywords:\n  swift: {name: Swift, reminder: It acts at once.}"


@rule(Severity.WARNING, flags=["cost: 1" + _SWIFT], allows=["keywords: [Swift]" + _SWIFT, "text: Gain Swift." + _SWIFT])
def unused_keyword(proofs: Proofs) -> Iterator[Finding]:
    """The game declares a keyword that no card has or mentions.

    Players would learn it for nothing. Often a card meant to use it, under another spelling.
    """
    collection, lexicon = proofs.collection, proofs.lexicon
    # A card with a mistake may be the one that meant to use it.
    if not collection.paths or len(proofs.facts) < len(collection.paths):
        return
    used = {run.target for passage in proofs.shared(prose) for run in passage.text.runs if run.kind == "keyword"}
    for reading in proofs.readings.values():
        used |= {use.keyword.id for _, use in reading.keywords}
        lists = (value for value in reading.card.fields.values() if isinstance(value, list))
        triggers = {str(item.get("trigger")) for items in lists for item in items if isinstance(item, dict)}
        used |= {lexicon.spellings[trigger].id for trigger in triggers & lexicon.spellings.keys()}
    for keyword in proofs.game.keywords.values():
        if keyword.id not in used:
            span = proofs.game.document.key_span("keywords", keyword.id)
            yield Finding(span, f"no card uses the keyword `{keyword.name}`", "use it on a card, or remove it")


@rule(Severity.ERROR, flags=["keywords: [Guard 1, Guard 2]"], allows=["keywords: [Ambush, Guard 2]"])
def repeated_keyword(proofs: Proofs) -> Iterator[Finding]:
    """A card lists one keyword twice.

    Players cannot tell whether the two add up, or which of them counts.
    """
    for reading in proofs.readings.values():
        seen = set()
        for path, use in reading.keywords:
            if (key := (path[:-1], use.keyword.id)) in seen:
                yield Finding(reading.card.document.span(*path), f"`{use.keyword.name}` is listed twice", "keep one")
            seen.add(key)


@rule(Severity.WARNING, flags=["text: Guard. Draw a card."], allows=["text: Guard 2. Destroy a creature with Guard."])
def keyword_without_value(proofs: Proofs) -> Iterator[Finding]:
    """A sentence is only a keyword that needs a value, and has none.

    Players cannot tell how much it does.
    """

    def find(text: RichText) -> Iterator[Spot]:
        for sentence in text.sentences:
            typed = text.markup[sentence.start : sentence.end].rstrip(".")
            if (keyword := proofs.lexicon.spellings.get(typed)) and keyword.parameter_required:
                hint = (
                    f"write its value after it, as in `{typed} 2`"
                    if takes_number(keyword)
                    else "write its value after it"
                )
                yield Spot(sentence.start, sentence.end, f"`{typed}` needs a value", hint)

    return scan(proofs, find, "rules")

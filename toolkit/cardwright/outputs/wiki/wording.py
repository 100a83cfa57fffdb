"""The page of a game's house wording."""

import re
from collections.abc import Iterator
from typing import Any

from cardwright.outputs.figures.chart_fields import mappings_in
from cardwright.outputs.wiki.game import File, GameWiki
from cardwright.outputs.wiki.markdown import Markdown, address, escape
from cardwright.pack.cards import PackCard

_NOTATION = re.compile(r"<(?:[^<>:]+:)?([^<>]+)>|[\[\]()|~]|[^<\[\]()|~\s]+|<")
_SIGNS = {
    "[": '<span class="cw-optional">&#91;',
    "]": "&#93;</span>",
    "|": '<span class="cw-sign">&nbsp;/ </span>',
    "~": '<span class="cw-slot">this card</span>',
}


def wording(game: GameWiki) -> Iterator[File]:
    slots = game.pack.contents.phrasebook

    def shown(part: re.Match[str]) -> str:
        if (slot := part[1]) is None:
            return _SIGNS.get(part[0]) or escape(part[0])
        name = escape(slot.replace("_", " "))
        return (
            f"[{name}](#slot-{address(slot)}){{.cw-slot}}" if slot in slots else f'<span class="cw-slot">{name}</span>'
        )

    def phrase(pattern: str) -> Markdown:
        return Markdown(_NOTATION.sub(shown, " ".join(pattern.split())))

    # A sentence is where a writer starts.
    ordered = sorted(
        slots.items(), key=lambda pair: (pair[0] != "sentence", pair[0] in game.pack.contents.vocabularies)
    )
    yield game.page(f"{game.id}/wording.md", "wording.md", slots=ordered, phrase=phrase, examples=_examples(game))


def _examples(game: GameWiki) -> list[tuple[PackCard, str]]:
    """For each op, the shortest text on a card that has it and is all in house wording."""
    best: dict[str, tuple[PackCard, dict[str, Any]]] = {}
    for card in game.cards.values():
        for _, rules in game.describer.rules(card):
            ops = {each["op"] for each in mappings_in(rules["effects"]) if isinstance(each.get("op"), str)}
            for op in () if "text" in ops else ops:
                if op not in best or len(rules["plain"]) < len(best[op][1]["plain"]):
                    best[op] = card, rules
    texts = {best[op][1]["text"]: best[op][0] for op in game.pack.contents.ops if op in best}
    return [(card, text) for text, card in texts.items()]

"""What exports need to know of a card, whatever its game: its words, its back and what it creates."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec import structs

from cardwright.drawing.face import Box, Face
from cardwright.drawing.typeset.fitting import typeset
from cardwright.drawing.typeset.lines import TextBox
from cardwright.drawing.typeset.words import StyledText, Typeface
from cardwright.pack.cards import PackCard
from cardwright.pack.contents import Pack
from cardwright.pack.decks import PackDeck

Values = dict[str, Any]


def with_backs(pack: Pack) -> Pack:
    """Shops and tables need a back for every card, so types that have none share one that shows the game's name."""
    typeface, backs, types = (
        Typeface(list(pack.families.values()), pack.assets, pack.meta.language),
        dict(pack.backs),
        [],
    )
    for card_type in pack.contents.types:
        if card_type.back is None:
            size = card_type.size
            name, largest = f"plain-{size.width:g}x{size.height:g}", min(size.width, size.height) / 9
            box = Box(0, 0, size.width, size.height).grown(-largest * 1.2)
            text_box = TextBox(box, largest, min(largest, 2), "#33373b", "center", "middle")
            marks = typeset([(StyledText(pack.meta.name, bold=True),)], typeface, text_box).marks
            backs[name] = Face(f"{pack.meta.name}: back", size.width, size.height, size.bleed, size.corner, marks)
            card_type = structs.replace(card_type, back=name)
        types.append(card_type)
    return structs.replace(pack, backs=backs, contents=structs.replace(pack.contents, types=tuple(types)))


def filled_slots(pack: Pack, deck: PackDeck) -> dict[str, Counter[str]]:
    """The copies of each card in each slot that has any, the largest slot first."""
    slots = ((name, held) for name, held in pack.deck_slots(deck).items() if held)
    return dict(sorted(slots, key=lambda slot: -slot[1].total()))


def creations(value: Any) -> Iterator[tuple[str, int | None]]:
    """The `card` and `amount` of each effect whose op is `create`, however deep. An amount that varies is None."""
    if isinstance(value, dict):
        if value.get("op") == "create" and isinstance(value.get("card"), str):
            amount = value.get("amount", 1)
            yield value["card"], amount if isinstance(amount, int) else None
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from creations(item)


class PlainCardText:
    """A card's own fields as plain text."""

    def __init__(self, pack: Pack) -> None:
        self._markup = pack.markup
        self.types = {card_type.id: card_type for card_type in pack.contents.types}
        self._keywords = {keyword.id: keyword.name for keyword in pack.contents.keywords}
        self._names = {card.id: card.name for card in pack.contents.cards}

    def stats(self, card: PackCard) -> dict[str, str]:
        """The fields that are a number or a word."""
        fields = self.types[card.type].fields
        return {
            name: self._plain(card.fields[name], field)
            for name, field in fields.items()
            if isinstance(card.get(name), str | int | float) and field.get("format") != "markup"
        }

    def text(self, card: PackCard) -> str:
        """The stats on one line, then a line for each other field and for each entry of a list of abilities."""
        fields, stats = self.types[card.type].fields, self.stats(card)
        titles = {name: field.get("title", name.replace("_", " ").capitalize()) for name, field in fields.items()}
        lines = [" · ".join(f"{titles[name]}: {value}" for name, value in stats.items())]
        passages = [name for name in fields if isinstance(card.get(name), dict)]
        for name, field in fields.items():
            if name in stats or not (value := card.get(name)):
                continue
            if isinstance(value, list) and isinstance(value[0], dict) and "text" in value[0]:
                lines += (self._plain(entry, field.get("items", {})) for entry in value)
            else:
                speaks_for_itself = field.get("items", {}).get("format") == "keyword" or [name] == passages == ["text"]
                lines.append(("" if speaks_for_itself else f"{titles[name]}: ") + self._plain(value, field))
        return "\n".join(filter(None, lines))

    def _plain(self, value: Any, field: Values) -> str:
        if isinstance(value, list):
            return ", ".join(self._plain(item, field.get("items", {})) for item in value)
        if isinstance(value, dict) and field.get("format") == "keyword":
            parameter = "" if value["value"] is None else self._names.get(value["value"], value["value"])
            return f"{self._keywords[value['id']]} {parameter}".strip()
        if isinstance(value, dict):
            parts = field.get("properties", {})
            words = [self._plain(value[name], parts[name]) for name in parts if name in value and name != "text"]
            text = value.get("plain") or self._plain(value.get("text", ""), parts.get("text", {}))
            return ": ".join(filter(None, (", ".join(words), text)))
        if isinstance(value, bool):
            return "yes" if value else "no"
        if field.get("format") == "markup" and value in self._markup:
            return "".join(run.text for run in self._markup[value])
        if field.get("format") == "card-id":
            return str(self._names.get(value, value))
        return str(dict(zip(field.get("enum", ()), field.get("enumNames", ()), strict=False)).get(value, value))

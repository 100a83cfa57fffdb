"""Sorts a card's fields into what its page shows: a table of facts, and its rules text."""

from collections.abc import Iterator
from typing import Any

from cardwright.core.formats import Schema
from cardwright.outputs.figures.chart_fields import item_schema, items_of, title_of
from cardwright.outputs.wiki.markdown import Markdown, TextWriter, escape
from cardwright.pack.cards import PackCard, PackPrinting
from cardwright.pack.contents import Pack


def _is_rules(value: Any) -> bool:
    return isinstance(value, dict) and "effects" in value


class CardDescriber:
    def __init__(self, pack: Pack, text: TextWriter) -> None:
        self._pack, self._text = pack, text
        self._fields = {card_type.id: card_type.fields for card_type in pack.contents.types}
        self._keywords = {keyword.id: keyword for keyword in pack.contents.keywords}
        self._by_name = {keyword.name: keyword.id for keyword in pack.contents.keywords}

    def _own_fields(self, card: PackCard) -> Iterator[tuple[str, Schema, Any]]:
        return (
            (name, schema, card.fields[name]) for name, schema in self._fields[card.type].items() if name in card.fields
        )

    def facts(self, card: PackCard) -> list[tuple[str, Markdown]]:
        return [
            (title_of(name, schema), self._value(value, schema, card))
            for name, schema, value in self._own_fields(card)
            if value != [] and not any(map(_is_rules, items_of(value)))
        ]

    def own_facts(self, card: PackCard, printing: PackPrinting) -> list[Markdown]:
        """What sets one printing apart from the card's others, such as its rarity."""
        shared = set.intersection(*(set(self.facts(card.as_printed(each))) for each in card.printings))
        return [fact[1] for fact in self.facts(card.as_printed(printing)) if fact not in shared]

    def rules(self, card: PackCard) -> Iterator[tuple[str, dict[str, Any]]]:
        """Each piece of rules text, with its label."""
        for name, schema, value in self._own_fields(card):
            for item in filter(_is_rules, items_of(value)):
                label = " — ".join(self._label(item, key, schema) for key in ("name", "trigger") if key in item)
                label = label or ("" if isinstance(value, list) or name == "text" else title_of(name, schema))
                yield label + (":" if label[-1:].isalnum() else ""), item

    def _label(self, item: dict[str, Any], key: str, schema: Schema) -> str:
        """An ability's name or trigger as the card prints it, which for a vocabulary's value is not its id."""
        vocabulary = item_schema(schema).get("properties", {}).get(key, {}).get("vocabulary")
        return str(self._pack.contents.vocabularies[vocabulary][item[key]]["name"] if vocabulary else item[key])

    def keywords(self, card: PackCard) -> set[str]:
        """The keywords that a card has, or uses in its text or as a trigger."""
        used = set()
        for _, schema, value in self._own_fields(card):
            for item in items_of(value):
                if _is_rules(item):
                    used |= {run.target for run in self._pack.markup[item["text"]] if run.kind == "keyword"}
                    used.add(self._by_name.get(self._label(item, "trigger", schema), "") if "trigger" in item else "")
                elif item_schema(schema).get("format") == "keyword":
                    used.add(item["id"])
        return used - {""}

    def _value(self, value: Any, schema: Schema, card: PackCard) -> Markdown:
        kind = schema.get("format")
        if isinstance(value, list):
            return Markdown(", ".join(self._value(item, item_schema(schema), card) for item in value))
        if kind == "keyword":
            keyword, given = self._keywords[value["id"]], value["value"]
            parameter = "" if given is None else " " + self._value(given, keyword.parameter or {}, card)
            return Markdown(f"[{escape(keyword.name)}](../keywords/{keyword.id}.md){{.cw-keyword}}{parameter}")
        if kind == "card-id":
            return self._text.card_link(value)
        if kind == "markup" or _is_rules(value):
            return self._text.write(value["text"] if _is_rules(value) else value, card.name)
        if isinstance(value, dict):
            inner = schema.get("properties", {})
            pairs = (f"{escape(key)} {self._value(item, inner.get(key, {}), card)}" for key, item in value.items())
            return Markdown(", ".join(pairs))
        if "vocabulary" in schema:
            return escape(self._pack.contents.vocabularies[schema["vocabulary"]][value]["name"])
        return escape({True: "Yes", False: "No"}[value] if isinstance(value, bool) else value)

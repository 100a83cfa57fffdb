"""Sorts a card's fields into what its page shows: a table of facts, and its rules text."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from cardwright.core.formats import Schema
from cardwright.core.translated_messages import say
from cardwright.outputs.figures.chart_fields import item_schema, items_of, title_of
from cardwright.outputs.wiki.markdown import Markdown, TextWriter, escape
from cardwright.pack.cards import PackCard, PackPrinting
from cardwright.pack.contents import Pack


def _is_rules(value: Any) -> bool:
    return isinstance(value, dict) and "effects" in value


def _is_entry(value: Any, schema: Schema) -> bool:
    """A paragraph that has no effects, such as one of a reference card's."""
    text = item_schema(schema).get("properties", {}).get("text")
    return isinstance(value, dict) and "text" in value and isinstance(text, dict) and text.get("format") == "markup"


class Trigger(Struct, frozen=True):
    page: str
    """In the game's folder, without the suffix."""
    name: str
    description: str


class CardDescriber:
    def __init__(self, pack: Pack, text: TextWriter) -> None:
        self._pack, self._text = pack, text
        self._fields = {card_type.id: card_type.fields for card_type in pack.contents.types}
        self._keywords = {keyword.id: keyword for keyword in pack.contents.keywords}
        self._by_name = {keyword.name: keyword.id for keyword in pack.contents.keywords}
        self._names = {card.id: card.name for card in pack.contents.cards}
        self._triggers: dict[tuple[str, str], Trigger] = {}
        for schema in (schema for fields in self._fields.values() for schema in fields.values()):
            vocabulary = self._vocabulary("trigger", schema)
            for value, about in pack.contents.vocabularies.get(vocabulary, {}).items():
                if (vocabulary, value) not in self._triggers:
                    self._triggers[vocabulary, value] = self._new_trigger(value, about)

    def _new_trigger(self, value: str, about: dict[str, Any]) -> Trigger:
        """One that is also a keyword has that keyword's page."""
        name, stem = str(about["name"]), re.sub(r"\W+", "-", value.casefold()).strip("-")[:48]
        page = f"keywords/{self._by_name[name]}" if name in self._by_name else f"triggers/{stem or 'trigger'}"
        if page.startswith("triggers/") and any(each.page == page for each in self._triggers.values()):
            page += f".{len(self._triggers)}"
        return Trigger(page, name, str(about.get("description", "")))

    @property
    def triggers(self) -> list[Trigger]:
        """Those with pages of their own."""
        return [each for each in self._triggers.values() if each.page.startswith("triggers/")]

    def _vocabulary(self, key: str, schema: Schema) -> str:
        part = item_schema(schema).get("properties", {}).get(key)
        return str(part.get("vocabulary", "")) if isinstance(part, dict) else ""

    def _own_fields(self, card: PackCard) -> Iterator[tuple[str, Schema, Any]]:
        return (
            (name, schema, card.fields[name]) for name, schema in self._fields[card.type].items() if name in card.fields
        )

    def facts(self, card: PackCard) -> list[tuple[str, Markdown]]:
        return [
            (title_of(name, schema), self._value(value, schema, card))
            for name, schema, value in self._own_fields(card)
            if value != [] and not any(_is_rules(item) or _is_entry(item, schema) for item in items_of(value))
        ]

    def own_facts(self, card: PackCard, printing: PackPrinting) -> list[Markdown]:
        """What sets one printing apart from the card's others, such as its rarity."""
        shared = set.intersection(*(set(self.facts(card.as_printed(each))) for each in card.printings))
        return [fact[1] for fact in self.facts(card.as_printed(printing)) if fact not in shared]

    def rules(self, card: PackCard) -> Iterator[tuple[str, dict[str, Any]]]:
        """Each piece of rules text, with its label."""
        return ((label, item) for label, item, _ in self.passages(card))

    def passages(self, card: PackCard) -> Iterator[tuple[str, dict[str, Any], Trigger | None]]:
        for name, schema, value in self._own_fields(card):
            for item in (each for each in items_of(value) if _is_rules(each) or _is_entry(each, schema)):
                label = " — ".join(self._label(item, key, schema) for key in ("name", "trigger") if key in item)
                label = label or ("" if isinstance(value, list) or name == "text" else title_of(name, schema))
                whole = item if _is_rules(item) else item | {"plain": self._text.plain(item["text"]), "effects": []}
                trigger = self._triggers.get((self._vocabulary("trigger", schema), str(item.get("trigger"))))
                yield label + (":" if label[-1:].isalnum() else ""), whole, trigger

    def _label(self, item: dict[str, Any], key: str, schema: Schema) -> str:
        """An ability's name or trigger as the card prints it, which for a vocabulary's value is not its id."""
        vocabulary = self._vocabulary(key, schema)
        return str(self._pack.contents.vocabularies[vocabulary][item[key]]["name"] if vocabulary else item[key])

    def listed_keywords(self, card: PackCard) -> Iterator[str]:
        """As they are printed, such as `Shield 2`."""
        for _, schema, value in self._own_fields(card):
            for item in items_of(value) if item_schema(schema).get("format") == "keyword" else ():
                given = "" if item["value"] is None else self._names.get(item["value"], item["value"])
                yield f"{self._keywords[item['id']].name} {given}".strip()

    def spellings(self, card: PackCard) -> list[str]:
        """For the site's search, which knows `M.E.G.` and `SCP-173` only with their punctuation."""
        fields = self._own_fields(card)
        shown = [
            self._pack.contents.vocabularies[s["vocabulary"]][v]["name"] for _, s, v in fields if "vocabulary" in s
        ]
        words = (word for text in (card.name, *shown) for word in str(text).split())
        return list(dict.fromkeys(re.sub(r"\W", "", word) for word in words if re.search(r"\w\W\w", word)))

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
            are_groups = isinstance(next(iter(value), None), dict) and item_schema(schema).get("format") != "keyword"
            return Markdown(
                ("<br>" if are_groups else ", ").join(self._value(item, item_schema(schema), card) for item in value)
            )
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
            parts = {key: part if isinstance(part := inner.get(key), dict) else {} for key in value}
            titles = {key: title_of(key, part) if key in inner else key for key, part in parts.items()}
            return Markdown(
                ", ".join(f"{escape(titles[key])}: {self._value(value[key], parts[key], card)}" for key in value)
            )
        if "vocabulary" in schema:
            return escape(self._pack.contents.vocabularies[schema["vocabulary"]][value]["name"])
        return escape({True: say("Yes"), False: say("No")}[value] if isinstance(value, bool) else value)

"""The differences between two values of pack.json, each under a label that a designer would know."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from msgspec import json

from cardwright.outputs.compare.changes import FieldChange

_Path = tuple[str, ...]
_DERIVED = {"plain", "references", "path", "cardwright"}
_HEADINGS = ("trigger", "name")


def label_of(key: str) -> str:
    return key[:1].upper() + key[1:].replace("_", " ")


class FieldComparer:
    def __init__(self, labels: Mapping[str, str], keywords: Mapping[str, str]) -> None:
        """`labels` renames keys, and `keywords` has each keyword's name by its id."""
        self._labels, self._keywords = labels, keywords

    def changes(self, before: Any, after: Any) -> tuple[FieldChange, ...]:
        return tuple(self._compare((), before, after))

    def _compare(self, path: _Path, old: Any, new: Any) -> Iterator[FieldChange]:
        if old == new:
            return
        present = [each for each in (old, new) if each is not None]
        if all(map(_is_text, present)):
            yield from self._texts(path, old, new)
        elif all(isinstance(each, dict) and not _is_keyword(each) for each in present) and (not path or (old and new)):
            yield from self._mappings(path, old or {}, new or {}, _DERIVED if path else set())
        elif all(isinstance(each, list) for each in present) and not all(map(_is_flat, present)):
            yield from self._lists(path, old or [], new or [])
        elif (was := self.shown(old)) != (now := self.shown(new)):
            yield FieldChange(" › ".join(path), was, now)

    def _mappings(self, path: _Path, old: Any, new: Any, skipped: set[str]) -> Iterator[FieldChange]:
        for key in {**new, **old}:
            if key not in skipped:
                label = self._labels.get(key) or label_of(key)
                yield from self._compare((*path, label), old.get(key), new.get(key))

    def _texts(self, path: _Path, old: Any, new: Any) -> Iterator[FieldChange]:
        # The markup is shown only when it is all that changed.
        lines = [(_line(old, form), _line(new, form)) for form in ("plain", "text")]
        # Words that differ under the same markup come from another card's name, and are no edit of this text.
        if differing := lines[1][0] != lines[1][1] and next(pair for pair in lines if pair[0] != pair[1]):
            yield FieldChange(" › ".join(path), *differing)
        if old and new:
            said = {"text", *(key for key in _HEADINGS if isinstance(new.get(key, old.get(key)), str))}
            yield from self._mappings(path, old, new, _DERIVED | said | ({"effects"} if differing else set()))

    def _lists(self, path: _Path, old: list[Any], new: list[Any]) -> Iterator[FieldChange]:
        matcher = SequenceMatcher(None, list(map(_identity, old)), list(map(_identity, new)))
        for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
            for was, now in zip_longest(old[old_start:old_end], new[new_start:new_end]):
                item = now or was
                name = item.get("id") if isinstance(item, dict) else None
                yield from self._compare((*path, name) if isinstance(name, str) else path, was, now)

    def shown(self, value: Any) -> str:
        if value is None or isinstance(value, bool):
            return {None: "", True: "yes", False: "no"}[value]
        if _is_text(value):
            return _line(value, "plain")
        if _is_keyword(value):
            return f"{self._keywords.get(value['id'], value['id'])} {self.shown(value['value'])}".strip()
        if isinstance(value, list):
            return (", " if _is_flat(value) else "; ").join(map(self.shown, value))
        if isinstance(value, dict):
            shown = ((key, self.shown(item)) for key, item in value.items() if key not in _DERIVED)
            return ", ".join(
                f"{key}: {f'({text})' if isinstance(value[key], dict) else text}" for key, text in shown if text
            )
        return str(value)


def _is_text(value: Any) -> bool:
    return isinstance(value, dict) and isinstance(value.get("plain"), str) and "text" in value


def _is_keyword(value: Any) -> bool:
    return isinstance(value, dict) and value.keys() == {"id", "value"}


def _is_flat(items: list[Any]) -> bool:
    return all(_is_keyword(item) or not isinstance(item, dict | list) for item in items)


def _line(text: Any, form: str) -> str:
    if text is None:
        return ""
    return ": ".join([*(text[key] for key in _HEADINGS if isinstance(text.get(key), str) and text[key]), text[form]])


def _identity(item: Any) -> bytes:
    if _is_text(item) and "id" not in item:
        return _line(item, "text").encode()
    return json.encode(item["id"] if isinstance(item, dict) and "id" in item else item, order="sorted")

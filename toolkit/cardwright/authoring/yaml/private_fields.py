"""Takes a game's private fields out of the text of its files, so that the rest can be published as it was typed."""

import re
from collections.abc import Collection, Iterator

from cardwright.authoring.importing.names import key
from cardwright.authoring.yaml.editing import parse, plain
from cardwright.authoring.yaml.extending import without
from cardwright.authoring.yaml.writing import to_yaml
from cardwright.compiler.model.source import KeyPath, Mapping, Node, Scalar, Sequence


def public_text(text: str, private: Collection[str]) -> str:
    """Of a card's file or a set's. Empty if it cannot be read, and so might hide anything."""
    if not private:
        return text
    keys = set(map(key, private))
    if not (document := parse(text, [])):
        return ""
    for path, name in reversed(list(_names(document.root))):
        if key(name) in keys and (not path or (len(path) == 2 and path[0] == "reprints")):
            text = without(text, path, name)
    # Such as where an alias pointed into a private field.
    if not parse(text, []) and isinstance(document.root, Mapping):
        return to_yaml({name: each for name, each in plain(document.root).items() if key(name) not in keys})
    return text


def public_definition(text: str, private: Collection[str]) -> str:
    """Of game.yaml: without those fields, any list's mention of them, and the vocabularies that only they use."""
    if not private or not (document := parse(text, [])):
        return text
    used = _vocabularies(text)
    for path, name in reversed(list(_names(document.root))):
        is_listing = path[-1:] in (("fields",), ("required",), ("optional",), ("unprinted",), ("printing_fields",))
        if name in private and is_listing and (len(path) == 1 or (len(path) == 3 and path[0] == "types")):
            text = without(text, path, name)
    for name in used - _vocabularies(text):
        text = without(text, ("vocabularies",), name)
    return text


def _vocabularies(text: str) -> set[str]:
    return set(re.findall(r"""\bvocabulary:\s*["']?([\w-]+)""", text))


def _names(node: Node, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    """Each key of a group and each plain item of a list, with the path of what holds it."""
    if isinstance(node, Mapping):
        for name, (_, child) in node.entries.items():
            yield path, name
            yield from _names(child, (*path, name))
    elif isinstance(node, Sequence):
        for index, child in enumerate(node.items):
            yield from [(path, child.text)] if isinstance(child, Scalar) else _names(child, (*path, index))

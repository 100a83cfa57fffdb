"""An XML tree whose elements know their parent and their line.

The standard library's elements know neither, and lxml does not run in a browser. The names follow ElementTree's, as
cssselect2 expects.
"""

import re
from collections.abc import ItemsView, Iterable, Iterator, Mapping
from typing import overload

XLINK, XML = "{http://www.w3.org/1999/xlink}", "{http://www.w3.org/XML/1998/namespace}"
_ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"}
_SPECIAL_IN_TEXT, _SPECIAL_IN_VALUE = re.compile("[&<>\r]"), re.compile('[&<>"\n\r\t]')


class Element:
    __slots__ = ("_children", "attrib", "line", "parent", "tag", "tail", "text")

    def __init__(self, tag: str, attrib: dict[str, str] | None = None, parent: "Element | None" = None) -> None:
        self.tag, self.attrib, self.parent, self.line = tag, attrib or {}, parent, 0
        self.text: str | None = None
        self.tail: str | None = None
        # An ordered set, so that taking out one child of many is quick.
        self._children: dict[Element, None] = {}
        if parent is not None:
            parent._children[self] = None

    @overload
    def get(self, name: str) -> str | None: ...
    @overload
    def get(self, name: str, default: str) -> str: ...
    def get(self, name: str, default: str | None = None) -> str | None:
        return self.attrib.get(name, default)

    def set(self, name: str, value: str) -> None:
        self.attrib[name] = value

    def items(self) -> ItemsView[str, str]:
        """Of a copy, so that the attributes can be changed meanwhile."""
        return self.attrib.copy().items()

    def __len__(self) -> int:
        return len(self._children)

    def __iter__(self) -> Iterator["Element"]:
        return iter(tuple(self._children))

    def iter(self, *tags: str) -> Iterator["Element"]:
        """This element and all inside it, in the file's order; or only those with one of the tags."""
        waiting = [self]
        while waiting:
            element = waiting.pop()
            if not tags or element.tag in tags:
                yield element
            waiting += reversed(element._children)

    def descendants(self) -> Iterator["Element"]:
        return (element for element in self.iter() if element is not self)

    def ancestors(self) -> Iterator["Element"]:
        element = self.parent
        while element is not None:
            yield element
            element = element.parent

    def all_text(self) -> str:
        return (self.text or "") + "".join(child.all_text() + (child.tail or "") for child in self)

    def detach(self) -> None:
        if self.parent is not None:
            del self.parent._children[self]
            self.parent = None

    def extend(self, elements: Iterable["Element"]) -> None:
        """Moves the elements here."""
        for element in elements:
            element.detach()
            element.parent = self
            self._children[element] = None

    def replace_children(self, elements: Iterable["Element"]) -> None:
        for child in self:
            child.detach()
        self.extend(elements)

    def copy(self, parent: "Element | None" = None) -> "Element":
        duplicate = Element(self.tag, self.attrib.copy(), parent)
        duplicate.text, duplicate.tail, duplicate.line = self.text, self.tail, self.line
        for child in self._children:
            child.copy(duplicate)
        return duplicate


def to_text(root: Element) -> str:
    """An attribute may be in no namespace, or in that of XLink or XML."""
    parts: list[str] = []

    def write(element: Element, outer_namespace: str, declared: Mapping[str, str]) -> None:
        namespace, _, tag = element.tag.removeprefix("{").rpartition("}")
        parts.append(f"<{tag}" if namespace == outer_namespace else f'<{tag} xmlns="{_value(namespace)}"')
        for name, value in (*declared.items(), *element.attrib.items()):
            prefixed = name.replace(XLINK, "xlink:").replace(XML, "xml:") if name[0] == "{" else name
            parts.append(f' {prefixed}="{_value(value)}"')
        if element.text or len(element):
            parts.append(">" + _text(element.text))
            for child in element:
                write(child, namespace, {})
                parts.append(_text(child.tail))
            parts.append(f"</{tag}>")
        else:
            parts.append("/>")

    has_links = any(name.startswith(XLINK) for element in root.iter() for name in element.attrib)
    write(root, "", {"xmlns:xlink": XLINK.strip("{}")} if has_links else {})
    return "".join(parts)


def _value(text: str) -> str:
    return _SPECIAL_IN_VALUE.sub(_escape, text)


def _text(text: str | None) -> str:
    return _SPECIAL_IN_TEXT.sub(_escape, text) if text else ""


def _escape(match: re.Match[str]) -> str:
    return _ESCAPES[match[0]]

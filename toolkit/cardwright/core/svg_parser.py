"""Reads an SVG file into a tree, without its comments. Nothing outside the file is read."""

import re
from typing import NoReturn
from xml.parsers import expat

from cardwright.core import limits
from cardwright.core.errors import ContentError
from cardwright.core.xml_tree import Element

_DEEPEST = 250
_ENCODING = re.compile(rb"""<\?xml[^>]{0,80}encoding\s*=\s*["']([\w-]+)""")
_OTHER_ENTITY = re.compile(r"&(?!#|(?:amp|lt|gt|quot|apos);)")


def parse(data: bytes | str) -> Element:
    if len(data) > limits.SVG_BYTES:
        raise _too_large()
    return _Reader(data.lstrip()).read()


def too_many_elements() -> ContentError:
    message = f"the SVG draws more than {limits.SVG_ELEMENTS:,} elements"
    return ContentError("too-large", message, "simplify it, or save it as a PNG")


def _too_large() -> ContentError:
    return ContentError("too-large", f"the SVG is larger than {limits.SVG_BYTES:,} bytes", "save it as a PNG")


class _Reader:
    def __init__(self, data: bytes | str) -> None:
        self._data, self._count = data, 0
        self._ampersands = data.count(b"&") if isinstance(data, bytes) else data.count("&")
        self._open = [Element("")]
        self._closed: Element | None = None
        self._characters: list[str] = []
        self._parser = parser = expat.ParserCreate(namespace_separator="}")
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._characters.append, self._entity
        parser.SkippedEntityHandler = lambda name, _: self._refuse(f"the entity `{name}` is not defined")

    def read(self) -> Element:
        data = self._data
        try:
            # Expat itself knows few encodings.
            if isinstance(data, bytes) and (declared := _ENCODING.match(data)):
                data = data.decode(declared[1].decode())
            self._parser.Parse(data, True)
        except expat.ExpatError as error:
            cause, unclosed = expat.ErrorString(error.code), self._open[-1]
            if cause in (expat.errors.XML_ERROR_TAG_MISMATCH, expat.errors.XML_ERROR_NO_ELEMENTS):
                name = unclosed.tag.rpartition("}")[2]
                cause = f"<{name}> on line {unclosed.line} is not closed" if name else "it is empty"
            self._refuse(cause)
        except (LookupError, ValueError):
            self._refuse("it is not in the encoding that it names")
        finally:
            del self._parser  # Its handlers hold this reader, which would keep the tree in memory.
        (root,) = self._open[0]
        root.detach()
        return root

    def _refuse(self, cause: str) -> NoReturn:
        hint = "correct it here, or save the file again from your drawing program"
        raise ContentError("bad-svg", f"the SVG cannot be read: {cause}", hint, self._parser.CurrentLineNumber)

    def _entity(self, name: str, _: bool, value: str | None, *__: str | None) -> None:
        """Illustrator writes plain entities. Any other kind could read a file or fill the memory."""
        if value is None:
            self._refuse(f"the entity `{name}` names another file")
        if _OTHER_ENTITY.search(value):
            self._refuse(f"the entity `{name}` holds other entities")
        if len(value) * self._ampersands > 2 * limits.SVG_BYTES:
            raise _too_large()

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._count += 1
        if self._count > limits.SVG_ELEMENTS:
            raise too_many_elements()
        if len(self._open) > _DEEPEST:
            self._refuse("it nests too deeply")
        self._place_characters()
        if "}" in "".join(attributes):
            attributes = {_qualified(each): value for each, value in attributes.items()}
        element = Element(_qualified(name), attributes, self._open[-1])
        element.line, self._closed = self._parser.CurrentLineNumber, None
        self._open.append(element)

    def _end(self, _: str) -> None:
        self._place_characters()
        self._closed = self._open.pop()

    def _place_characters(self) -> None:
        if self._characters:
            if self._closed is None:
                self._open[-1].text = "".join(self._characters)
            else:
                self._closed.tail = "".join(self._characters)
            self._characters.clear()


def _qualified(name: str) -> str:
    return "{" + name if "}" in name else name

"""Reads the `look` and the `icons` of game.yaml."""

from collections.abc import Collection, Iterator
from typing import Any

from msgspec import convert

from cardwright.compiler.icons.finding import library_design
from cardwright.compiler.model.game import Icon
from cardwright.compiler.model.look import Look
from cardwright.compiler.model.source import Document, KeyPath
from cardwright.core.colours import rgb
from cardwright.core.diagnostic import Diagnostic, located
from cardwright.core.errors import ContentError
from cardwright.core.messages import suggest

_PLACES = ("corner", "type_line", "stats", "footer")


def merged_look(shared: dict[str, Any], own: dict[str, Any]) -> Look:
    """A type's own settings replace the game's, badge by badge."""
    if "color" in own and "color_by" not in own:
        own = own | {"color_by": "type"}
    return convert(shared | own | {"badges": shared.get("badges", {}) | own.get("badges", {})}, Look)


class LookReader:
    def __init__(self, document: Document, found: list[Diagnostic]) -> None:
        self._document, self._found = document, found

    def icon(self, name: str, entry: dict[str, Any]) -> Icon:
        """A name with no ending, unlike a file's, is one of the library's."""
        source, text, path = entry["file"], entry.get("text", name), ("icons", name)
        if "." in source or "/" in source:
            if "color" in entry:
                self._report((*path, "color"), "a picture keeps its own colours", "remove `color`")
            return Icon(name, source, text)
        colour = entry["color"] if self._is_colour(entry, path) else ""
        try:
            return Icon(name, "", text, library_design(source, colour))
        except ContentError as error:
            self._found.append(located(error, self._document.span(*path, "file")))
            return Icon(name, "", text)

    def check(self, look: dict[str, Any], path: KeyPath, fields: Collection[str], icons: Collection[str]) -> None:
        for at, name, also in _named_fields(look):
            if name.partition(".")[0] not in (*fields, *also):
                owner = "this type" if path[0] == "types" else "the game"
                self._report((*path, *at), f"{owner} has no field `{name}`", suggest(name, sorted(fields)))
        self._is_colour(look, path)
        symbol = look.get("symbol", {})
        named: dict[KeyPath, str] = {("symbol", "sets", name): icon for name, icon in symbol.get("sets", {}).items()}
        named["symbol", "icon"] = symbol.get("icon", "")
        for name, badge in look.get("badges", {}).items():
            self._is_colour(badge, (*path, "badges", name))
            named["badges", name, "icon"] = badge.get("icon", "")
        for at, icon in named.items():
            try:
                if icon and icon not in icons:
                    library_design(icon)
            except ContentError as error:
                self._found.append(located(error, self._document.span(*path, *at)))

    def _is_colour(self, entry: dict[str, Any], path: KeyPath) -> bool:
        try:
            return "color" in entry and bool(rgb(entry["color"]))
        except ValueError:
            hint = "write a name such as `teal`, or '#1c9aa8' in quotes"
            self._report((*path, "color"), f"`{entry['color']}` is not a colour", hint)
            return False

    def _report(self, path: KeyPath, message: str, hint: str) -> None:
        self._found.append(Diagnostic("bad-definition", self._document.span(*path), message, hint))


def _named_fields(look: dict[str, Any]) -> Iterator[tuple[KeyPath, str, tuple[str, ...]]]:
    """Where a field is named, its name, and what else may stand there."""
    if "color_by" in look:
        yield ("color_by",), look["color_by"], ("type", "set")
    if "corner" in look:
        yield ("corner",), look["corner"], ("none",)
    if "color_by" in look.get("symbol", {}):
        yield ("symbol", "color_by"), look["symbol"]["color_by"], ()
    for place in _PLACES[1:]:
        also = ("type",) if place != "stats" else ()
        yield from (((place, index), name, also) for index, name in enumerate(look.get(place, ())))
    yield from ((("badges", name), name, ()) for name in look.get("badges", {}))

"""Makes a sanitised tree into an Asset that can sit beside any other in one SVG."""

import math

from cardwright.core import limits, svg_metadata, svg_parser
from cardwright.core.content_keys import content_key
from cardwright.core.errors import ContentError
from cardwright.core.xml_tree import to_text
from cardwright.drawing.face import Asset, Box
from cardwright.drawing.svg import tree
from cardwright.drawing.svg.text_styles import TEXT_PROPERTIES
from cardwright.drawing.svg.tree import Element

DEFINITIONS = svg_metadata.DEFINITIONS
_ROOT_ONLY = ("x", "y", "width", "height", "viewBox", "preserveAspectRatio", "version", "baseProfile", "overflow")
_DEEPEST = 200


def weigh(root: Element, path_characters: float = math.inf) -> float:
    """How many elements a renderer must draw once every reference is followed. Raises past the limit.

    An outline counts once more for each `path_characters` of its length.
    """
    by_id = _by_id(root)
    weights: dict[Element, float] = {}

    def weight(element: Element, depth: int) -> float:
        if depth > _DEEPEST:
            raise tree.bad_svg("the SVG refers to itself in a loop, or nests too deeply", "undo the loop", element)
        if element not in weights:
            total = 1 + len(element.get("d") or element.get("points") or "") / path_characters
            for part in (*element, *(by_id[name] for name in tree.references(element) if name in by_id)):
                total += weight(part, depth + 1)
            if total > limits.SVG_ELEMENTS:
                raise svg_parser.too_many_elements()
            weights[element] = total
        return weights[element]

    return weight(root, 0)


def too_large() -> ContentError:
    message = f"with the pictures that it links to, the SVG is larger than {limits.SVG_BYTES:,} bytes"
    return ContentError("too-large", message, "make those pictures smaller, or save the whole as one JPEG")


def _by_id(root: Element) -> dict[str, Element]:
    """As in a browser, the first of two elements with one id wins."""
    return {element.get("id", ""): element for element in reversed(list(root.iter())) if element.get("id")}


def rename_ids(root: Element, prefix: str) -> None:
    """Gives short, prefixed ids to the elements that something points to, and takes them from the rest."""
    used = dict.fromkeys(name for element in root.iter() for name in tree.references(element))
    names = {name: f"{prefix}-{number}" for number, name in enumerate(used)}
    owners = _by_id(root)
    for element in root.iter():
        for attribute, value in element.items():
            if attribute == "id" and not (value in names and owners[value] is element):
                del element.attrib[attribute]
            elif attribute == "id":
                element.set(attribute, names[value])
            elif attribute == "href" and value.startswith("#"):
                element.set(attribute, "#" + names[value[1:]])
            elif "(" in value:
                element.set(attribute, tree.LOCAL_URL.sub(lambda url: f"url(#{names[url[1]]})", value))


def to_asset(root: Element, view: Box) -> Asset:
    """Consumes the tree. The asset's top left corner is (0, 0), and what lies past its edges is kept."""
    group = Element("g", {name: value for name, value in root.items() if name not in _ROOT_ONLY})
    group.extend(root)
    if any("mix-blend-mode" in element.get("style", "") for element in group.iter()):
        # A layer is rasterised alone, so in an SVG it must not blend with the layers below either.
        group.set("style", ";".join(filter(None, (group.get("style"), "isolation:isolate"))))
    for element in group.iter():
        element.text = element.tail = None
        for name in list(element.attrib):
            if (
                name.startswith("font-")
                or name in TEXT_PROPERTIES
                or not svg_metadata.DRAWING_ATTRIBUTE.fullmatch(name)
            ):
                del element.attrib[name]
    svg_metadata.remove_hidden(group)
    rename_ids(group, "i" + content_key(to_text(group).encode("ascii", "xmlcharrefreplace"))[:8])
    body = to_text(group)
    size = f'width="{tree.short(view.width, 4)}" height="{tree.short(view.height, 4)}"'
    data = f'<svg xmlns="{tree.NAMESPACE}" {size} viewBox="{tree.box_text(view)}" overflow="visible">{body}</svg>'
    if len(data) > limits.SVG_BYTES:
        raise too_large()
    return Asset(
        content_key(data.encode()), "drawing", ".svg", float(view.width), float(view.height), data=data.encode()
    )


def cropped(drawing: Asset, view: Box, width: float, height: float) -> str:
    """A document that shows `view` of the drawing at the given size."""
    return (
        f'<svg xmlns="{tree.NAMESPACE}" width="{tree.short(width)}" height="{tree.short(height)}" '
        f'viewBox="{tree.box_text(view)}" preserveAspectRatio="none">{drawing.read().decode()}</svg>'
    )

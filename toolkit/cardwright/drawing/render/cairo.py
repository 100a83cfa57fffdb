"""Turns a drawing into vector PDF with CairoSVG, but only where CairoSVG is known to draw it correctly."""

from functools import cache
from types import ModuleType

from msgspec import structs

from cardwright.core.xml_tree import to_text
from cardwright.drawing.face import Asset, Box
from cardwright.drawing.render.cairo_features import within_tested_features
from cardwright.drawing.svg import tree
from cardwright.drawing.svg.assets import cropped
from cardwright.drawing.svg.tree import Element, short


@cache
def _cairosvg() -> ModuleType | None:
    try:
        import cairosvg
    except (ImportError, OSError):  # The system has no Cairo, as is usual on Windows and macOS.
        return None
    module: ModuleType = cairosvg
    return module


def vector_pdf(drawing: Asset, view: Box, width: float, height: float) -> bytes | None:
    """A one-page PDF of that many points, or None if the drawing has to be rasterised instead."""
    if not within_tested_features(drawing) or not (cairosvg := _cairosvg()):
        return None
    try:
        return bytes(cairosvg.svg2pdf(bytestring=cropped(_restated(drawing), view, width, height).encode(), dpi=72))
    except Exception:  # It fails in many ways on malformed values that resvg, like a browser, skips.
        return None


def _restated(drawing: Asset) -> Asset:
    """The same picture, without some common forms that would come out wrong."""
    root = tree.parse(drawing.read())
    root.set("xmlns", tree.NAMESPACE)
    for element in list(root.iter("use", *tree.SHAPES)):
        if element.tag == "rect" and (element.get("rx") or element.get("ry")):
            _round_with_arcs(element)
        if element.get("opacity", "1") != "1" and _may_overlap_itself(element):
            _fade_as_a_group(element)
    return structs.replace(drawing, data=to_text(root).encode())


def _round_with_arcs(rect: Element) -> None:
    """CairoSVG's own rounded rectangle has two lopsided corners."""
    x, y, width, height = (tree.length(rect, name) for name in ("x", "y", "width", "height"))
    across = min(width / 2, tree.length(rect, "rx", tree.length(rect, "ry")))
    down = min(height / 2, tree.length(rect, "ry", tree.length(rect, "rx")))
    if min(across, down) <= 0:
        return
    right, bottom, arc = x + width, y + height, ("A", across, down, 0, 0, 1)
    steps = (
        *("M", x + across, y, "H", right - across, *arc, right, y + down),
        *("V", bottom - down, *arc, right - across, bottom, "H", x + across, *arc, x, bottom - down),
        *("V", y + down, *arc, x + across, y, "Z"),
    )
    for name in ("x", "y", "width", "height", "rx", "ry"):
        rect.attrib.pop(name, "")
    rect.tag = "path"
    rect.set("d", " ".join(step if isinstance(step, str) else short(step, 5) for step in steps))


def _may_overlap_itself(element: Element) -> bool:
    owners = (element, *element.ancestors())
    if any(owner.tag == "clipPath" for owner in owners):
        return False
    # What has an id can be given a stroke by a <use>.
    return element.tag == "use" or any(owner.get("id") or owner.get("stroke", "none") != "none" for owner in owners)


def _fade_as_a_group(element: Element) -> None:
    """CairoSVG fades each part of an element alone, so that its fill shows through its stroke."""
    own = {name: element.attrib.pop(name) for name, _ in element.items() if name not in ("id", "opacity")}
    Element(element.tag, own, element)
    element.tag = "g"

"""Reads the shapes to which a frame clips a picture."""

from collections.abc import Iterator

from cardwright.core.errors import ContentError
from cardwright.drawing.face import Box, Clip
from cardwright.drawing.svg import tree
from cardwright.drawing.svg.geometry import Matrix, filled_area, matrix_of, stretching
from cardwright.drawing.svg.tree import Element


def clips_of(slot: Element, box: Box, page: Matrix) -> Iterator[Clip]:
    """Those of the slot and of its groups, in points. `page` takes the frame's units to points."""
    owners = (slot, *slot.ancestors())
    for owner in owners:
        if tree.LOCAL_URL.search(owner.get("mask", "")):
            message, hint = "a mask cannot apply to a slot", "use a clip, or draw a gradient over the picture"
            raise ContentError("bad-frame", message, hint, tree.line_of(owner))
        for name in tree.LOCAL_URL.findall(owner.get("clip-path", "")):
            if (clip := _by_id(owners[-1], name)) is None or clip.tag != "clipPath":
                hint = "name the id of a <clipPath>"
                raise ContentError("bad-frame", f"there is no clip `{name}`", hint, tree.line_of(owner))
            space = matrix_of(owner, *owner.ancestors()).then(page)
            if clip.get("clipPathUnits") == "objectBoundingBox":
                space = stretching(Box(0, 0, 1, 1), box)
            yield tuple(polygon for child in clip for polygon in _area(child, matrix_of(clip).then(space), owners[-1]))


def _by_id(root: Element, name: str) -> Element | None:
    return next((each for each in root.iter() if each.get("id") == name), None)


def _area(element: Element, outer: Matrix, root: Element) -> Clip:
    matrix = matrix_of(element).then(outer)
    if element.tag == "use" and (target := _by_id(root, element.get("href", "")[1:])) is not None:
        return _area(target, Matrix(e=tree.length(element, "x"), f=tree.length(element, "y")).then(matrix), root)
    if element.tag in tree.SHAPES:
        return filled_area(element, matrix, tree.inherited(element, "clip-rule"))
    return tuple(polygon for child in element for polygon in _area(child, matrix, root))

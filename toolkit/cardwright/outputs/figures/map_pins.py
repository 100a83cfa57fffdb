"""Where a scenario's set-up puts pieces on a board."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

Values = dict[str, Any]
_PLACING = ("place", "spread", "deal")


class Pin(Struct, frozen=True):
    """The squares that one set-up step may put one role's pieces on."""

    step: int
    """From 1."""
    role: str
    side: str
    is_face_down: bool
    squares: tuple[tuple[int, int], ...]


def setup_pins(scenario: Values, layout: Values) -> list[Pin]:
    roles = {role["id"]: role for role in scenario["roles"]}
    squares: dict[tuple[int, str, bool], dict[tuple[int, int], None]] = {}
    for number, step in enumerate(scenario["setup"], start=1):
        for op in step["do"]:
            if op["op"] in _PLACING and op.get("role") in roles:
                key = (number, op["role"], op.get("face") == "down")
                squares.setdefault(key, {}).update(dict.fromkeys(_squares(op, layout)))
    return [
        Pin(number, roles[role]["name"], roles[role]["side"], is_down, tuple(found))
        for (number, role, is_down), found in squares.items()
        if found
    ]


def _squares(op: Values, layout: Values) -> Iterator[tuple[int, int]]:
    is_dealt = op["op"] == "deal"
    region_tags = {region["id"]: region["tags"] for region in layout["regions"]}
    for tag in dict.fromkeys(op.get("starts", {}).values() if is_dealt else op.get("in", ())):
        regions: dict[str, list[Values]] = {}
        for cell in layout["cells"]:
            if tag in cell["tags"] or tag in region_tags[cell["region"]]:
                regions.setdefault(cell["region"], []).append(cell)
        # Of several rooms of its kind, a dealt piece starts in the first.
        for cells in list(regions.values())[: 1 if is_dealt else None]:
            for cell in [cell for cell in cells if op.get("spot") in cell["tags"]] or cells[:1]:
                yield cell["at"][0], cell["at"][1]

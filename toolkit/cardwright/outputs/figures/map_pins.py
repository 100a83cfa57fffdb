"""Where a scenario's set-up puts pieces on a board."""

from collections.abc import Iterator

from msgspec import Struct

from cardwright.pack.boards import PackCell, PackLayout
from cardwright.pack.scenarios import PackOp, PackScenario

PLACING_OPS = ("place", "spread", "deal")


class Pin(Struct, frozen=True):
    """The squares that one set-up step may put one role's pieces on."""

    step: int
    """From 1."""
    role: str
    side: str
    is_face_down: bool
    squares: tuple[tuple[int, int], ...]


def setup_pins(scenario: PackScenario, layout: PackLayout) -> list[Pin]:
    roles = {role.id: role for role in scenario.roles}
    squares: dict[tuple[int, str, bool], dict[tuple[int, int], None]] = {}
    for number, step in enumerate(scenario.setup, start=1):
        for op in step.do:
            if op.op in PLACING_OPS and op.role and op.role in roles:
                key = (number, op.role, op.face == "down")
                squares.setdefault(key, {}).update(dict.fromkeys(squares_of(op, layout)))
    return [
        Pin(number, roles[role].name, roles[role].side, is_down, tuple(found))
        for (number, role, is_down), found in squares.items()
        if found
    ]


def squares_of(op: PackOp, layout: PackLayout) -> Iterator[tuple[int, int]]:
    is_dealt = op.op == "deal"
    region_tags = {region.id: region.tags for region in layout.regions}
    for tag in dict.fromkeys((op.starts or {}).values() if is_dealt else op.places or ()):
        regions: dict[str, list[PackCell]] = {}
        for cell in layout.cells:
            if tag in cell.tags or tag in region_tags[cell.region]:
                regions.setdefault(cell.region, []).append(cell)
        # Of several rooms of its kind, a dealt piece starts in the first.
        for cells in list(regions.values())[: 1 if is_dealt else None]:
            for cell in [cell for cell in cells if op.spot in cell.tags] or cells[:1]:
                yield cell.at

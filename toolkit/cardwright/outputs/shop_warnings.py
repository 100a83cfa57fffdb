"""What to tell someone before they pay a shop to print these faces."""

from collections.abc import Iterable

from cardwright.core.messages import count
from cardwright.drawing.face import Face
from cardwright.drawing.print_quality import COARSEST_DPI, OVERHANG, Inks, coarsest_picture, text_near_edges
from cardwright.pack.contents import Pack

_MOST_NAMED = 10


def shop_warnings(pack: Pack, sides: Iterable[tuple[str, Face]]) -> list[str]:
    """Each side comes with its kind of piece, since only cards have a safe zone."""
    coarse, near, inks = {}, {}, Inks()
    for kind, face in {id(face): (kind, face) for kind, face in sides}.values():
        if found := coarsest_picture(face, pack.assets):
            coarse[f"{face.title} ({found[0]:.0f} dpi)"] = found[0]
        too_near = text_near_edges(face, pack.safe_zone - OVERHANG, pack.assets, inks) if kind == "card" else ()
        gaps = [(gap, edge) for _, gap, edge in too_near]
        if gaps:
            gap, edge = min(gaps)
            near[f"{face.title} ({max(gap, 0):.1f} pt from the {edge})"] = gap
    problems = (
        ("coarse-art", f"art under {COARSEST_DPI} dpi will print blurred", coarse),
        ("text-outside-safe-zone", f"text outside the {pack.safe_zone:.3g} pt safe zone may be cut off", near),
    )
    return [f"warning[{rule}]: {problem}, on {_worst_first(named)}." for rule, problem, named in problems if named]


def _worst_first(faces: dict[str, float]) -> str:
    named = sorted(faces, key=faces.__getitem__)
    rest = f" and {count(len(named) - _MOST_NAMED, 'other face')}" if len(named) > _MOST_NAMED else ""
    return ", ".join(named[:_MOST_NAMED]) + rest

"""One binary STL file for each marker and die."""

import struct
from collections.abc import Callable
from functools import partial

import numpy as np
from manifold3d import Manifold

from cardwright.core.messages import count, listed
from cardwright.core.output_files import write
from cardwright.outputs.exports.job import ExportJob, UnsupportedGame
from cardwright.outputs.exports.models_3d.pieces import MM_PER_POINT, SMALLEST_TOKEN, cube, token
from cardwright.outputs.exports.models_3d.shapes import font_for
from cardwright.pack.contents import Pack

# A header that began with `solid` would mark the file as text.
_HEADER = b"Cardwright; millimetres".ljust(80)
_TRIANGLE = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("unused", "<u2")])


def write_stl(pack: Pack, request: ExportJob) -> None:
    solids: dict[str, tuple[int, Callable[[], Manifold]]] = {}
    markers = [marker for marker in pack.contents.markers if marker.copies]
    if small := [marker.card for marker in markers if marker.size.width * MM_PER_POINT < SMALLEST_TOKEN]:
        reason = f"under {SMALLEST_TOKEN:g} mm across, too small for a label that prints"
        request.notes.append(f"Left out: {count(len(small), 'marker')} {reason}: {listed(small, 'and')}.")
    for marker in markers:
        if marker.size.width * MM_PER_POINT >= SMALLEST_TOKEN:
            solids[f"{marker.id}.stl"] = marker.copies, partial(token, marker, pack)
    if missing := sorted({each for marker in markers for each in marker.label if not font_for(each, pack)}):
        request.notes.append(f"Left out of labels, since no font in game.yaml has them: {listed(missing, 'and')}.")
    for die in pack.contents.dice:
        if 6 % len(die.faces):
            request.notes.append(f"Left out: {die.name}, since a cube cannot give {len(die.faces)} faces equal odds.")
        else:
            solids[f"{die.id}.die.stl"] = 1, partial(cube, die, pack)
    if not solids:
        raise UnsupportedGame(
            " ".join(request.notes) or "it has no markers or dice. A game declares them in its pieces.yaml."
        )
    for done, (name, (_, make)) in enumerate(solids.items(), start=1):
        write(request.draft / name, to_stl(make()))
        request.progress(f"{pack.meta.game}: solids", done, len(solids))
    write(request.draft / "copies.txt", "".join(f"{copies} × {name}\n" for name, (copies, _) in solids.items()))


def to_stl(solid: Manifold) -> bytes:
    # Without this, corners that differ by less than the file's precision would make triangles of no area.
    mesh = solid.simplify(0.002).to_mesh()
    triangles = np.zeros(len(mesh.tri_verts), _TRIANGLE)
    triangles["corners"] = corners = mesh.vert_properties[:, :3][mesh.tri_verts]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    triangles["normal"] = normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-20)
    return _HEADER + struct.pack("<I", len(triangles)) + triangles.tobytes()

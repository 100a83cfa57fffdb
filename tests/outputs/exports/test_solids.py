"""Tokens and dice, read back by another mesh library and measured in pixels."""

import numpy as np
import pytest
import trimesh
from msgspec import structs
from PIL import Image, ImageDraw

PIXELS_PER_MM, REACH = 20, 13.5


@pytest.fixture(scope="module")
def made(wilds, exported):
    folder, said = exported(wilds, "stl")
    return folder, said, {file.stem: trimesh.load(file) for file in folder.glob("*.stl")}


def level(mesh, height):
    """The surfaces that face up at this height, seen from above."""
    image = Image.new("1", (int(2 * REACH * PIXELS_PER_MM),) * 2)
    flat = (mesh.face_normals[:, 2] > 0.999) & np.isclose(mesh.triangles_center[:, 2], height, atol=0.01)
    for triangle in mesh.triangles[flat]:
        ImageDraw.Draw(image).polygon(
            [((REACH + x) * PIXELS_PER_MM, (REACH - y) * PIXELS_PER_MM) for x, y, _ in triangle], 1
        )
    return np.asarray(image)


def reachable(mask, width):
    """What a round nozzle that wide can cover without leaving the mask."""
    radius = int(width * PIXELS_PER_MM / 2)
    steps = [
        (x, y) for x in range(-radius, radius + 1) for y in range(-radius, radius + 1) if x * x + y * y <= radius**2
    ]
    centres = np.logical_and.reduce([np.roll(mask, step, (0, 1)) for step in steps])
    return np.logical_or.reduce([np.roll(centres, step, (0, 1)) for step in steps])


def test_each_file_is_one_closed_solid_on_the_bed(made):
    folder, said, meshes = made
    assert set(meshes) == {"cub.marker", "moor.marker", "night-watchman.marker", "wolf.marker", "fate.die"}
    for name, mesh in meshes.items():
        assert (folder / f"{name}.stl").stat().st_size == 84 + 50 * len(mesh.faces)
        assert mesh.is_watertight and mesh.is_winding_consistent and mesh.volume > 0
        assert mesh.euler_number == 2 and mesh.area_faces.min() > 0 and mesh.bounds[0][2] == 0
    assert "2 × wolf.marker.stl" in (folder / "copies.txt").read_text("utf-8")
    assert "Wind" in said


def test_backs_cannot_be_told_apart_and_fronts_can(made):
    tokens = [mesh for name, mesh in made[2].items() if name.endswith("marker")]
    for mesh in tokens:
        assert mesh.extents == pytest.approx((25.4, 25.4, 3), abs=0.01)
    assert len({frozenset(map(tuple, mesh.vertices[mesh.vertices[:, 2] < 2.3].round(3))) for mesh in tokens}) == 1
    assert len({level(mesh, 3).tobytes() for mesh in tokens}) == len(tokens)


@pytest.mark.parametrize("name", ["wolf.marker", "moor.marker"])
def test_a_nozzle_can_draw_the_relief(made, name):
    raised = level(made[2][name], 3)
    assert raised[200:340, 60:-60].mean() > 0.2
    assert (raised & ~reachable(raised, 0.75)).sum() < 0.01 * raised.sum()
    assert (~raised & ~reachable(~raised, 0.6)).sum() < 0.02 * raised.sum()


def test_only_a_marker_that_faces_has_a_chevron_and_its_emblem_is_not_mirrored(made):
    raised = level(made[2]["wolf.marker"], 3)
    top, bottom = raised[40:170, 170:370], raised[330:500, 170:370]
    assert top.sum() > 1000 and (top ^ top[:, ::-1]).sum() < 0.1 * top.sum()
    assert bottom[:, :100].sum() > 1.5 * bottom[:, 100:].sum() > 0  # The emblem is an L.
    other = level(made[2]["moor.marker"], 3)
    assert not other[400:480, 170:370].any()


def test_the_die_has_a_different_engraving_on_each_side(made):
    mesh = made[2]["fate.die"]
    assert mesh.extents == pytest.approx((19.05,) * 3, abs=0.01)
    centres, areas = mesh.triangles_center - mesh.bounds.mean(axis=0), set()
    for direction in (*np.eye(3), *-np.eye(3)):
        floor = (mesh.face_normals @ direction > 0.999) & np.isclose(centres @ direction, 19.05 / 2 - 0.6, atol=0.01)
        areas.add(round(mesh.area_faces[floor].sum()))
    assert len(areas) == 6 and min(areas) > 10


def test_a_marker_too_small_to_label_is_left_out(wilds, exported):
    small = tuple(structs.replace(each, size=structs.replace(each.size, width=36)) for each in wilds.contents.markers)
    folder, said = exported(
        structs.replace(wilds, contents=structs.replace(wilds.contents, markers=small, dice=())), "stl"
    )
    assert folder is None and "4 markers under 19 mm" in said

"""The SCP game's own tokens and set-ups."""

import io

import pytest
import trimesh

from cardwright.outputs.exports.models_3d.pieces import token
from cardwright.outputs.exports.models_3d.stl import to_stl
from cardwright.outputs.exports.virtual_tables.setups import setups_of
from projects import Project

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def scp(tmp_path_factory):
    return Project.shipped(tmp_path_factory.mktemp("shipped"), "scp", cards=True).pack()


def test_every_token_is_watertight(scp):
    for marker in scp.contents.markers:
        mesh = trimesh.load(io.BytesIO(to_stl(token(marker, scp))), "stl")
        assert mesh.is_watertight and mesh.euler_number == 2 and mesh.area_faces.min() > 0, marker.id


def test_every_layout_has_its_tiles_and_markers_on_its_own_squares(scp):
    setups = setups_of(scp, {})
    assert len(setups) == sum(len(scenario.layouts) or 1 for scenario in scp.contents.scenarios)
    for setup in setups:
        assert len(setup.tiles) == (len(setup.layout.tiles) if setup.layout else 0)
        pieces = [*scp.contents.markers, *(each for each in scp.contents.tokens if each.shape == "circle")]
        assert sum(len(pool.markers) for pool in setup.pools) == sum(each.copies for each in pieces)
        squares = {tuple(cell.at) for cell in setup.layout.cells} if setup.layout else set()
        assert all(len(pool.spots) <= len(pool.markers) for pool in setup.pools)
        assert {spot.square for pool in setup.pools for spot in pool.spots} <= squares
    assert any(pool.spots for setup in setups for pool in setup.pools)

"""What the shipped scenarios' words take for granted about their boards."""

import shutil

import pytest

from projects import REPOSITORY

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("board", "counts"),
    [
        ("open-field", {"woods": 3, "road": 1, "camp": 1, "chamber": 2}),
        ("other-dimension", {"shrine": 4, "rift": 1}),
    ],
)
def test_every_layout_has_the_places_that_set_up_counts_on(site, board, counts):
    path = f"scenarios/scp/boards/{board}.yaml"
    shutil.copy(REPOSITORY / path, site.root / path)
    assert site.problems() == []
    for layout in site.check().games[0].boards_and_scenarios.boards[board].layouts.values():
        regions = layout.plan.regions.values()
        assert {tag: sum(tag in each.tags for each in regions) for tag in counts} == counts

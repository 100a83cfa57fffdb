"""Tiles in low ink, whose frames here say everything by colour."""

import pytest

from cardwright.outputs.printing.selection import Selection
from drawing.render.readers import svg
from outputs.printing.print_shop import BOARD, Printed, extent, painted_game, stretches

pytestmark = pytest.mark.slow

PER_MM = 8
SIGNS = """
{% for region in regions if region.name == 'Cage' %}
<rect data-text="'Cage'" x="{{ region.label.x * 72 }}" y="{{ region.label.y * 72 + 20 }}" width="72" height="20"/>
{% endfor %}
<rect data-text="tile.name" x="146" y="50" width="68" height="20"/>
"""


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """Two tiles, side by side. The second has a signed cage, a gate, and no square at its bottom right."""
    project = painted_game(tmp_path_factory.mktemp("low-ink"))
    project.write("games/demo/tile.svg", svg(f'<path d="M0 0h216v144H0z" fill="#ccc"/>{SIGNS}', "0 0 216 144"))
    board = BOARD.replace("+   + +\n      |c c|.|\n      +-+-+-+", "+   +-+\n      |c c| |\n      +-+-+-+")
    project.write("scenarios/demo/boards/keep.yaml", board.replace("  yard:\n", "  yard:\n    name: Old Hall\n"))
    path = project.root / "out.pdf"
    return Printed(project.pack(), path, selection=Selection(scenario="siege"), low_ink=True)


def test_an_area_with_no_sign_is_named_in_each_of_its_squares(printed):
    text = printed.texts[printed.sheets("Board")[0]]
    assert (text.count("Old Hall"), text.count("Hall") - 1, text.count("Cage")) == (1, 6 + 1, 1)


def test_walls_are_bold_and_a_place_with_no_square_is_hatched(printed):
    grey = printed.pixels(printed.sheets("Board")[0], PER_MM)[: 250 * PER_MM, :, 0]
    left, top, right, bottom = extent(grey < 128, PER_MM)
    x, y = (left + right) / 2, (top + bottom) / 2

    def crossed(down):
        """The width of each line from the second tile's first square to the middle of its last."""
        row = grey[int((y + down) * PER_MM), int((x + 30) * PER_MM) : int((x + 72) * PER_MM)]
        return [end - start for start, end in stretches(row < 200, PER_MM)]

    wall, *hatching = crossed(20)
    assert wall == pytest.approx(1.27, abs=0.3) and len(hatching) >= 1 and max(hatching) < 0.6
    assert crossed(-13) == []

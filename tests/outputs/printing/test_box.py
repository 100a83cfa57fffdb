"""Tuck boxes, and the rulebook by itself."""

import re

import pypdfium2
import pytest

from cardwright.core.errors import CardwrightError
from cardwright.outputs.printing.box.net import TuckBox, box_for, box_net
from cardwright.outputs.printing.box.sheets import nets_on_paper, write_box
from cardwright.outputs.printing.rules_alone import write_rules
from cardwright.outputs.printing.selection import Selection, select
from cardwright.outputs.printing.settings import POINTS_PER_MM as MM
from cardwright.outputs.printing.settings import PrintSettings
from drawing.render.readers import pdf_text
from projects import Project


def test_a_box_is_a_little_larger_than_its_stack_of_cards(painted):
    box = box_for(select(painted, Selection(cards=["knight=60"])), 0.5)
    assert [side / MM for side in (box.width, box.height, box.depth)] == pytest.approx([103.1, 128.5, 33])


@pytest.mark.parametrize("parts", [["whole"], ["rear", "front"]])
@pytest.mark.parametrize("depth", [23, 60, 200])
def test_a_net_has_six_walls_and_no_panel_lies_on_another(parts, depth):
    nets = [box_net(TuckBox(184, 256, depth, 1), part) for part in parts]
    walls = [(n, round(p.width), round(p.height)) for net in nets for n, p in net.panels if n not in ("flap", "glue")]
    ends, sides = [("bottom", 184, depth), ("top", 184, depth)], [("side", depth, 256)] * 2
    assert sorted(walls) == sorted([("front", 184, 256), ("rear", 184, 256), *ends, *sides])
    for net in nets:
        panels = [panel.grown(-0.01) for _, panel in net.panels]
        assert not any(one.overlap(other) for at, one in enumerate(panels) for other in panels[:at])


def test_a_large_box_takes_two_sheets_and_a_huge_one_is_refused():
    assert [len(nets_on_paper(TuckBox(184, 256, depth, 1), PrintSettings())) for depth in (60, 200)] == [1, 2]
    with pytest.raises(CardwrightError, match="--deck"):
        nets_on_paper(TuckBox(184, 256, 600, 700), PrintSettings())


def test_a_box_names_the_game_and_counts_its_cards(painted, out):
    print_list = select(painted, Selection())
    write_box(painted, print_list, box_for(print_list, 0.32), PrintSettings(), out)
    (text,) = pdf_text(out.read_bytes())
    assert text.count(painted.meta.name) >= 6 and "6 cards" in text and "Glue" in text


@pytest.fixture(scope="module")
def long_rules(tmp_path_factory):
    project = Project.demo(tmp_path_factory.mktemp("rules"))
    steps = (f"## Step{number}\n\n" + "Take one turn after another. " * 12 for number in range(48))
    project.write("games/demo/rulebook.md", "# Demo\n\n" + "\n\n".join(steps))
    return project.pack()


def steps_in(text):
    return list(map(int, re.findall(r"Step(\d+)", text)))


@pytest.mark.slow
def test_a_booklet_reads_in_order_once_it_is_folded(long_rules, out):
    write_rules(long_rules, "booklet", PrintSettings(), out)
    sides = list(pypdfium2.PdfDocument(out.read_bytes()))
    middle = sides[0].get_width() / 2
    left, right = ([side.get_textpage().get_text_bounded(x, 0, x + middle) for side in sides] for x in (0, middle))
    inwards = [(left if at % 2 else right)[at] for at in range(len(sides))]
    outwards = [(right if at % 2 else left)[at] for at in reversed(range(len(sides)))]
    assert len(sides) >= 4 and len(sides) % 2 == 0
    assert steps_in(" ".join(inwards + outwards)) == list(range(48))


@pytest.mark.slow
def test_a_leaflet_has_every_rule_in_columns_narrower_than_a_card(long_rules, out):
    write_rules(long_rules, "leaflet", PrintSettings(), out)
    assert steps_in(" ".join(pdf_text(out.read_bytes()))) == list(range(48))
    words = pypdfium2.PdfDocument(out.read_bytes())[0].get_textpage()
    starts = sorted(
        {round(words.get_charbox(found.start())[0]) for found in re.finditer("Step", words.get_text_range())}
    )
    assert len(starts) == 3 and 170 < starts[1] - starts[0] < long_rules.contents.types[0].size.width

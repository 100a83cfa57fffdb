"""Charts, read back as XML."""

import pytest
from lxml import etree

from cardwright.outputs.figures.charts import bar_chart, column_chart


def shapes(chart, tag):
    return etree.fromstring(chart).findall(f"{{*}}{tag}")


def test_columns_are_as_tall_as_their_values():
    chart = column_chart("Cost", [(0, 0), (1, 10), ("X", 5)], highlight=1)
    assert [float(each.get("height")) for each in shapes(chart, "rect")] == [0, 110, 55]
    assert ["highlight" in each.get("style") for each in shapes(chart, "rect")] == [False, True, False]
    assert etree.fromstring(chart).get("aria-label") == "Cost. 0: 0; 1: 10 (highlighted); X: 5."


def test_crowded_columns_label_only_some():
    chart = column_chart("Level", [(number, 1) for number in range(100, 160)])
    assert [each.text for each in shapes(chart, "text")][:3] == ["Level", "100", "106"]


def test_percentages_are_drawn_out_of_a_hundred_with_their_intervals():
    chart = bar_chart("Wins", [("Red", 0.25), ("Blue", 0.505)], [(0.2, 0.3), None], percent=True)
    assert [each.get("width") for each in shapes(chart, "rect")[1::2]] == ["25.00%", "50.50%"]
    assert [shapes(chart, "line")[0].get(end) for end in ("x1", "x2")] == ["20.00%", "30.00%"]
    assert etree.fromstring(chart).get("aria-label") == "Wins. Red: 25% (20% to 30%); Blue: 50.5%."


@pytest.mark.parametrize("draw", [column_chart, bar_chart])
def test_labels_stay_text(draw):
    name = '<script>"&'
    assert [each.text for each in shapes(draw(name, [(name, 0)]), "text")][:2] == [name, name]


@pytest.mark.parametrize("draw", [column_chart, bar_chart])
def test_a_chart_of_nothing_says_so(draw):
    assert etree.fromstring(draw("Cost", [])).get("aria-label") == "Cost. No data."

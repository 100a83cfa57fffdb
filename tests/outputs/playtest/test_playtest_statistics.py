"""The statistics agree with published examples, and their intervals hold as often as they claim."""

import random

import pytest

from cardwright.outputs.figures.win_rates import Rate
from cardwright.outputs.playtest.statistics import paired_difference, significant, stratified_difference


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718), (10, 10, 0.7225, 1), (0, 0, 0, 1)],
)
def test_wilson_intervals(wins, games, low, high):
    rate = Rate.of(wins, games)
    assert (rate.low, rate.high) == (low, high)


def test_games_that_end_the_same_way_twice_are_within_noise():
    assert paired_difference(0, 0, 400).value == 0
    assert paired_difference(0, 0, 400).is_noise
    assert paired_difference(42, 36, 400).is_noise
    assert not paired_difference(30, 4, 400).is_noise


def test_a_paired_interval_holds_the_truth_nineteen_times_in_twenty():
    dice, held = random.Random(1), 0
    for _ in range(1000):
        turns = dice.choices((1, -1, 0), (0.15, 0.05, 0.8), k=150)
        found = paired_difference(turns.count(1), turns.count(-1), 150)
        held += found.low <= 0.1 <= found.high
    assert 930 <= held <= 975


def test_one_group_gives_the_plain_difference_and_its_interval():
    difference, p_value = stratified_difference([(60, 100, 40, 100)])
    assert (difference.value, difference.low, difference.high) == (0.2, 0.0642, 0.3358)
    assert p_value == pytest.approx(0.0073, abs=0.0002)


def test_a_difference_between_groups_is_not_credited_to_the_card():
    difference, p_value = stratified_difference([(72, 90, 8, 10), (2, 10, 18, 90)])
    assert (difference.value, p_value) == (0, 1)


def test_too_few_games_give_no_figure():
    assert stratified_difference([(2, 2, 0, 2), (50, 100, 0, 0)]) is None


def test_the_more_cards_are_compared_the_more_one_must_stand_out():
    assert significant({"a": 0.01, "b": 0.6}) == {"a"}
    assert significant({"a": 0.01} | dict.fromkeys("bcdefg", 0.6)) == set()

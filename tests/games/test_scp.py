"""The SCP definition, on cards that the tests write."""

import pytest

from projects import Project

pytestmark = pytest.mark.slow

RULE = "  - {name: Tough, text: You take 1 less kinetic damage.}\n"


def character(more="", health=4, moves=3, clearance=1, rules=RULE):
    numbers = f"clearance: {clearance}\nmoves: {moves}\nhealth: {health}"
    return f"name: Cook\ntype: character\n{numbers}\nabilities:\n{rules}{more}"


def saying(text):
    return character(rules=f"  - {{name: Odd, text: {text}}}\n")


@pytest.fixture
def game(tmp_path):
    return Project.shipped(tmp_path, "scp")


@pytest.mark.parametrize(
    ("card", "rule", "line"),
    [
        (character(health=13), "bad-value", 5),
        (character(clearance=6), "bad-value", 3),
        (character("health_track: [0, 1, 2]"), "health-track-length", 8),
        (character("health_track: [0, 2, 1, 2]"), "health-track-improves", 8),
        (character("health_track:\n  - 0\n  - 1\n  - 4\n  - 4"), "health-track-below-zero", 11),
        (character(rules=""), "missing-field", 6),
        (character(rules="  []"), "character-rule-count", 6),
        (character(rules=RULE * 3), "character-rule-count", 9),
        (saying("You can open locked doors up to L6."), "unknown-clearance", 7),
        (
            "name: Vest\ntype: equipment\ndurability: 5\nabilities: At 4 tokens, it is destroyed.",
            "text-contradicts-field",
            4,
        ),
        (saying("You begin with a random firearm."), "unsupplied-equipment", 7),
        ("name: Torch\ntype: equipment\ndamage: 1\ndamage_type: fire", "unknown-value", 4),
    ],
)
def test_a_card_that_contradicts_the_rules_is_an_error_on_the_right_line(game, card, rule, line):
    game.card(card)
    assert [(each.rule, each.span.line, each.severity) for each in game.diagnostics("cards")] == [(rule, line, "error")]


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("You take 1 less fire damage.", "unknown-damage-type"),
        ("Spend all 5 moves to hide.", "text-contradicts-field"),
        ("You begin with a crowbar.", "unknown-starting-equipment"),
    ],
)
def test_a_guess_about_a_new_sentence_is_a_warning(game, text, rule):
    game.card(saying(text))
    assert [(each.rule, each.span.line, each.severity) for each in game.diagnostics("cards")] == [(rule, 7, "warning")]


def test_the_default_track_suits_every_health_and_speed(game):
    for health in range(1, 13):
        for moves in (1, 6):
            game.card(
                character(health=health, moves=moves).replace("Cook", f"Cook {health}-{moves}"),
                id=f"cook-{health}-{moves}",
            )
    cards = game.pack_json()["cards"]
    assert len(cards) == 24
    for card in cards:
        track = card["health_track"]
        assert (len(track), track) == (card["health"], sorted(track))
        assert max(track) <= card["moves"]
        assert max(track) > 0 or card["health"] == 1

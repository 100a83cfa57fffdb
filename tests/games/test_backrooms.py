"""The Backrooms definition, on cards that the tests write."""

import pytest

from projects import Project

pytestmark = pytest.mark.slow

ENTITY = "type: entity\ncost: 2\natk: 1\nhp: 2\ncc: 1\n"


@pytest.fixture
def game(tmp_path):
    project = Project.shipped(tmp_path, "backrooms")
    project.card(
        "name: Level 9\ntype: level\nlevel: 9\nstatic: Entities have +1 HP.\nencounter: Explore.", id="level-9"
    )
    project.card(f"name: Moth\n{ENTITY}", id="moth")
    return project


def saying(text, fields=ENTITY):
    return f"{fields}abilities:\n  - text: '{text}'"


OPPOSING = {"pick": "chosen", "side": "opposing", "kind": "entity"}


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("Deal 2 damage to an opposing Entity.", [{"op": "damage", "amount": 2, "target": OPPOSING}]),
        ("Create 2 copies of [[Moth]].", [{"op": "create", "amount": 2, "card": "moth"}]),
        (
            "Action, 2 {food}: Stun an opposing Entity, then Study 1.",
            [
                {
                    "op": "activate",
                    "costs": [{"pay": "action"}, {"pay": "food", "amount": 2}],
                    "then": [{"op": "stun", "target": OPPOSING}, {"op": "study", "amount": 1}],
                }
            ],
        ),
        (
            "If [[Level 9]] is the Active Level, you may Scavenge an Object.",
            [
                {
                    "op": "if",
                    "condition": {"active_level": "level-9"},
                    "then": [{"op": "may", "then": [{"op": "scavenge", "amount": 1, "kind": "object"}]}],
                }
            ],
        ),
        (
            "Whenever you Explore, ~ has +2 ATK until end of turn.",
            [
                {
                    "op": "when",
                    "event": {"is": "explore"},
                    "then": [
                        {
                            "op": "modify",
                            "target": {"pick": "self"},
                            "stat": "atk",
                            "amount": 2,
                            "duration": "end_of_turn",
                        }
                    ],
                }
            ],
        ),
    ],
)
def test_triggers_costs_conditions_durations_and_targets_compose(game, text, effects):
    game.card("name: Wolf\n" + saying(text))
    assert (
        next(card for card in game.pack_json()["cards"] if card["id"] == "wolf")["abilities"][0]["effects"] == effects
    )


@pytest.mark.parametrize(
    ("fields", "rule", "line"),
    [
        (saying("Draw X cards."), "undefined-x", 8),
        (saying("Draw a card.", ENTITY.replace("cost: 2", "cost: X")), "unused-x", 3),
        (ENTITY.replace("cost: 2", "cost: ?"), "unplayable-card", 3),
        (ENTITY.replace("cost: 2", "cost: 11"), "unreachable-cost", 3),
        (saying("Pay 15 Food: Draw a card."), "unreachable-cost", 8),
        (saying("Draw a card. Create 1 [[Level 9]]."), "create-wrong-type", 8),
        (ENTITY + "keywords:\n  - Shield 1\n  - Bound Moth", "bound-to-non-level", 9),
        (saying("Bound to [[Moth]]."), "bound-to-non-level", 8),
        (saying("Scavenge a Level."), "scavenge-wrong-type", 8),
        (saying("When ~ attacks, draw a card.", ENTITY + "keywords: [Pacifist]\n"), "pacifist-that-attacks", 7),
        ("type: level\nlevel: 3\nstatic: Entities have +2 HP.", "missing-field", 1),
        (saying("Explore.", "type: level\nlevel: 3\nstatic: Explore.\nencounter: Explore.\n"), "unknown-field", 6),
        ("type: goi\nfaction: meg", "missing-field", 1),
        ("type: goi\nfaction: meg\nwin: Draw a card.", "goi-without-win", 4),
    ],
)
def test_a_card_that_contradicts_the_rules_is_an_error_on_the_right_line(game, fields, rule, line):
    game.card("name: Wolf\n" + fields)
    assert [(each.rule, each.span.line, each.severity) for each in game.diagnostics("cards")] == [(rule, line, "error")]


def test_a_faction_needs_a_goi(game):
    def factions():
        return [(each.rule, each.span.source_line.strip()) for each in game.diagnostics() if "faction" in each.rule]

    game.define("vocabularies: {faction: {cult: {name: Cult, color: '#333'}}}")
    assert ("empty-faction", "cult:") in factions()
    game.card(f"name: Zealot\nfaction: cult\n{ENTITY}", id="zealot")
    assert ("faction-without-goi", "cult:") in factions()
    game.card("name: The Cult\ntype: goi\nfaction: cult\nwin: You win if you control 3 or more Outposts.", id="cult")
    assert "cult:" not in [line for _, line in factions()]


def test_a_broken_creator_does_not_also_make_its_creation_unplayable(game):
    game.card("name: Wolf\n" + ENTITY.replace("cost: 2", "cost: ?"))
    game.card("name: Den\n" + saying("Create 1 [[Wolf]].", ENTITY.replace("entity", "")), id="den")
    assert [each.rule for each in game.diagnostics("cards")] == ["missing-field"]


def test_a_wrong_trigger_does_not_hide_the_mistakes_in_the_text(game):
    game.card(
        f"name: Wolf\n{ENTITY}abilities:\n  - trigger: On Arival\n    text: Gain 1 {{fod}}.\n  - text: Draw a card"
    )
    assert game.findings("cards") == [("unknown-value", 8), ("unknown-icon", 9), ("missing-full-stop", 10)]

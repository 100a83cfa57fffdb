"""`check --fix --reword`, and `wording`."""

import json

import pytest
from typer.testing import CliRunner

from cardwright.cli.commands import app

PHRASEBOOK = """
- Deal <number> damage to a creature.
- gain <number> {gold}
- "Pay 1 {gold}: Draw a card."
- Call [[Night Watchman]] (if it sleeps). It has +<number> power.
"""
CARD = "name: Wolf\ntype: creature\n"


@pytest.fixture
def game(demo):
    demo.write("games/demo/phrasebook.yaml", PHRASEBOOK)
    return demo


def run(project, *arguments):
    return CliRunner().invoke(app, ["-C", str(project.root), *arguments])


def saved(project):
    return (project.root / "cards/demo/core/wolf.yaml").read_text("utf-8").removeprefix(CARD)


def test_phrases_match_as_they_are_written_on_cards(game):
    game.card(CARD + "text: Gain 2 {gold}. Call [[Night Watchman]] (if it sleeps). It has +3 power.")
    effects = game.check().games[0].parsed_cards["wolf"].passages[0].text.effects
    assert [(each["op"], each.get("number")) for each in effects] == [("phrase", 2), ("phrase", None), ("phrase", 3)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("text: Inflict two damage on target minion.  # why\n", "text: Deal 2 damage to a creature.  # why\n"),
        ("text: Spend 1 {gold} to draw one card.\n", 'text: "Pay 1 {gold}: Draw a card."\n'),
        ("text: |\n  Receive 1 {gold}.\n  Sing.\n", "text: |\n  Gain 1 {gold}.\n  Sing.\n"),
        ("text: >-\n  Receive\n  1 {gold}.\ncost: 1\n", "text: >-\n  Gain 1 {gold}.\ncost: 1\n"),
        ("text: '**Receive** 1 {gold}. It''s sung.'\n", 'text: "Gain 1 {gold}. It\'s sung."\n'),
        ("text: Receive 1 {gold}.  # cardwright: allow off-house-wording -- her voice\n", None),
    ],
)
def test_reword_changes_only_the_sure_sentences_and_lists_them(game, before, after):
    game.card(CARD + before)
    run(game, "check", "--fix")
    assert saved(game) == before
    output = run(game, "check", "--fix", "--reword").output
    assert (saved(game), 'wolf.yaml:3: reworded "' in output or "wolf.yaml:4: rew" in output) == (
        after or before,
        bool(after),
    )


def test_an_unknown_sentence_is_named_with_the_nearest(game):
    game.card(CARD + "text: Prevent 2 damage to a creature.")
    result = run(game, "check", "--strict", str(game.root / "cards/demo/core/wolf.yaml"))
    assert result.exit_code == 0
    assert "wolf.yaml:3: Prevent 2 damage to a creature.\n      nearest: Deal 2 damage to a creature." in result.output


def test_wording_reports_shapes_what_is_not_understood_and_unused_phrases(game):
    game.card(CARD + "text: Gain 2 {gold}. Gain 3 Gold. Receive 1 {gold}.")
    (report,) = json.loads(run(game, "wording", "--format", "json").stdout)["games"]
    assert (report["shapes"][0]["shape"], report["shapes"][0]["count"]) == ("Gain <number> {gold}.", 3)
    assert ["Gain 1 {gold}."] in [each["rewordings"] for each in report["not_understood"]]
    unused = [each["phrase"] for each in report["unused_phrases"]]
    assert "Deal <number> damage to a creature." in unused and "gain <number> {gold}" not in unused


def test_a_draft_understands_every_card_and_never_replaces_a_phrasebook(demo):
    text = 'Draw 2 cards (or 1.5). [x] <a|b>: ~ gets +1/-2, 2*X. Call [[Night Watchman]]. Mr. Fox\'s d6 is "big."'
    demo.card(CARD + f"text: |\n  {text}\n  (Rest. Then go.) (a) (b) 3{{gold}}")
    assert run(demo, "wording", "--draft").exit_code == 0
    (report,) = json.loads(run(demo, "wording", "--format", "json").stdout)["games"]
    assert (report["not_understood"], report["unused_phrases"], report["sentences"] > 4) == ([], [], True)
    assert "exists already" in str(run(demo, "wording", "--draft").exception)

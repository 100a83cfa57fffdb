"""The half of the editor that runs in the page, here under ordinary Python."""

from random import Random

import pytest

from cardwright.authoring.yaml.editing import parse, plain
from cardwright.authoring.yaml.writing import to_yaml
from cardwright.pipeline.editor.page.editor import CardFile, Draft, Editor
from editing import faulty_cards
from projects import Project

PATH = "cards/demo/core/wolf.yaml"
WOLF = """\
# Ada's first card.
name: Wolf
type: creature

cost: 3   # It was 4.
keywords:
  - Ambush  # Keep this.
  - Guard 1
text: >-
  It hunts
  at night.
"""


def editor_of(project):
    return Editor(project.root, project.game, project.root.parent / "scratch")


@pytest.mark.slow
def test_every_button_settles_its_finding(demo):
    editor, rules = editor_of(demo), set()
    for rule, file in faulty_cards():
        found = editor.check(CardFile(**file))
        for finding, offer in ((each, offer) for each in found if len(each.field or ()) == 1 for offer in each.offers):
            fields = plain(parse(file["text"], []).root) | {finding.field[0]: offer.text}
            after = editor.check(CardFile(**file | {"text": to_yaml(fields)}))
            assert finding.message not in [each.message for each in after] or len(after) < len(found), offer
            assert {each.rule for each in after} <= {rule}, offer
            rules.add(rule)
    assert len(rules) > 10


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("Summon a owl.", "Summon an owl."), ("Draw 2 card.", "Draw 2 cards."), ("Draw ,then rest.", "Draw, then rest.")],
)
def test_a_hint_that_repeats_the_next_word_does_not_double_it(demo, typed, offered):
    found = editor_of(demo).check(CardFile("wolf", PATH, f"name: Wolf\ntype: spell\ntext: {typed}\n"))
    assert [offer.text for each in found for offer in each.offers] == [offered]


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        ({}, "", ""),
        ({"cost": 2}, "cost: 3 ", "cost: 2 "),
        ({"keywords": ["Ambush", "Guard 2"]}, "Guard 1", "Guard 2"),
        ({"keywords": ["Ambush"]}, "  - Guard 1\n", ""),
        ({"flavor": "Hush: now."}, "at night.\n", 'at night.\nflavor: "Hush: now."\n'),
    ],
)
def test_a_correction_changes_only_its_own_lines(demo, change, old, new):
    demo.card(WOLF)
    before = {"name": "Wolf", "type": "creature", "cost": 3, "keywords": ["Ambush", "Guard 1"], "text": "It hunts."}
    assert editor_of(demo).preview(Draft("wolf", PATH, before | change, before)).text == WOLF.replace(old, new)


def test_renaming_a_card_reports_the_cards_that_name_it(demo):
    demo.card("name: Wolf\ntype: spell\ntext: Call [[Night Watchman]].")
    file = CardFile("night-watchman", "cards/demo/core/night-watchman.yaml", "name: Sentry\ntype: creature\n")
    assert [(each.path, each.field) for each in editor_of(demo).check(file)] == [(PATH, None)]


def test_a_card_that_cannot_be_drawn_is_not_called_sound(demo):
    demo.write("games/demo/frame.svg", "<svg")
    found = editor_of(demo).check(CardFile("wolf", PATH, "name: Wolf\ntype: spell\n"))
    assert {each.path for each in found} == {"games/demo/frame.svg"}


def test_an_unfinished_card_has_a_face(demo):
    preview = editor_of(demo).preview(Draft("wolf", PATH, {"type": "creature", "cost": "many", "text": "It hunts."}))
    assert (preview.has_stand_ins, 'aria-label="It hunts."' in preview.face) == (True, True)
    assert {each.field for each in preview.findings} == {("name",), ("cost",)}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["backrooms", "scp"])
def test_what_the_suggestions_lead_to_is_understood(tmp_path, game):
    project = Project.shipped(tmp_path / "project", game, cards=True)
    editor, chance, sentences = editor_of(project), Random(1), set()
    loaded = editor._game
    name = next(iter(loaded.collection.cards.values())).name
    for _ in range(60):
        text = ""
        while (next_words := editor._completer.after(text)).state != "whole":
            assert next_words.offers, f"{text} (a dead end)"
            offer = chance.choice(next_words.offers)
            text = text.removesuffix(offer.replaces) + offer.text.replace("[[", f"[[{name}]] ")
        sentences.add(f"{text.strip()}.")
    assert len(sentences) > 30
    for sentence in sentences:
        text = loaded.text_parser.passage(sentence, loaded.game.document, (), "Sample", is_rules=True).text
        assert [effect for each in text.sentences for effect in each.effects if effect["op"] == "text"] == []

"""Severities, waivers, fixes, and one message for one cause."""

import pytest

from cardwright.pipeline.checking import check
from cardwright.pipeline.fixing import check_and_fix
from cardwright.pipeline.scope import Scope
from projects import Project

WOLF = "name: Wolf\ntype: creature\n"
TYPO = "flavor: It is allways hungry."


def severities(project, **options):
    return [(each.rule, each.severity) for each in check(project.root, Scope(), **options).diagnostics]


@pytest.mark.parametrize(("level", "expected"), [("error", [("misspelling", "error")]), ("off", [])])
def test_a_game_can_change_a_severity(demo, level, expected):
    demo.card(WOLF + TYPO)
    assert severities(demo) == [("misspelling", "warning")]
    assert severities(demo, warnings=False) == []
    demo.write("games/demo/rules.yaml", f"severity: {{misspelling: {level}}}")
    assert severities(demo) == severities(demo, warnings=False) == expected


def test_an_error_can_be_lowered_and_a_stray_file_raised(demo):
    demo.card(WOLF + "former_ids: [night-watchman]")
    demo.write("cards/demo/core/notes.txt", "x")
    demo.write("games/demo/rules.yaml", "severity: {former-id-in-use: warning, unread-file: error}")
    assert severities(demo) == [("unread-file", "error"), ("former-id-in-use", "warning")]


@pytest.mark.parametrize(
    ("rule", "hint"), [("mispelling", "did you mean `misspelling`?"), ("text-overflow", "fix the mistake itself")]
)
def test_only_a_real_and_adjustable_rule_has_a_severity(demo, rule, hint):
    demo.write("games/demo/rules.yaml", f"severity:\n  {rule}: off")
    assert [(each.rule, each.span.line, each.hint) for each in demo.diagnostics()] == [("bad-definition", 2, hint)]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (f"{TYPO}  # cardwright: allow misspelling -- her voice", []),
        (f"# cardwright: allow misspelling: her voice\n{TYPO}", []),
        ("flavor: >-  # cardwright: allow misspelling -- her voice\n  It is\n  allways hungry.", []),
        ("flavor: It is allways  hungry.  # cardwright: allow misspelling, bad-spacing -- her voice", []),
        (f"{TYPO}  # cardwright: allow misspelling -- her voice\ntext: It is allways fed.", [("misspelling", 4)]),
        (
            "rulings:  # cardwright: allow misspelling -- all\n  - It is allways fed.",
            [("needless-waiver", 3), ("misspelling", 4)],
        ),
        (f"{TYPO}  # cardwright: allow wrong-word -- her voice", [("misspelling", 3), ("needless-waiver", 3)]),
        (f"{TYPO}  # cardwright: allow misspelling", [("misspelling", 3), ("bad-waiver", 3)]),
        (f"{TYPO}  # cardwright: ignore", [("misspelling", 3), ("bad-waiver", 3)]),
        ("cost: many  # cardwright: allow bad-value -- please", [("bad-value", 3), ("bad-waiver", 3)]),
    ],
)
def test_a_waiver_covers_one_rule_on_one_line(demo, lines, expected):
    demo.card(WOLF + lines)
    assert demo.findings() == expected


def test_a_file_that_cannot_be_decoded_is_an_error_whatever_the_severity(demo):
    demo.card(b"name: \x81\x8d\x8f\xff\ntype: land\n")
    demo.write("games/demo/rules.yaml", "severity: {file-encoding: off}")
    assert severities(demo) == [("file-encoding", "error")]


def test_a_waiver_is_not_called_needless_when_its_rule_did_not_run(demo):
    demo.card(f"{WOLF}{TYPO}  # cardwright: allow misspelling -- her voice")
    assert severities(demo, warnings=False) == []


ENTITY = "name: Moth\ntype: entity\ncost: 1\natk: 1\nhp: 1\ncc: 0\nabilities:\n  - text: {}\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("Deal 2 damage to an oposing Entity.", "misspelling"),
        ("Deal 2 damage to a opposing Entity.", "wrong-article"),
        ("Trash a card form your hand.", "wrong-word"),
        ("Deal 2 damage to an opposing entity.", "term-capitals"),
        ("Entities have + 1 ATK.", "bad-spacing"),
        ("Entities have +1 power.", "banned-synonym"),
        ("Entities get +1 ATK.", "off-house-wording"),
        ("Draw 1 cards.", "off-house-wording"),
        ("Go to Room #2 now.", "dropped-text"),
        ("Draw a card ,then Explore.", "bad-spacing"),
        ("Draw a a card.", "doubled-word"),
        ("Draw a c\ufffdrd.", "garbled-text"),
        ("Stun an opposing **Entity.", "bad-markup"),
    ],
)
def test_one_cause_gives_one_message(tmp_path, text, rule):
    project = Project.shipped(tmp_path, "backrooms")
    project.card(ENTITY.format(text))
    assert project.findings("cards") == [(rule, 8)]


def test_other_cards_vouch_for_a_coined_word_but_not_for_a_typo(demo):
    demo.card(WOLF + "text: Gain a shadew. Lose a shadew. Recieve a card.")
    assert demo.findings() == [("misspelling", 3)] * 3
    for number in range(3):
        demo.card(f"name: Well {number}\ntype: land\ntext: Recieve {number} shadew.", id=f"well-{number}")
    assert [each.message for each in demo.diagnostics()] == ["`Recieve` looks misspelt"] * 4


@pytest.mark.slow
def test_fixes_keep_meaning_comments_and_layout_and_then_change_nothing(tmp_path):
    project = Project.shipped(tmp_path, "backrooms")
    typed = """\
        # A moth.
        name: Moth
        type: entity
        cost: 1   # Cheap.
        atk: 1
        hp: 1
        cc: 0

        abilities:
          - text: draw  a card . Stun an opposing entity
          - text: >-
              Your Entities have + 1 atk.
              Gain 1\u200b food.
          - text: Action: Explore.
        flavor: It is allways here.
        """
    mended = {
        "draw  a card . Stun an opposing entity": "Draw a card. Stun an opposing Entity.",
        "+ 1 atk": "+1 ATK",
        "\u200b food": " Food",
        "Action: Explore.": '"Action: Explore."',
    }
    file = project.card(typed)
    expected = file.read_text(encoding="utf-8")
    for before, after in mended.items():
        expected = expected.replace(before, after)
    check_and_fix(project.root, Scope())
    assert file.read_text(encoding="utf-8") == expected
    assert project.findings("cards") == [("misspelling", 15)]
    assert check_and_fix(project.root, Scope())[1] == 0
    assert file.read_text(encoding="utf-8") == expected


def test_a_guess_has_no_fix(demo):
    demo.card(WOLF + "text: Inflict a awful wound. then rest\nflavor: It is allways the the same..")
    found = demo.diagnostics()
    assert len(found) == 6
    assert [each.fix for each in found] == [None] * 6


def test_french_is_spelt_as_french_and_spared_the_english_rules(demo):
    demo.card(WOLF + "text: Il a une carte ; lance un dé !\nflavor: Tojours la faim, a un point.")
    demo.define("language: fr")
    assert [each.hint.partition("?")[0] for each in demo.diagnostics()] == ["did you mean `Toujours`"]

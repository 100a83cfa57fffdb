"""Cards typed as plain text, and issue forms."""

import pytest

from cardwright.authoring.importing.reading.rule_names import split_rule

TYPED = """\
Janitor
(Picture)
Clearance- L1
Moves- 5 | Health- 6
Rules
    • Master Key Opening a locked door costs you 1 move.
    • Mop Up! You can clear
      a spill.

Firearm: .22 Plinker
(picture)
Damage: 1 Type: Kinetic
Ammo: 9 (use tokens)
Rules
It cannot fire in the turn when it

changes hands.
SCP-9000
(Picture)
Object Class: Keter
Special Containment Procedures:
Move- 3 (see below) | Health- n/a
Rules
    • Patient SCP-9000 waits.
"""

FORM = """\
### Game

backrooms

### Card name

Reef Keeper

### Card type

Entity

### Rarity

None

### Card text

On Arrival: Draw a card.
### It is wet.

### Other fields

```yaml
cost: ?
atk: 1
hp: 2
cc: 0
keywords: Pacifist, Shield 1
```

### Flavour text

_No response_

### Your name

A contributor

### Rights

- [X] This is my own work
"""


def test_typed_cards_find_their_types_and_fields(into_shipped):
    scp = into_shipped("scp")
    notes = scp.run(TYPED).notes
    assert scp.text("janitor") == (
        "name: Janitor\ntype: character\nclearance: 1\nmoves: 5\nhealth: 6\nabilities:\n"
        "  - name: Master Key\n    text: Opening a locked door costs you 1 move.\n"
        "  - name: Mop Up!\n    text: You can clear a spill.\n"
    )
    assert scp.text("22-plinker") == (
        "# Ammo: use tokens\nname: .22 Plinker\ntype: equipment\nkind: firearm\ndamage: 1\ndamage_type: kinetic\n"
        "ammo: 9\nabilities:\n  - text: It cannot fire in the turn when it changes hands.\n"
    )
    assert scp.text("scp-9000") == (
        "# Move: see below\nname: SCP-9000\ntype: scp\nobject_class: keter\nmoves: 3\nhealth: n/a\nabilities:\n"
        "  - name: Patient\n    text: SCP-9000 waits.\nnumber: 9000\n"
    )
    assert "line 6: this rule was taken to be called `Master Key`; a colon after its name settles it" in notes
    assert scp.plan(TYPED.replace("\n", "\r\n").encode("cp1252")).changes.writes == {}


def test_prose_with_a_colon_is_no_field(into_shipped):
    scp = into_shipped("scp")
    scp.run("Armor: Vest\n(Picture)\nOnce a turn: ignore the first point of\nkinetic damage.\n")
    assert scp.text("vest").endswith('- text: "Once a turn: ignore the first point of kinetic damage."\n')


def test_typed_cards_can_start_a_game(into_nothing):
    into_nothing.run(TYPED)
    cards = into_nothing.cards()
    assert (cards["janitor"]["moves"], cards["scp-9000"]["moves"], cards["22-plinker"]["type"]) == (5, 3, "firearm")
    assert into_nothing.plan(TYPED).changes.writes == {}


@pytest.mark.parametrize(
    ("name", "between", "text"),
    [
        ("Sidearm", " ", "The Guard begins with a firearm."),
        ("Crack Shot", " ", "Firearms deal 1 more damage."),
        ("Crack Shot", "", "Firearms deal 1 more damage."),
        ("Jack of All Trades", " ", "Can open doors up to L4."),
        ("Steady", " ", "Guard Dogs never flee."),
        ("Don't Blink!", " ", "It is frozen."),
        ("The Long Walk", " ", "You have +1 move."),
        ("Last stand", ": ", "Deal 1 damage."),
        ("Tough", " - ", "Ignore 1 damage."),
        ("Sidearm", " ", "Begins with a Firearm card."),
        ("Bypass", " ", "Opens L4 doors."),
        ("Hold The Line", " ", "If You stand still, heal."),
        ("Quick Draw", " ", "+1 move."),
        ("", "", "You take no damage."),
        ("", "", "When hit, roll: on a 6, live."),
    ],
)
def test_a_rules_name_is_told_from_its_text(name, between, text):
    assert split_rule(name + between + text, "Guard")[:2] == (name, text)


def test_an_issue_form_gives_a_card(into_shipped):
    backrooms = into_shipped("backrooms")
    backrooms.run(FORM.replace("\n", "\r\n"))
    assert backrooms.text("reef-keeper") == (
        'name: Reef Keeper\ntype: entity\ncost: "?"\natk: 1\nhp: 2\ncc: 0\nkeywords: [Pacifist, Shield 1]\nabilities:\n'
        '  - trigger: On Arrival\n    text: Draw a card.\n  - text: "### It is wet."\nauthor: A contributor\n'
    )
    assert "is not ticked" in backrooms.refusal(FORM.replace("[X]", "[ ]"))
    assert "the form is for `scp`" in backrooms.refusal(FORM.replace("backrooms", "scp"))
    assert "needs `atk`" in backrooms.refusal(FORM.replace("atk: 1\n", "").replace("Reef", "Cave"))


def test_labelled_lines_of_card_text_go_to_their_own_fields(into_shipped):
    backrooms = into_shipped("backrooms")
    backrooms.run(
        "### Card name\n\nLevel 94\n\n### Card type\n\nLevel\n\n### Level\n\n94\n\n"
        "### Card text\n\nEncounter: Draw a card.\nEntities have +1 ATK.\n"
    )
    assert backrooms.text("level-94").endswith("level: 94\nstatic: Entities have +1 ATK.\nencounter: Draw a card.\n")


def test_a_form_may_repeat_its_answers_in_pasted_fields_if_they_agree(into_demo):
    form = "### Card name\n\nBat\n\n### Card type\n\nCreature\n\n### Cost\n\n1\n\n### Other fields\n\n"
    form += "```yaml\nname: Bat\ntype: creature\ncost: 1\n```\n"
    assert (into_demo.run(form).notes, into_demo.text("bat")) == ([], "name: Bat\ntype: creature\ncost: 1\n")
    for old, new in (("name: Bat", "name: Rat"), ("type: creature", "type: spell"), ("cost: 1", "cost: -1")):
        assert "give different values" in into_demo.refusal(form.replace(old, new))

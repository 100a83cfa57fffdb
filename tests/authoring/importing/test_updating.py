"""Importing again changes what the rows change, and nothing else."""

import pytest
from PIL import Image

from cardwright.authoring.yaml.editing import edited, parse

WOLF = """\
# Needs testing.
name: Wolf
Type: Creature
cost: 3   # Was 4.
keywords:
  # Keep this one.
  - Ambush

# The designer's favourite.
flavor: Old.  # Too short?
author: Somebody
"""


def test_a_card_is_updated_in_place_with_its_comments(into_demo):
    file = into_demo.project.card(WOLF.replace("\n", "\r\n").encode("utf-8-sig"), id="old-wolf")
    plan = into_demo.run('name,cost,rarity,keywords,flavor\nwolf,2,Rare,"Ambush, Guard 1",\n'.replace("wolf", "Wolf"))
    assert file.read_bytes() == (
        "# Needs testing.\nname: Wolf\nType: Creature\ncost: 2   # Was 4.\nrarity: rare\n# Keep this one.\n"
        "keywords: [Ambush, Guard 1]\n\n# The designer's favourite.\n# Too short?\nauthor: Somebody\n"
    ).replace("\n", "\r\n").encode("utf-8-sig")
    assert ("cost", "3", 2) in plan.changes.outcomes[0].fields
    assert plan.changes.vanished == ["cards/demo/core/night-watchman.yaml"]
    assert (into_demo.project.root / plan.changes.vanished[0]).is_file()


@pytest.mark.parametrize(
    ("before", "changes", "after"),
    [
        (
            "a:\n  - x: 1  # One.\n    y: |\n      # Text.\n  # Two.\n  - x: 2\nb: 1",
            {"a": [{"x": 5, "y": "# Text."}, {"x": 2}], "c": "No"},
            'a:\n  - x: 5  # One.\n    y: |\n      # Text.\n  # Two.\n  - x: 2\nb: 1\nc: "No"\n',
        ),
        ("a: >-  # Why.\n  Long\n  text.\n\nc:\n", {"a": "New.", "c": 1}, "# Why.\na: New.\n\nc: 1\n"),
        ("a: 1\n", {"c": 3, "b": 2}, "a: 1\nb: 2\nc: 3\n"),
        ("a: &same Text.  # Both.\nb: *same\n", {"a": "New."}, "# Both.\na: New.\nb: Text.\n"),
    ],
)
def test_an_edit_touches_only_its_own_lines(before, changes, after):
    assert edited(parse(before, []), changes, "abc") == after


def test_an_id_comes_before_a_name_and_a_former_id_counts(into_demo):
    into_demo.project.card("name: Wolf\ntype: creature\nformer_ids: [dog]\n")
    into_demo.run("id,name,type\nnight-watchman,Wolf,creature\ndog,Hound,creature\n7.0,Bat,creature\n")
    names = {card_id: card["name"] for card_id, card in into_demo.cards().items()}
    assert names == {"7": "Bat", "night-watchman": "Wolf", "wolf": "Hound"}


def test_another_spelling_of_the_same_value_is_no_change(into_demo):
    into_demo.project.card("name: Wolf\ntype: creature\ncost: '3'\nkeywords: guard (2)\ncopies: 1\n")
    assert into_demo.written("name,type,cost,keywords,copies\nWolf,CREATURE,3.0,Guard 2,\n") == {}


def test_a_new_type_or_set_takes_the_card_along(into_demo):
    project = into_demo.project
    project.card("# Mine.\nname: Wolf\ntype: creature\ncost: 1\n")
    project.write("cards/demo/core/art/wolf.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 6"/>')
    into_demo.run("name,type,set\nWolf,land,Dark Woods\n", overwrite=True)
    assert into_demo.text("wolf", "dark-woods") == "# Mine.\nname: Wolf\ntype: land\n"
    assert (into_demo.cards()["wolf"]["art"], project.findings()) == ("wolf.svg", [])


def test_a_file_that_cannot_be_read_is_never_overwritten(into_demo):
    into_demo.project.card("name: Wolf\ntype: creature\ncost: 1\ncost: 2\n")
    assert "must be corrected first: cards/demo/core/wolf.yaml:4" in into_demo.refusal("name,cost\nWolf,5\n")


def test_pictures_are_matched_by_column_id_or_name(into_demo, tmp_path):
    (art := tmp_path / "art").mkdir()
    for index, name in enumerate(("Sketch.PNG", "b2.png", "Grey_Wolf.jpg", "spare.png")):
        Image.new("RGB", (9, 6), (index, 0, 0)).save(art / name)
    sheet = (
        "id,name,type,image\na1,Ant,spell,C:\\x\\sketch.png\nb2,Bat,spell,\nc3,Grey Wolf,spell,\nd4,Eel,spell,no.png\n"
    )
    notes = into_demo.run(sheet, art=art).notes
    pictures = {card_id: card.get("art") for card_id, card in into_demo.cards().items() if len(card_id) == 2}
    assert pictures == {"a1": "Sketch.png", "b2": "b2.png", "c3": "c3.jpg", "d4": None}
    assert notes[-2:] == [
        "row 5: the picture that this names was left out; it is not in the --art folder",
        "1 file left over in the --art folder: spare.png",
    ]
    assert into_demo.plan(sheet, art=art).changes.writes == {}


@pytest.mark.slow
def test_the_command_reports_what_it_would_overwrite_and_refuses_as_a_whole(demo):
    file = demo.card("name: Wolf\ntype: creature\ncost: 3\n")
    demo.write("good.csv", "name,cost\nWolf,2\n")
    demo.write("bad.csv", "name,type,cost\nWolf,creature,2\nBat,creature,lots\n")
    dry, bad = (
        demo.run("import", "good.csv", "--game", "demo", "--dry-run"),
        demo.run("import", "bad.csv", "--game=demo"),
    )
    assert dry.stdout.startswith("would update cards/demo/core/wolf.yaml\n  cost: 3 -> 2\nvanished from the file")
    assert (bad.returncode, bad.stderr.startswith("error: bad.csv: row 3: ")) == (1, True)
    assert "cost: 3" in file.read_text("utf-8")

"""Ids, art, files that nothing reads, and the project's boundary."""

import os
import sys

import pytest

from compiler.sources.readback import HEAD, Read, wolf
from projects import DEMO

PICTURE = (DEMO / "games/demo/gold.svg").read_bytes()
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege on Windows")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems cannot hold these names")


def reported(project, rule):
    return {each.span.path: each.hint for each in project.diagnostics() if each.rule == rule}


@linux_only
@pytest.mark.parametrize(
    ("card_id", "better"),
    [
        ("big wolf", "big-wolf"),
        ("m.e.g", "m-e-g"),
        ("test.", "test"),
        (".45", "45"),
        ("Wolf's Den (2)", "wolfs-den-2"),
        ("a:b", "a-b"),
        ("CON", "con-card"),
        ("lpt1", "lpt1-card"),
        (os.fsdecode(b"caf\xe9") if sys.platform == "linux" else "", "caf"),
    ],
    ids=ascii,
)
def test_a_bad_id_is_given_a_better_one(demo, card_id, better):
    demo.card(HEAD, id=card_id)
    only = Read(demo).only
    assert (only.rule, only.hint) == ("bad-id", f"rename it to `{better}`")
    assert only.message.encode()


@pytest.mark.parametrize("twin", ["promo/wolf.yaml", "promo/Wolf.yaml", "core/wolf.yml"])
def test_an_id_is_unique_in_its_game_whatever_its_capitals(demo, twin):
    demo.card(HEAD)
    demo.write(f"cards/demo/{twin}", HEAD)
    only = Read(demo).only
    assert (only.rule, only.span.path) == ("duplicate-id", f"cards/demo/{twin}")
    assert only.related == ("cards/demo/core/wolf.yaml",)


@linux_only
def test_sets_that_differ_only_in_capitals(demo):
    demo.card(HEAD, set="Core")
    assert Read(demo).only.rule == "duplicate-id"


def test_names_with_accents_as_a_mac_stores_them(demo):
    demo.card(HEAD, id="cafe\u0301", set="e\u0301te\u0301")
    assert Read(demo).collection.cards["café"].set == "été"


def test_every_card_is_counted_and_every_other_file_flagged(demo):
    for name in "wolf.yml", "BAT.YAML":
        demo.write(f"cards/demo/core/{name}", f"name: {name[:3]}\ntype: land")
    demo.card("name: [", id="broken")
    strays = {
        "cards/demo/core/owl.yaml.txt": "`owl.yaml`",
        "cards/demo/core/owl": "`owl.yaml`",
        "cards/demo/core/wolf.yaml.bak": "old copy",
        "cards/demo/owl.yaml": "a set's folder",
        "cards/demo/core/birds/owl.yaml": "a set's folder",
        "cards/dmeo/core/owl.yaml": "did you mean `demo`?",
        "cards/demo/core/art/wolff.png": "`art: wolff.png` in wolf.yaml",
        "games/demo/spare.svg": "game.yaml",
    }
    for path in (
        *strays,
        *(f"cards/demo/core/{name}" for name in ("README.md", ".DS_Store", "._wolf.yaml", "a.yaml~")),
    ):
        demo.write(path, HEAD)
    hints = reported(demo, "unread-file")
    assert hints.keys() == strays.keys()
    assert [path for path, words in strays.items() if words not in hints[path]] == []
    assert demo.check().counts["cards"] == 4


@pytest.mark.parametrize(
    ("typed", "file", "focus"),
    [
        ("", "wolf.svg", (0.5, 0.5)),
        ("", "art/wolf.SVG", (0.5, 0.5)),
        ("art: moon.svg", "art/moon.svg", (0.5, 0.5)),
        ("art: art\\moon.svg", "art/moon.svg", (0.5, 0.5)),
        ("art: {file: moon.svg, focus: 25% 10%}", "moon.svg", (0.25, 0.1)),
        ("art:\n  focus: bottom left", "art/wolf.svg", (0, 1)),
    ],
)
def test_art_and_its_focus(demo, typed, file, focus):
    demo.write(f"cards/demo/core/{file}", PICTURE)
    art = wolf(demo, typed).collection.cards["wolf"].printings[0].art
    assert (art.path, art.focus((0.5, 0.5))) == (f"cards/demo/core/{file}", focus)


@pytest.mark.parametrize("name", ["Moon.svg", "moon.png", "moon"])
def test_missing_art_gets_the_nearest_picture(demo, name):
    demo.write("cards/demo/core/art/moon.svg", PICTURE)
    only = wolf(demo, f"art: {name}").only
    assert (only.rule, only.hint) == ("missing-art", "did you mean `moon.svg`?")


@pytest.mark.parametrize(
    "name", ["../../../../moon.svg", "..\\..\\..\\..\\moon.svg", "{}", "file://{}", "C:\\moon.svg"]
)
def test_art_outside_the_project_is_refused(demo, name):
    outside = demo.write("../moon.svg", PICTURE).resolve()
    assert wolf(demo, f"art: {name.format(outside)}").places == [("outside-reference", 3, 6)]


@needs_links
def test_links_out_of_the_project_are_not_followed(demo):
    core, outside = demo.root / "cards/demo/core", demo.write("../outside/secret.yaml", "name: Secret").parent
    (outside / "moon.svg").write_bytes(PICTURE)
    (core / "linked.yaml").symlink_to(outside / "secret.yaml")
    (core / "hidden.yaml").symlink_to(demo.write(".git/config", "name: Secret"))
    (core / "wolf.svg").symlink_to(outside / "moon.svg")
    (core / "art").symlink_to(outside)
    (core.parent / "promo").symlink_to(outside)
    demo.card(HEAD)
    demo.card("name: Bat\ntype: land\nart: moon.svg", id="bat")
    names = ("linked", "hidden", "wolf", "bat")
    assert reported(demo, "outside-reference").keys() == {f"cards/demo/core/{name}.yaml" for name in names}
    assert "not followed" in reported(demo, "unread-file")["cards/demo/promo"]
    assert "Secret" not in repr(demo.diagnostics())


@needs_links
def test_a_link_inside_the_project_is_followed_and_a_loop_is_reported(demo):
    core = demo.root / "cards/demo/core"
    (core / "wolf.yaml").symlink_to(demo.write("shared/wolf.yaml", HEAD))
    (core / "loop.yaml").symlink_to(core / "loop.yaml")
    os.mkfifo(core / "pipe.yaml")
    read = Read(demo)
    assert (read.fields["name"], [each.rule for each in read.found]) == ("Wolf", ["missing-file"] * 2)

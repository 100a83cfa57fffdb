"""The shipped scenario, the holes in its first design, and mistakes planted in it."""

import re

import pytest
from ruamel.yaml import YAML

from cardwright.compiler.model.source import Mapping, Scalar, Source
from cardwright.compiler.sources.yaml_reader import read_yaml
from projects import DEMO

pytestmark = pytest.mark.slow

INVULNERABLE = "It takes no kinetic, chemical or psychic damage."


def only(site):
    (found,) = site.problems()
    return found


def without_backs(site):
    file, yaml = site.root / "games/scp/game.yaml", YAML(typ="safe")
    game = yaml.load(file)
    del game["types"]["equipment"]["back"]
    yaml.dump(game, file)


def test_the_scenario_is_clean(site):
    assert site.problems() == []


def test_an_scp_that_cannot_be_hurt_needs_a_way_to_be_contained(site):
    site.scp("blob", "n/a", INVULNERABLE)
    found = only(site)
    assert (found.rule, found.span.path) == ("unstoppable-foe", "cards/scp/core/blob.yaml")
    assert found.span.source_line == "health: n/a"
    site.scp("blob", "n/a", INVULNERABLE, "containment: Lock it in a chamber.\n")
    assert site.problems() == []


def test_equipment_that_lies_face_down_needs_a_back(site):
    without_backs(site)
    found = only(site)
    assert found.rule == "face-down-without-back"
    assert "role: equipment" in found.span.source_line


def test_three_characters_are_too_few_for_six_players(site):
    site.remove("di", "eve", "flo")
    assert only(site).message == "dealing to 6 players takes 6, and the game has 3 character cards"


def test_an_scp_is_killed_only_by_damage_that_the_players_can_deal(site):
    site.scp("blob", text="It takes no kinetic damage.")
    assert "immune to all the damage that the players can deal (`kinetic`)" in only(site).message
    site.card(
        "name: Leak\ntype: equipment\nabilities:\n  - text: At the end of your move, you take 1 chemical damage.",
        "leak",
    )
    assert only(site).rule == "unstoppable-foe"
    site.character("ada", text="As your attack, deal 2 chemical damage to one adjacent target.")
    assert site.problems() == []


def test_an_immunity_that_comes_and_goes_leaves_an_opening(site):
    site.scp("blob", text="While it is frozen, it takes no kinetic damage.")
    assert site.problems() == []


def test_checking_one_card_shows_what_it_does_to_a_scenario(site):
    site.scp("blob", "n/a")
    assert "unstoppable-foe" in {each.rule for each in site.check(paths=("cards/scp/core/blob.yaml",)).diagnostics}


def test_too_few_scps_is_not_also_too_many_reveals(site):
    site.remove("blob", "hound", "wasp", "wisp", "worm", "yeti")
    assert only(site).rule == "too-few-to-place"


def test_a_banned_card_is_not_dealt(site):
    site.define("banned: [flo]")
    assert only(site).rule == "too-few-to-deal"


def test_a_card_with_a_mistake_is_not_also_a_card_short(site):
    site.character("flo", clearance="high")
    assert only(site).span.path == "cards/scp/core/flo.yaml"


def test_a_bypass_opens_what_clearance_cannot(site):
    for id in ("ada", "ben", "cy", "di", "eve", "flo"):
        site.character(id, clearance=2)
    found = site.problems()
    assert {(each.rule, each.span.source_line[each.span.column - 1]) for each in found} == {("locked-out-room", "3")}
    site.character("ada", 2, "You can open locked doors up to L4 at double the moves.")
    assert site.problems() == []


def test_every_start_that_a_card_can_name_is_on_the_board_and_lets_anyone_out(site):
    for place in site.check().games[0].game.vocabularies["place"]:
        site.character(f"from-{place}", clearance=0, more=f"start: {place}\n")
    assert site.problems() == []


def test_a_start_that_the_board_lacks_is_reported_on_the_card(site, edit):
    site.character("ada", more="start: lab\n")
    for _ in "lL":
        edit(site, site.BOARD, "region: [lab]", "region: [office]")
    found = only(site)
    assert (found.rule, found.span.source_line) == ("missing-start", "start: lab")
    edit(site, site.SCENARIO, "op: deal,", "op: deal, own_start: false,")
    assert site.problems() == []


def test_other_seeds_give_sound_boards_that_differ(site, edit):
    edit(site, site.BOARD, "layouts:\n", "layouts:\n" + "".join(f"  s{n}: {{seed: {n}}}\n" for n in range(12)))
    assert site.problems() == []
    layouts = site.check().games[0].boards_and_scenarios.boards["site-19"].layouts.values()
    assert len({tuple((each.tile.id, each.x, each.y) for each in layout.placements) for layout in layouts}) > 10
    assert {sum("chamber" in each.tags for each in layout.plan.regions.values()) for layout in layouts} == {8}


PLANTED = [
    ("BOARD", "|c C c#. . . .:", "|c C c#. . .:", "ragged-grid"),
    ("BOARD", "|c C c#. . . .:", "|c C c/. . . .:", "unlockable-chamber"),
    ("BOARD", "|c C c#. . . .:", "|c C c#. ? . .:", "bad-reference"),
    ("BOARD", "x: 14, y: 0}", "x: 14, y: 0, turn: 90}", "unmet-exit"),
    ("BOARD", "x: 14, y: 0}", "x: 13, y: 0}", "overlapping-tiles"),
    ("BOARD", "x: 0, y: 0}", "x: 1, y: 0}", "overlapping-tiles"),
    ("BOARD", "tile: test-wing", "tile: test-wng", "bad-reference"),
    ("BOARD", "edge: [door]", "edge: [dor]", "bad-reference"),
    ("SCENARIO", "count: 3", "count: 9", "too-many-reveals"),
    ("SCENARIO", "roll: 3-4", "roll: 2-4", "dice-table-overlap"),
    ("SCENARIO", "roll: 4-6", "roll: 5-6", "dice-table-gap"),
    ("SCENARIO", "roll: 4-6", "roll: 4-7", "impossible-roll"),
    ("SCENARIO", "2: two-way", "2: too-way", "bad-reference"),
    ("SCENARIO", "board: site-19", "board: site-91", "bad-reference"),
    ("SCENARIO", "start: canteen", "start: cantina", "bad-reference"),
    ("SCENARIO", "where: not sentient", "where: not sentent", "bad-definition"),
    ("SCENARIO", "face: up, at_most: 0", "face: up, at_least: 9", "no-way-to-win"),
    ("SCENARIO", "face: up, at_most: 0", "face: up, at_most: 3", "over-at-set-up"),
]


@pytest.mark.parametrize(("file", "old", "new", "rule"), PLANTED)
def test_a_planted_mistake_gets_one_finding_on_its_line(site, edit, file, old, new, rule):
    line = edit(site, path := getattr(site, file), old, new)
    assert [(each.rule, each.span.path, each.span.line) for each in site.problems()] == [(rule, path, line)]


def test_a_missing_exit_is_one_finding_for_both_layouts(site, edit):
    line = edit(site, site.BOARD, "|c C c#. . . .:", "|c C c#. . . .|")
    assert f"meets a wall of `light-containment`, on line {line}" in only(site).message


NAMING_KEYS = {"place", "types", "fields", "cells", "regions", "edges", "roles"}
NAMING_VALUES = {
    *("type", "required", "optional", "$ref", "default_from", "place", "unique"),
    *("cards", "start", "damage", "killable", "immune", "containable", "opens"),
    *("role", "where", "in", "edge", "spot", "region", "cell"),
}


def renamed(text, names, is_card):
    """The file with every name changed where it is used as one, and every line where it was."""
    edits = {}

    def walk(node, parent):
        if isinstance(node, Mapping):
            for name, (key, value) in node.entries.items():
                if name in names and (parent in NAMING_KEYS or (is_card and not parent)):
                    edits[key.start] = (key.end, names[name])
                walk(value, name)
        elif not isinstance(node, Scalar):
            for item in node.items:
                walk(item, parent)
        elif parent in NAMING_VALUES:
            # Other quoted words are the phrasebook's.
            words = re.compile(r"(?:(?<=== ')|(?<![\w.&'-]))[a-z_][\w-]*")
            edits[node.start] = (
                node.end,
                words.sub(lambda word: names.get(word[0], word[0]), text[node.start : node.end]),
            )

    walk(read_yaml(Source("", text), []).root, "")
    for start, (end, new) in sorted(edits.items(), reverse=True):
        text = text[:start] + new + text[end:]
    return text


def test_renaming_every_type_field_and_tag_changes_no_finding(site, edit):
    for id in ("ada", "ben", "cy", "di", "eve"):
        site.character(id, clearance=2, more="start: workshop\n")
    site.character("ada", clearance=2, more="start: lab\ncopies: 2\n")
    site.remove("flo", "hound")
    site.scp("blob", "n/a")
    site.scp("shade", text="It takes no kinetic damage.")
    edit(site, site.BOARD, "|c C c#. . . .:", "|c C c/. . . .:")
    edit(site, site.SCENARIO, "count: 3", "count: 9")
    edit(site, site.SCENARIO, "roll: 4-6", "roll: 5-6")
    without_backs(site)
    # Frames, pieces and house rules name fields too, and are no part of this.
    folder = site.root / "games/scp"
    for name in ("rules.yaml", "pieces.yaml"):
        (folder / name).unlink(missing_ok=True)
    phrasebook = folder / "phrasebook.yaml"
    phrasebook.write_text(re.sub(r"(?m)^subjects: .*", "", phrasebook.read_text("utf-8")), "utf-8")
    for frame in (folder / "frames").glob("*.svg"):
        frame.write_text(re.sub(r".*data-text.*\n", "", (DEMO / "games/demo/frame.svg").read_text()))

    def findings():
        return [(each.rule, each.span.path, each.span.line) for each in site.problems()]

    before, loaded = findings(), site.check().games[0]
    terms, types = loaded.boards_and_scenarios.terms, loaded.game.types
    old = {*types, *terms.cells, *terms.regions, *terms.edges, *terms.roles}
    old |= {field for each in types.values() for field in each.fields}
    names = {name: f"x{index}" for index, name in enumerate(sorted(old))}
    files = [folder / "game.yaml", folder / "scenarios.yaml", site.root / site.BOARD, site.root / site.SCENARIO]
    for file in (*files, *site.root.glob("cards/*/*/*.yaml")):
        file.write_text(renamed(file.read_text("utf-8"), names, file not in files), "utf-8")
    assert {rule for rule, _, _ in before} == {
        *("unlockable-chamber", "locked-out-room", "too-few-to-place", "too-many-reveals"),
        *("dice-table-gap", "face-down-without-back", "unstoppable-foe"),
    }
    assert findings() == before
    loaded = site.check().games[0]
    terms = loaded.boards_and_scenarios.terms
    assert old.isdisjoint({*loaded.game.types, *loaded.facts["ada"], *terms.regions, *terms.edges, *terms.roles})

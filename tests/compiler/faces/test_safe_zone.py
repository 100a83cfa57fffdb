"""Text that comes too near the cut."""

import pytest

RULE = "text-outside-safe-zone"
NEAR_THE_LEFT = '<rect data-text="name" x="3" y="20" width="150" height="20"/>'


def framed(demo, box):
    rest = '<rect data-text="keywords, text, flavor" x="20" y="60" width="140" height="150"/>'
    demo.write("games/demo/frame.svg", f'<svg viewBox="0 0 180 252">\n  {rest}\n  {box}\n</svg>')


def test_the_box_is_reported_once_for_all_its_cards(demo):
    framed(demo, NEAR_THE_LEFT)
    for name in ("Bear", "Hare"):
        demo.card(f"name: {name}\ntype: spell", id=name.lower())
    (found,) = demo.diagnostics()
    assert (found.rule, found.span.path, found.span.line) == (RULE, "games/demo/frame.svg", 3)
    assert "2 other faces" in found.message
    assert "left edge" in found.message
    assert [each.rule for each in demo.check(paths=("cards/demo/core/hare.yaml",)).diagnostics] == [RULE]


@pytest.mark.parametrize(
    ("place", "edge"),
    [
        ('x="20" y="2" width="140" height="20"', "top"),
        ('x="20" y="20" width="157" height="20" data-align="end"', "right"),
        ('x="20" y="230" width="140" height="20" data-valign="bottom"', "bottom"),
        ('x="0" y="0" width="180" height="50" data-align="center" data-valign="middle"', None),
        ('x="9" y="9" width="162" height="20" data-style="italic"', None),
    ],
)
def test_it_is_the_ink_that_counts_and_not_the_box(demo, place, edge):
    framed(demo, f'<rect data-text="name" {place}/>')
    found = demo.diagnostics()
    assert [(each.span.line, f"{edge} edge" in each.message) for each in found] == ([(3, True)] if edge else [])


def test_an_icon_among_words_counts(demo):
    demo.write("games/demo/frame.svg", f'<svg viewBox="0 0 180 252">\n{NEAR_THE_LEFT.replace("name", "text")}</svg>')
    (demo.root / "cards/demo/core/night-watchman.yaml").unlink()
    demo.card('name: Coin\ntype: spell\ntext: "{gold}"')
    assert (RULE, 2) in demo.findings()


def test_a_back_counts(demo):
    demo.write(
        "games/demo/back.svg", f'<svg viewBox="0 0 180 252">\n{NEAR_THE_LEFT.replace("name", "game.name")}</svg>'
    )
    demo.define("types: {spell: {back: back.svg}, land: {back: back.svg}}")
    assert [(each.rule, each.span.path, each.span.line) for each in demo.diagnostics()] == [
        (RULE, "games/demo/back.svg", 2)
    ]


def test_it_can_be_waived_turned_off_or_resized(demo):
    framed(demo, f"{NEAR_THE_LEFT} <!-- # cardwright: allow {RULE}: we cut these by hand -->")
    assert demo.findings() == []
    framed(demo, NEAR_THE_LEFT)
    rules = demo.write("games/demo/rules.yaml", f"severity: {{{RULE}: off}}")
    assert demo.findings() == []
    rules.unlink()
    demo.define("safe_zone: 1mm")
    assert demo.findings() == []


def test_a_pack_is_still_made(demo):
    framed(demo, NEAR_THE_LEFT)
    assert list(demo.pack().faces) == ["night-watchman"]


def test_the_default_frame_keeps_to_a_wider_zone(demo):
    demo.define("safe_zone: 0.25in\ntypes: {omen: {optional: [cost, text]}}")
    demo.card("name: Dark Sky\ntype: omen\ncost: 1\ntext: Draw a card.")
    assert {each.span.path for each in demo.diagnostics()} == {"games/demo/frame.svg"}


@pytest.mark.slow
def test_it_warns_and_stops_no_build_unless_the_game_makes_it_an_error(demo):
    framed(demo, NEAR_THE_LEFT)
    assert [each.severity for each in demo.diagnostics()] == ["warning"]
    demo.write("games/demo/rules.yaml", f"severity: {{{RULE}: error}}")
    assert demo.run("pack").returncode == 1

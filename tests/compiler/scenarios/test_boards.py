"""Drawing tiles, and laying them by hand and at random."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardwright.compiler.lint.rules.board_examples import board
from cardwright.compiler.scenarios import limits
from cardwright.compiler.scenarios.geometry import exits_of
from cardwright.compiler.scenarios.tile_fit import misfit

PATH = "scenarios/demo/boards/keep.yaml"
HEAD = board().replace("table: {width: 8in, height: 8in}", "table: {width: 30in, height: 30in}")
SHAPES = {
    "end": ("###", "#.:", "###"),
    "bend": ("###", "#.:", "#:#"),
    "tee": ("###", ":.:", "#:#"),
    "long": ("#####", ":. .:", "#####"),
}


def drawn(layouts="", head=HEAD, **tiles):
    grids = (f"  {name}:\n    grid: |\n" + "".join(f"      {line}\n" for line in rows) for name, rows in tiles.items())
    return head + "".join(grids) + (f"layouts: {layouts}\n" if layouts else "")


def layout_of(project, name="standard"):
    checked = project.check()
    assert checked.diagnostics == []
    return checked.games[0].boards_and_scenarios.boards["keep"].layouts[name]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rows", "rule", "line", "column"),
    [
        (("+#+#+", "#. .", "+#+#+"), "ragged-grid", 1, 4),
        (("+#+#+", "#. . .#", "+#+#+"), "ragged-grid", 1, 5),
        (("+#+#+", "#. .#", "#. .#", "+#+#+"), "ragged-grid", 2, 0),
        (("####", "#. .", "####"), "ragged-grid", 0, 3),
        (("+#+#+", "#. é#", "+#+#+"), "bad-reference", 1, 3),
        (("+#+#+", "#.\t.#", "+#+#+"), "bad-reference", 1, 2),
        (("+#+#+", "#...#", "+#+#+"), "bad-value", 1, 2),
        (("+#+#+", "#.+.#", "+#+#+"), "bad-value", 1, 2),
        (("+#+ +", "#. .#", "+#+#+"), "bad-value", 0, 3),
        (("+#+#+#+", "#.   .#", "+#+#+#+"), "bad-value", 1, 3),
        (("+#+#+#+", "#. .#v#", "+#+#+#+"), "unreachable-room", 1, 5),
        (("+#+#+", "#. .#", "+#+:+"), "unmet-exit", 2, 3),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_finding_is_at_its_place_in_the_grid(lay, rows, rule, line, column, newline):
    project = lay(drawn(hall=rows))
    text = (project.root / PATH).read_text("utf-8").replace("grid: |\n", "grid: |  # A note.\n\n")
    project.write(PATH, text.replace("\n", newline).encode())
    first = len(text.splitlines()) - len(rows) + 1
    found = [(each.rule, each.span.line, each.span.column) for each in project.diagnostics()]
    assert found == [(rule, first + line, 7 + column)]


def test_a_folded_grid_is_explained(lay):
    (found,) = lay(drawn(hall=SHAPES["end"]).replace("grid: |", "grid: >")).diagnostics()
    assert "`grid: |`" in found.hint


def test_an_unknown_symbol_is_reported_once(lay):
    assert len(lay(drawn(hall=("#####", "#x x#", "#   #", "#x x#", "#####"))).diagnostics()) == 1


def test_a_blank_square_that_is_walled_off_is_no_square(lay):
    plan = layout_of(lay(drawn(hall=("#####", "#. .#", "# ###", "#.# #", "#####")))).plan
    assert list(plan.cells) == [(0, 0), (1, 0), (0, 1)]


@pytest.mark.parametrize(("turn", "vault"), [(0, (0, 0)), (90, (1, 0)), (180, (2, 1)), (270, (0, 2))])
def test_a_tile_turns_clockwise(lay, turn, vault):
    rows = ("#######", "#v . .#", "#     #", "#. . .#", "#######")
    plan = layout_of(lay(drawn(f"{{standard: {{tiles: [{{tile: hall, x: -4, turn: {turn}}}]}}}}", hall=rows))).plan
    assert plan.regions["vault-1"].cells == (vault,)
    assert (plan.width, plan.height) == ((2, 3) if turn % 180 else (3, 2))


def test_a_region_runs_on_through_an_exit_and_stops_at_a_door(lay):
    layouts = "{standard: {tiles: [a, {tile: b, x: 1}, {tile: a, x: 2, turn: 180}]}}"
    plan = layout_of(lay(drawn(layouts, a=SHAPES["end"], b=("###", ":.2", "###")))).plan
    assert [each.cells for each in plan.regions.values()] == [((0, 0), (1, 0)), ((2, 0),)]
    assert plan.edges[(1, 0), (2, 0)].level == 2


def test_a_remote_region_needs_no_way_in(lay):
    layout_of(lay(board("#. .#v#").replace("vault: {}", "vault: {remote: true}")))


MAZE = "{standard: {seed: %d, tiles: [end, end, bend, bend, bend, tee, tee, long, long]}}"


def test_a_seed_always_gives_this_board(lay):
    placements = layout_of(lay(drawn(MAZE % 7, **SHAPES))).placements
    assert [(each.tile.id, each.x, each.y, each.turn) for each in placements] == [
        ("bend", 2, 1, 90),
        ("tee", 2, 2, 180),
        ("tee", 1, 1, 0),
        ("long", 3, 2, 180),
        ("bend", 1, 2, 270),
        ("bend", 0, 1, 270),
        ("long", 5, 2, 180),
        ("end", 0, 0, 90),
        ("end", 7, 2, 180),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_a_random_layout_uses_every_tile_and_meets_every_exit(lay, seed):
    placements = layout_of(lay(drawn(MAZE % seed, **SHAPES))).placements
    assert len(placements) == 9
    assert misfit(placements, "") is None


def test_a_random_layout_keeps_to_the_table(lay):
    field, head = ("+:+", ":.:", "+:+"), HEAD.replace("required", "optional").replace("30in", "3in")
    plan = layout_of(lay(drawn(f"{{standard: {{seed: 1, tiles: [{'a, ' * 9}]}}}}", head, a=field))).plan
    assert (plan.width, plan.height, len(plan.regions), plan.edges) == (3, 3, 1, {})


@pytest.mark.slow
def test_random_tiles_that_outgrow_the_table_are_too_big(lay):
    layouts = f"{{standard: {{seed: 1, tiles: [end, end, {'long, ' * 15}]}}}}"
    assert [rule for rule, _ in lay(drawn(layouts, **SHAPES)).findings()] == ["board-too-big"]


def test_a_hopeless_search_gives_up(lay, monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_STEPS", 50_000)
    (found,) = lay(drawn(f"{{standard: {{seed: 1, tiles: [{'bend, ' * 99}]}}}}", **SHAPES)).diagnostics()
    assert (found.rule, "gave up" in found.message) == ("unjoinable-tiles", True)


def test_a_huge_tile_or_layout_is_refused(lay):
    assert [rule for rule, _ in lay(board("#" + ". " * 100 + ".#")).findings()] == ["too-large"]
    wide = ("#" * 121, ":" + ". " * 59 + ".:", "#" * 121)
    layouts = f"{{standard: {{seed: 1, tiles: [{'a, ' * 200}]}}}}"
    assert [rule for rule, _ in lay(drawn(layouts, a=wide)).findings()] == ["too-large"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("{region: vault}", "{region: vault, edge: wall}", "bad-value"),
        ("{edge: wall}", "{edge: wall, level: 2}", "bad-value"),
        ("{exit: required}", "{state: locked}", "bad-value"),
        ("  v:", "  vv:", "bad-value"),
        ("{solid: true}", "{solid: true, lockable: true}", "bad-definition"),
        ("cost >=", "cots >=", "bad-definition"),
        ("cost >=", "cost >= >=", "bad-template"),
        ("regions:", "cells: {hall: {}}\nregions:", "duplicate-id"),
        ("width: 8in", "width: 0in", "bad-value"),
        ("keep.yaml", "keep.2.yaml", "bad-id"),
        ("tiles:\n", "layouts: {a: {}}\ntiles:\n", "missing-field"),
        ("tiles:\n", "layouts: {a: {seed: 1, tiles: [{tile: west, x: 1}]}}\ntiles:\n", "bad-value"),
    ],
)
def test_a_mistake_in_reading_is_one_finding(lay, old, new, rule):
    assert [rule for rule, _ in lay(board("#. .#").replace(old, new)).findings()] == [rule]


def test_a_board_needs_the_games_terms(lay):
    project = lay(board("#. .#"))
    (project.root / "games/demo/scenarios.yaml").unlink()
    assert project.findings() == [("missing-file", 1)]


@pytest.mark.slow
@settings(max_examples=60, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 6), st.sampled_from([*" #:2.cv+x", "", ".."])), max_size=4))
def test_any_scribble_gives_a_board_or_a_finding(lay, scribbles):
    rows = [list(row) for row in ("#######", ":. .2c#", "#   ###", "#. v .#", "#######")]
    for row, column, symbol in scribbles:
        rows[row][column] = symbol
    checked = lay(drawn("{standard: {seed: 3, tiles: [a, a]}}", a=["".join(row) for row in rows])).check()
    assert checked.diagnostics or checked.games[0].boards_and_scenarios.boards["keep"].layouts["standard"].is_sound


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_random_layout_joins_road_to_road(lay, seed):
    head = HEAD.replace('  ":": {exit: required}\n', '  ":": {exit: required}\n  "~": {exit: optional}\n')
    end, bend = ("+~+~+", "~. .:", "+   +", "~. .~", "+~+~+"), ("+~+~+", "~. .:", "+   +", "~. .~", "+:+~+")
    layouts = f"{{standard: {{seed: {seed}, tiles: [end, end, bend, bend]}}}}"
    placements = layout_of(lay(drawn(layouts, head, end=end, bend=bend))).placements
    roads = {(here, there) for each in placements for here, there, edge in exits_of(each) if edge.exit == "required"}
    assert roads == {(there, here) for here, there in roads}

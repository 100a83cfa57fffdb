"""The small board and scenario that the examples of board and scenario rules are changes to."""

_TERMS = """\
# games/demo/scenarios.yaml
table: {width: 8in, height: 8in}
regions: {hall: {}, vault: {}, cage: {chamber: true}}
edges:
  wall: {solid: true}
  gate: {lockable: true, state: locked, opens: cost >= edge.level}
"""
_ROLES = """\
roles:
  hero: {side: players, cards: type == 'creature', damage: "'fire'"}
  curse: {side: foes, cards: type == 'spell', killable: cost < 9, containable: cost == 10}
"""
_BOARD = """\
# scenarios/demo/boards/keep.yaml
name: Keep
legend:
  "#": {edge: wall}
  ":": {exit: required}
  "2": {edge: gate, level: 2}
  "5": {edge: gate, level: 5}
  ".": {region: hall}
  v: {region: vault}
  c: {region: cage}
tiles:
"""
DEAL = "{text: Take a hero., do: [{op: deal, role: hero, start: hall}]}"
PLACE = "{text: Fill the cages., do: [{op: place, role: curse, in: [cage]}]}"
WIN = "[{text: No curse is left., when: [{op: count, role: curse, at_most: 0}]}]"
LOSE = "[{text: Time runs out., when: [{op: rounds, at_least: 9}]}]"
BACKS = "# games/demo/game.yaml\ntypes: {spell: {back: frame.svg}}\n"


def board(*rows: str, layout: str = "", roles: str = "") -> str:
    """A board of one tile for each row of squares."""
    tiles = "".join(
        f"  {name}:\n    grid: |\n" + "".join(f"      {line}\n" for line in ("#" * len(row), row, "#" * len(row)))
        for name, row in zip(("west", "east"), rows, strict=False)
    )
    return _TERMS + roles + _BOARD + tiles + (f"layouts:\n  usual: {layout}\n" if layout else "")


def scenario(*setup: str, row: str = "#. .2c#", curse: str = "cost: 1", **fields: str) -> str:
    """One hero, the demo game's Night Watchman, against one curse."""
    stated = {"players": "1", "board": "keep", "win": WIN, "lose": LOSE} | fields
    return (
        board(row, roles=_ROLES)
        + f"# cards/demo/core/hex.yaml\nname: Hex\ntype: spell\n{curse}\n"
        + "# scenarios/demo/siege.yaml\nname: Siege\nsetup:\n"
        + "".join(f"  - {step}\n" for step in setup or (DEAL, PLACE))
        + "".join(f"{field}: {value}\n" for field, value in stated.items())
    )


def table(*rolls: str, dice: str = "1d6", do: str = "nothing", used: bool = True) -> str:
    """A scenario that is only a dice table."""
    return (
        "# games/demo/scenarios.yaml\nroles: {}\n# scenarios/demo/vigil.yaml\nname: Vigil\nplayers: 1\n"
        + ("setup: [{text: Roll for the weather., do: [{op: roll, table: weather}]}]\n" if used else "")
        + f"win: [{{text: Dawn comes., when: [{{op: rounds, at_least: 5}}]}}]\nlose: {LOSE}\n"
        + f"tables:\n  weather:\n    dice: {dice}\n    rows:\n"
        + "".join(f"      - {{roll: {roll}, text: It rains., do: [{do}]}}\n" for roll in rolls)
    )

"""The board, drawn in text."""

from string import ascii_lowercase

from cardwright_engines.scp.board import COMPASS, WALL, Point, column_name
from cardwright_engines.scp.state import NOWHERE, Game, Piece

_ARROWS = "^>v<"
_GROUND = {"woods": '"', "void": "~", "road": "_", "chamber": ",", "rift": "%", "shrine": "&"}
_KEY = (
    "Key: 1> a character and its facing   a an SCP   ? a face-down SCP   $ face-down equipment   ! face-up equipment",
    "     | --- wall   : ... fence   / open door   D closed door   L locked door   B closed blast door",
)


def draw(game: Game, with_key: bool = True) -> list[str]:
    board = game.board
    width, height = (max(point[axis] for point in board.points) + 1 for axis in (0, 1))
    marks = _marks(game)
    lines = ["    " + "".join(f"{column_name(x):^4}" for x in range(width))]
    for y in range(height + 1):
        lines.append("   " + "".join(_corner(game, x, y) + _across(game, x, y) for x in range(width + 1)))
        if y < height:
            row = (_edge(game, (x - 1, y), (x, y), "|", ":") + _square(game, (x, y), marks) for x in range(width + 1))
            lines.append(f"{y + 1:>2} " + "".join(row))
    if with_key:
        ground = [f"{mark} {tag}" for tag, mark in _GROUND.items() if board.places((tag,))]
        lines += [*_KEY, "     " + "   ".join([*ground, ". any other ground"])]
    lines += [f"{marks[each.cell][0]} {_status(game, each)}" for each in (*game.characters, *game.foes) if each.is_up]
    lines += [f"{game.scenario.counters[id]['name']}: {value}" for id, value in game.counters.items()]
    return [f"  {line}".rstrip() for line in lines]


def _marks(game: Game) -> dict[int, str]:
    marks = {each.cell: "!" for each in game.loose} | {each.cell: "$" for each in game.loose if not each.is_up}
    for index, foe in enumerate(game.foes):
        marks[foe.cell] = ascii_lowercase[index % 26] if foe.is_up else "?"
    for seat, character in enumerate(game.seats, 1):
        if character.cell != NOWHERE:
            marks[character.cell] = f"{seat % 10}{_ARROWS[character.facing]}"
    return marks


def _square(game: Game, point: Point, marks: dict[int, str]) -> str:
    cell = game.board.cell_at.get(point)
    if cell is None:
        return "   "
    return f" {marks.get(cell) or next((_GROUND[tag] for tag in game.board.tags[cell] if tag in _GROUND), '.'):<2}"


def _edge(game: Game, one: Point, other: Point, wall: str, fence: str) -> str:
    screen = game.board.screens.get((one, other), 0)
    if screen > WALL:
        is_blast = screen & game.board.blast_doors
        return "/" if not screen & game.shut else "L" if screen & game.locked else "B" if is_blast else "D"
    return wall if screen else fence if (one, other) in game.board.solid else " "


def _across(game: Game, x: int, y: int) -> str:
    return f"{_edge(game, (x, y - 1), (x, y), '---', '...'):^3}"


def _corner(game: Game, x: int, y: int) -> str:
    around = ((x - 1, y - 1), (x, y - 1), (x, y), (x - 1, y))
    return "+" if any(_edge(game, around[i - 1], around[i], "|", ":") != " " for i in range(4)) else " "


def _status(game: Game, piece: Piece) -> str:
    parts = [f"{piece} on {game.board.label(piece.cell)}"]
    if piece.card.type == "character":
        parts.append(f"facing {COMPASS[piece.facing]}")
    if piece.card.health:
        parts.append(f"health {piece.health} of {piece.card.health}")
    parts += [f"{each} ({each.ammo} ammo)" if each.card.ammo else str(each) for each in piece.gear]
    return ", ".join(parts)

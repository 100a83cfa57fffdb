"""The tables that a game offers: one for each layout of each scenario, with its markers put out."""

import hashlib
import itertools
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from cardwright.drawing.face import Asset, Face
from cardwright.outputs.exports.virtual_tables.contents import TableCard, table_token
from cardwright.outputs.figures.map_pins import squares_of
from cardwright.outputs.figures.maps import board_map
from cardwright.pack.boards import PackBoard, PackLayout
from cardwright.pack.common import Words
from cardwright.pack.contents import Pack
from cardwright.pack.scenarios import PackOp, PackScenario, Range, WayToPlay

Square = tuple[int, int]
_USUAL_PLAYERS = Range(2, 4)


class Spot(Struct, frozen=True):
    square: Square
    is_face_up: bool


class MarkerPool(Struct, frozen=True):
    """Markers of one kind. They are shuffled, and the first few go on the spots."""

    name: str
    markers: list[TableCard]
    has_facing: bool
    spots: list[Spot]


class LaidTile(Struct, frozen=True):
    key: str
    name: str
    face: Face
    size: tuple[int, int]
    """In squares, before it is turned."""
    middle: tuple[float, float]
    """In squares from the board's top left."""
    turn: int


class TableSetup(Struct, frozen=True):
    id: str
    """Empty for the only table of a game with no scenarios and no boards."""
    name: str
    players: tuple[int, int]
    pools: list[MarkerPool]
    dice: list[int]
    """The sides of each plain die that the scenario rolls."""
    scenario: PackScenario
    board: PackBoard | None
    layout: PackLayout | None
    """Both are None where there is no board."""
    tiles: list[LaidTile]

    @property
    def squares(self) -> tuple[int, int]:
        """The board's width and height."""
        return (self.layout.width, self.layout.height) if self.layout else (0, 0)

    def steps(self) -> list[str]:
        briefing = self.scenario.briefing.plain
        steps = (f"{number}. {step.plain}" for number, step in enumerate(self.scenario.setup, start=1))
        return [*filter(None, (briefing, *(goal.plain for goal in self.scenario.goals))), *steps]


def setups_of(pack: Pack, assets: dict[str, Asset]) -> list[TableSetup]:
    """Adds to `assets` the drawings of any board that has no printed tiles."""
    boards, markers = {board.id: board for board in pack.contents.boards}, _Markers(pack)
    declared = pack.contents.data.get("players")
    counts = (declared.get("least"), declared.get("most")) if isinstance(declared, dict) else ()
    stated = [each for each in counts if isinstance(each, int) and each > 0]
    players = Range(*stated) if len(stated) == 2 else _USUAL_PLAYERS
    used = {scenario.board for scenario in pack.contents.scenarios}
    scenarios = [*pack.contents.scenarios]
    scenarios += (
        _free_play(f"board.{each.id}", each.name, each.id, players) for each in boards.values() if each.id not in used
    )
    setups = []
    for scenario in scenarios or [_free_play("", pack.meta.name, None, players)]:
        board = boards.get(scenario.board or "")
        by_id = {each.id: each for each in board.layouts} if board else {}
        layouts: list[PackLayout | None] = [by_id[name] for name in scenario.layouts or by_id] if board else [None]
        for index, layout in enumerate(layouts):
            own_id = scenario.id + (f".{layout.id}" if layout and index else "")
            name = scenario.name + (f" ({layout.name})" if layout and index else "")
            seats = (scenario.players.min, scenario.players.max)
            dice = {each.sides: each.dice for each in sorted(scenario.tables, key=lambda each: each.dice)}
            sides = [sides for sides, number in dice.items() for _ in range(number)]
            tiles = list(_tiles(pack, board, layout, assets)) if board and layout else []
            pools = [*markers.pools(scenario, layout, own_id), *_round_tokens(pack)]
            setups.append(TableSetup(own_id, name, seats, pools, sides, scenario, board, layout, tiles))
    return setups


def _round_tokens(pack: Pack) -> Iterator[MarkerPool]:
    for token in pack.contents.tokens:
        if token.shape == "circle" and token.copies:
            yield MarkerPool(token.name, [table_token(pack, token)] * token.copies, False, [])


def _free_play(own_id: str, name: str, board: str | None, players: Range) -> PackScenario:
    """A scenario with no set-up and no rules."""
    empty: dict[str, Any] = dict.fromkeys(WayToPlay.__struct_fields__, ()) | {"players": players, "duration": None}
    return PackScenario(own_id, name, "", board, Words("", ""), (), (), (), **empty)


def _tiles(pack: Pack, board: PackBoard, layout: PackLayout, assets: dict[str, Asset]) -> Iterator[LaidTile]:
    printed = {tile.tile: tile for tile in pack.contents.tiles if tile.board == board.id}
    if not printed:
        whole, size = board_map(pack, board, layout.id), (layout.width, layout.height)
        assets.update(whole.assets)
        face = Face(whole.title, whole.width, whole.height, 0, 0, whole.marks)
        yield LaidTile(f"{board.id} {layout.id}", board.name, face, size, (size[0] / 2, size[1] / 2), 0)
    plans = {tile.id: tile for tile in board.tiles}
    for laid in (laid for laid in layout.tiles if laid.tile in printed):
        plan, tile = plans[laid.tile], printed[laid.tile]
        size = (plan.width, plan.height)
        across, down = size[::-1] if laid.turn % 180 else size
        middle = (laid.x + across / 2, laid.y + down / 2)
        yield LaidTile(tile.id, plan.name, pack.pieces[tile.front.face], size, middle, laid.turn)


class _Markers:
    def __init__(self, pack: Pack) -> None:
        cards = {card.id: card for card in pack.contents.cards}
        self._types = {card_type.id: card_type.name for card_type in pack.contents.types}
        self._all = []
        for each in pack.contents.markers:
            front, back = pack.pieces[each.front.face], pack.pieces[each.back.face]
            piece = TableCard(each.id, cards[each.card].name, "", front, each.back.face, back)
            self._all.append((each, cards[each.card].type, piece))

    def pools(self, scenario: PackScenario, layout: PackLayout | None, seed: str) -> list[MarkerPool]:
        """Follows `place` and `spread`. A `deal` depends on who is playing, so it is left to the players."""
        ops = [op for step in scenario.setup for op in step.do if layout and op.op in ("place", "spread")]
        # A marker that several steps could take is kept for the one that has the least choice.
        choices = sorted({frozenset(op.cards or ()) for op in ops}, key=lambda cards: (len(cards), sorted(cards)))
        pools: dict[tuple[frozenset[str] | None, str], MarkerPool] = {}
        for marker, type_id, piece in self._all:
            key = (next((cards for cards in choices if marker.card in cards), None), type_id)
            pool = pools.setdefault(key, MarkerPool(self._types[type_id], [], marker.facing, []))
            pool.markers.extend([piece] * marker.copies)
        for pool in pools.values():
            pool.markers.sort(key=lambda piece: hashlib.sha256(f"{seed} {piece.id}".encode()).digest())
        for op in ops:
            wanted = frozenset(op.cards or ())
            own = [pool for (cards, _), pool in pools.items() if cards == wanted]
            own += [pool for (cards, _), pool in pools.items() if cards and cards < wanted]
            free = [pool for pool in own for _ in pool.markers[len(pool.spots) :]]
            for pool, square in zip(free, _squares(op, layout) if layout else (), strict=False):
                pool.spots.append(Spot(square, op.face != "down"))
        return [pool for pool in pools.values() if pool.markers]


def _squares(op: PackOp, layout: PackLayout) -> Iterator[Square]:
    """Where one step's pieces go, in order. A `spread` goes on for as long as there are pieces."""
    region_at = {cell.at: cell.region for cell in layout.cells}
    regions: dict[str, list[Square]] = {}
    for square in dict.fromkeys(squares_of(op, layout)):
        regions.setdefault(region_at[square], []).append(square)
    rounds = itertools.count() if op.op == "spread" and regions else range(op.each or 1)
    return (squares[turn % len(squares)] for turn in rounds for squares in regions.values())

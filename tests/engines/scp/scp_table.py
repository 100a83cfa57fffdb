"""A position set up by hand on a small board."""

from random import Random

from cardwright_engines.scp import combat, lasting_effects, player_actions, rounds, scp_phase, state_changes
from cardwright_engines.scp.after_actions import notice
from cardwright_engines.scp.board import COMPASS
from cardwright_engines.scp.choices import Step
from cardwright_engines.scp.scenario import Scenario
from cardwright_engines.scp.state import Game

REGIONS = {".": "corridor", "c": "chamber", "o": "office", "w": "woods", "r": "road"}
GROUND = {"woods": {"moves": {"enter": 2}}, "road": {"moves": {"bonus": 2}}}
EDGES = {
    "|": (["wall"], 0, None),
    "-": (["wall"], 0, None),
    ":": (["fence"], 0, None),
    "/": (["door"], 0, "closed"),
    "=": (["blast-door"], 0, "open"),
    "#": (["cell-door", "locked-door"], 2, "locked"),
    "u": (["cell-door", "locked-door"], 2, "open"),
    **{str(level): (["locked-door"], level, "locked") for level in range(6)},
}
LEGEND = {
    "cells": [],
    "regions": [{"id": tag, "chamber": tag == "chamber", "data": GROUND.get(tag, {})} for tag in REGIONS.values()],
    "edges": [
        {
            "id": tag,
            "solid": tag in ("wall", "fence"),
            "lockable": "locked" in tag,
            "data": {"see_through": tag == "fence"},
        }
        for tag in ("wall", "fence", "door", "blast-door", "cell-door", "locked-door")
    ],
}
HALL = ". . . . . . . . . . . . . ."
YARD = "\n\n".join([". . . . . . . ."] * 5)


def entry(**fields):
    return {"id": "entry", "plain": "Words.", "effects": [], "when": [], "do": []} | fields


def dice_table(id, *rows):
    rows = [entry(min=low, max=high, do=[do]) for low, high, do in rows]
    return {"id": id, "name": id, "dice": 1, "sides": 6, "rows": rows}


def _layout(drawing):
    """Squares and edges take turns, across and down, with no rim."""
    marks = {(x, y): mark for y, line in enumerate(drawing.split("\n")) for x, mark in enumerate(line) if mark != " "}
    squares = {(x // 2, y // 2): mark for (x, y), mark in marks.items() if x % 2 == y % 2 == 0}
    edges = {((x // 2, y // 2), ((x + 1) // 2, (y + 1) // 2)): EDGES[m] for (x, y), m in marks.items() if (x + y) % 2}
    region = {point: f"{mark}{point}" for point, mark in squares.items()}
    for x, y in squares:
        for other in ((x - 1, y), (x, y - 1)):
            if squares.get(other) == squares[x, y] and (other, (x, y)) not in edges:
                old = region[x, y]
                region = {point: region[other] if id == old else id for point, id in region.items()}
    return {
        "id": "plan",
        "name": "Plan",
        "cells": [{"at": point, "region": id, "tags": []} for point, id in region.items()],
        "regions": [{"id": id, "name": REGIONS[id[0]], "tags": [REGIONS[id[0]]]} for id in sorted({*region.values()})],
        "edges": [
            {"between": at, "tags": t, "level": level, "state": state} for at, (t, level, state) in edges.items()
        ],
    }


def small_pack(drawing, cards, **play):
    parts = dict.fromkeys(("setup", "behaviour", "rules", "win", "lose", "tables", "counters", "variants"), ())
    scenario = {"id": "drill", "name": "Drill", "board": "site", "layouts": ["plan"], "players": {"min": 1, "max": 3}}
    return {
        "meta": {"banned": []},
        "vocabularies": {"damage_type": ["kinetic", "chemical", "psychic"]},
        "cards": list(cards),
        "boards": [{"id": "site", "legend": LEGEND, "layouts": [_layout(drawing)]}],
        "scenarios": [scenario | {"roles": [{"cards": [card["id"] for card in cards]}]} | parts | play],
    }


class LoadedDice(Random):
    rolls = ()

    def randint(self, low, high):
        return self.rolls.pop(0) if self.rolls else super().randint(low, high)


class Scripted:
    """Does as it is told in one round, and keeps note of what it was asked."""

    def __init__(self, turns=None, attacks=None):
        self.turns, self.attacks, self.asked = turns or {}, attacks or {}, []

    def turn(self, game, me):
        self.asked.append((me, me.moves))
        return self.turns.get(me, ())

    def declare(self, game, me, attacks):
        return self.attacks.get(me)


class Position:
    def __init__(self, drawing, *cards, **play):
        pack = small_pack(drawing, cards, **play)
        scenario = Scenario(pack, pack["scenarios"][0])
        self.dice = LoadedDice(0)
        self.game = Game(scenario, scenario.boards[0], 2, self.dice, with_log=True)
        self.game.round = 1

    def cell(self, x, y=0):
        return self.game.board.cell_at[x, y]

    def at(self, piece):
        return self.game.board.points[piece.cell]

    def door(self, x, y=0):
        return self.game.board.doors_at[self.cell(x, y)][0]

    def state(self, door):
        return "locked" if door.bit & self.game.locked else "closed" if door.bit & self.game.shut else "open"

    def put(self, id, x, y=0, facing="north", is_up=True):
        piece = state_changes.bring_in(self.game, self.game.scenario.cards[id], self.cell(x, y), is_up)
        piece.facing = COMPASS.index(facing)
        if piece.card.type == "character":
            self.game.seats.append(piece)
            piece.moves = lasting_effects.moves_of(self.game, piece)
        for foe in self.game.foes:
            notice(self.game, foe)
        self.game.events.clear()
        return piece

    def give(self, character, id):
        equipment = state_changes.bring_in(self.game, self.game.scenario.cards[id], character.cell)
        state_changes.take(self.game, character, equipment)
        return equipment

    def step(self, x, y=0):
        return Step((self.cell(x, y),))

    def do(self, character, *choices):
        """The moves that they took."""
        before = character.moves
        for choice in choices:
            player_actions.take(self.game, character, choice)
        return before - character.moves

    def allows(self, character, choice):
        return player_actions.price(self.game, character, choice) is not None

    def attacks(self, character):
        return combat.attacks(self.game, character)

    def move(self, foe, *rolls):
        self.dice.rolls = list(rolls)
        foe.done.clear()
        scp_phase.take_turn(self.game, foe)
        assert not self.dice.rolls

    def round(self, turns=None, attacks=None):
        rounds.play_round(self.game, player := Scripted(turns, attacks))
        return player.asked

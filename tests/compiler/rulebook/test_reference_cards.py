"""A card cannot hold an expression, so the numbers on the SCP game's reference cards are held to its `data` here."""

import re

import pytest
from ruamel.yaml import YAML

from projects import REPOSITORY

# The numbers that each entry gives, in order.
NUMBERS = {
    "rules-card": {
        "Moves": ["move_costs.step"],
        "Equipment": ["carry_limit"],
        "Combat": ["firearm_range", "unarmed_damage"],
    },
    "map-legend": {
        "Door": ["move_costs.open_door", "move_costs.close_door"],
        "Locked door": ["move_costs.open_locked_door", "move_costs.lock_door"],
        "Blast door": ["move_costs.close_blast_door"],
    },
}


def load(path):
    return YAML(typ="safe").load(REPOSITORY / path)


@pytest.mark.parametrize("card", NUMBERS)
def test_a_reference_card_agrees_with_the_games_data(card):
    data = load("games/scp/game.yaml")["data"]
    data |= {f"move_costs.{name}": cost for name, cost in data["move_costs"].items()}
    entries = {entry.get("name"): entry["text"] for entry in load(f"cards/scp/core/{card}.yaml")["abilities"]}
    printed = {name: [int(number) for number in re.findall(r"\b\d+\b", entries[name])] for name in NUMBERS[card]}
    assert printed == {name: [data[key] for key in keys] for name, keys in NUMBERS[card].items()}

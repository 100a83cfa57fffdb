"""The Explore die, and changes of Level."""

from collections import Counter

import pytest

from cardwright_engines.backrooms.engine import BackroomsEngine
from engines.backrooms.backrooms_cards import entity, level, pack, phenomenon
from engines.backrooms.backrooms_position import Position


def test_the_explore_die_has_four_blank_faces_one_encounter_and_one_no_clip_unless_the_pack_has_its_own():
    assert Counter(BackroomsEngine(pack()).rules.die) == {"Blank": 4, "Encounter": 1, "No-clip": 1}
    own = {"dice": [{"id": "explore", "faces": [{"name": "Blank"}, {"name": "No-clip"}]}]}
    assert BackroomsEngine(pack() | own).rules.die == ("Blank", "No-clip")


@pytest.mark.parametrize(
    ("face", "goes", "outcome"),
    [
        ("Blank", True, (1, 10, 0)),
        ("Encounter", True, (0, 13, 0)),
        ("No-clip", True, (0, 10, 1)),
        ("No-clip", False, (0, 10, 0)),
    ],
)
def test_exploring_draws_a_card_triggers_the_encounter_or_may_change_the_level(face, goes, outcome):
    at = Position(entity("Action | Explore.", "On Explore | Create 1 Moth."), level(0, encounter="Gain 3 Food."))
    wolf, _ = at.put("wolf"), at.put("wolf", at.foe)
    at.rolls(face)
    at.next_is("level-1")
    at.will("no-clip", goes)
    at.use(wolf)
    assert (len(at.me.hand), at.me.food, at.game.level.definition.level) == outcome
    assert (at.me.explorations, wolf.has_action, at.in_play(), at.in_play(at.foe)) == (
        1,
        False,
        ["wolf", "moth"],
        ["wolf"],
    )


def test_an_encounter_rolled_during_an_encounter_does_nothing():
    at = Position(level(0, encounter="Explore, then Explore."), phenomenon("Explore."))
    at.rolls("Encounter")
    at.play("spark")
    assert at.me.explorations == 3


def test_the_discarded_levels_are_reshuffled_when_the_level_deck_is_empty():
    at = Position(phenomenon("Discard the Active Level."))
    for _ in range(6):
        at.play("spark")
    assert (len(at.game.level_deck), len(at.game.discards)) == (0, 6)
    at.play("spark")
    assert (len(at.game.level_deck), len(at.game.discards)) == (6, 0)


def test_a_change_of_level_trashes_unattached_objects_unless_they_have_an_outpost_to_clip_out_with():
    at = Position()
    _, held, loose = at.put("wolf"), at.put("rope"), at.put("rope")
    tent, sheltered = at.put("tent", at.foe), at.put("rope", at.foe)
    at.go_to("level-0")
    assert len(at.game.field) == 5
    at.go_to("level-1")
    assert (held in at.game.field, at.me.trash, at.game.face_down) == (True, [loose], [tent, sheltered])

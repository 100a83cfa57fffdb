"""Declaring and resolving combat, damage, and the designer's cards in their own wording."""

import pytest

from cardwright_engines.scp import combat, rounds, state_changes
from cardwright_engines.scp.after_actions import settle
from cardwright_engines.scp.choices import Take, Use
from cardwright_engines.scp.combat import Attack
from cardwright_engines.scp.state import GameOver, IllegalMoveError
from engines.scp.scp_cards import ANN, BITE, BOB, HOUND, LUMP, PISTOL, character, firearm, item, scp
from engines.scp.scp_table import HALL, Position, entry

AGENT = character("agent", "You begin with a random firearm.", "Your firearms deal 1 more damage.")
MEDIC = character(
    "medic",
    "Instead of attacking, restore 2 health to an adjacent living character, up to 1 below their maximum.",
    "As your attack, deal 2 chemical damage to one adjacent target.",
)
VEST = item(
    "vest",
    "You take 2 less kinetic damage.",
    "Whenever you are hit for 3 or more kinetic damage, put a token on it. At 5 tokens, it is destroyed.",
    kind="armor",
    durability=5,
)


def hit(table, source, victim, amount, damage_type="kinetic"):
    state_changes.hit(table.game, source, victim, amount, damage_type)
    settle(table.game)


def test_players_move_then_scps_then_players_declare_first_and_scps_resolve_first():
    table = Position(HALL, ANN, HOUND)
    ann, hound = table.put("ann", 0), table.put("hound", 4)
    table.round({ann: [table.step(1)]}, {ann: Attack(ann, hound)})
    starts = ("Ann takes", "Hound takes", "Ann declares", "Hound declares", "Ann is hit", "Hound is hit")
    assert tuple(start for line in table.game.log for start in starts if line.strip().startswith(start)) == starts
    assert (ann.health, hound.health) == (5, 7)


def test_an_action_that_has_become_impossible_is_lost():
    table = Position(HALL, ANN, BOB, scp("lump", moves=0, health=1), PISTOL)
    ann, lump, bob = table.put("ann", 0), table.put("lump", 1), table.put("bob", 3, facing="west")
    pistol = table.give(bob, "pistol")
    table.round(attacks={ann: Attack(ann, lump), bob: Attack(pistol, lump)})
    assert (table.game.foes, pistol.ammo) == ([], 6)


def test_the_dead_do_not_shoot_back_drop_their_equipment_and_take_no_turns():
    table = Position(HALL, character("ann", health=3), BOB, HOUND, PISTOL)
    ann, hound, bob = table.put("ann", 0, facing="east"), table.put("hound", 1), table.put("bob", 13)
    pistol = table.give(ann, "pistol")
    table.round(attacks={ann: Attack(pistol, hound)})
    assert (hound.health, table.game.loose, table.at(pistol), pistol.is_up) == (8, [pistol], (0, 0), True)
    assert table.round() == table.round() == [(bob, 6)]


def test_an_impossible_declaration_is_refused():
    table = Position(HALL, ANN, LUMP, HOUND)
    ann, _, far = table.put("ann", 0), table.put("lump", 1), table.put("hound", 13)
    with pytest.raises(IllegalMoveError):
        table.round(attacks={ann: Attack(ann, far)})


def test_an_scp_out_of_health_leaves_the_board_and_its_card_returns_to_the_pile():
    table = Position(HALL, ANN, LUMP)
    ann, lump = table.put("ann", 0), table.put("lump", 1)
    assert table.game.secrets.unused == []
    hit(table, ann, lump, 8)
    assert (table.game.foes, [card.id for card in table.game.secrets.unused]) == ([], ["lump"])


def test_a_face_down_scp_neither_acts_nor_can_be_harmed():
    table = Position(HALL, ANN, HOUND)
    ann, hound = table.put("ann", 0), table.put("hound", 1, is_up=False)
    table.round()
    assert (ann.health, table.attacks(ann), hound.card.id) == (8, [], "")


def test_an_scp_attacks_whoever_has_least_health_and_then_by_reading_order():
    table = Position(HALL, ANN, BOB, HOUND)
    bob, _, ann = table.put("bob", 2), table.put("hound", 1), table.put("ann", 0)
    table.round()
    bob.health = 4
    table.round()
    assert (ann.health, bob.health) == (5, 1)


@pytest.mark.parametrize(("x", "facing", "can_fire"), [(6, "east", True), (7, "east", False), (3, "north", False)])
def test_a_firearm_needs_range_and_facing(x, facing, can_fire):
    table = Position(HALL, ANN, LUMP, PISTOL)
    ann, lump = table.put("ann", 0, facing=facing), table.put("lump", x)
    assert (Attack(table.give(ann, "pistol"), lump) in table.attacks(ann)) == can_fire


def test_a_firearm_spends_one_ammo_a_shot_and_is_useless_when_empty():
    table = Position(HALL, ANN, scp("lump", moves=0, health=12), PISTOL | {"ammo": 2})
    ann, lump = table.put("ann", 0, facing="east"), table.put("lump", 3)
    pistol = table.give(ann, "pistol")
    for _ in range(2):
        table.round(attacks={ann: Attack(pistol, lump)})
    table.round()
    assert (pistol.ammo, lump.health, table.attacks(ann)) == (0, 8, [])


def test_a_pistol_changes_hands_once_a_turn_and_cannot_fire_in_that_turn():
    table = Position(HALL, ANN, BOB, LUMP, PISTOL)
    ann, bob, lump = table.put("ann", 0), table.put("bob", 1, facing="east"), table.put("lump", 4)
    pistol = table.give(ann, "pistol")
    assert table.do(ann, Use(pistol, pistol.card.options[0], bob)) == 0
    assert (bob.gear, table.attacks(bob)) == ([pistol], [])
    assert not table.allows(bob, Use(pistol, pistol.card.options[0], ann))
    table.round()
    assert table.attacks(bob) == [Attack(pistol, lump)]


def test_taking_a_pistol_up_counts_as_changing_hands():
    table = Position(HALL, ANN, LUMP, PISTOL)
    ann, _ = table.put("ann", 0, facing="east"), table.put("lump", 4)
    table.do(ann, Take(table.put("pistol", 0)))
    assert table.attacks(ann) == []


def test_a_sidearm_is_drawn_at_random_from_the_firearms():
    drawn = set()
    for seed in range(12):
        deal = entry(do=[{"op": "deal", "cards": ["agent"], "start": "corridor"}])
        table = Position(HALL, AGENT, PISTOL, firearm("rifle"), VEST, setup=[deal])
        table.dice.seed(seed)
        rounds.set_up(table.game)
        drawn.add(tuple((each.card.id, each.ammo) for each in table.game.seats[0].gear))
    assert drawn == {(("pistol", 6),), (("rifle", 6),)}


def test_a_crack_shot_adds_to_firearms_and_not_to_bare_hands():
    table = Position(HALL, AGENT, LUMP, PISTOL)
    agent, lump = table.put("agent", 0, facing="east"), table.put("lump", 1)
    table.round(attacks={agent: Attack(table.give(agent, "pistol"), lump)})
    assert lump.health == 5
    table.round(attacks={agent: Attack(agent, lump)})
    assert lump.health == 4


@pytest.mark.parametrize(("before", "after"), [(2, 4), (6, 7), (7, 7), (8, 8)])
def test_a_medic_gives_back_two_health_up_to_one_below_the_maximum(before, after):
    table = Position(HALL, MEDIC, ANN)
    medic, ann = table.put("medic", 0), table.put("ann", 1)
    ann.health = before
    table.round(attacks={medic: Attack(medic, ann, medic.card.options[0])})
    assert ann.health == after


def test_a_medic_never_heals_the_dead_or_an_scp():
    table = Position(HALL, MEDIC, character("ann", health=3), HOUND, LUMP)
    _, medic, ann, _ = (table.put(id, x) for x, id in enumerate(("lump", "medic", "ann", "hound")))
    cure = medic.card.options[0]
    assert [each.choice for each in table.attacks(medic) if each.rule is cure] == [ann]
    table.round(attacks={medic: Attack(medic, ann, cure)})
    assert (ann.health, table.game.characters) == (0, [medic])


def test_euthanasia_deals_two_chemical_damage_to_one_adjacent_target():
    table = Position(HALL, MEDIC, ANN, scp("lump", "It takes no kinetic damage.", moves=0))
    ann, medic, lump = table.put("ann", 0), table.put("medic", 1), table.put("lump", 2)
    table.round(attacks={medic: Attack(medic, lump, medic.card.options[1])})
    assert (ann.health, lump.health) == (8, 6)


def test_armor_lowers_kinetic_damage_and_five_hits_that_get_through_destroy_it():
    table = Position(HALL, character("ann", health=12), LUMP, VEST)
    ann, lump = table.put("ann", 0), table.put("lump", 1)
    vest = table.give(ann, "vest")
    hit(table, lump, ann, 2)
    hit(table, lump, ann, 3, "chemical")
    assert (ann.health, vest.tokens) == (9, 0)
    for _ in range(5):
        assert ann.gear == [vest]
        hit(table, lump, ann, 3)
    assert (ann.health, ann.gear, table.game.loose, table.game.secrets.destroyed) == (4, [], [], [vest.card])


def test_to_be_damaged_something_must_get_through():
    shield = item("shield", "You take 1 less damage. Whenever you are damaged, put a token on it.")
    table = Position(HALL, ANN, LUMP, shield)
    ann, lump = table.put("ann", 0), table.put("lump", 1)
    shield = table.give(ann, "shield")
    hit(table, lump, ann, 1, "psychic")
    hit(table, lump, ann, 2, "psychic")
    assert (ann.health, shield.tokens) == (7, 1)


def test_an_attack_on_each_target_hurts_friends_too():
    texts = (
        "As your attack, deal 5 kinetic damage to each target within 3 squares.",
        "Once it is used, it is destroyed.",
    )
    table = Position(HALL, ANN, BOB, LUMP, item("bomb", *texts))
    ann, bob, lump = table.put("ann", 0), table.put("bob", 2), table.put("lump", 3)
    bomb = table.give(ann, "bomb")
    combat.resolve(table.game, ann, Attack(bomb, None, bomb.card.options[0]))
    assert (ann.health, bob.health, lump.health, ann.gear) == (8, 3, 3, [])


def test_to_win_and_lose_at_the_same_moment_is_to_lose():
    gun = firearm("gun", "Whenever it is fired, you take 8 chemical damage.", damage=8)
    win, lose = (entry(id=id, when=[{"op": "count", "cards": [id], "at_most": 0}]) for id in ("lump", "ann"))
    table = Position(HALL, ANN, scp("lump", BITE, moves=0), gun, win=[win], lose=[lose])
    ann, lump = table.put("ann", 0, facing="east"), table.put("lump", 3)
    with pytest.raises(GameOver) as over:
        table.round(attacks={ann: Attack(table.give(ann, "gun"), lump)})
    assert (over.value.is_won, table.game.foes) == (False, [])

"""Whatever the phrasebook can say plays, and whatever cannot be played is reported."""

import re
from random import Random

import pytest

from cardwright.compiler.text.phrasebook.grammar import Word
from cardwright.engines import PlaytestOptions
from cardwright_engines.scp import effects as known
from cardwright_engines.scp import lasting_effects
from cardwright_engines.scp.card_reading import read_card
from cardwright_engines.scp.combat import Attack
from cardwright_engines.scp.engine import ScpEngine
from engines.scp.scp_audit import audited_game
from engines.scp.scp_cards import ANN, HOUND, LUMP, PISTOL, character, firearm, item, phrasebook, rules_text, scp
from engines.scp.scp_table import HALL, Position, entry, small_pack

BUILT_IN = {"number": ["1", "4"], "several": ["2", "3"], "signed": ["+1", "-2"], "card": ["Pistol"]}
SITE = ". . ./o o\n\n. . .2o o\n  =   -\n. . .uc c\n\n. w r|c c"
# So that tokens and being used mean something on each.
USES = "As its attack, deal 1 psychic damage to one adjacent target and put a token on it."


def said(slot, rng):
    if slot in BUILT_IN:
        return [rng.choice(BUILT_IN[slot])]
    parts = rng.choice(rng.choice(phrasebook().slots[slot].phrases).wordings)
    return [word for part in parts for word in ([part.text] if isinstance(part, Word) else said(part.slot, rng))]


@pytest.fixture(scope="module")
def sentences():
    rng = Random(5)
    texts = {re.sub(r" (?=,)", "", " ".join(said("sentence", rng))).replace("~", "it") + "." for _ in range(1500)}
    texts.add("Roll a die and on a 4 or more, it deals 1 psychic damage.")
    return sorted(text for text in texts if len(text.split()) < 50)


def hosts(text, id):
    return [character(f"c{id}", text, USES), scp(f"s{id}", text, USES), firearm(f"e{id}", text, USES)]


def reasons(card):
    return read_card(card, ["kinetic", "chemical", "psychic"]).unplayable


def parts_of(effects):
    for effect in effects:
        yield effect
        yield from parts_of(effect.get("then", ()))


@pytest.mark.slow
def test_a_house_sentence_plays_unless_it_contradicts_itself(sentences):
    """It may ask for two kinds of card at once, as in: With no ammo, it moves through walls."""
    needs, played = known.LASTING | known.INSTANT, set()
    for text in sentences:
        parts = list(parts_of(rules_text(text)["effects"]))
        faults = [reasons(card) for card in hosts(text, 0)]
        if not all(faults):
            played |= {part["op"] for part in parts}
            continue
        asked = {needs.get(part["op"]) for part in parts}
        asked |= {known.CONDITIONS[part["condition"]["is"]] for part in parts if "condition" in part}
        asked |= {known.EVENTS[part["event"]["is"]] for part in parts if "event" in part}
        asked |= {known.COSTS[cost] for part in parts for cost in part.get("costs", ())}
        asked |= {known.STAFF for part in parts if part["op"] == "modify_damage_dealt" and "kind" in part}
        is_split = known.SCP in asked and asked & {known.STAFF, known.WEAPON, known.AMMO, known.EQUIPMENT}
        is_empty = re.search("refers to nobody|somebody else|carries nothing|depends on itself|no die", str(faults))
        assert is_split or is_empty, (text, faults)
    assert played == set(phrasebook().ops)


@pytest.mark.slow
def test_games_of_generated_cards_keep_every_invariant(sentences):
    rng, cards = Random(9), [card for id, text in enumerate(sentences) for card in hosts(text, id)]
    playable = [card for card in cards if not reasons(card)]
    pools = [[card for card in playable if card["type"] == type] for type in ("character", "scp", "equipment")]
    for seed in range(120):
        staff, foes, gear = (rng.sample(pool, size) for pool, size in zip(pools, (3, 3, 6), strict=True))
        foes = [foe | {"sentient": bool(index % 2)} for index, foe in enumerate(foes)]
        ids = [[card["id"] for card in each] for each in (staff, foes, gear)]
        setup = [
            {"op": "deal", "cards": ids[0], "start": "corridor"},
            {"op": "deal", "cards": ids[2]},
            {"op": "place", "cards": ids[1], "in": ["chamber"], "each": 3},
            {"op": "spread", "cards": ids[2], "in": ["woods", "road"], "face": "down"},
        ]
        win = entry(when=[{"op": "count", "cards": ids[1], "face": "up", "at_most": 0}])
        pack = small_pack(SITE, [*staff, *foes, *gear, PISTOL], setup=[entry(do=setup)], win=[win])
        scenario = ScpEngine(pack | {"data": {"round_limit": 6}}).scenario(None)
        audited_game(scenario, 3, seed, "bot" if seed % 2 else "random")


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        (character("ann", "You can fly. You have +1 move."), "You can fly."),
        (character("ann", "It forces doors without rolling."), "`break_doors` needs an SCP"),
        (character("ann", "Each shot spends 2 ammo."), "`spend_ammo` needs a card with ammo"),
        (character("ann", "Once it is used, it is destroyed."), "`used` needs a card that can be used"),
        (character("ann", "At the end of your move, deal 1 kinetic damage to that SCP."), "refers to nobody"),
        (character("ann", keywords=[{"id": "flying", "value": None}]), "keyword `flying`"),
        (ANN | {"quirk": {"plain": "Warp.", "effects": [{"op": "warp"}]}}, "does not know `warp`"),
        (ANN | {"quirk": {"plain": "Go.", "effects": [{"op": "destroy", "twice": True}]}}, "unknown field `twice`"),
        (ANN | {"quirk": {"plain": "Go.", "effects": [{"op": "open_door", "door": "trap"}]}}, "'trap'"),
        (ANN | {"quirk": {"plain": "Hm.", "effects": [{"op": "immune", "damage_types": ["fire"]}]}}, "`fire` is not"),
    ],
)
def test_what_cannot_be_played_is_reported_and_never_counted_as_played(card, reason):
    deal = entry(do=[{"op": "deal", "cards": ["ann"], "start": "corridor"}])
    engine = ScpEngine(small_pack(HALL, [card, LUMP], setup=[deal]))
    (found,) = engine.unplayable()["ann"]
    assert reason in found
    result = engine.play(engine.setups(PlaytestOptions(players=1))[0], "seed")
    assert (result.unplayable, [each.played for each in result.cards]) == (("ann",), [False])


@pytest.mark.parametrize("rule", [entry(trigger={"op": "round_end"}, do=[{"op": "flood"}]), rules_text("It rains.")])
def test_a_scenarios_entry_that_cannot_be_played_is_reported(rule):
    deal = entry(do=[{"op": "deal", "cards": ["ann"], "start": "corridor"}])
    engine = ScpEngine(small_pack(HALL, [ANN], setup=[deal], rules=[rule]))
    assert list(engine.unplayable()) == ["drill"]
    assert engine.play(engine.setups(PlaytestOptions())[0], "seed").unplayable == ("drill",)


def test_a_scenarios_rule_in_house_wording_holds_for_every_character():
    table = Position(HALL, ANN, rules=[rules_text("You have +2 moves.")])
    assert table.put("ann", 0).moves == 8


def test_a_lasting_effect_that_an_event_gives_holds_until_the_end_of_the_next_round():
    table = Position(HALL, ANN, scp("lump", "Whenever it is damaged, it takes no kinetic damage.", moves=0))
    ann, lump, healths = table.put("ann", 0), table.put("lump", 1), []
    for _ in range(3):
        table.round(attacks={ann: Attack(ann, lump)})
        healths.append(lump.health)
    assert healths == [7, 7, 6]


def test_an_effect_that_does_not_say_when_is_an_attack_or_comes_at_the_end_of_the_move():
    table = Position(HALL, ANN, scp("lump", "It deals 2 kinetic damage.", "It regains 1 health.", moves=0))
    ann, lump = table.put("ann", 0), table.put("lump", 1)
    lump.health = 3
    table.round()
    assert (ann.health, lump.health) == (6, 4)


def test_no_rule_is_set_off_by_its_own_consequences():
    thorns = "Whenever it is damaged, it deals 1 psychic damage."
    table = Position(HALL, character("ann", thorns), scp("lump", thorns, moves=0))
    ann, lump = table.put("ann", 0), table.put("lump", 1)
    table.round(attacks={ann: Attack(ann, lump)})
    assert (ann.health, lump.health) == (7, 6)


def test_a_slowed_scp_loses_moves_in_its_next_move_only():
    darts = firearm(
        "darts", "Its range is 12 squares. Whenever it hits a target, that target loses 2 moves in its next move."
    )
    table = Position(HALL, ANN, HOUND, darts)
    ann, hound = table.put("ann", 0, facing="east"), table.put("hound", 13)
    table.round(attacks={ann: Attack(table.give(ann, "darts"), hound)})
    table.round()
    assert table.at(hound) == (9, 0)
    table.round()
    assert table.at(hound) == (6, 0)


def test_tokens_conditions_and_a_ban_on_healing_all_count():
    texts = "At the end of its move, put a token on it. It has +1 move for each token on it. You cannot regain health."
    ann = character("ann", "While you have 3 or less health, you have +2 moves.", "It regains 1 health.")
    table = Position(HALL, ann, item("cola", texts))
    ann = table.put("ann", 0)
    table.give(ann, "cola")
    ann.health = 3
    table.round(), table.round()
    assert (ann.health, lasting_effects.moves_of(table.game, ann)) == (3, 10)


def test_an_scp_answers_whoever_ends_their_move_next_to_it():
    sweets = scp("sweets", "Whenever a character ends their move next to it, it deals 2 psychic damage.", moves=0)
    table = Position(HALL, ANN, sweets)
    ann, _ = table.put("ann", 1), table.put("sweets", 3)
    table.round({ann: [table.step(2), table.step(1)]})
    table.round({ann: [table.step(2)]})
    assert ann.health == 6

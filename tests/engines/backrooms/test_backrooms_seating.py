"""Which decks the engine accepts, with the shipped limits and made-up cards, and how it seats them."""

from collections import Counter
from copy import deepcopy

import pytest
from msgspec import json

from cardwright.core.errors import CardwrightError, UsageError
from cardwright.engines import GameSetup, PlaytestOptions
from cardwright.pack.json_form import encode_contents
from cardwright_engines.backrooms.engine import BackroomsEngine
from engines.backrooms.backrooms_cards import pack, rivals
from projects import Project

pytestmark = pytest.mark.slow

MOTHS = [f"moth-{number}" for number in range(14)]
RIDDLES = [f"riddle-{number}" for number in range(6)]
SPECIAL = {
    "spy": "faction: bntg",
    "scout": "faction: meg\nabilities: [{trigger: Action, text: 'Create 1 [[The riddle-5]], then Explore.'}]",
    "swarm": "abilities: [A deck may hold up to 5 copies of ~.]",
    "ghost": "created_only: true",
} | dict.fromkeys(RIDDLES, "keywords: [Enigmatic]")


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    project = Project.shipped(tmp_path_factory.mktemp("decks"), "backrooms")
    for atk, (id, more) in enumerate((dict.fromkeys(MOTHS, "") | SPECIAL).items()):
        project.card(f"name: The {id}\ntype: entity\ncost: 1\natk: {atk}\nhp: 1\ncc: 0\n{more}", id=id)
    for n in range(3):
        texts = "static: Entities have +1 HP.\nencounter: Create 1 [[ghost]]."
        project.card(f"name: Level {n}\ntype: level\nlevel: {n}\n{texts}", id=f"level-{n}")
    for id in ("meg", "bntg"):
        project.card(f"name: {id}\ntype: goi\nfaction: {id}\nwin: You win once you have Explored 9 times.", id=id)
    return json.decode(encode_contents(project.pack().contents))


def engine_with(packed, cards, size=40, banned=(), **slots):
    filler = Counter((MOTHS * 3)[: size - sum(cards.values())])
    deck = {"id": "mine", "goi": "meg", "levels": ["level-0", "level-1", "level-2"], "cards": cards | filler} | slots
    return BackroomsEngine(deepcopy(packed) | {"decks": [deck], "meta": {"banned": list(banned)}})


def test_a_deck_has_forty_cards_of_its_goi_or_neutral_and_a_card_may_raise_its_own_limit(packed):
    engine = engine_with(packed, {"scout": 3, "swarm": 5})
    assert engine.setups(PlaytestOptions()) == [GameSetup(("mine", "mine"), 2)]
    assert len(engine.decks.legal("mine").cards) == 40


def test_created_enigmatic_cards_do_not_count_towards_the_five(packed):
    engine = engine_with(packed, {"scout": 3} | dict.fromkeys(RIDDLES[:5], 1))
    logs = (engine.play(GameSetup(("mine", "mine"), 2), str(seed), with_log=True).log for seed in range(20))
    assert any("riddle-5 is Created" in line for log in logs for line in log)


@pytest.mark.parametrize(
    ("cards", "options", "offence"),
    [
        ({}, {"size": 39}, "`cards` holds 39 cards, and needs 40"),
        ({}, {"size": 41}, "`cards` holds 41 cards, and may hold 40"),
        ({"scout": 4}, {}, "it holds 4 copies of `scout`, and may hold 3"),
        ({"swarm": 6}, {}, "it holds 6 copies of `swarm`, and may hold 5"),
        ({"spy": 1}, {}, "it may hold no cards of another G.O.I., and holds 1 (`spy`)"),
        ({"riddle-0": 2}, {}, "it holds 2 copies of `riddle-0`, and may hold 1"),
        (dict.fromkeys(RIDDLES, 1), {}, "it may hold 5 Enigmatic cards, and holds 6"),
        ({"ghost": 1}, {}, "it may hold no cards that exist only to be Created"),
        ({"yeti": 1}, {}, "the pack has no card `yeti`"),
        ({"scout": 1}, {"banned": ["scout"]}, "`scout` is banned"),
        ({}, {"levels": ["level-0", "level-1"]}, "`levels` holds 2 cards, and needs 3"),
        ({}, {"levels": ["level-0", "level-1", "level-1"]}, "it holds 2 copies of `level-1`"),
        ({}, {"goi": "scout"}, "`scout` is of the wrong type for `goi`"),
        ({}, {"goi": None}, "it has no G.O.I."),
    ],
)
def test_an_illegal_deck_is_refused_with_its_offence(packed, cards, options, offence):
    engine = engine_with(packed, cards, **options)
    for attempt in (lambda: engine.setups(PlaytestOptions()), lambda: engine.play(GameSetup(("mine", "mine"), 2), "1")):
        with pytest.raises(CardwrightError) as refusal:
            attempt()
        assert f"the deck `mine` is illegal: {offence}" in str(refusal.value)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        (PlaytestOptions(decks=("scuots",)), "there is no deck `scuots`; did you mean `scouts`?"),
        (PlaytestOptions(scenario="breach"), "this game has no scenarios"),
        (PlaytestOptions(players=1), "for 2 to 8 players, not 1"),
        (PlaytestOptions(decks=("flock",) * 9), "for 2 to 8 players, not 9"),
        (PlaytestOptions(decks=("flock", "scouts"), players=3), "2 decks cannot seat 3 players"),
    ],
)
def test_an_impossible_request_gets_a_clear_message(asked, message):
    with pytest.raises(UsageError) as refusal:
        BackroomsEngine(rivals()).setups(asked)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"decks": []}, "no decks to play"),
        ({"dice": [{"id": "explore", "faces": [{"name": "Skull"}]}]}, "a face `Skull`, which cannot be played"),
        ({"data": {"stash_limit": "ten"}}, "stash_limit"),
    ],
)
def test_a_pack_that_cannot_be_played_gets_a_clear_message(change, message):
    with pytest.raises(CardwrightError, match=message):
        BackroomsEngine(pack() | change).setups(PlaytestOptions())


def seatings(**asked):
    tables = BackroomsEngine(rivals()).setups(PlaytestOptions(**asked))
    assert all(table.players == len(table.sides) for table in tables)
    return sorted("".join(side[0] for side in table.sides) for table in tables)


def test_seats_rotate_among_the_decks_that_were_asked_for():
    assert seatings(decks=("flock",)) == ["fh", "fs", "ft", "hf", "sf", "tf"]
    assert seatings(decks=("flock", "scouts")) == ["fs", "sf"]
    assert seatings(decks=("flock", "flock")) == ["ff"]
    assert seatings(decks=("flock", "scouts", "hunters")) == ["fsh", "hfs", "shf"]


@pytest.mark.parametrize(("players", "tables"), [(None, 12), (3, 24), (4, 24)])
def test_with_no_deck_named_every_order_of_different_decks_is_played(players, tables):
    found = seatings(players=players)
    assert len(set(found)) == len(found) == tables
    assert all(len(set(sides)) == (players or 2) for sides in found)

"""The Backrooms deck limits, on cards that the tests write."""

import pytest

from projects import Project

pytestmark = pytest.mark.slow

FILLER = {f"moth-{number}": 3 for number in range(12)}
SPECIAL = {
    "spy": "faction: bntg",
    "scout": "faction: meg",
    "swarm": "abilities: [A deck may hold up to 5 copies of ~.]",
    "horde": "abilities: [A deck may hold any number of copies of ~.]",
    "ghost": "created_only: true",
    "renamed": "former_ids: [old-name]",
    **{f"riddle-{number}": "keywords: [Enigmatic]" for number in range(6)},
}


@pytest.fixture
def game(tmp_path):
    project = Project.shipped(tmp_path, "backrooms")
    for attack, (name, more) in enumerate({**dict.fromkeys(FILLER, ""), **SPECIAL}.items()):
        project.card(f"name: The {name}\ntype: entity\ncost: 1\natk: {attack}\nhp: 1\ncc: 0\n{more}", id=name)
    for number in (3, 4, 5):
        level = f"name: Level {number}\ntype: level\nlevel: {number}\nstatic: Explore.\nencounter: Create 1 [[ghost]]."
        project.card(level, id=f"level-{number}")
    for faction in ("meg", "bntg"):
        project.card(
            f"name: {faction}\ntype: goi\nfaction: {faction}\nwin: You win once you have Explored 9 times.", id=faction
        )
    return project


def deck(game, cards, goi="meg", levels="[level-3, level-4, level-5]", size=40):
    """`cards` come first, from line 5, and moths make up the size."""
    moths = [name for name, copies in FILLER.items() for _ in range(copies)][: size - sum(cards.values())]
    counts = cards | {name: moths.count(name) for name in moths}
    lines = "".join(f"  {name}: {copies}\n" for name, copies in counts.items())
    game.write(
        "scenarios/backrooms/decks/example.yaml", f"name: Example\ngoi: {goi}\nlevels: {levels}\ncards:\n{lines}"
    )
    return game.findings("scenarios")


@pytest.mark.parametrize(
    "cards", [{"scout": 3, "riddle-0": 1}, {"swarm": 5}, {"horde": 40}, {f"riddle-{number}": 1 for number in range(5)}]
)
def test_legal_decks(game, cards):
    assert deck(game, cards) == []


@pytest.mark.parametrize(
    ("cards", "options", "expected"),
    [
        ({"swarm": 5}, {"size": 39}, ("deck-size", 4)),
        ({"swarm": 5}, {"levels": "[level-3, level-4]"}, ("deck-size", 3)),
        ({"swarm": 5}, {"levels": "[level-3, level-4, level-4]"}, ("too-many-copies", 3)),
        ({"scout": 4}, {}, ("too-many-copies", 5)),
        ({"swarm": 6}, {}, ("too-many-copies", 5)),
        ({"swarm": 3, "riddle-0": 2}, {}, ("too-many-copies", 6)),
        ({f"riddle-{number}": 1 for number in range(6)}, {}, ("deck-limit", 10)),
        ({"swarm": 3, "spy": 1}, {}, ("deck-limit", 6)),
        ({"swarm": 3, "ghost": 1}, {}, ("deck-limit", 6)),
        ({"swarm": 3, "level-3": 1}, {}, ("wrong-deck-slot", 6)),
        ({"swarm": 3, "scuot": 1}, {}, ("bad-reference", 6)),
        ({"swarm": 3, "scout": 1}, {"goi": "mge"}, ("bad-reference", 2)),
        ({"swarm": 3, "scout": 1}, {"goi": "scout"}, ("wrong-deck-slot", 2)),
        ({"swarm": 5, "scout": 0}, {}, ("bad-value", 6)),
    ],
)
def test_an_illegal_deck_gets_one_finding_on_the_right_line(game, cards, options, expected):
    assert deck(game, cards, **options) == [expected]


def test_a_banned_card(game):
    game.define("banned: [swarm]")
    assert deck(game, {"swarm": 4}) == [("banned-card", 5)]


def test_the_pack_has_the_deck_by_ids_and_the_limits_worked_out(game):
    deck(game, {"old-name": 2, "The swarm": 2})
    contents = game.pack_json()
    (packed,) = contents["decks"]
    assert (packed["id"], packed["goi"], packed["levels"]) == ("example", "meg", ["level-3", "level-4", "level-5"])
    assert packed["cards"] == {"renamed": 2, "swarm": 2, **FILLER}
    cards, riddles = contents["deck_limits"]["slots"]["cards"], [f"riddle-{number}" for number in range(6)]
    assert (cards["size"], cards["copies"]) == ({"least": 40, "most": 40}, 3)
    assert cards["exceptions"] == {"horde": None, "swarm": 5, **dict.fromkeys(riddles, 1)}
    assert [limit["ids"] for limit in contents["deck_limits"]["limits"]] == [riddles, None, ["ghost"]]

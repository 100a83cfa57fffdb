"""What a comparison finds between two packs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from cardwright.outputs.compare import stat_ranks
from cardwright.outputs.compare.changes import GameVersion
from cardwright.outputs.compare.games import compare
from cardwright.outputs.compare.indirect_changes import REDRAWN, REREAD
from cardwright.outputs.compare.word_diff import word_changes
from outputs.compare.histories import creature, edit, menagerie, statuses

CARDS = "cards/demo/core"
PHRASEBOOK = "ops: {OP: A card.}\nslots: {sentence: {about: An effect., phrases: {draw a card: {op: OP}}}}"


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    return GameVersion(menagerie(tmp_path_factory.mktemp("before")).pack())


@pytest.fixture
def head(tmp_path):
    return menagerie(tmp_path)


def changes(before, head, only_set=None):
    return compare(before, GameVersion(head.pack()), only_set)


def fields(change):
    return [(each.label, each.before, each.after) for each in change.fields]


def reasons(game):
    return {each.id: {reason.cause: reason.names for reason in each.reasons} for each in game.affected}


def test_a_comment_is_no_change(before, head):
    edit(head, f"{CARDS}/wolf.yaml", "name:", "# Howls.\nname:")
    assert not changes(before, head).has_changes


def test_changed_fields_and_faces_and_the_decks_that_hold_them(before, head):
    edit(head, f"{CARDS}/wolf.yaml", "cost: 2", "cost: 3")
    edit(head, f"{CARDS}/wolf.yaml", "[Ambush]", "[Ambush, Guard 2]")
    game = changes(before, head)
    assert statuses(game) == {"wolf": "changed"}
    assert fields(game.cards[0]) == [("Cost", "2", "3"), ("Keywords", "Ambush", "Ambush, Guard 2")]
    assert [(bool(each.before), bool(each.after)) for each in game.cards[0].pictures] == [(True, True)]
    assert reasons(game) == {"fangs": {"Cards changed": ("Wolf",)}}


def test_a_change_that_does_not_show_draws_nothing(before, head):
    head.card(creature("Boar", power=3, more="rulings: [It cannot fly.]"), id="boar")
    game = changes(before, head)
    assert (fields(game.cards[0]), game.cards[0].pictures) == ([("Rulings", "", "It cannot fly.")], ())
    assert reasons(game) == {"sparks": {"Names Boar": ("Zap",)}}


def test_a_change_of_markup_alone_is_shown_as_markup(before, head):
    edit(head, f"{CARDS}/zap.yaml", "Summon a", "Summon *a*")
    assert fields(changes(before, head).cards[0]) == [("Text", "Summon a [[Boar]].", "Summon *a* [[Boar]].")]


def test_a_new_picture_under_the_old_name_is_a_change(head, tmp_path_factory):
    other = menagerie(tmp_path_factory.mktemp("other"))
    for project, colour in ((other, "red"), (head, "blue")):
        Image.new("RGB", (900, 700), colour).save(project.root / CARDS / "hare.png")
    assert [fields(card) for card in changes(GameVersion(other.pack()), head).cards] == [
        [("Art", "", "a different picture")]
    ]


@pytest.mark.parametrize(
    ("name", "more", "found", "warning"),
    [
        ("Rabbit", "former_ids: [hare]", {"rabbit": "renamed"}, None),
        ("Hare", "", {"rabbit": "renamed"}, "It seems to be `rabbit` now"),
        ("Rabbit", "flavor: It is gone already.", {"rabbit": "renamed"}, "It seems to be `rabbit` now"),
        ("Rabbit", "", {"rabbit": "added", "hare": "removed"}, "If the card lives on"),
    ],
)
def test_an_id_that_vanishes_is_warned_of_unless_it_is_a_former_id(before, head, name, more, found, warning):
    (head.root / CARDS / "hare.yaml").unlink()
    head.card(creature(name, power=1, more=more), id="rabbit")
    game = changes(before, head)
    assert statuses(game) == found
    assert [warning in each and "`hare`" in each for each in game.warnings] == ([True] if warning else [])


def test_dropping_a_former_id_is_warned_of_too(before, head):
    head.card(creature("Boar", power=3, more="former_ids: [pig]"), id="boar")
    (warning,) = compare(GameVersion(head.pack()), before).warnings
    assert "`pig` has vanished" in warning


def test_a_renamed_card_does_not_change_its_deck(before, head):
    (head.root / CARDS / "wolf.yaml").unlink()
    head.card(creature("Hound", more="former_ids: [wolf]"), id="hound")
    game = changes(before, head)
    assert (game.parts, reasons(game)) == ({}, {"fangs": {"Cards renamed": ("Hound",)}})


def test_a_keyword_reaches_its_cards_and_their_decks(before, head):
    edit(head, "games/demo/game.yaml", "It strikes first.", "It strikes twice.")
    game = changes(before, head)
    assert game.cards == ()
    assert fields(game.parts["Keywords"][0]) == [("Reminder", "It strikes first.", "It strikes twice.")]
    assert reasons(game) == {"fangs": {"Uses the keyword Ambush": ("Wolf",)}}


def test_a_frame_reaches_its_cards_and_their_decks(before, head):
    frame = (head.root / "games/demo/frame.svg").read_text(encoding="utf-8")
    head.write("games/demo/spell.svg", frame.replace("</svg>", '<circle r="9" fill="red"/></svg>'))
    head.define("types: {spell: {frame: spell.svg}}")
    game = changes(before, head)
    assert (game.cards, [each.label for each in game.redrawn]) == ((), ["Zap"])
    assert reasons(game) == {"sparks": {REDRAWN: ("Zap",)}}


def test_decks_bans_and_the_definition(before, head):
    head.write("scenarios/demo/decks/fangs.yaml", "name: Fangs\ncards: {wolf: 1, boar: 2}")
    head.define("{version: 1.1.0, banned: [hare]}")
    game = changes(before, head)
    assert fields(game.cards[0]) == [("Banned", "", "yes")]
    assert sorted(fields(game.parts["Decks"][0])) == [("Cards › Boar", "", "2"), ("Cards › Wolf", "2", "1")]
    assert [fields(each) for each in game.parts["The game's definition"]] == [[("Version", "1.0.0", "1.1.0")]]


def test_a_set_has_its_new_cards_and_its_reprints(before, head):
    head.card(creature("Lynx"), id="lynx", set="winter")
    head.card(creature("Mole"), id="mole")
    head.write("cards/demo/winter/set.yaml", "name: Winter\nreprints: [{id: hare, rarity: rare}]")
    game = changes(before, head, "winter")
    assert statuses(game) == {"lynx": "added", "hare": "changed"}
    assert [(each.label, each.before) for each in game.cards[0].pictures] == [("Hare, Winter", None)]


@pytest.mark.parametrize(
    ("cost", "power", "peers", "said"),
    [
        (2, 9, "3 other Creature cards with Cost 2", ["higher than any other (they have 1 to 3)"]),
        (2, 2, "3 other Creature cards with Cost 2", ["higher than 1 of them and lower than 1 (they have 1 to 3)"]),
        (2, 3, "3 other Creature cards with Cost 2", ["the highest, with 1 of them (they have 1 to 3)"]),
        (2, 1, "3 other Creature cards with Cost 2", ["the lowest, with 1 of them (they have 1 to 3)"]),
        (
            7,
            0,
            "3 other Creature cards, as none has Cost 7",
            ["higher than their 2", "lower than any other (they have 1 to 3)"],
        ),
    ],
)
def test_a_new_card_is_placed_among_those_of_its_cost(before, head, cost, power, peers, said):
    head.card(creature("Lynx", cost, power), id="lynx")
    (card,) = changes(before, head).cards
    assert (card.peers, list(map(stat_ranks.in_words, card.standings))) == (f"Against the {peers}", said)


def test_whole_words_change():
    pieces = word_changes("Draw two cards, and don't stop.", "Draw three more cards, and won't stop.")
    assert [(each.kind, each.text) for each in pieces if each.kind != "same"] == [
        ("removed", "two"),
        ("added", "three more"),
        ("removed", "don't"),
        ("added", "won't"),
    ]


@given(st.text("ab 字.'\n"), st.text("ab 字.'\n"))
def test_word_changes_lose_nothing(old, new):
    pieces = word_changes(old, new)
    assert "".join(each.text for each in pieces if each.kind != "added") == old
    assert "".join(each.text for each in pieces if each.kind != "removed") == new


def test_a_phrasebook_reaches_the_cards_that_it_reads_without_editing_them(head, tmp_path_factory):
    other = menagerie(tmp_path_factory.mktemp("other"))
    for project, op in ((other, "draw"), (head, "take")):
        project.write("games/demo/phrasebook.yaml", PHRASEBOOK.replace("OP", op))
        project.card(creature("Wolf", more="text: Draw a card."))
    head.card(creature("Lynx", more="text: Draw a card. Howl."), id="lynx")
    game = changes(GameVersion(other.pack()), head)
    assert [(card.id, card.notes) for card in game.cards] == [
        ("lynx", ("Not house wording, so no engine can play it: “Howl.”",))
    ]
    assert reasons(game) == {"fangs": {REREAD: ("Wolf",)}}

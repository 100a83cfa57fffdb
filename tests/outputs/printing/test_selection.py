"""What gets printed: the copies that play needs, a part of the game, or what has changed."""

import pytest
from msgspec import structs

from cardwright.core.errors import CardwrightError, UsageError
from cardwright.outputs.printing.changes import changes_since
from cardwright.outputs.printing.selection import Selection, copies_for_decks, select
from cardwright.outputs.printing.settings import PrintSettings
from outputs.printing.print_shop import SCENARIO, Printed, painted_game
from projects import Project

NAMES = ("Bat", "Owl", "Yak", "Watchman")


def with_decks(project, notes):
    project.write("games/demo/decks.yaml", "slots: {cards: {types: [creature], size: {least: 1}}}")
    for name, copies in (("Bat", 1), ("Owl", 5), ("Yak", 1)):
        project.card(f"name: {name}\ntype: creature\ncopies: {copies}", id=name.lower())
    project.write("scenarios/demo/decks/dawn.yaml", "name: Dawn\ncards: {bat: 3, owl: 1}")
    project.write("scenarios/demo/decks/dusk.yaml", "name: Dusk\ncards: {bat: 2, owl: 2}")
    project.write("games/demo/printing.yaml", notes)
    return project.pack()


@pytest.fixture(scope="module")
def decked(tmp_path_factory):
    return with_decks(Project.demo(tmp_path_factory.mktemp("decked")), "spares: {yak: 2}\nfirst_game: {decks: [dusk]}")


@pytest.mark.parametrize(
    ("selection", "copies"),
    [
        (Selection(), [5, 5, 2, 1]),
        (Selection(decks=["dawn"]), [3, 1, 0, 0]),
        (Selection(cards=["owl", "Night Watchman=2"]), [0, 5, 0, 2]),
        (Selection(kit=True), [2, 2, 2, 0]),
    ],
)
def test_copies(decked, out, selection, copies):
    printed = Printed(decked, out, selection=selection)
    assert list(map(printed.on_sheets, NAMES)) == copies


def test_a_game_chooses_the_decks_in_its_box(demo, out):
    printed = Printed(with_decks(demo, "decks: [dusk]"), out)
    assert list(map(printed.on_sheets, NAMES)) == [2, 5, 1, 1]


@pytest.mark.parametrize(
    ("selection", "message"),
    [
        (Selection(decks=["dusc"]), "no deck `dusc`; did you mean `dusk`"),
        (Selection(scenario="siege"), "no scenario `siege`; it has none"),
        (Selection(cards=["owl=0"]), "from 1 to 500 copies"),
        (Selection(cards=["owl=two"]), "from 1 to 500 copies"),
    ],
)
def test_a_wrong_name_is_a_wrong_call(decked, out, selection, message):
    with pytest.raises(UsageError, match=message):
        Printed(decked, out, selection=selection)


def test_a_scenario_has_only_its_own_parts(painted, out):
    printed = Printed(painted, out, selection=Selection(scenario="siege"))
    assert [printed.on_sheets(name) for name in ("Knight", "Hex", "Blight", "Board: The Keep")] == [3, 2, 0, 1]
    assert [words in " ".join(printed.texts) for words in ("The gate will not hold", "Spend")] == [True, False]


def test_a_kit_never_passes_twenty_sheets(demo, out):
    demo.write("games/demo/rulebook.md", "\n\n".join(["You may draw a card. " * 100] * 12))

    def kit(copies):
        demo.write("games/demo/printing.yaml", f"first_game: {{cards: {{night-watchman: {copies}}}}}")
        return Printed(demo.pack(), out, selection=Selection(kit=True)).texts

    assert "You may draw" in kit(9)[0]
    pages = kit(9 * 19)
    assert (len(pages), "The rulebook is not in this kit" in pages[0]) == (20, True)
    with pytest.raises(CardwrightError, match="takes 21 sheets"):
        kit(9 * 19 + 1)


def test_only_what_has_changed_is_printed_again(painted, tmp_path, out):
    project = painted_game(tmp_path / "game")
    project.define("version: 2.0.0")
    assert changes_since(painted, project.pack(), PrintSettings()).is_empty
    project.card("name: Jinx\ntype: spell\ncopies: 2", id="hex")
    project.card("name: Knight\ntype: creature\ncopies: 4", id="knight")
    project.card("name: Mire\ntype: spell", id="mire")
    print_list = changes_since(painted, pack := project.pack(), PrintSettings())
    printed = Printed(pack, out, print_list)
    names = ("Jinx", "Knight", "Mire", "Blight", "Creature markers", "The Keep", "Fate")
    assert [printed.on_sheets(name) for name in names] == [2, 1, 1, 0, 1, 0, 0]
    assert (print_list.scenarios, print_list.has_rulebook) == ((), False)
    project.write("scenarios/demo/siege.yaml", SCENARIO.replace("Hold out", "Hold on"))
    assert [each.id for each in changes_since(painted, project.pack(), PrintSettings()).scenarios] == ["siege"]


def test_an_update_lists_what_to_take_out(painted, tmp_path, out):
    project = painted_game(tmp_path / "game")
    project.card("name: Jinx\ntype: spell\ncopies: 2", id="hex")
    project.card("name: Knight\ntype: creature\ncopies: 2", id="knight")
    (project.root / "cards/demo/core/blight.yaml").unlink()
    print_list = changes_since(painted, pack := project.pack(), PrintSettings())
    lines = ("1 × Knight: keep 2", "1 × Blight: no longer in the game", "2 × Hex: replaced")
    assert print_list.take_out[:3] == lines and print_list.take_out[3].endswith("(marker): keep 2")
    assert all(line in Printed(pack, out, print_list).texts[0] for line in lines)


def test_a_rulebook_is_printed_again_if_a_card_in_its_pictures_changes(demo):
    demo.write("games/demo/rulebook.md", "# Demo\n\n> [!CARD] [[Wolf]]")
    packs = [demo.card(f"name: Wolf\ntype: creature\ntext: Draw {n} cards.") and demo.pack() for n in (2, 3)]
    assert [changes_since(packs[0], each, PrintSettings()).has_rulebook for each in packs] == [False, True]


def test_decks_add_no_backs_and_say_how_many_copies_they_add(decked, painted):
    whole = select(decked, Selection())
    assert not any(
        piece.is_face_down
        for parts_line in whole.parts_lines
        for piece in parts_line.pieces
        if parts_line.kind == "card"
    )
    assert "extra copies" in copies_for_decks(decked, whole)
    assert copies_for_decks(painted, select(painted, Selection())) == ""


@pytest.mark.parametrize(("sides", "again"), [("fronts", 0), ("auto", 3), ("duplex-long", 6)])
def test_a_changed_back_is_printed_again_only_where_it_is_printed(painted, sides, again):
    backs = {name: structs.replace(back, marks=()) for name, back in painted.backs.items()}
    print_list = changes_since(painted, structs.replace(painted, backs=backs), PrintSettings(sides=sides))
    assert sum(len(parts_line.pieces) for parts_line in print_list.parts_lines) == again


def test_a_name_may_hold_an_equals_sign(decked):
    cards = tuple(structs.replace(card, name="E=mc2") if card.id == "owl" else card for card in decked.contents.cards)
    pack = structs.replace(decked, contents=structs.replace(decked.contents, cards=cards))
    assert [len(select(pack, Selection(cards=[name])).parts_lines[0].pieces) for name in ("e=mc2", "E=mc2=2")] == [5, 2]

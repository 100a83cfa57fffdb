"""`rename` changes every mention and nothing else, or nothing at all."""

import pytest

from cardwright.authoring.importing.options import ImportOptions
from cardwright.core.errors import CardwrightError, UsageError
from cardwright.pipeline.importing import run_import
from cardwright.pipeline.renaming import rename
from projects import Project

ART = '<svg viewBox="0 0 9 6"><circle r="5"/></svg>'


def renamed(project, kind, old, new, new_id=None, dry_run=False):
    return rename(project.root, project.game, kind, old, new, new_id, dry_run)


def files(project):
    found = (path for path in project.root.rglob("*") if path.is_file())
    return {path.relative_to(project.root).as_posix(): path.read_bytes() for path in found}


def text_of(project, path):
    return (project.root / path).read_text(encoding="utf-8")


@pytest.fixture
def pack(demo):
    demo.define("banned: [wolf]\nfields: {prey: {format: card-id}}\ntypes: {spell: {optional: [cost, text, prey]}}")
    demo.card("# The first card.\nname: Wolf  # short\ntype: creature\ncost: 2\nkeywords: [Guard 2]\ntext: Wolf rests.")
    demo.write("cards/demo/core/art/wolf.svg", ART)
    demo.card("name: Wolf King\ntype: creature\nart: wolf.svg\ntext: Wolf King gains Guard 1.", id="king")
    demo.card(
        "name: Howl\ntype: spell\nprey: wolf\ntext: Summon a [[Wolf]]. Feed each Wolf's cubs and two Wolves.", id="howl"
    )
    demo.write("cards/demo/promo/set.yaml", "reprints:\n  - id: wolf\n")
    demo.write("games/demo/decks.yaml", "slots: {cards: {types: [creature, spell], size: {least: 1}}}")
    demo.write("scenarios/demo/decks/den.yaml", "name: Den\ncards:\n  wolf: 1\n  howl: 1\n")
    demo.write("games/demo/rulebook.md", "# Rules\n\nThe Wolf costs {{ cards.wolf.cost }}, and has Guard 2.\n")
    return demo


def test_a_card_is_renamed_everywhere(pack):
    before = pack.findings()
    renamed(pack, "card", "Wolf", "Owl")
    assert text_of(pack, "cards/demo/core/owl.yaml") == (
        "# The first card.\nname: Owl  # short\ntype: creature\ncost: 2\nkeywords: [Guard 2]\ntext: Owl rests.\n"
        "former_ids: [wolf]\n"
    )
    assert "prey: owl\ntext: Summon an [[Owl]]. Feed each Owl's cubs and two Owls." in text_of(
        pack, "cards/demo/core/howl.yaml"
    )
    assert "art: owl.svg\ntext: Wolf King gains" in text_of(pack, "cards/demo/core/king.yaml")
    assert "The Owl costs {{ cards['owl'].cost }}" in text_of(pack, "games/demo/rulebook.md")
    assert [path for path, data in files(pack).items() if "wolf" in path or b"wolf" in data] == [
        "cards/demo/core/owl.yaml"
    ]
    assert pack.findings() == before


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Fang: the Return", "Fang #2", 'Fang\'s "Pal", Jr.', "Волк", "1984"])
def test_any_name_survives_yaml(pack, name):
    renamed(pack, "card", "wolf", name, "fang")
    cards = pack.check().games[0].collection.cards
    assert cards["fang"].name == name
    assert f"[[{name}]]" in cards["howl"].fields["text"]


def test_an_id_gives_a_name_and_renaming_back_leaves_one_former_id(pack):
    renamed(pack, "card", "wolf", "lord-of-owls")
    assert "name: Lord of Owls" in text_of(pack, "cards/demo/core/lord-of-owls.yaml")
    renamed(pack, "card", "Lord of Owls", "Wolf")
    assert text_of(pack, "cards/demo/core/wolf.yaml").endswith("former_ids: [lord-of-owls]\n")


def test_a_word_that_may_be_a_plain_one_is_left_and_listed(demo):
    demo.card("name: Rest\ntype: spell\ncost: 1", id="rest")
    demo.card("name: Nap\ntype: spell\ntext: Rest a creature. Copy your Rest.", id="nap")
    done = renamed(demo, "card", "Rest", "Doze")
    assert "Rest a creature. Copy your Doze." in text_of(demo, "cards/demo/core/nap.yaml")
    assert done.notes == ["cards/demo/core/nap.yaml:3: `Rest` was left, as it may mean something else"]


def test_a_dry_run_says_the_same_and_changes_nothing(pack):
    before = files(pack)
    planned = renamed(pack, "card", "wolf", "Owl", dry_run=True)
    assert files(pack) == before
    assert planned == renamed(pack, "card", "wolf", "Owl")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "old", "new", "complaint"),
    [
        ("card", "wlof", "Owl", "did you mean `wolf`"),
        ("card", "wolf", "Howl", "is taken by"),
        ("card", "wolf", "W" * 200, "would then have the errors"),
        ("keyword", "guard", "Ambush", "such a keyword already"),
        ("field", "name", "title", "built-in"),
        ("field", "cost", "rarity", "is taken"),
    ],
)
def test_a_refusal_changes_nothing(pack, kind, old, new, complaint):
    before = files(pack)
    with pytest.raises((CardwrightError, UsageError), match=complaint):
        renamed(pack, kind, old, new)
    assert files(pack) == before


def test_a_file_that_cannot_be_read_stops_it(pack):
    pack.card("name: [", id="broken")
    with pytest.raises(CardwrightError, match="fix the errors above"):
        renamed(pack, "card", "wolf", "Owl")


def test_a_keyword_is_renamed_with_its_forms(pack):
    pack.define("keywords: {guard: {forms: [Guarded, Guards]}}")
    pack.card("name: Guard Dog\ntype: spell\ntext: Guard Dog Guards a Guarded [[Guard Dog]].", id="dog")
    renamed(pack, "keyword", "Guard", "Stun")
    assert "Guard Dog Stuns a Stunned [[Guard Dog]]." in text_of(pack, "cards/demo/core/dog.yaml")
    assert "and has Stun 2." in text_of(pack, "games/demo/rulebook.md")
    ((_, use),) = pack.check().games[0].parsed_cards["wolf"].keywords
    assert (use.keyword.id, use.value) == ("stun", 2)


def test_a_field_is_renamed_and_the_faces_stay_as_they_were(pack):
    rule = "{reason: Why., when: cost == data.cost, at: cost, message: '{{ cost }}', hint: h, "
    rule += "flags: [{type: spell, cost: 9}], allows: [{type: spell, cost: 1}]}"
    pack.define("data: {cost: 9}")
    pack.write("games/demo/rules.yaml", f"rules:\n  dear: {rule}")
    before = pack.faces().cards
    renamed(pack, "field", "cost", "price")
    assert pack.faces().cards == before
    assert "when: price == data.cost, at: price, message: '{{ price }}'" in text_of(pack, "games/demo/rules.yaml")
    assert "price: 2" in text_of(pack, "cards/demo/core/wolf.yaml")
    assert "cards.wolf.price" in text_of(pack, "games/demo/rulebook.md")


def test_a_sheet_still_feeds_what_was_renamed(tmp_path):
    project, sheet = Project(tmp_path, "tides"), tmp_path / "cards.csv"
    sheet.write_text("Name,Cost\nCrab,1\nRay,2\n")
    run_import(tmp_path, ImportOptions(sheet, "tides"), dry_run=False)
    renamed(project, "field", "cost", "price")
    renamed(project, "card", "Crab", "Lobster")
    sheet.write_text("Name,Cost\nCrab,5\nRay,2\n")
    run_import(tmp_path, ImportOptions(sheet, "tides"), dry_run=False)
    assert {card.name: card.fields for card in project.pack().contents.cards} == {
        "Lobster": {"price": 5},
        "Ray": {"price": 2},
    }


def test_after_a_rename_by_hand_check_points_to_the_new_name(demo):
    demo.card("name: Owl\ntype: creature\nformer_ids: [grey-wolf]", id="owl")
    demo.card("name: Howl\ntype: spell\ntext: Summon a Grey Wolf.\nflavor: Like a [[Grey Wolf]].", id="howl")
    assert [(each.rule, each.hint) for each in demo.diagnostics()] == [
        ("former-name", "write `[[Owl]]`"),
        ("bad-reference", "that card is now called `Owl`"),
    ]

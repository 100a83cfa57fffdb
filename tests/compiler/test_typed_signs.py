"""What a designer types is what the card shows, with no set-up."""

import pytest


def printed(project, face="wolf"):
    return "".join(getattr(mark, "text", "") for mark in project.pack().faces[face].marks).replace(" ", "")


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Roll 1~6, wait ~3 turns, or 2 ~ 4.", "Roll 1~6, wait ~3 turns, or 2 ~ 4."),
        ("It has 2*X, 3*X, cost*2 and ATK*DEF.", "It has 2*X, 3*X, cost*2 and ATK*DEF."),
        ("*Deal 2*(X+1) to ~.* ~'s cost is *2*.", "Deal 2*(X+1) to Wolf. Wolf's cost is 2."),
    ],
)
def test_arithmetic_is_not_markup(demo, typed, plain):
    demo.card(f'name: Wolf\ntype: creature\ntext: "{typed}"\n')
    assert "".join(run.text for run in demo.pack().markup[typed]) == plain


def test_a_plus_sign_is_printed_and_a_cached_face_follows_it(demo):
    for typed in ("7", "+7"):
        demo.card(f"name: Wolf\ntype: creature\ncost: {typed}\n")
        marks = demo.check(cached=True).packs()[0].faces["wolf"].marks
        assert typed in [getattr(mark, "text", "") for mark in marks]


def test_symbols_draw_and_their_fonts_are_packed_only_when_used(demo):
    assert not [name for name in demo.pack().families if name.startswith("cardwright-")]
    demo.card("name: Wolf\ntype: creature\ntext: Pay ♠ ♥ ★ ➜ ⚄ ❤️ ⭐ 🎲.\n")
    assert "♠♥★➜⚄❤" in printed(demo)
    assert list(demo.pack().families)[-2:] == ["cardwright-symbols", "cardwright-emoji"]


@pytest.mark.parametrize(
    "text", ["Tous les joueurs dans le marais passent leur tour.", "Tira dos dados y roba una carta."]
)
def test_another_language_is_not_spelt_as_english(demo, text):
    demo.card(f"name: Wolf\ntype: creature\nflavor: {text}\n")
    demo.card("name: Bat\ntype: creature\nflavor: It is allways hungry, and it is in the attic.\n", id="bat")
    assert [each.span.path for each in demo.diagnostics() if each.rule == "misspelling"] == ["cards/demo/core/bat.yaml"]


def test_a_removed_card_is_in_no_output(demo):
    demo.card("name: Wolf\ntype: creature\ncardwright: {removed: true}\n")
    demo.write("cards/demo/core/art/wolf.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 6"/>')
    assert (list(demo.pack().faces), demo.findings()) == (["night-watchman"], [])

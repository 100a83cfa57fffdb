"""A house sentence is translated once, and offered for every card that uses it."""

import pytest

from translating import catalogue, entry, fill, update

pytestmark = pytest.mark.slow

PHRASEBOOK = """
ops: {draw: Draws., gain: Gains., if: Only if.}
slots:
  sentence:
    phrases:
      <act>: <act>
      If you have no cards, <act>: {op: if, then: [<act>]}
  act:
    phrases:
      draw <number> (card|cards): {op: draw, amount: <number>}
      gain <number> {gold}: {op: gain, amount: <number>}
"""
POLISH = {
    "draw <number> cards": ("dobierz <number> kartę", "dobierz <number> karty", "dobierz <number> kart"),
    "gain <number> {gold}": ("zyskaj <number> {gold}",) * 3,
    "if you have no cards, <effect>": "jeśli nie masz kart, <effect>",
}


@pytest.fixture
def polish(demo):
    demo.write("games/demo/phrasebook.yaml", PHRASEBOOK)
    for name, text in {"a": "Draw 2 cards.", "b": "Gain 1 {gold}. If you have no cards, draw 5 cards."}.items():
        demo.card(f"name: {name * 3}\ntype: spell\ntext: {text}", id=name)
    fill(demo, POLISH, "pl")
    update(demo, "pl")
    return demo


def test_each_card_is_offered_its_own_numbers_and_plural_forms(polish):
    one, other = (
        entry(polish, each, "pl") for each in ("Draw 2 cards.", "Gain 1 {gold}. If you have no cards, draw 5 cards.")
    )
    assert (one.msgstr, one.fuzzy) == ("Dobierz 2 karty.", True)
    assert other.msgstr == "Zyskaj 1 {gold}. Jeśli nie masz kart, dobierz 5 kart."
    assert polish.findings("translations") == []
    assert update(polish, "pl", accept=True)[0].accepted >= 2
    assert entry(polish, "Draw 2 cards.", "pl").flags == []


def test_an_erratum_is_offered_in_the_new_form(polish):
    update(polish, "pl", accept=True)
    polish.card("name: aaa\ntype: spell\ntext: Draw 6 cards.", id="a")
    update(polish, "pl")
    changed = entry(polish, "Draw 6 cards.", "pl")
    assert (changed.msgstr, changed.previous_msgid) == ("Dobierz 6 kart.", "Draw 2 cards.")
    assert [rule for rule, _ in polish.findings("translations")] == ["stale-translation"]


def test_a_translators_draft_is_neither_replaced_nor_accepted(polish):
    file = catalogue(polish, "pl")
    file.find("Draw 2 cards.").msgstr = "Weź 2 karty."
    file.save()
    update(polish, "pl", accept=True)
    draft = entry(polish, "Draw 2 cards.", "pl")
    assert (draft.msgstr, draft.fuzzy) == ("Weź 2 karty.", True)

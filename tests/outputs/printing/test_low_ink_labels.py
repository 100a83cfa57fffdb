from cardwright.drawing.face import GlyphRun
from cardwright.outputs.printing.low_ink_labels import with_colours_in_words
from cardwright.outputs.printing.selection import Selection, select

FRAME = """<svg viewBox="0 0 180 252">
  <rect width="180" height="252" fill="{{ 'gold' if rarity == 'rare' else 'silver' }}"/>
  <rect data-text="name, type, keywords, text" x="12" y="100" width="150" height="100"/>
</svg>"""


def test_a_field_that_only_colours_a_card_is_written_on_it_and_no_other_is(demo):
    demo.write("games/demo/frame.svg", FRAME)
    for name, rarity, cost in (("Ant", "rare", 1), ("Bat", "common", 1), ("Cat", "common", 3)):
        demo.card(f"name: {name}\ntype: spell\nrarity: {rarity}\ncost: {cost}\ntext: Find a rare card.", name.lower())
    pack = demo.pack()
    added = {
        piece.key: "".join(
            mark.text for mark in piece.front.marks[len(pack.faces[piece.key].marks) :] if isinstance(mark, GlyphRun)
        )
        for parts_line in with_colours_in_words(pack, select(pack, Selection()))[1].parts_lines
        for piece in parts_line.pieces
    }
    assert added == {"ant": "Rarity: Rare", "bat": "Rarity: Common", "cat": "Rarity: Common", "night-watchman": ""}

"""Each language's marks, spaces, hyphens and order."""

import pytest

from cardwright.core.languages import sort_key, with_decimal_sign
from cardwright.drawing.typeset.punctuation import punctuated


@pytest.mark.parametrize(
    ("language", "typed", "set_as"),
    [
        ("de", """Er rief: "Geht's nach 'Hause'?" z. B. hier""", "Er rief: „Geht’s nach ‚Hause‘?“ z._B. hier"),
        ("de", """Klaus' 6" Zoll""", "Klaus’ 6” Zoll"),
        ("de-CH", '"Grüezi"', "«Grüezi»"),
        ("fr", """Il dit: "L'eau? Jamais !" à 12:30""", "Il dit_: «_L’eau_? Jamais_!_» à 12:30"),
        ("fr", "« Déjà ?! »", "«_Déjà_?!_»"),
        ("ja", '彼は"待て"と言った', "彼は「待て」と言った"),
        ("pl", '"Tak"', "„Tak”"),
    ],
)
def test_marks_and_spaces(language, typed, set_as):
    for cut in range(len(typed)):
        assert "".join(punctuated([typed[:cut], typed[cut:]], language)).replace("\u00a0", "_") == set_as


@pytest.mark.parametrize(
    ("language", "ordered"),
    [
        ("de", "Affe Äpfel Arm Straße Strauch Zug"),
        ("sv", "Arm Zon År Äpple Öl"),
        ("es", "Nube Ñandú Oso"),
        ("pl", "Lot Łan Mak"),
        ("ja", "アメ いぬ ウマ"),
    ],
)
def test_order(language, ordered):
    assert sorted(set(ordered.split()), key=lambda word: sort_key(word, language)) == ordered.split()


def test_decimal_sign():
    assert [with_decimal_sign("1.5", each) for each in ("en", "de", "de-CH", "pt-BR")] == ["1.5", "1,5", "1.5", "1,5"]


def lines_of(demo, language, text):
    demo.define(f"language: {language}")
    demo.card(f"name: Wolf\ntype: spell\ntext: {text}")
    assert [each for each in demo.diagnostics() if each.severity == "error"] == []
    lines = {}
    for mark in demo.faces().cards["wolf"].marks:
        if hasattr(mark, "glyphs"):
            lines.setdefault(mark.y, []).append(mark)
    return [sorted(marks, key=lambda mark: mark.x) for marks in lines.values()]


def test_german_is_hyphenated_and_english_is_not(demo):
    text = "Er zieht nun eine weitere Schadensverhinderungskarte."
    ends = {each: [line[-1].text for line in lines_of(demo, each, text)] for each in ("de", "en")}
    assert [any(end.endswith("-") for end in ends[each]) for each in ("de", "en")] == [True, False]


def test_arabic_needs_no_font_and_runs_from_the_right_after_a_latin_name(demo):
    line = next(each for each in lines_of(demo, "ar", "NPC يسحب بطاقة.") if any("NPC" in mark.text for mark in each))
    assert line[-1].text == "NPC"


def test_a_frames_plain_text_may_be_arabic(demo):
    frame = demo.root / "games/demo/frame.svg"
    frame.write_text(frame.read_text().replace("</svg>", '<text x="20" y="99">لعبة 2</text></svg>'), "utf-8")
    demo.define("language: ar")
    assert demo.findings("games") == []


def test_correct_german_is_not_warned_about(demo):
    demo.define("language: de")
    demo.card("name: Wolf\ntype: spell\ntext: Nimm z. B. einen „Postwagen“ bzw. den 2. roten Würfel. Rufe „Halt!“")
    assert demo.findings("cards/demo/core/wolf") == []

import random

import pytest
from uniseg import linebreak

from cardwright.drawing.typeset.breaks import graphemes, line_break_units


@pytest.mark.slow
def test_the_shortcut_for_plain_words_breaks_where_unicode_does():
    chance = random.Random(1)
    for _ in range(500):
        text = "".join(chance.choices("aéB12    .,:;!?()[]%“”’+−|-/·×–\u00a0\ufffc", k=7))
        assert list(line_break_units(text)) == list(linebreak.line_break_units(text))


def test_an_accent_stays_with_its_letter():
    assert list(graphemes("q\u0301a")) == ["q\u0301", "a"]

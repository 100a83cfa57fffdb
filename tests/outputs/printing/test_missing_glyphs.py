import pytest

from cardwright.core.errors import CardwrightError
from cardwright.core.workers import silent
from cardwright.outputs.printing.document import write_pdf


def test_a_character_in_the_rulebook_that_no_font_has_is_an_error_at_its_line(demo):
    demo.write("games/demo/rulebook.md", "# Rules\n\nA café.\n\n## 龍\n\nOn 狼 you lose.\n")
    assert demo.findings("games/demo/rulebook.md") == [("missing-glyph", 5), ("missing-glyph", 7)]


def test_no_other_word_of_a_pdf_is_printed_as_a_box(demo, tmp_path):
    demo.define("description: The 龍 game.")
    with pytest.raises(CardwrightError, match=r"U\+9F8D.*The 龍 game"):
        write_pdf(demo.pack(), tmp_path / "demo.pdf", "a4", silent)
    assert not (tmp_path / "demo.pdf").exists()

"""Each shipped game is one PDF, small enough to send."""

import pytest

from cardwright.core.workers import silent
from cardwright.outputs.printing.document import write_pdf
from drawing.render.readers import pdf_text
from projects import Project


def letters(text):
    return "".join(filter(str.isalnum, text.casefold()))


@pytest.mark.parametrize("game", ["scp", "backrooms"])
def test_the_whole_game_is_in_one_file_of_under_15_mb(tmp_path, game):
    pack = Project.shipped(tmp_path, game, cards=True).pack()
    write_pdf(pack, tmp_path / "game.pdf", "letter", silent)
    assert (tmp_path / "game.pdf").stat().st_size < 15_000_000
    printed = letters("".join(pdf_text(tmp_path / "game.pdf")))
    parts = [*(card for card in pack.contents.cards if card.copies), *pack.contents.decks, *pack.contents.scenarios]
    assert [part.name for part in parts if letters(part.name) not in printed] == []

"""Each shipped game is one PDF, small enough to send."""

import re

import pytest

from cardwright.core.workers import silent
from cardwright.outputs.printing.document import write_pdf, write_print_list
from cardwright.outputs.printing.selection import Selection, select
from cardwright.outputs.printing.settings import PrintSettings
from cardwright.pipeline.pack_parts import with_cards_of
from drawing.render.readers import pdf_text
from projects import Project

pytestmark = pytest.mark.slow


def letters(text):
    return "".join(filter(str.isalnum, text.casefold()))


@pytest.fixture(scope="module", params=["scp", "backrooms"])
def pack(request, tmp_path_factory):
    project = Project.shipped(tmp_path_factory.mktemp("shipped"), request.param, cards=True)
    return project.check(cached=True).packs()[0]


def test_the_whole_game_is_in_one_file_of_under_15_mb(tmp_path, pack):
    write_pdf(pack, tmp_path / "game.pdf", "letter", silent)
    assert (tmp_path / "game.pdf").stat().st_size < 15_000_000
    printed = letters("".join(pdf_text(tmp_path / "game.pdf")))
    parts = [*(card for card in pack.contents.cards if card.copies), *pack.contents.decks, *pack.contents.scenarios]
    assert [part.name for part in parts if letters(part.name) not in printed] == []


def test_a_kit_teaches_the_game_even_on_the_shorter_paper(tmp_path, pack):
    write_print_list(pack, select(pack, Selection(kit=True)), PrintSettings("letter"), tmp_path / "kit.pdf", silent)
    opening = pdf_text(tmp_path / "kit.pdf")[0]
    assert re.search(r"For a first game 1\. Print pages .* 2\. Read pages [^:]*: Learn to play", opening)


def test_a_kit_is_the_same_without_the_cards_that_it_does_not_name(tmp_path, pack):
    def kit(source):
        write_print_list(source, select(source, Selection(kit=True)), PrintSettings("a4"), tmp_path / "kit.pdf", silent)
        return (tmp_path / "kit.pdf").read_bytes()

    fewer = with_cards_of(pack, select(pack, Selection(kit=True)))
    assert len(fewer.faces) < len(pack.faces) and kit(fewer) == kit(pack)

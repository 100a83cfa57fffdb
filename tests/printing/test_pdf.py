"""The PDF to print at home, as pdfium reads it."""

import shutil

import numpy as np
import pypdfium2
import pytest

from cardwright.model.errors import CardwrightError
from cardwright.pack.writing import write_pack
from cardwright.printing.document import write_pdf
from cardwright.support.workers import silent
from projects import Project
from render.readers import pdf_text, svg

SLOTS = {"a4": 9, "letter": 8}
PAPER_MM = {"a4": (210, 297), "letter": (215.9, 279.4)}
PER_MM = 12


def printed(project, paper="a4"):
    write_pdf(project.pack(), project.root / "cards.pdf", paper, silent)
    return (project.root / "cards.pdf").read_bytes()


def with_copies(project, copies):
    project.card(f"name: Watchman\ntype: spell\ncopies: {copies}", id="night-watchman")
    return project


@pytest.mark.parametrize("paper", SLOTS)
@pytest.mark.parametrize(("sheets", "more"), [(0, 0), (0, 1), (1, -1), (1, 0), (1, 1), (2, 0)])
def test_no_sheet_is_blank_or_lost(demo, paper, sheets, more):
    slots = SLOTS[paper]
    copies = sheets * slots + more
    *pages, credits = pdf_text(printed(with_copies(demo, copies), paper))
    assert [page.count("Watchman") for page in pages] == [min(slots, left) for left in range(copies, 0, -slots)]
    assert "Credits" in credits


def test_every_copy_of_every_printing_is_there_once_in_order(demo):
    with_copies(demo, 0)
    demo.card("name: Wolf\ntype: spell\ncopies: 2\nnumber: 10")
    demo.card("name: Yak\ntype: spell\nnumber: 9", id="yak")
    demo.card("name: Zebra\ntype: creature", id="zebra")
    demo.write("cards/demo/promo/set.yaml", "reprints: [{id: yak, flavor: Again}]")
    words = pdf_text(printed(demo))[0].split()
    assert words[: words.index("Demo")] == ["Zebra", "Yak", "Wolf", "Wolf", "Yak", "Again"]


def stretches(flags):
    """The start and end in millimetres of each run of true values."""
    return np.flatnonzero(np.diff(np.r_[0, flags, 0])).reshape(-1, 2) / PER_MM


@pytest.mark.parametrize(
    ("paper", "copies", "card", "across", "down"),
    [
        ("a4", 9, (63, 88), 3, 3),
        ("a4", 4, (63, 88), 3, 2),
        ("letter", 8, (88, 63), 2, 4),
        ("letter", 1, (88, 63), 1, 1),
    ],
)
def test_cards_have_their_true_size_and_a_mark_at_both_ends_of_each_cut(demo, paper, copies, card, across, down):
    demo.define("card: {width: 63mm, height: 88mm}")
    # The trim has a slight dent, since pdfium moves a true rectangle's edges to whole pixels.
    frame = '<path d="M-9-9h99v120H-9z" fill="#ff0"/><path d="M0 0l9 .01L63 0v88H0z" fill="#f00"/>'
    demo.write("games/demo/frame.svg", svg(frame, "0 0 63 88"))
    page = pypdfium2.PdfDocument(printed(with_copies(demo, copies), paper))[0]
    assert [side / 72 * 25.4 for side in page.get_size()] == pytest.approx(PAPER_MM[paper], abs=0.01)
    pixels = page.render(scale=PER_MM * 25.4 / 72, rev_byteorder=True).to_numpy()
    red, black = (pixels[..., 0] > 200) & (pixels[..., 1] < 128), pixels[..., 0] < 128
    (left, *_, right), (top, *_, bottom) = (stretches(red.any(axis=axis)).flat for axis in (0, 1))
    assert (right - left, bottom - top) == pytest.approx((across * card[0], down * card[1]), abs=0.1)
    assert stretches((pixels[..., 2] < 128).any(axis=0) & ~black.any(axis=0)).max() < right + 1
    columns, rows = np.linspace(left, right, across + 1), np.linspace(top, bottom, down + 1)
    for y in (top - 2, bottom + 2):
        assert stretches(black[int(y * PER_MM)]).mean(axis=1) == pytest.approx(columns, abs=0.1)
    for x in (left - 2, right + 2):
        assert stretches(black[:, int(x * PER_MM)]).mean(axis=1) == pytest.approx(rows, abs=0.1)
    margin = 6 * PER_MM
    assert black.sum() == black[margin:-margin, margin:-margin].sum()


def test_each_size_of_card_gets_its_own_sheets(demo):
    demo.define("types: {spell: {size: {width: 5in, height: 7in}}}")
    demo.card("name: Wolf\ntype: spell\ncopies: 3")
    pages = pdf_text(printed(demo))
    assert [(page.count("Watchman"), page.count("Wolf")) for page in pages] == [(1, 0), (0, 2), (0, 1), (0, 0)]


def test_a_card_larger_than_the_paper_is_refused_and_never_scaled(demo):
    demo.define("card: {width: 10in, height: 14in}")
    with pytest.raises(CardwrightError, match="10 × 14 inch card does not fit on A4"):
        printed(demo)


def test_everyone_is_credited(demo):
    demo.define("origins: [{title: The Old Game, author: Ada, url: 'https://example.com/old', license: CC BY 4.0}]")
    demo.card("name: Wolf\ntype: spell\nauthor: Bo\nartist: Cy\nlicense: MIT\nsource: https://example.com/wolf")
    sheet, credits = pdf_text(printed(demo))
    assert "Demo 1.0.0 · A game for tests · CC0 1.0" in sheet
    assert "Print at actual size (100%) · Page 1" in sheet
    assert (
        "Based on The Old Game, by Ada (CC BY 4.0). https://example.com/old Licence: CC0 1.0, MIT Cards by: Bo "
        "Pictures by: Cy Sources Wolf: https://example.com/wolf"
    ) in credits


def test_long_credits_run_on_and_lose_nothing(demo):
    demo.define(f"credit: {'A very long credit. ' * 40}End")
    for number in range(8):
        demo.card(f"name: Wolf {number}\ntype: spell\nsource: {'W' * 900}source{number}", id=f"wolf-{number}")
    sheet, *credits = pdf_text(printed(demo))
    text = "".join(credits).replace(" ", "").replace("\u200b", "")
    assert "CC0 1.0" in sheet
    assert len(credits) > 1
    assert "credit.End" in text
    assert all(f"{'W' * 900}source{number}" in text for number in range(8))


def test_a_pack_alone_is_enough(demo, tmp_path):
    expected = printed(demo, "letter")
    write_pack(demo.pack(), tmp_path / "pack", silent)
    elsewhere = Project(tmp_path / "elsewhere", None)
    shutil.make_archive(elsewhere.root / "demo", "zip", tmp_path / "pack")
    shutil.rmtree(demo.root)
    assert elsewhere.run("pdf", "demo.zip", "--paper", "letter", "--out", "out/cards.pdf").returncode == 0
    assert (elsewhere.root / "out/cards.pdf").read_bytes() == expected
    assert elsewhere.run("pdf", "../pack").returncode == 0
    assert "Night Watchman" in pdf_text(elsewhere.root / "build/print/demo.pdf")[0]
    (tmp_path / "pack/png/night-watchman.png").write_bytes(b"")
    refused = elsewhere.run("pdf", "../pack")
    assert (refused.returncode, "is damaged" in refused.stderr) == (1, True)

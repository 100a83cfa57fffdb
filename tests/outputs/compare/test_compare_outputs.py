"""The page, the summary and the notes."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html
from markdown_it import MarkdownIt

from browsing import DESKTOP, PHONE, chromium, scrolls_sideways, serious_findings, watched_page
from cardwright.core.workers import silent
from cardwright.outputs.compare import pictures
from cardwright.outputs.compare.changes import Change, FieldChange, GameChanges, Review
from cardwright.outputs.compare.html import as_html
from cardwright.outputs.compare.markdown import as_notes, as_summary, escape
from cardwright.outputs.figures.win_rates import Rate, WinRateChange
from cardwright.outputs.playtest.statistics import paired_difference
from outputs.compare.histories import commit, creature, edit, menagerie, reviewed

NAMES = ["<script>", "{{ 7*7 }}", "a|b", "[x](y)", "@all `#1`"]


def rendered(markdown):
    return html.fromstring(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown))


@pytest.fixture(scope="module")
def busy(tmp_path_factory):
    project = menagerie(tmp_path_factory.mktemp("busy") / "zoo")
    commit(project.root)
    for number, name in enumerate(NAMES):
        project.card(creature(json.dumps(name), power=number), id=f"odd-{number}")
    edit(project, "cards/demo/core/wolf.yaml", "then discard", "then then <b>burn</b>")
    (project.root / "cards/demo/core/hare.yaml").unlink()
    return project, reviewed(project, notes=True)[1]


@pytest.mark.parametrize("file", ["summary.md", "notes.md"])
def test_names_stay_text_in_markdown(busy, file):
    page = rendered(busy[1][file])
    assert set(NAMES) <= {each.text_content() for each in page.xpath("//strong")}
    assert page.xpath("//script | //a | //b") == []
    assert [each.text_content() for each in page.xpath("//del | //ins")] == ["discard", "then <b>burn</b>"]
    assert page.xpath("//text()[contains(., '@')][not(ancestor::code)]") == []


def test_the_notes_leave_out_what_is_only_for_reviewers(busy):
    for words in ("New findings", "Against the", "former_ids"):
        assert words in busy[1]["summary.md"]
        assert words not in busy[1]["notes.md"]


@settings(deadline=None, derandomize=True, database=None)
@given(st.text("ab1 \n\\`*_[]()<>&|~#@:!.-+=$;/", min_size=1).filter(str.strip))
def test_any_text_comes_through_markdown_as_it_was(text):
    for line in ("- {}", "| x |\n|---|\n| {} |"):
        (cell,) = rendered(line.format(escape(text).strip())).xpath("//li | //td")
        assert cell.text_content() == " ".join(text.split())


@pytest.mark.slow
def test_the_page_in_a_browser(busy):
    with chromium() as browser:
        for viewport, scheme in ((DESKTOP, "light"), (PHONE, "dark")):
            with watched_page(browser, viewport, color_scheme=scheme) as page:
                page.goto((busy[0].root / "build/review/index.html").as_uri())
                assert {f"{name} added" for name in NAMES} <= set(page.locator("h4").all_inner_texts())
                assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 8
                old, new = (page.get_by_alt_text(f"Wolf, {side}").bounding_box() for side in ("before", "after"))
                assert old["y"] == new["y"]
                assert old["x"] + old["width"] < new["x"]
                assert not scrolls_sideways(page)
                assert serious_findings(page) == []


def test_the_same_change_gives_the_same_bytes(busy):
    assert reviewed(busy[0], notes=True)[1] == busy[1]


def test_a_frame_is_shown_by_samples_and_every_card_is_named(zoo, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_REDRAWN", 2)
    edit(zoo, "games/demo/frame.svg", "</svg>", '<circle r="9" fill="red"/></svg>')
    page = reviewed(zoo)[1]["index.html"]
    assert page.count("data:image/webp") == 4
    assert "2 of 4 shown" in page
    assert "Boar, Hare, Wolf, Zap" in page


def test_a_huge_change_still_fits_github():
    fields = (FieldChange("Text", "", "é" * 100),)
    game = GameChanges("g", "G", cards=tuple(Change(f"c{n}", f"C{n}", "added", fields=fields) for n in range(5000)))
    summary, notes = as_summary(Review("main", (game,))), as_notes([GameChanges("g", "G", cards=game.cards * 2)])
    assert 900_000 < len(summary.encode()) < 2**20 - 1000
    assert len(notes) < 125_000
    assert "5,000 cards added" in summary
    assert "cut short" in summary
    assert "cut short" in notes


def test_win_rates_are_shown_with_their_verdicts():
    shifts = (
        WinRateChange("a|b", Rate.of(200, 400), Rate.of(260, 400), paired_difference(70, 10, 400)),
        WinRateChange("Same", Rate.of(200, 400), Rate.of(202, 400), paired_difference(12, 10, 400)),
        WinRateChange("New", None, Rate.of(1, 4), None),
    )
    review = Review("main", (GameChanges("g", "G", cards=(Change("c", "C", "changed"),), shifts=shifts),))
    for page in (rendered(as_summary(review)), html.fromstring(as_html(review, silent))):
        rows = [row.text_content() for row in page.xpath("//tbody/tr")]
        assert all(words in rows[0] for words in ("a|b", "50.0%", "65.0%", "+15.0", "wins more"))
        assert "within noise" in rows[1]
        assert "nothing to compare" in rows[2]
        assert "describe bots" in page.text_content()

"""The faces, the findings and the PDF's text that one run keeps for the next."""

import gc
import shutil

import pytest
from PIL import Image

from cardwright.compiler.faces.composer import FaceComposer
from cardwright.core import workers
from cardwright.core.workers import silent
from cardwright.outputs.printing import page_text
from cardwright.outputs.printing.document import write_pdf
from cardwright.pipeline import checking, game_checking
from drawing.render.readers import encoded

OTHER_FONT = "fonts: {body: {package: font-source-sans-pro, regular: SourceSansPro-Semibold.ttf}}"


@pytest.fixture(params=[0, 1_000], ids=["composed beside the rules", "composed first"])
def linted(demo, monkeypatch, request):
    """The games that the rules have been run on, of two that have each been checked once."""
    monkeypatch.setattr(game_checking, "_MANY_CARDS", request.param)
    games, lint = [], game_checking.lint
    monkeypatch.setattr(
        game_checking, "lint", lambda loaded, *rest: games.append(loaded.game.id) or lint(loaded, *rest)
    )
    demo.card("name: Wolf\ntype: spell\ntext: Draw the the card.\nart: ../../../art/wolf.png")
    demo.write("art/wolf.png", encoded(Image.new("RGB", (900, 600))))
    for folder in ("games", "cards"):
        shutil.copytree(demo.root / folder / "demo", demo.root / folder / "other")
    demo.check(cached=True)
    games.clear()
    return games


CHANGES = {
    "a card": ("cards/other/core/wolf.yaml", "name: Wolf\ntype: spell\ntext: Draw a a card.", ["other"]),
    "a new card": ("cards/demo/core/bear.yaml", "name: Bear\ntype: spell\ntext: Draw a a card.", ["demo"]),
    "the rules": ("games/demo/rules.yaml", "severity: {doubled-word: off}", ["demo"]),
    "a picture that both use": ("art/wolf.png", encoded(Image.new("RGB", (90, 60))), ["demo", "other"]),
    "a file that nothing reads": ("cards/demo/core/stray.txt", "name: Bear", []),
}


@pytest.mark.parametrize("change", CHANGES)
def test_only_a_game_that_has_changed_is_linted_again(demo, linted, change):
    path, content, games = CHANGES[change]
    before = demo.check(cached=True).diagnostics
    assert {each.rule for each in before} == {"doubled-word"} and not linted
    demo.write(path, content)
    after = demo.check(cached=True).diagnostics
    assert linted == games
    assert before != after == demo.check().diagnostics


def test_only_a_card_that_has_changed_is_composed_again(demo, linted, monkeypatch):
    titles, compose = [], FaceComposer._compose
    monkeypatch.setattr(FaceComposer, "_compose", lambda *given: titles.append(given[-1].title) or compose(*given))
    demo.card("name: Wolf\ntype: spell\ntext: Draw a card.")
    demo.check(cached=True)
    assert titles == ["Wolf"]


def test_the_earlier_faces_are_freed_without_a_collection(demo, linted):
    demo.card("name: Wolf\ntype: spell\ntext: Draw a card.")
    gc.collect()
    gc.disable()
    try:
        demo.check(cached=True)
        assert not [each for each in gc.get_objects() if type(each) is game_checking.GameCheck]
    finally:
        gc.enable()


def test_a_game_with_an_error_is_linted_every_time(demo, linted):
    demo.card("name: Wolf\ntype: spell\ncost: lots")
    assert demo.check(cached=True).diagnostics == demo.check(cached=True).diagnostics
    assert linted == ["demo", "demo"]


def test_a_run_that_skips_warnings_does_not_hide_them_from_the_next(demo, linted):
    demo.card("name: Wolf\ntype: spell\ntext: Draw a a card.")
    assert not checking.check(demo.root, checking.Scope(), warnings=False, cached=True).diagnostics
    assert len(demo.check(cached=True).diagnostics) == 2


def test_findings_are_not_kept_for_a_file_that_was_saved_while_they_were_made(demo, linted, monkeypatch):
    def save_and_compose(*given):
        demo.write("games/demo/rules.yaml", "severity: {doubled-word: off}")
        return compose(*given)

    compose = game_checking.compose
    demo.write("games/demo/rules.yaml", "severity: {doubled-word: warning}")
    monkeypatch.setattr(game_checking, "compose", save_and_compose)
    assert [len(demo.check(cached=True).diagnostics) for _ in range(2)] == [2, 1]


def printed(demo, *, cached):
    write_pdf(demo.check(cached=cached).packs()[0], path := demo.root / "game.pdf", "a4", silent)
    return path.read_bytes()


@pytest.mark.slow
def test_only_the_text_that_changed_is_set_again(demo, monkeypatch):
    rulebook = "# Rules\n\nGain {gold} and **draw**.\n\n| Turn | Cost |\n|---|---|\n| One | 1 |\n\n"
    demo.write("games/demo/rulebook.md", rulebook + "The first player starts.")
    monkeypatch.setattr(workers, "cores", lambda: 1)
    printed(demo, cached=True)
    paragraphs, typeset = [], page_text.typeset
    monkeypatch.setattr(page_text, "typeset", lambda text, *rest: paragraphs.extend(text) or typeset(text, *rest))
    demo.write("games/demo/rulebook.md", rulebook + "The last player starts.")
    kept = printed(demo, cached=True)
    assert {"".join(piece.text for piece in each) for each in paragraphs} == {"The last player starts."}
    assert kept == printed(demo, cached=False)


@pytest.mark.slow
@pytest.mark.parametrize("change", [OTHER_FONT, "language: de"])
def test_other_fonts_or_another_language_set_it_all_again(demo, change):
    demo.write("games/demo/rulebook.md", '# Rules\n\nSay "stop".')
    before = printed(demo, cached=True)
    demo.define(change)
    assert before != printed(demo, cached=True) == printed(demo, cached=False)

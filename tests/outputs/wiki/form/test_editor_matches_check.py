"""In Chromium, the editor finds in a card exactly what `cardwright check` finds, and sets the same lines."""

import json
import os
import shutil
from contextlib import contextmanager

import pytest

from browsing import served, watched_page
from cardwright.core.ledger import NO_LEDGER
from cardwright.drawing.render.vector import to_svg
from cardwright.pipeline.editor.writing import write_editor
from editing import faulty_cards, runtime
from projects import REPOSITORY, Project

pytestmark = pytest.mark.slow

_START = """game => {
    const worker = new Worker("assets/form/worker.js", {type: "module"});
    window.ask = (kind, question) => new Promise((resolve, reject) => {
        worker.onmessage = ({data}) => (data.failure ? reject(data.failure) : resolve(data.result));
        worker.postMessage({kind, question});
    });
    return ask("start", {game, folder: new URL(`${game}/editor`, location).href});
}"""
_WHOLE_GAME = """
from msgspec import json
from cardwright.compiler.faces.game_faces import compose_cards
from cardwright.compiler.lint.linter import lint
found = lint(editor._game, compose_cards(editor._game, editor._cache, lambda printing: True))
json.encode([(each.rule, each.severity, each.span.path, each.span.line, each.span.column, each.message, each.hint)
             for each in found]).decode()
"""
_SAID = ("rule", "severity", "path", "line", "column", "message", "hint")


class EditorInChromium:
    def __init__(self, page):
        self.page = page

    def ask(self, kind, question):
        return self.page.evaluate("pair => ask(...pair)", [kind, question])

    def check(self, file):
        return sorted([each[name] for name in _SAID] for each in self.ask("check", file))

    def check_whole_game(self):
        return sorted(json.loads(self.page.workers[0].evaluate("code => withEditor(code)", _WHOLE_GAME)))


@contextmanager
def editor_of(browser, checked, site):
    """The worker alone, since the pages of a whole wiki take long to build."""
    (loaded,) = checked.games
    write_editor(runtime(), [(loaded, checked.faces[loaded.game.id])], site, NO_LEDGER)
    shutil.copytree(REPOSITORY / "toolkit/cardwright/outputs/wiki/assets/form", site / "assets/form")
    with (site / "assets/form/worker.js").open("a", encoding="utf-8") as script:
        script.write("self.withEditor = (code) => (python.globals.set('editor', editor), python.runPython(code));")
    with served(site) as home, watched_page(browser) as page:
        page.goto(home)
        page.evaluate(_START, loaded.game.id)
        yield EditorInChromium(page)


def said(diagnostics, path=""):
    own = (each for each in diagnostics if not path or path in (each.span.path, *each.related))
    rows = ((e.rule, e.severity, e.span.path, e.span.line, e.span.column, e.message, e.hint) for e in own)
    return sorted(map(list, set(rows)))


def lines_of(svg):
    """Each line of text, with the place of every letter."""
    return [line for line in svg.splitlines() if line.startswith("<g transform") and "aria-label" in line]


def spoilt(card, number):
    """Its file, with a mistake that does not depend on what the card says."""
    mistakes = ("Shufle the the deck", "It fears [[Nobody At All]].", "A  owl, it's tail *bent.", "Far too long. " * 40)
    return f"{card.document.source.text}\nrulings: [{json.dumps(mistakes[number % 4])}]\n"


@pytest.mark.parametrize("game", sorted(each.name for each in (REPOSITORY / "games").iterdir()))
def test_every_shipped_card(browser, tmp_path, game):
    project = Project.shipped(tmp_path / "project", game, cards=True)
    cards = list(project.check().games[0].collection.cards.values())
    faulty = [card for card in cards if "rulings" not in card.fields][::25]
    for number, card in enumerate(faulty):
        project.write(card.document.source.path, spoilt(card, number).encode())
    checked = project.check()
    faces = checked.faces[game]
    with editor_of(browser, checked, tmp_path / "site") as editor:
        for card in cards:
            path, same = card.document.source.path, {"type": card.type}
            preview = editor.ask("preview", {"id": card.id, "path": path, "fields": same, "before": same})
            assert preview["text"] == (project.root / path).read_text(encoding="utf-8")
            if card not in faulty:
                wanted = lines_of(to_svg(faces.cards[card.id], faces.assets, link=lambda _: ""))
                assert wanted
                assert lines_of(preview["face"]) == wanted, card.id
            # Checking one card runs every rule on every card, so the others are compared in one run, below.
            if card in faulty or os.environ.get("FUZZ_ROUNDS"):
                assert editor.check(preview["file"]) == said(checked.diagnostics, path)
        assert editor.check_whole_game() == said(checked.diagnostics) != []


def test_a_new_card_that_breaks_each_rule(browser, demo, tmp_path):
    with editor_of(browser, demo.check(), tmp_path / "site") as editor:
        for rule, file in faulty_cards(most_for_a_rule=1):
            demo.write(file["path"], file["text"])
            wanted = said(demo.diagnostics())
            assert rule in [each[0] for each in wanted]
            assert editor.check(file) == wanted


def test_a_german_game_is_hyphenated_and_spelt_as_on_the_desktop(browser, demo, tmp_path):
    demo.define("language: de")
    text = "name: Wolf\ntype: spell\ntext: Er zieht nun eine weitere Schadensverhinderungskarte und eine Katre.\n"
    path = demo.card(text).relative_to(demo.root).as_posix()
    checked = demo.check()
    with editor_of(browser, checked, tmp_path / "site") as editor:
        same, faces = {"type": "spell"}, checked.faces["demo"]
        preview = editor.ask("preview", {"id": "wolf", "path": path, "fields": same, "before": same})
        assert lines_of(preview["face"]) == lines_of(to_svg(faces.cards["wolf"], faces.assets, link=lambda _: ""))
        assert editor.check(preview["file"]) == said(checked.diagnostics, path) != []


def test_a_game_in_every_style_with_letters_and_icons_that_no_card_has_used(browser, tmp_path):
    project = Project(tmp_path / "project", "fair")
    project.write(
        "games/fair/game.yaml",
        """
        format: 1
        name: Fair
        version: 1.0.0
        look: {style: ornate}
        fields: {cost: {type: integer}, text: {format: rules-text}}
        types:
          spell: {optional: [cost, text]}
          robot: {optional: [text], look: {style: tech}}
          view: {optional: [text], look: {style: full-art}}
        """,
    )
    project.card("name: Spark\ntype: spell\ntext: Draw a card.", "spark")
    with editor_of(browser, project.check(), tmp_path / "site") as editor:
        assert editor.check_whole_game() == []
        for kind, text in (("spell", "Pay 2 {sword}."), ("robot", "狼 🐺 ذئب."), ("view", "It rests. " * 9 + "♠ ★.")):
            fields = {"name": "New", "type": kind, "text": text}
            preview = editor.ask("preview", {"id": "new", "path": "cards/fair/core/new.yaml", "fields": fields})
            project.card(preview["text"], "new")
            checked = project.check()
            faces = checked.faces["fair"]
            assert editor.check(preview["file"]) == said(checked.diagnostics)
            assert lines_of(preview["face"]) == lines_of(to_svg(faces.cards["new"], faces.assets))

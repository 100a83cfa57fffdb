"""The served site is made piecemeal, and comes out as a whole build would."""

import json
import shutil

import pytest

from cardwright.compiler.lint.examples import files_of
from cardwright.compiler.lint.rules.board_examples import scenario
from cardwright.core.diagnostic import Diagnostic, Span
from cardwright.core.output_files import MANIFEST, files_under, staging
from cardwright.core.workers import silent
from cardwright.pipeline.publishing import build_wiki
from cardwright.pipeline.scope import Scope
from cardwright.pipeline.serve.build_events import Drawn, Findings, Written
from cardwright.pipeline.serve.card_previewer import CardPreview
from cardwright.pipeline.serve.content import SiteContent
from cardwright.pipeline.serve.live_state import LiveState
from cardwright.pipeline.serve.rebuilding import SiteRebuilder
from editing import runtime

pytestmark = pytest.mark.slow


def built(builder, saved="games"):
    """The site's files that changed, and the last word on the findings."""
    news = list(builder.build([saved]))
    while list(builder.catch_up()) == [True]:
        pass
    return {path for each in news if isinstance(each, Written) for path in each.paths}, news[-1].diagnostics


def contents(site):
    found = {path: (site / path).read_bytes() for path in files_under(site)}
    index = json.loads(found["search/search_index.json"])["docs"]
    return found | {"search/search_index.json": sorted(index, key=lambda entry: entry["location"])}


def test_after_any_edits_the_site_equals_a_fresh_one_and_the_published_one(demo, tmp_path):
    builder = SiteRebuilder(demo.root, Scope(), tmp_path / "kept")
    demo.card("name: Wolf\ntype: creature")
    doomed = demo.card("name: Doomed\ntype: spell", id="doomed")
    demo.write("site/about.md", "# About\n")
    built(builder)
    assert built(builder)[0] == set()

    demo.card("name: Wolf\ntype: creature\nflavor: It howls.")
    changed, _ = built(builder, "cards/demo/core/wolf.yaml")
    assert {"demo/cards/wolf.html", "demo/faces/wolf.svg", "demo/thumbnails/wolf.webp"} <= changed
    assert not [path for path in changed if "watchman" in path or path.startswith("assets/")]

    demo.write("site/about.md", "# A new title, in every page's navigation\n")
    built(builder, "site/about.md")
    doomed.rename(doomed.with_name("renamed.yaml"))
    built(builder)
    built(SiteRebuilder(demo.root, Scope(), tmp_path / "fresh"))
    kept = contents(tmp_path / "kept/site")
    assert kept == contents(tmp_path / "fresh/site")

    checked = demo.check()
    with staging(demo.root / "build") as stage:
        published = build_wiki(checked, checked.packs(), stage, silent, downloads=False, runtime=runtime())
    # The server makes the files that all games share only when a form asks for them.
    wanted = {path: data for path, data in contents(published).items() if not path.startswith("assets/editor/")}
    assert kept == {path: data for path, data in wanted.items() if path != MANIFEST}


def test_a_broken_card_stays_as_it_was_while_the_others_move_on(demo, tmp_path):
    builder, site = SiteRebuilder(demo.root, Scope(), tmp_path), tmp_path / "site/demo"
    demo.card("name: Wolf\ntype: creature\nflavor: It howls.")
    built(builder)
    face = (site / "faces/wolf.svg").read_bytes()
    demo.card("name: Wolf\ntype: creature\ncost: many")
    demo.card("name: Night Watchman\ntype: creature\nflavor: He yawns.", id="night-watchman")
    _, found = built(builder)
    assert [(each.rule, each.span.line) for each in found if each.severity == "error"] == [("bad-value", 3)]
    assert (site / "faces/wolf.svg").read_bytes() == face
    assert b"It howls." in (site / "cards/wolf.html").read_bytes()
    assert b"He yawns." in (site / "cards/night-watchman.html").read_bytes()

    demo.write("games/demo/game.yaml", "name: [")
    assert built(builder)[0] == set()


@pytest.mark.parametrize(
    ("path", "broken"),
    [
        ("scenarios/demo/decks/den.yaml", "name: ["),
        ("scenarios/demo/decks/den.yaml", "name: Den\ncards: {wolf: 9, night-watchman: 1}"),
        ("games/demo/decks.yaml", "slots: ["),
        ("games/demo/rulebook.md", "# Rules\n\n{{ nothing }} [[Nobody]]\n"),
        ("scenarios/demo/siege.yaml", "name: ["),
        ("scenarios/demo/boards/keep.yaml", "name: ["),
        ("games/demo/scenarios.yaml", "roles: ["),
    ],
)
def test_cards_move_on_and_go_while_another_file_is_broken(demo, tmp_path, path, broken):
    builder, site = SiteRebuilder(demo.root, Scope(), tmp_path), tmp_path / "site/demo"
    for name, content in files_of(scenario()).items():
        demo.write(name, content)
    assert path.startswith("games/") or "decks" in path or (demo.root / path).is_file()
    demo.card("name: Wolf\ntype: creature")
    doomed = demo.card("name: Doomed\ntype: creature", id="doomed")
    demo.write("games/demo/decks.yaml", "slots: {cards: {types: [creature], size: 2, copies: 2}}")
    demo.write("scenarios/demo/decks/den.yaml", "name: Den\ncards: [wolf, doomed]")
    demo.write("games/demo/rulebook.md", "# Rules\n\nPlay [[Doomed]].\n")
    built(builder)
    pages = {page for page in files_under(site) if page.endswith(".html")}
    demo.write(path, broken)
    demo.card("name: Wolf\ntype: creature\nflavor: It howls.")
    doomed.unlink()
    built(builder)
    assert b"It howls." in (site / "cards/wolf.html").read_bytes()
    assert pages - set(files_under(site)) == {"cards/doomed.html"}


def test_the_address_of_a_renamed_card_leads_to_it(demo, tmp_path):
    builder, content = SiteRebuilder(demo.root, Scope(), tmp_path), SiteContent(tmp_path / "site", LiveState())
    file = demo.card("name: Wolf\ntype: creature\ncost: 7")
    for name in ("Dog", "Hound"):
        built(builder)
        file.unlink()
        file = demo.card(f"name: {name}\ntype: creature\ncost: 7", name.lower())
    built(builder)
    assert [content.at(f"demo/cards/{old}.html").location for old in ("wolf", "dog", "cat")] == [
        *["/demo/cards/hound.html"] * 2,
        "",
    ]


def test_a_card_of_one_game_leaves_the_other_game_as_it_is(demo, tmp_path):
    def broken(saved):
        return [each.span.path for each in built(builder, saved)[1] if each.severity == "error"]

    builder = SiteRebuilder(demo.root, Scope(), tmp_path)
    shutil.copytree(demo.root / "games/demo", demo.root / "games/other")
    own, other = "cards/demo/core/wolf.yaml", "cards/other/core/wolf.yaml"
    for path in (own, other):
        demo.write(path, "name: Wolf\ntype: creature\ncost: many")
    assert broken(own) == [own, other]
    demo.write(own, "name: Wolf\ntype: creature")
    assert broken(own) == [other]
    assert {"demo/cards/wolf.html", "other.html"} <= set(files_under(tmp_path / "site"))


def test_what_mkdocs_says_has_a_file_and_a_line(demo, tmp_path):
    def places():
        return [(each.span.path, each.span.line) for each in built(builder)[1]]

    builder = SiteRebuilder(demo.root, Scope(), tmp_path)
    demo.write("site/about.md", "# About\n\nSee [this](nowhere.md).\n")
    assert places() == [("site/about.md", 3)]
    assert (tmp_path / "site/about.html").is_file()
    demo.write("mkdocs.yml", "site_name: Cards\ntheme: a: b\nstrict: true\n")
    assert places() == [("mkdocs.yml", 2)]
    (demo.root / "mkdocs.yml").unlink()
    demo.write("site/nowhere.md", "# Here\n")
    assert places() == []


def test_a_slow_build_never_undoes_a_later_save():
    board, face, path = LiveState(), "demo/faces/wolf.svg", "cards/demo/core/wolf.yaml"
    mistake = Diagnostic("bad-value", Span(path), "wrong", "mend it")
    board.previewed("demo", CardPreview("wolf", {"wolf": b"second"}, [], (path,)), 2)
    board.built(Findings([mistake]), 1)
    board.built(Drawn(frozenset()), 1)
    assert (board.face(face), board.diagnostics()) == (b"second", [])

    # The builder never sees the second save, only the broken third.
    board.previewed("demo", CardPreview("wolf", {"wolf": b"overflowing"}, [mistake], (path,)), 3)
    board.built(Drawn(frozenset({("demo", "wolf")})), 3)
    assert (board.face(face), board.diagnostics()) == (b"second", [mistake])

    board.built(Findings([]), 4)
    board.built(Drawn(frozenset()), 4)
    assert (board.face(face), board.diagnostics()) == (None, [])

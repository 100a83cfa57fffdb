"""A build that uses its cache gives what a clean one does. Set FUZZ_ROUNDS for a longer run."""

import os
import shutil

import pytest
from jinja2.bccache import bc_magic
from PIL import Image

from cardwright.core import cache, workers
from cardwright.core.diagnostic import has_errors
from cardwright.core.errors import CardwrightError
from cardwright.core.output_files import files_under, staging, write_or_keep
from cardwright.core.workers import silent
from cardwright.drawing.render import layers, raster
from cardwright.pipeline import building, downloads
from cardwright.pipeline.checking import check
from cardwright.pipeline.scope import Scope
from drawing.render.readers import encoded, svg
from pipeline.authoring import CHANGES, Author

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "14"))


@pytest.fixture(autouse=True)
def one_process(monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 1)


def build(root, products=("pack", "pdf"), *, cached=True, paper="a4", dpi=40, bleed=False):
    """What it reported, and then every output."""
    raster._sprites.clear()  # As in a new process.
    layers._at_print_size.cache_clear()
    checked = check(root, Scope(), cached=cached)
    if not has_errors(checked.diagnostics):
        building.build(checked, products, paper, silent)
        building.render(checked, "png", dpi, bleed, None, silent)
    names = (name for name in files_under(root / "build") if not name.startswith("."))
    return checked.diagnostics, {name: (root / "build" / name).read_bytes() for name in names}


def clean_build(project, *arguments, **options):
    twin = project.root.with_name("twin")
    shutil.rmtree(twin, ignore_errors=True)
    shutil.copytree(project.root, twin, ignore=shutil.ignore_patterns("build"))
    return build(twin, *arguments, cached=False, **options)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_after_any_change_the_cached_build_equals_a_clean_one(demo, seed):
    author = Author(demo, seed)
    build(demo.root)
    compared = 0
    for change in (author.rng.sample(CHANGES, len(CHANGES)) * ROUNDS)[: max(ROUNDS, len(CHANGES))]:
        getattr(author, change)()
        products = ["pack", "pdf"] if author.rng.random() < 0.25 else ["pack"]
        shutil.rmtree(demo.root / "build/print", ignore_errors=True)
        found, made = build(demo.root, products, **author.options)
        truly_found, truly_made = clean_build(demo, products, **author.options)
        assert found == truly_found, change
        if has_errors(found):
            for card in (each for each in author.cards() if "too long" in each.read_text(encoding="utf-8")):
                card.unlink()
        else:
            assert [name for name in {*made, *truly_made} if made.get(name) != truly_made.get(name)] == [], change
            compared += 1
    assert compared >= len(CHANGES) - 3


@pytest.mark.slow
def test_the_wiki_from_a_cache_equals_a_clean_one(demo):
    author = Author(demo, 3)
    author.draw_art()
    build(demo.root, ["pack", "pdf", "wiki"])
    author.rename_card()
    author.edit_icon()
    build(demo.root, ["pack", "pdf", "wiki"])
    demo.card("name: Night Watchman\ntype: creature\ntext: He naps.", id="night-watchman")
    build(demo.root, ["pack", "pdf", "wiki"])
    demo.card("name: Night Watchman\ntype: creature\ntext: He wakes.", id="night-watchman")
    assert build(demo.root, ["pack", "pdf", "wiki"]) == clean_build(demo, ["pack", "pdf", "wiki"])


@pytest.mark.slow
def test_a_pack_that_would_crowd_out_the_wiki_is_left_out_of_it(demo, monkeypatch):
    monkeypatch.setattr(downloads, "ROOM_FOR_ZIPS", 1000)
    _, made = build(demo.root, ["pack", "wiki"])
    assert {name.rpartition(".")[2] for name in made if name.startswith("site/downloads/")} == {"pdf"}
    assert any(b"too large for the wiki" in page for name, page in made.items() if name.endswith(".html"))


def identities(folder):
    """A file that is kept from the last build stays the same file, with its date."""
    return {name: (folder / name).stat().st_mtime_ns for name in files_under(folder)}


def test_only_the_edited_card_is_made_again_and_not_its_picture(demo):
    demo.write("cards/demo/core/wolf.svg", svg('<circle r="90"/>'))
    demo.card("name: Wolf\ntype: spell")
    build(demo.root, ["pack"])
    before, cached = identities(demo.root / "build/packs/demo/png"), set(files_under(demo.root / "build/.cache"))
    demo.card("name: Wolf\ntype: spell\ntext: It howls.")
    build(demo.root, ["pack"])
    after = identities(demo.root / "build/packs/demo/png")
    assert [name for name in after if after[name] != before[name]] == ["wolf.png"] and len(after) > 1
    assert set(files_under(demo.root / "build/.cache")) == cached, "no picture had to be drawn"


@pytest.mark.slow
def test_only_the_pages_that_change_are_made_again(demo):
    def made_again():
        before = identities(folder := demo.root / "build")
        build(demo.root, ["wiki"])
        return {name for name, date in identities(folder).items() if date != before.get(name)}

    demo.card("name: Wolf\ntype: spell")
    assert "site/demo/cards/night-watchman.html" in made_again()
    demo.card("name: Wolf\ntype: spell\nflavor: It howls.")
    assert {name for name in made_again() if "/cards/" in name} == {
        "wiki/demo/cards/wolf.md",
        "site/demo/cards/wolf.html",
    }
    demo.write("site/about.md", "# About us\n")
    assert "site/demo/cards/wolf.html" in made_again(), "the navigation is on every page"
    demo.write("site/about.md", "# About them\n")
    assert build(demo.root, ["wiki"]) == clean_build(demo, ["wiki"])


def test_writing_over_a_kept_draft_leaves_the_last_build_whole(tmp_path):
    with staging(tmp_path) as stage:
        write_or_keep(stage.file(tmp_path / "page.md"), b"first", stage.ledger)
    with staging(tmp_path) as stage:
        for data in (b"first", b"first", b"second"):
            write_or_keep(stage._draft(tmp_path / "page.md"), data, stage.ledger)
    assert (tmp_path / "page.md").read_bytes() == b"first"


@pytest.mark.slow
def test_compiled_templates_are_kept_but_never_where_a_workflow_restores(demo, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(shared := tmp_path_factory.mktemp("shared")))
    build(demo.root, ["wiki"])
    for folder, has_code in ((shared, False), (demo.root / "build/.cache", True)):
        assert any(bc_magic in file.read_bytes() for file in folder.iterdir()) == has_code


DAMAGE = {
    "emptied": lambda file: file.write_bytes(b""),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:-9]),
    "one bit turned": lambda file: file.write_bytes(file.read_bytes()[:-1] + bytes([file.read_bytes()[-1] ^ 1])),
    "made a folder": lambda file: file.unlink() or file.mkdir(),
    "made a link": lambda file: file.unlink() or file.symlink_to(os.devnull),
}


@pytest.mark.slow
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_changes_nothing(demo, damage):
    first = build(demo.root, ["pack"])
    entries = [file for file in (demo.root / "build/.cache").iterdir() if len(file.name) == 32]
    assert len(entries) >= 3
    for file in entries:
        DAMAGE[damage](file)
    assert build(demo.root, ["pack"]) == first


def test_a_cache_that_a_pull_request_brings_is_never_used(tmp_path, monkeypatch):
    cache.Cache.of_project(tmp_path / "author").put("face", b"forged")
    assert cache.Cache.of_project(tmp_path / "author").get("face") == b"forged"
    checkout = shutil.copytree(tmp_path / "author", tmp_path / "checkout")
    assert cache.Cache.of_project(checkout).get("face") is None

    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "shared"))
    cache.Cache.of_project(checkout).put("face", b"forged")
    shutil.copytree(tmp_path / "shared", checkout / "build/.cache", dirs_exist_ok=True)
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(checkout / "build/.cache"))
    with pytest.raises(CardwrightError, match="outside the project"):
        cache.Cache.of_project(checkout)
    monkeypatch.delenv("CARDWRIGHT_CACHE")
    assert cache.Cache.of_project(checkout).get("face") is None


def test_a_workflow_can_restore_a_cache_outside_the_project(demo, tmp_path_factory, monkeypatch):
    saved, restored = (tmp_path_factory.mktemp(name) for name in ("saved", "restored"))
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(saved))
    first = build(demo.root, ["pack"])
    shutil.copytree(saved, restored, dirs_exist_ok=True)
    shutil.rmtree(demo.root / "build")
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(restored))
    entries = {file.name: file.stat().st_ino for file in restored.iterdir()}
    assert build(demo.root, ["pack"]) == first
    assert len(entries) > 2 and {file.name: file.stat().st_ino for file in restored.iterdir()} == entries


@pytest.mark.slow
def test_check_leaves_nothing_behind(demo):
    assert demo.run("check").returncode == 0
    assert not (demo.root / "build").exists()


def test_nothing_is_cached_through_a_link(demo, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (demo.root / "build").mkdir()
    (demo.root / "build/.cache").symlink_to(tmp_path / "elsewhere")
    build(demo.root, ["pack"])
    assert not any((tmp_path / "elsewhere").iterdir())


def test_a_full_cache_drops_what_was_used_longest_ago(tmp_path, monkeypatch):
    store = cache.Cache(tmp_path / "cache")
    for name in "abc":
        store.put(name, bytes(1_000))
        os.utime(store._path(name), (ord(name), ord(name)))
    store.get("a")
    monkeypatch.setattr(cache, "MOST_BYTES", 2_500)
    store.trim()
    assert [name for name in "abc" if store.get(name)] == ["a", "c"]


def test_a_photograph_that_is_saved_during_a_build_is_not_remembered_as_the_old_one(demo):
    picture = demo.write("cards/demo/core/night-watchman.png", encoded(Image.new("RGB", (8, 5), "#123456")))
    checked = check(demo.root, Scope(), cached=True)
    picture.write_bytes(encoded(Image.new("RGB", (8, 5), "blue")))
    with pytest.raises(CardwrightError, match="was saved during the build"):
        building.build(checked, ["pack"], "a4", silent)

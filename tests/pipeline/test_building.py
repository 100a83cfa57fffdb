"""What a build replaces, and what it leaves alone even when it goes wrong."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest
from PIL import Image

from cardwright.core import folder_swap
from cardwright.core.errors import CardwrightError, UsageError
from cardwright.core.workers import silent
from cardwright.pipeline import building
from drawing.render.readers import pdf_text
from projects import Project

pytestmark = pytest.mark.slow

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs signals and process groups")


def build(project, products=("pack", "pdf", "wiki"), **scope):
    building.build(project.check(**scope), products, "a4", silent)


def outputs_of(project):
    folder = project.root / "build"
    files = (path for path in folder.rglob("*") if path.is_file())
    named = {path.relative_to(folder).as_posix(): path for path in files}
    return {name: path.read_bytes() for name, path in named.items() if not name.startswith(".")}


def add_cards(project, count):
    for number in range(count):
        project.card(f"name: Cub {number}\ntype: spell", id=f"cub-{number}")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    project = Project.demo(tmp_path_factory.mktemp("built"))
    project.card("name: Wolf\ntype: spell", set="promo")
    build(project)
    return project


@pytest.fixture
def built(original, tmp_path):
    return Project(shutil.copytree(original.root, tmp_path / "project"), "demo")


def test_a_build_with_errors_changes_nothing(built):
    before = outputs_of(built)
    built.card("name: Bear\ntype: nonsense", id="bear")
    assert built.run("build").returncode == 1
    assert outputs_of(built) == before


def test_a_failure_in_the_last_product_keeps_the_first_as_it_was(built):
    before = outputs_of(built)
    add_cards(built, 1)
    built.write("site/rules.md", "[Gone](gone.md)")
    with pytest.raises(CardwrightError):
        build(built)
    assert outputs_of(built) == before
    assert not (built.root / "build/.staging").exists()


@posix_only
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_build_that_is_stopped_changes_nothing_and_leaves_no_worker(built, stop):
    before = outputs_of(built)
    add_cards(built, 60)
    command = [sys.executable, "-m", "cardwright", "-C", built.root, "build"]

    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, preexec_fn=as_in_a_terminal, **pipes) as process:
        while process.poll() is None and not any((built.root / "build/.staging").glob("new/packs/demo/png/*")):
            time.sleep(0.01)
        # Ctrl-C reaches the workers too; `kill` does not.
        (os.killpg if stop == "SIGINT" else os.kill)(process.pid, getattr(signal, stop))
        # The pipes close only when every worker has gone.
        _, complaints = process.communicate(timeout=120)
    assert process.returncode != 0
    assert "Traceback" not in complaints
    assert outputs_of(built) == before
    shutil.rmtree(built.root / "cards/demo/core")
    build(built, ["pack"])
    assert [path.name for path in (built.root / "build/packs/demo/png").iterdir()] == ["wolf.png"]
    assert not (built.root / "build/.staging").exists()


@posix_only
def test_an_interrupt_cannot_leave_half_of_the_outputs_replaced(built, monkeypatch):
    exchange = folder_swap._exchange
    monkeypatch.setattr(folder_swap, "_exchange", lambda *paths: signal.raise_signal(signal.SIGINT) or exchange(*paths))
    add_cards(built, 1)
    build(built, ["pack", "pdf"])
    assert (built.root / "build/packs/demo/png/cub-0.png").is_file()
    assert "Cub 0" in " ".join(pdf_text(built.root / "build/print/demo.pdf"))


def test_a_folder_that_was_moved_aside_by_a_killed_build_comes_back(built):
    before = outputs_of(built)
    built.write("build/.staging/old/packs/demo.moved", "")
    (built.root / "build/packs/demo").rename(built.root / "build/.staging/old/packs/demo")
    build(built, [])
    assert outputs_of(built) == before


@pytest.mark.parametrize("can_exchange", [True, False])
def test_stale_files_go_and_a_users_files_stay(built, monkeypatch, can_exchange):
    if not can_exchange:
        monkeypatch.setattr(folder_swap, "_exchange", lambda *paths: False)
    own = ["notes.txt", "packs/demo/png/mine.png", "print/mine.pdf", "wiki/demo/cards/mine.md", "site/CNAME"]
    for name in own:
        built.write(f"build/{name}", name)
    shutil.rmtree(built.root / "cards/demo/promo")
    for _ in range(2):
        build(built)
        after = outputs_of(built)
        assert [after[name].decode() for name in own] == own
        assert [name for name in after if "wolf" in name or "promo" in name] == []
    assert b"mine" not in after["packs/demo/SHA256SUMS"]


@pytest.mark.parametrize("name", ["print/demo.pdf/mine.txt", "packs/demo/svg", "packs/demo/pack.json/mine.txt"])
def test_a_users_file_in_the_way_stops_the_build_and_survives(demo, name):
    demo.write(f"build/{name}", "mine")
    with pytest.raises(CardwrightError, match="move it away"):
        build(demo, ["pack", "pdf"])
    assert outputs_of(demo) == {name: b"mine"}


def test_output_is_never_written_through_a_link(demo, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (demo.root / "build").mkdir()
    (demo.root / "build/packs").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(CardwrightError, match="symbolic link"):
        build(demo, ["pack"])
    assert not any((tmp_path / "elsewhere").iterdir())


def test_a_run_on_one_set_writes_beside_the_full_outputs(built):
    before = outputs_of(built)
    build(built, set="promo")
    after = outputs_of(built)
    assert {name: after[name] for name in before} == before
    assert [card["id"] for card in json.loads(after["packs/demo.promo/pack.json"])["cards"]] == ["wolf"]
    assert "Watchman" not in " ".join(pdf_text(after["print/demo.promo.pdf"]))
    assert "site.promo/demo/cards/wolf.html" in after


def add_second_game(project):
    for folder in ("games", "cards"):
        shutil.copytree(project.root / folder / "demo", project.root / folder / "other")


@pytest.mark.parametrize("first", [["pack", "wiki"], ["wiki"]])
def test_a_run_on_one_game_keeps_the_others_in_the_wiki(demo, first):
    add_second_game(demo)
    build(demo, first)
    whole = outputs_of(demo)
    assert b"Correct this card" in whole["site/other/cards/night-watchman.html"]
    build(demo, game="demo")
    after = outputs_of(demo)
    assert {"site/demo/cards/night-watchman.html", "site/other/cards/night-watchman.html"} <= set(after)
    assert [name for name in whole if after.get(name) != whole[name]] == []
    assert [name for name in after.keys() - whole.keys() if name.startswith(("wiki/", "site/"))] == []


def test_a_game_that_has_errors_by_now_stays_in_the_wiki_as_it_was_packed(demo):
    add_second_game(demo)
    build(demo)
    demo.write("cards/other/core/wolf.yaml", "name: Wolf\ntype: creature\ncost: many")
    build(demo, game="demo")
    pages = [name for name in outputs_of(demo) if name.startswith("site/other/cards/")]
    assert pages == ["site/other/cards/night-watchman.html"]
    shutil.rmtree(demo.root / "build/packs/other")
    with pytest.raises(CardwrightError, match="the wiki also holds other, which has errors"):
        build(demo, game="demo")


def test_render_writes_one_file_for_each_face(built):
    assert built.run("render", "--format", "svg").returncode == 0
    assert {"faces/demo/svg/night-watchman.svg", "faces/demo/svg/wolf.svg"} <= set(outputs_of(built))
    built.write("out/mine.txt", "mine")
    assert built.run("render", "--bleed", "--dpi", 200, "--set", "promo", "--out", "out").returncode == 0
    assert sorted(path.name for path in (built.root / "out").iterdir()) == ["mine.txt", "wolf.png"]
    with Image.open(built.root / "out/wolf.png") as image:
        assert image.size == (550, 750)


def test_two_games_cannot_overwrite_each_other_in_one_folder(demo):
    add_second_game(demo)
    with pytest.raises(UsageError, match="both have a card `night-watchman`"):
        building.render(demo.check(), "png", 72, False, demo.root / "out", silent)

"""Wherever an import stops, the sources are old or new, and the next import succeeds."""

import errno
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from cardwright.authoring.importing.options import ImportOptions
from cardwright.core import folder_swap, transaction
from cardwright.core.errors import CardwrightError
from cardwright.pipeline.importing import run_import

SHEET = "name,type,cost,set\nNight Watchman,creature,9,core\nBat,creature,1,core\nZap,spell,2,promo\n"


def sources(root):
    files = (path for folder in ("cards", "games", "imports") for path in (root / folder).rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def unrecorded(files):
    """The record follows the cards, and the next import makes up for one that is behind."""
    return {path: data for path, data in files.items() if not path.startswith("imports/")}


def before_each_step(patch, action):
    """Calls `action` before everything that changes the disk."""
    steps = [(Path, "write_bytes"), (Path, "rename"), (Path, "replace"), (Path, "unlink"), (folder_swap, "_exchange")]
    for owner, name in steps:
        original = getattr(owner, name)

        def step(*arguments, real=original, **options):
            action()
            return real(*arguments, **options)

        patch.setattr(owner, name, step)


@pytest.fixture
def request_for(tmp_path):
    (tmp_path / "cards.csv").write_text(SHEET, encoding="utf-8")
    return lambda game: ImportOptions(tmp_path / "cards.csv", game)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "can_exchange"), [("demo", True), ("demo", False), ("tides", True)])
def test_a_kill_at_any_step_is_survived(into_demo, tmp_path, monkeypatch, request_for, game, can_exchange):
    """A copy of the project, taken before each step, is what a kill there would leave."""
    root, copies = into_demo.project.root, []
    into_demo.project.game = game
    old, writes, inode = sources(root), into_demo.plan(SHEET).changes.writes, (root / "cards/demo").stat().st_ino
    if not can_exchange:
        monkeypatch.setattr(folder_swap, "_exchange", lambda *_: False)
    with monkeypatch.context() as patch:
        before_each_step(patch, lambda: copies.append(shutil.copytree(root, tmp_path / str(len(copies)))))
        transaction.commit(root, writes)
    new = sources(root)
    assert new == old | writes != old
    assert (root / "cards/demo").stat().st_ino == inode
    empty = {path: data for path, data in new.items() if not path.startswith("cards/tides")}
    monkeypatch.setattr("cardwright.pipeline.importing.update_schemas", lambda *_, **__: [])
    for copy in copies:
        if not can_exchange:
            folder_swap.recover(copy, copy / transaction.AREA)
        assert unrecorded(sources(copy)) in (old, unrecorded(new), unrecorded(empty))
        run_import(copy, request_for(game))
        assert (unrecorded(sources(copy)), (copy / transaction.AREA).exists()) == (unrecorded(new), False)


@pytest.mark.parametrize("game", ["demo", "tides"])
def test_a_full_disk_at_any_step_leaves_the_old_sources_or_the_new(into_demo, monkeypatch, game):
    root = into_demo.project.root
    into_demo.project.game = game
    old, writes = sources(root), into_demo.plan(SHEET).changes.writes
    for failing in count():
        steps = count()

        def fill(steps=steps, failing=failing):
            if next(steps) == failing:
                raise OSError(errno.ENOSPC, "No space left on device")

        with monkeypatch.context() as patch:
            before_each_step(patch, fill)
            try:
                transaction.commit(root, writes)
                break
            except OSError:
                assert (sources(root), (root / transaction.AREA).exists()) == (old, False)
    assert (failing > 5, sources(root)) == (True, old | writes)


def test_a_read_only_folder_or_a_link_stops_it_before_anything_changes(demo, tmp_path, monkeypatch, request_for):
    old = sources(demo.root)
    with monkeypatch.context() as patch:
        # Permissions mean nothing to root, as whom containers run.
        patch.setattr(os, "access", lambda path, _: Path(path).name != "core")
        with pytest.raises(PermissionError):
            run_import(demo.root, request_for("demo"))
    (tmp_path / "outside").mkdir()
    (demo.root / "cards/demo/promo").symlink_to(tmp_path / "outside")
    with pytest.raises(CardwrightError, match="symbolic link"):
        run_import(demo.root, request_for("demo"))
    assert (sources(demo.root), list((tmp_path / "outside").iterdir())) == (old, [])


@pytest.mark.slow
def test_two_imports_at_once_both_land(demo):
    for name in "ab":
        demo.write(f"{name}.csv", "name,type\n" + "".join(f"{name} {number},spell\n" for number in range(40)))
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda name: demo.run("import", f"{name}.csv", "--game", "demo"), "ab"))
    assert ([run.returncode for run in runs], len(list(demo.root.glob("cards/demo/core/*")))) == ([0, 0], 81)

"""Whatever befalls a run, the sources are untouched, the outputs are whole, and the next run succeeds."""

import ctypes
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from cardwright.core.output_files import files_under
from cardwright.core.workers import cores
from cardwright.pack.reading import read_pack
from drawing.render.readers import svg
from projects import Project

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's signals, limits and /proc"),
]
KILLS = int(os.environ.get("FUZZ_ROUNDS", "4"))
_DROP_CAPABILITY, _OVERRIDE_PERMISSIONS = 24, 1


def contents(folder):
    """Each file's digest."""
    names = (name for name in files_under(folder) if not name.startswith("."))
    return {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in names}


def sources(project):
    return {
        name: (project.root / name).read_bytes() for name in contents(project.root) if not name.startswith("build/")
    }


def start(project, *arguments, before=lambda: None):
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        before()

    command = [sys.executable, "-m", "cardwright", "-C", project.root, *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen(command, start_new_session=True, preexec_fn=as_in_a_terminal, **pipes)


def complaint(process):
    """The one line in which a failed run says why."""
    said = [line for line in process.communicate(timeout=300)[1].splitlines() if not line.startswith("demo: ")]
    assert process.returncode != 0
    assert len(said) == 1, said
    return said[0]


def a_full_disk(room):
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))


def as_an_ordinary_user():
    """Root would write to a read-only folder."""
    ctypes.CDLL(None).prctl(_DROP_CAPABILITY, _OVERRIDE_PERMISSIONS, 0, 0, 0)


@pytest.fixture(scope="module")
def states(tmp_path_factory):
    """A project that was packed and has changed since; its outputs; and what they are to become."""
    project = Project.demo(tmp_path_factory.mktemp("faults") / "project")
    assert project.run("pack").returncode == 0
    for number in range(24):
        project.card(f"name: Cub {number}\ntype: spell\ntext: It  rests.", id=f"cub-{number}")
        project.write(f"cards/demo/core/cub-{number}.svg", svg(f'<circle r="{number + 40}"/>'))
    later = Project(shutil.copytree(project.root, project.root.with_name("later")), "demo")
    began = time.monotonic()
    assert later.run("pack").returncode == 0
    return project, contents(project.root / "build"), contents(later.root / "build"), time.monotonic() - began


@pytest.fixture
def project(states, tmp_path):
    """Afterwards, its outputs must be the old or the new, and a further run must give the new."""
    original, old, new, _ = states
    project = Project(shutil.copytree(original.root, tmp_path / "project"), "demo")
    yield project
    assert sources(project) == sources(original)
    assert contents(project.root / "build") in (old, new)
    assert project.run("pack").returncode == 0
    assert contents(project.root / "build") == new
    assert sorted(os.listdir(project.root / "build")) == [".cache", ".lock", "packs"]  # noqa: PTH208


def wait_for_faces(project, process):
    while process.poll() is None and not any((project.root / "build/.staging").glob("new/packs/demo/png/*")):
        time.sleep(0.005)


def test_a_kill_at_any_moment(project, states):
    _, old, new, seconds = states
    rng = Random(9)
    for _ in range(KILLS):
        with start(project, "pack") as process:
            time.sleep(rng.uniform(0.2, 1) * seconds)
            os.killpg(process.pid, signal.SIGKILL)
        assert contents(project.root / "build") in (old, new)


@pytest.mark.parametrize("moment", ["starting", "drawing"])
def test_ctrl_c(project, moment):
    with start(project, "pack") as process:
        if moment == "drawing":
            wait_for_faces(project, process)
        while process.poll() is None and "msgspec" not in Path(f"/proc/{process.pid}/maps").read_text():
            time.sleep(0.002)
        os.killpg(process.pid, signal.SIGINT)
        assert complaint(process).startswith("Interrupted")
        assert process.returncode == 130


def test_a_ctrl_c_that_arrives_while_an_object_is_freed_is_not_lost():
    script = """if True:
        import signal, time
        from cardwright import cli

        class Doomed:
            def __del__(self):
                signal.raise_signal(signal.SIGTERM)

        cli._run = lambda: [Doomed() and None, *(time.sleep(0.01) for _ in range(3000))]
        cli.main()"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 130


@pytest.mark.skipif(cores() < 2, reason="one core has no workers")
def test_a_dead_worker(project):
    def workers():
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        return [int(pid) for pid in children if b"svg_worker" not in Path(f"/proc/{pid}/cmdline").read_bytes()]

    with start(project, "pack") as process:
        while process.poll() is None and not (started := workers()):
            time.sleep(0.005)
        os.kill(started[0], signal.SIGKILL)
        assert "a worker process died" in complaint(process)


@pytest.mark.parametrize("room", [100, 100_000])
def test_a_full_disk(project, room):
    assert "the disk has room" in complaint(start(project, "pack", before=a_full_disk(room)))


@pytest.mark.parametrize("folder", ["build", "build/packs"])
def test_a_read_only_folder(project, folder):
    (project.root / folder).chmod(0o555)
    said = complaint(start(project, "pack", before=as_an_ordinary_user))
    (project.root / folder).chmod(0o755)
    assert "Permission denied" in said


def test_what_a_killed_run_left_in_a_users_folder_is_cleared(project):
    with start(project, "render", "--out", "../out") as process:
        while process.poll() is None and not any(project.root.parent.glob("out/.cardwright-*/*.png")):
            time.sleep(0.002)
        os.killpg(process.pid, signal.SIGKILL)
    assert project.run("render", "--dpi", 20, "--out", "../out").returncode == 0
    assert {each.suffix for each in (project.root.parent / "out").iterdir()} == {".png"}


def test_two_builds_at_once(project):
    runs = [start(project, "pack") for _ in range(2)]
    assert [run.communicate() and run.returncode for run in runs] == [0, 0]
    assert len(read_pack(project.root / "build/packs/demo").faces) == 25


def test_a_fix_that_cannot_be_saved_changes_no_card(project):
    long_card = project.root / "cards/demo/core/cub-9.yaml"
    typed = long_card.read_bytes()
    long_card.write_bytes(typed + b"\n" + b"# A note.\n" * 200)
    assert "the disk has room" in complaint(start(project, "check", "--fix", before=a_full_disk(1_000)))
    long_card.write_bytes(typed)
    (project.root / "cards/demo/core").chmod(0o555)
    said = complaint(start(project, "check", "--fix", before=as_an_ordinary_user))
    (project.root / "cards/demo/core").chmod(0o755)
    assert "Permission denied" in said
    assert sorted(each.name for each in project.root.iterdir()) == ["build", "cards", "games"]


def test_two_fixes_at_once_with_one_killed(states, tmp_path):
    project = Project(shutil.copytree(states[0].root, tmp_path / "project"), "demo")
    mended = {name: data.replace(b"It  rests", b"It rests") for name, data in sources(project).items()}
    with start(project, "check", "--fix") as killed, start(project, "check", "--fix") as spared:
        while killed.poll() is None and not any(project.root.glob(".cardwright-*")):
            time.sleep(0.001)
        killed.kill()
        spared.communicate()
    assert spared.returncode == 0
    assert sources(project) == mended


def test_spaces_accents_and_an_old_locale_change_nothing(tmp_path):
    old_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}
    outputs = []
    for place, env in (("plain", {}), ("Zoë’s cards/jeu d'été", old_locale)):
        project = Project.demo(tmp_path / place)
        project.card("name: Café Wolf\ntype: spell\nart: tête de loup.svg", id="café", set="été")
        project.write("cards/demo/été/tête de loup.svg", svg('<circle r="40"/>'))
        done = project.run("build", env=env)
        assert done.returncode == 0, done.stderr
        outputs.append(contents(project.root / "build"))
    assert [name for name in {*outputs[0], *outputs[1]} if outputs[0].get(name) != outputs[1].get(name)] == []

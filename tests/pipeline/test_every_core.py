"""Work that is shared among processes gives what one process does."""

import json
import os
import shutil
import subprocess
import sys
from itertools import count

import pytest
from PIL import Image

from cardwright.compiler.faces.face_cache import FaceCache
from cardwright.compiler.faces.game_faces import compose
from cardwright.compiler.loaded_game import read
from cardwright.compiler.mapper import IN_TURN, Mapper
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.output_files import files_under
from cardwright.core.workers import cores
from drawing.render.readers import encoded, svg

pytestmark = [pytest.mark.slow, pytest.mark.skipif(cores() < 2 or sys.platform != "linux", reason="nothing is forked")]


def on_one_core():
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


def run(project, *arguments, before=None, start=("-m", "cardwright")):
    """In a process of its own, since one with threads, as pytest's may have, is never forked."""
    command = [sys.executable, *start, *arguments]
    return subprocess.run(command, cwd=project.root, capture_output=True, encoding="utf-8", preexec_fn=before)


@pytest.fixture
def large(demo):
    for number in range(64):
        demo.card(f"name: Guard {number}\ntype: creature\ncost: {number % 5}\ntext: Draw a card.", id=f"guard-{number}")
        if number % 16 == 15:
            demo.write(f"cards/demo/core/guard-{number}.svg", svg(f'<circle r="{number}"/>'))
    return demo


@pytest.mark.parametrize("more", [0, 140], ids=["composed first", "composed beside the rules"])
def test_the_findings_are_the_same(large, more):
    for number in range(more):
        large.card(f"name: Extra {number}\ntype: spell\ntext: Draw {number + 2} cards.", id=f"extra-{number}")
    large.write("cards/demo/core/guard-5.png", encoded(Image.new("RGB", (90, 60))))
    large.card("name: Guard 3\ntype: creature\ncost: lots\ntext: Draw the the card.", id="guard-3")
    large.card("name: [\ntype: spell", id="guard-8")
    large.card("name: Guard 9\ntype: spell\ntext: " + "It goes on and on. " * 90, id="guard-9")
    large.card("name: Guard 7\ntype: spell\n# cardwright: allow doubled-word", id="guard-7")
    large.write("cards/demo/core/broken.svg", "<svg")
    large.write("cards/demo/core/stray.svg", svg(""))
    for number in (1, 60):
        large.card(f"name: Guard {number}\ntype: spell\nart: broken.svg", id=f"guard-{number}")
    for game in ("broken", "other"):  # Each is read while the one before it is being checked.
        for folder in ("games", "cards"):
            shutil.copytree(large.root / folder / "demo", large.root / folder / game)
    large.write("games/broken/game.yaml", "name: [")
    shared, alone = (run(large, "check", "--format", "json", before=each).stdout for each in (None, on_one_core))
    assert shared == alone and "cards/other/core/guard-9.yaml" in alone and "games/broken/game.yaml" in alone
    rules = {each["rule"] for each in json.loads(alone)["diagnostics"]}
    assert {"bad-value", "doubled-word", "text-overflow", "coarse-art"} < rules


def test_faces_that_are_sent_to_workers_are_drawn_as_in_copies(large):
    """As on systems that cannot fork. A second thread has that effect here."""
    script = """if True:
        import threading, cardwright.cli
        threading.Thread(target=threading.Event().wait, daemon=True).start()
        cardwright.cli.main()"""

    def packed(*start):
        shutil.rmtree(large.root / "build", ignore_errors=True)
        run(large, "pack", start=start).check_returncode()
        return (large.root / "build/packs/demo/SHA256SUMS").read_text(encoding="utf-8")

    assert packed("-c", script) == (forked := packed("-m", "cardwright")) and "guard-63.png" in forked


def test_a_build_has_the_same_bytes(large):
    as_a_huge_game = """if True:
        import cardwright.cli, cardwright.pipeline.publishing
        cardwright.pipeline.publishing._MOST_CARDS_IN_ONE_PROCESS = 0
        cardwright.cli.main()"""

    def built(**how):
        shutil.rmtree(folder := large.root / "build", ignore_errors=True)
        done = run(large, "build", **how)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout, {name: (folder / name).read_bytes() for name in files_under(folder) if name[0] != "."}

    said_alone, alone = built(before=on_one_core)
    for said, shared in (built(), built(start=("-c", as_a_huge_game))):
        assert said == said_alone and "site/demo/cards/guard-63.html" in alone
        assert [name for name in {*shared, *alone} if shared.get(name) != alone.get(name)] == []


@pytest.mark.parametrize("alone", [0, 1, 20, 1_000])
def test_the_faces_are_the_same_whenever_another_core_comes_free(large, alone):
    def composed(mapper):
        faces = compose(read(ProjectFiles(large.root), "demo"), FaceCache(), mapper=mapper)
        return list(faces.cards.items()), faces.assets, faces.messages, faces.diagnostics, faces.cache.faces

    def counting(work, shares, _):
        shared.extend(card for share in shares for card in share)
        return map(work, shares)

    asked, shared, expected = count(), [], composed(IN_TURN)
    assert composed(Mapper(2, counting, lambda: next(asked) < alone)) == expected
    assert len(shared) == max(0, len(expected[0]) - alone)


def test_this_process_works_while_its_copies_are_busy():
    script = """if True:
        import os, time
        from cardwright.core.forked_map import all_cores_busy, map_forked
        from cardwright.core.workers import cores

        def meanwhile():
            assert all_cores_busy()
            os.write(release, bytes(cores()))
            while all_cores_busy():
                time.sleep(0.01)
            print("free")

        held, release = os.pipe()
        assert map_forked(lambda _: os.read(held, 1), range(cores()), meanwhile) == [bytes(1)] * cores()"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, timeout=120)
    assert done.stdout == b"free\n"


def test_a_lone_worker_uses_every_core_and_its_copies_end_with_it(tmp_path):
    work = """if True:
        import os, time
        from cardwright.core.forked_map import all_cores_busy, map_forked
        from cardwright.core.workers import cores

        def die():
            print(cores() > 1 and all_cores_busy(), flush=True)
            os._exit(1)

        map_forked(time.sleep, [600] * cores(), die)"""
    script = """if True:
        import runpy, sys
        from cardwright.core.workers import in_a_worker

        in_a_worker(runpy.run_path, sys.argv[1])"""
    (file := tmp_path / "work.py").write_text(work, encoding="utf-8")
    done = subprocess.run([sys.executable, "-c", script, file], capture_output=True, text=True, timeout=60)
    assert done.stdout == "True\n" and "a worker process died" in done.stderr


def test_a_check_can_start_before_composing_and_linting_are_imported():
    script = "import sys, cardwright.cli.commands, cardwright.pipeline.checking; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, text=True).stdout.split()
    assert "cardwright.compiler.loaded_game" in loaded
    assert not {"cardwright.compiler.faces.composer", "cardwright.compiler.lint.registry"}.intersection(loaded)


def test_results_come_in_order_and_the_first_error_is_raised():
    script = """if True:
        import os, time
        from cardwright.core.forked_map import map_forked

        def work(number):
            time.sleep(0.001)
            if number in failing:
                raise ValueError(number)
            return number, os.getpid()

        failing = ()
        numbers, processes = zip(*map_forked(work, range(600)))
        assert numbers == tuple(range(600)) and len(set(processes)) > 1
        failing = range(101, 600, 2)
        try:
            map_forked(work, range(600))
        except ValueError as error:
            print(error)"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout == b"101\n"

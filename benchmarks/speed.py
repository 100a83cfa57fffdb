"""Times whole processes side by side, and prints the ratios. It needs Linux or macOS, and an idle machine.

python benchmarks/speed.py [TRIAL ...] [--protograf PYTHON] [--cards N]
"""

import argparse
import compileall
import io
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from PIL import Image

from bench_decks import FORMATS, SET, make_project
from saving import seconds_to_new_face

HERE = Path(__file__).resolve().parent
_ILLUSTRATED = 300
_MEGABYTE = 1e6 if sys.platform == "darwin" else 1e6 / 1024
"""In the units of `ru_maxrss`."""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """Of the largest process."""

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def timed(*command: object, cwd: Path) -> Run:
    os.sync()  # Or it would share the cores with the writing out of the last run's files.
    with tempfile.TemporaryFile() as said:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), cwd=cwd, stdout=said, stderr=said)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, status
        if status:
            said.seek(0)
            sys.exit(f"{command} failed:\n{said.read()[-2000:].decode(errors='replace')}")
    return Run(seconds, usage.ru_maxrss / _MEGABYTE)


def cardwright(project: Path, *arguments: object, cold: bool = True, whole: bool = False) -> Run:
    if cold:
        shutil.rmtree(project / "build", ignore_errors=True)
    return timed(sys.executable, "-m", "cardwright", *arguments, *(() if whole else ("--set", "bench")), cwd=project)


def megabytes(path: Path) -> str:
    return f"{sum(each.stat().st_size for each in (path, *path.rglob('*')) if each.is_file()) / 1e6:.1f} MB"


def in_turns(*runs: Callable[[], Run], rounds: int = 3) -> list[Run]:
    """The median of each. They take turns, since a machine's speed drifts."""
    results = [[run() for run in runs] for _ in range(rounds)]
    return [statistics.median_low(each) for each in zip(*results, strict=True)]


def thrice(run: Callable[[], Run]) -> Callable[[], Run]:
    """For a run so much shorter than its peer's that a slow moment would decide it."""
    return lambda: in_turns(run)[0]


def edit_a_card(project: Path, folder: Path | str = SET) -> None:
    card = min(each for each in (project / folder).rglob("*.yaml") if "flavor:" in each.read_text(encoding="utf-8"))
    fields = card.read_text(encoding="utf-8").partition("flavor:")[0]
    card.write_text(f"{fields}flavor: It was last seen at door {time.time_ns() % 100_000}.\n", encoding="utf-8")


def compare(work: str, ours: Run, peer: str, theirs: Run) -> None:
    print(f"{work}: {theirs.seconds / ours.seconds:.2f} times as fast as {peer} ({ours}; against {theirs})")


def plain_script(project: Path) -> Run:
    shutil.rmtree(project / "plain", ignore_errors=True)
    return timed(sys.executable, HERE / "baseline.py", "png", "cards.csv", "plain", cwd=project)


def compare_pngs(project: Path, ours: Run, theirs: Run) -> None:
    compare("PNGs with bleed, cold", ours, "the plain script", theirs)
    files, by_pillow = sorted((project / "build/faces").rglob("*.png"))[::10], 0
    for file in files:
        with Image.open(file) as image:
            image.save(saved := io.BytesIO(), "PNG")
        by_pillow += saved.tell()
    print(f"  the files are {sum(each.stat().st_size for each in files) / by_pillow:.2f} times Pillow's size")


class Benchmark:
    def __init__(self, folder: Path, cards: int, protograf: str | None) -> None:
        self._folder, self._cards, self._protograf = folder, cards, protograf
        self._project = make_project(folder / "deck", cards)

    def _plain_check(self) -> Run:
        return timed(sys.executable, HERE / "baseline.py", "check", SET, cwd=self._project)

    def _race(self, work: str, ours: Callable[[], Run]) -> None:
        own, plain = in_turns(ours, self._plain_check, rounds=7)
        compare(work, own, "the plain check", plain)

    def art(self) -> None:
        print(f"{_ILLUSTRATED} cards with a photograph each:")
        project = make_project(self._folder / "art", _ILLUSTRATED, illustrated=True)
        build = partial(cardwright, project, "build", "--language", "en", whole=True)

        def after_an_edit() -> Run:
            edit_a_card(project)
            return build(cold=False)

        render = partial(cardwright, project, "render", "--bleed")
        cold, warm, plain, pngs = in_turns(build, thrice(after_an_edit), partial(plain_script, project), thrice(render))
        compare_pngs(project, pngs, plain)
        self._pdf(project)
        compare("`build` of both games too, cold", cold, "the plain script", plain)
        compare("The same after one edit", warm, "that script", plain)
        shutil.rmtree(project)

    def formats(self) -> None:
        for name in (each for each in FORMATS if each != "JPEG"):
            project = make_project(self._folder / "formats", _ILLUSTRATED, illustrated=True, saved_as=name)
            ours, theirs = in_turns(partial(cardwright, project, "render", "--bleed"), partial(plain_script, project))
            compare(f"PNGs with bleed, from photographs saved as {name}", ours, "the plain script", theirs)
            shutil.rmtree(project)

    def png(self) -> None:
        print(f"{self._cards:,} cards that share a placeholder:")
        render = partial(cardwright, self._project, "render", "--bleed")
        compare_pngs(self._project, *in_turns(thrice(render), partial(plain_script, self._project)))

    def pdf(self) -> None:
        self._pdf(self._project)

    def _pdf(self, project: Path) -> None:
        pdf = partial(cardwright, project, "pdf")
        if not self._protograf:
            ours, size = in_turns(pdf)[0], megabytes(project / "build/print")
            return print(f"Sources to PDF, cold: {ours}; {size}. Name a Python that has protograf to compare with it")
        protograf = partial(timed, self._protograf, HERE / "protograf_deck.py", "cards.csv", cwd=project)
        ours, theirs = in_turns(thrice(pdf), protograf)
        compare("Sources to PDF, cold", ours, "protograf", theirs)
        size, their_size = megabytes(project / "build/print"), megabytes(project / "protograf.pdf")
        return print(f"  the file is {size}, against {their_size}")

    def check(self) -> None:
        self._race("A full check, cold", lambda: cardwright(self._project, "check"))

    def pack(self) -> None:
        def after_an_edit() -> Run:
            edit_a_card(self._project)
            return cardwright(self._project, "pack", cold=False)

        cardwright(self._project, "pack")
        self._race("A pack after one edit", after_an_edit)

    def serve(self) -> None:
        seconds = statistics.median(seconds_to_new_face(self._project, min((self._project / SET).glob("*.yaml"))))
        ratio = in_turns(self._plain_check)[0].seconds / seconds
        print(f"Save to new face: {ratio:.2f} times as fast as the plain check ({seconds:.2f} s)")

    def scale(self) -> None:
        large = make_project(self._folder / "large", 10 * self._cards)
        for command in ("check", "build"):
            few, many = cardwright(self._project, command), cardwright(large, command)
            print(f"`{command}` of ten times the cards: {many.seconds / few.seconds:.1f} times the time", end=" ")
            print(f"({many}; against {few})")
        shutil.rmtree(large)

    def pull_request(self) -> None:
        """The Review workflow's two steps on the shipped games, with and without the cache that Publish leaves."""
        project = make_project(self._folder / "pull-request", 0, illustrated=True)
        (project / SET).rmdir()
        git = ("git", "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.org")
        for step in (("init",), ("add", "."), ("commit", "-m", "Main")):
            timed(*git, *step, cwd=project)
        cache = {"CARDWRIGHT_CACHE": str(self._folder / "cache")}
        with mock.patch.dict(os.environ, cache):
            cardwright(project, "build", "--language", "en", whole=True)
        zips = ", ".join(map(megabytes, sorted((project / "build/site/downloads").glob("*.zip"))))
        print(f"The shipped games' site is {megabytes(project / 'build/site')}, with zips of {zips}")
        edit_a_card(project, "cards/backrooms/core")
        for name, environment in (("no cache", {}), ("the cache", cache)):
            with mock.patch.dict(os.environ, environment):
                steps = (("check",), ("review", "HEAD", "--out", self._folder / "review"))
                check, review = in_turns(*(partial(cardwright, project, *step, whole=True) for step in steps))
            print(f"A one-card pull request with {name}: check {check}; review {review}")

    def pages(self) -> None:
        project = make_project(self._folder / "pages", 2 * self._cards, illustrated=True)
        run, pdf = cardwright(project, "build", "--language", "en", whole=True), project / "build/print/backrooms.pdf"
        print(f"`build` of {2 * self._cards:,} photographs: {run}; site {megabytes(project / 'build/site')}", end="; ")
        print(f"PDF {megabytes(pdf)}")
        shutil.rmtree(project)


def main() -> None:
    trials = [name for name in vars(Benchmark) if not name.startswith("_")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", help=f"any of: {' '.join(trials)}. All unless given")
    parser.add_argument("--cards", type=int, default=1_000)
    parser.add_argument("--protograf", metavar="PYTHON", help="the interpreter of an environment that has protograf")
    given = parser.parse_args()
    if unknown := set(given.trials) - set(trials):
        parser.error(f"there is no trial {', '.join(sorted(unknown))}")
    print(f"{given.cards:,} cards, {os.cpu_count()} cores, Python {sys.version.split()[0]}", flush=True)
    compileall.compile_dir(HERE.parent / "toolkit", quiet=1)  # As an installed copy would be.
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(Path(folder), given.cards, given.protograf and str(Path(given.protograf).absolute()))
        for trial in given.trials or trials:
            getattr(benchmark, trial)()
            sys.stdout.flush()


if __name__ == "__main__":
    main()

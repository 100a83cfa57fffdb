"""Engines come from installed packages, and need only the public module."""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

import cardwright.cli.commands  # noqa: F401
from cardwright import engines
from cardwright.cli.app import app
from cardwright.core import workers
from cardwright.outputs.playtest.installed_engines import find_engine, games_with_engines, open_engine
from cardwright.pipeline.starting import start_project
from engine_packages import write_package

ROOT = Path(__file__).parents[3]
EXAMPLE = ROOT / "examples/toy-engine"


@pytest.mark.slow
def test_the_example_plays_the_sample_game(install_engines, tmp_path, monkeypatch):
    settings = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())
    install_engines(**settings["project"]["entry-points"]["cardwright.engines"])
    monkeypatch.syspath_prepend(EXAMPLE)
    monkeypatch.setattr(workers, "cores", lambda: 1)
    start_project(tmp_path)
    monkeypatch.chdir(tmp_path)
    done = CliRunner().invoke(app, ["playtest", "--games=200", "--against-random", "--log", "--format=json"])
    report = json.loads(done.stdout)
    assert sum(seat["count"] for seat in report["seats"]) == 200 - report["no_winner"] > 100
    assert report["against_random"]["bot"]["low"] > report["against_random"]["random"]["high"]
    assert report["unplayable_reasons"]["full-moon"] == ["Draw 2 cards. Your opponent gains 1 Spark."]
    assert "hedgehog" in [each["card"] for each in report["cards"] if each["played"]]
    assert re.fullmatch(r"Round \d: player \d plays .+", report["log"][0])


def test_the_shipped_engines_use_only_the_documented_module():
    assert games_with_engines() >= {"backrooms", "scp"}
    sources = "".join(file.read_text("utf-8") for file in (ROOT / "toolkit/cardwright_engines").rglob("*.py"))
    assert set(re.findall(r"(?m)^\s*(?:from|import) (cardwright\b[\w.]*)", sources)) == {"cardwright.engines"}
    guide = (ROOT / "docs/guides/writing-an-engine.md").read_text("utf-8")
    assert [name for name in engines.__all__ if not re.search(rf"`{name}\b", guide)] == []


def test_one_engine_replaces_a_shipped_one_and_two_are_refused(install_engines):
    install_engines("mine", scp="mine:Engine")
    assert find_engine("scp").value == "mine:Engine"
    install_engines("yours", scp="yours:Engine")
    with pytest.raises(engines.CardwrightError, match="`mine` and `yours` each have an engine for `scp`"):
        find_engine("scp")


def test_an_engine_that_cannot_be_imported_names_its_package(install_engines):
    install_engines("half-done", sketch="no_such_module:Engine")
    with pytest.raises(engines.CardwrightError, match="reinstall the package `half-done`"):
        open_engine(b'{"meta": {"game": "sketch"}}')


@pytest.mark.slow
def test_a_package_that_only_lies_in_the_project_is_not_loaded(demo):
    write_package(demo.root, "stray", {"demo": "stray:Engine"})
    demo.write("stray.py", "raise SystemExit('loaded')")
    command = [sys.executable, "-m", "cardwright", "playtest"]
    done = subprocess.run(command, cwd=demo.root, capture_output=True, text=True, check=False)
    assert "no engine that plays `demo`" in done.stderr

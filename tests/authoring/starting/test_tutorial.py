"""Follows docs/tutorial.md, step by step."""

import json
import re
import shlex

import pytest
from typer.testing import CliRunner

from cardwright.cli.commands import app
from projects import REPOSITORY

pytestmark = pytest.mark.slow

STEPS = re.findall(r"(?ms)^```(\w+)\n(.*?)^```", (REPOSITORY / "docs/tutorial.md").read_text(encoding="utf-8"))


def run(command):
    program, *arguments = shlex.split(command)
    assert program == "cardwright"
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def patch(file, lines):
    old, new = ("".join(f"{line[1:]}\n" for line in lines if line[0] != mark) for mark in "+-")
    text = "\n" + file.read_text(encoding="utf-8")
    assert text.count("\n" + old) == 1, old
    file.write_text(text.replace("\n" + old, "\n" + new)[1:], encoding="utf-8")


def test_the_tutorial_does_what_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(folder := tmp_path)
    for kind, block in STEPS:
        first, *rest = block.splitlines()
        if kind == "sh":
            for command in (first, *rest):
                if command.startswith("cd "):
                    monkeypatch.chdir(folder := folder / command[3:])
                else:
                    assert (done := run(command)).exit_code == 0, done.output
        elif kind == "console":
            done = run(first.removeprefix("$ "))
            assert (done.exit_code, done.stdout.splitlines()[: len(rest)]) == (1, rest)
        elif kind == "diff":
            patch(folder / first.split()[1], rest)
        else:
            (file := folder / first.split()[1]).parent.mkdir(exist_ok=True)
            file.write_text(block, encoding="utf-8")
    pack = json.loads((folder / "build/packs/lanterns/pack.json").read_bytes())
    mouse = next(card for card in pack["cards"] if card["id"] == "field-mouse")
    assert (mouse["appetite"], mouse["keywords"]) == (2, [{"id": "forage", "value": 2}])
    assert len(pack["backs"]) == 1
    assert "#fff3cf" in (folder / "build/packs/lanterns/svg/sudden-breeze.svg").read_text(encoding="utf-8")
    named = re.findall(r"`(build/\S+)`", (REPOSITORY / "docs/tutorial.md").read_text(encoding="utf-8"))
    assert [(folder / path).is_file() for path in named] == [True] * 3

"""The workflows are valid and safe, and their commands do their jobs in a local repository."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader
from ruamel.yaml import YAML

from cardwright.core.output_files import files_under
from cardwright.pack.reading import read_pack
from outputs.compare.histories import GIT_ENVIRONMENT, commit, edit, git
from projects import REPOSITORY

OURS, STARTER = REPOSITORY / ".github", REPOSITORY / "toolkit/cardwright/authoring/starting/github"
WORKFLOWS = ["workflows/publish.yml", "workflows/release.yml", "workflows/review.yml"]
INSTALLER = "actions/cardwright/action.yml"
needs_bash = pytest.mark.skipif(
    os.name == "nt" or not shutil.which("bash"), reason="the workflows run in bash on Linux"
)


def load(name):
    return YAML(typ="safe").load(OURS / name)


def steps(name):
    document = load(name)
    return [step for job in document.get("jobs", {"": document.get("runs")}).values() for step in job["steps"]]


@pytest.fixture
def run_steps(demo, tmp_path):
    """Runs a file's commands in the demo project as a runner would, with a `gh` that only notes its arguments."""
    tools = tmp_path / "tools"
    tools.mkdir()
    for name, script in {
        "gh": 'printf "%s\\n" "$@" > "$RUNNER_TEMP/gh"',
        "cardwright": f'exec "{sys.executable}" -m cardwright "$@"',
    }.items():
        (tools / name).write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
        (tools / name).chmod(0o755)

    def run(chosen, **variables):
        variables |= {"RUNNER_TEMP": str(tmp_path), "PATH": f"{tools}:{os.environ['PATH']}", **GIT_ENVIRONMENT}
        commands = (["bash", "-e", "-c", step["run"]] for step in chosen if "run" in step)
        options = {"cwd": demo.root, "env": os.environ | variables, "capture_output": True, "encoding": "utf-8"}
        return [subprocess.run(command, **options) for command in commands]

    return run


def test_a_new_project_gets_the_same_workflows():
    assert files_under(STARTER) == ["ISSUE_TEMPLATE/card.yml", INSTALLER, "pull_request_template.md", *WORKFLOWS]
    for name in (*WORKFLOWS, INSTALLER, "pull_request_template.md"):
        assert (STARTER / name).read_bytes() == (OURS / name).read_bytes(), f"copy .github/{name} to {STARTER}"


def test_actionlint_finds_nothing(tmp_path):
    if not shutil.which("actionlint"):
        pytest.skip("there is no actionlint on PATH")
    shutil.copytree(OURS, tmp_path / ".github")
    git(tmp_path, "init")
    done = subprocess.run(["actionlint"], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_pull_request_can_only_read():
    review = load("workflows/review.yml")
    assert (review["on"], review["permissions"]) == ("pull_request", {"contents": "read"})
    assert not any("permissions" in job for job in review["jobs"].values())
    assert not re.search(r"secrets\.|github\.token", (OURS / "workflows/review.yml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", [*WORKFLOWS, INSTALLER])
def test_nothing_is_pasted_into_a_command_or_installed_by_name(name):
    for step in steps(name):
        assert not re.search(r"\$\{\{|pip install.* cardwright", step.get("run", ""))
        if step.get("uses", "").startswith("actions/checkout"):
            assert step["with"]["persist-credentials"] is False


@needs_bash
@pytest.mark.parametrize(
    ("requirements", "status"),
    [
        (None, 1),
        ("cardwright==1.0\n", 1),
        ("# cardwright @ git+https://example.org/cardwright\n", 1),
        ("# Ours.\ncardwright @ git+https://example.org/cardwright\n", 0),
        ("./wheels/cardwright-0.1.0-py3-none-any.whl\n", 0),
    ],
)
def test_a_project_must_say_where_cardwright_comes_from(demo, run_steps, requirements, status):
    if requirements:
        demo.write("requirements.txt", requirements)
    (done,) = run_steps(steps(INSTALLER)[:1])
    assert (done.returncode, done.stdout.startswith("::error")) == (status, bool(status))


@pytest.mark.slow
@needs_bash
def test_a_pull_request_with_a_mistake_is_annotated_and_still_reviewed(demo, run_steps, tmp_path):
    commit(demo.root)
    git(demo.root, "switch", "-c", "theirs")
    demo.card("name: Wolf\ntype: creature\ncost: 1")
    demo.card("name: Zap\ntype: spell\ncost: plenty", id="zap")
    commit(demo.root)
    git(demo.root, "switch", "main")
    git(demo.root, "merge", "--no-ff", "theirs")
    variables = {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary"), "REVIEW_URL": "https://example.org/1"}
    check, review, show = run_steps(steps("workflows/review.yml"), **variables)
    assert (check.returncode, review.returncode, show.returncode) == (1, 1, 0)
    assert "::error file=cards/demo/core/zap.yaml,line=3" in check.stdout
    summary = (tmp_path / "summary").read_text(encoding="utf-8")
    assert all(words in summary for words in ("(https://example.org/1)", "1 card added", "1 new error"))
    assert "data:image/webp" in (tmp_path / "review/index.html").read_text(encoding="utf-8")


@pytest.mark.slow
@needs_bash
def test_main_is_published_with_its_packs(demo, run_steps):
    (done,) = run_steps(steps("workflows/publish.yml"))
    assert done.returncode == 0, done.stdout + done.stderr
    site = demo.root / next(
        step["with"]["path"] for step in steps("workflows/publish.yml") if "pages-artifact" in step.get("uses", "")
    )
    assert (site / "index.html").is_file()
    assert read_pack(site / "packs/demo").meta.game == "demo"


@pytest.mark.slow
@needs_bash
def test_a_tag_becomes_a_release(demo, run_steps, tmp_path):
    commit(demo.root, "demo-v1.0.0")
    demo.card("name: Wolf\ntype: creature\ncost: 1")
    edit(demo, "games/demo/game.yaml", "1.0.0", "1.1.0")
    commit(demo.root, "demo-v1.1.0")
    done = run_steps(steps("workflows/release.yml"), GITHUB_REF_NAME="demo-v1.1.0")
    assert [each.returncode for each in done] == [0, 0], done
    arguments = (tmp_path / "gh").read_text(encoding="utf-8").splitlines()
    assert arguments[:3] == ["release", "create", "demo-v1.1.0"]
    notes, archive, a4, letter = map(Path, arguments[-4:])
    assert read_pack(archive).meta.version == "1.1.0"
    assert [round(PdfReader(each).pages[0].mediabox.width) for each in (a4, letter)] == [595, 612]
    text = notes.read_text(encoding="utf-8")
    assert all(words in text for words in ("since `demo-v1.0.0`", "1 card added", "Wolf"))
    assert "Night Watchman" not in text

"""A new project's workflows install Cardwright from where this copy of it came."""

import json
from types import SimpleNamespace

import pytest

from cardwright.authoring.starting import project, requirements
from outputs.compare.histories import commit, git

CLONE = {"url": "https://me:secret@example.org/cardwright", "vcs_info": {"vcs": "git", "commit_id": "abc123"}}


@pytest.mark.parametrize(
    ("origin", "lines"),
    [
        (CLONE, ["cardwright @ git+https://example.org/cardwright@abc123"]),
        ({"url": "https://example.org/cardwright-1.whl"}, ["cardwright @ https://example.org/cardwright-1.whl"]),
        ({"url": "file:///home/me/cardwright-1.whl"}, []),
    ],
)
def test_the_requirement(monkeypatch, origin, lines):
    assert required(monkeypatch, origin) == lines


def required(monkeypatch, origin):
    installed = SimpleNamespace(read_text=lambda _: json.dumps(origin))
    monkeypatch.setattr(requirements.metadata, "distribution", lambda _: installed)
    written = project.starter_files()["requirements.txt"].decode().splitlines()
    return [line for line in written if not line.startswith("#")]


@pytest.mark.parametrize("remote", ["https://me:secret@github.com/example/cw.git", "git@github.com:example/cw.git"])
def test_a_clone_gives_its_origin_unless_its_commit_is_not_there(monkeypatch, tmp_path, remote):
    origin = {"url": tmp_path.as_uri(), "dir_info": {}}
    assert required(monkeypatch, origin) == []
    commit(tmp_path)
    git(tmp_path, "remote", "add", "origin", remote)
    git(tmp_path, "update-ref", "refs/remotes/origin/main", "HEAD")
    head = git(tmp_path, "rev-parse", "HEAD")
    assert required(monkeypatch, origin) == [f"cardwright @ git+https://github.com/example/cw.git@{head}"]
    commit(tmp_path)
    assert required(monkeypatch, origin) == []

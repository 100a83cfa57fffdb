"""A new project's workflows install Cardwright from where this copy of it came."""

import json
from types import SimpleNamespace

import pytest

from cardwright.authoring.starting import project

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
    installed = SimpleNamespace(read_text=lambda _: json.dumps(origin))
    monkeypatch.setattr(project.metadata, "distribution", lambda _: installed)
    written = project.starter_files()["requirements.txt"].decode().splitlines()
    assert [line for line in written if not line.startswith("#")] == lines

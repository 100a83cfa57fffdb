"""Past each limit comes a refusal that names it, within a cap on memory and processor time."""

import json
import os
import subprocess
import sys

import pytest

from projects import REPOSITORY

pytest.importorskip("resource", reason="the caps need a POSIX system")
from safety.past_the_limits import CASES

pytestmark = pytest.mark.slow


def test_each_limit_is_named_in_a_quick_refusal(tmp_path):
    command = [sys.executable, "-m", "safety.past_the_limits", tmp_path]
    env = os.environ | {"PYTHONPATH": str(REPOSITORY / "tests")}
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=env)
    said = dict(map(json.loads, done.stdout.splitlines()))
    assert done.returncode == 0, f"it got no further than {list(said)[-1:]}\n{done.stderr}"
    wanted = {name: limit for name, (_, limit, *_) in CASES.items()} | {"an archive": "50 times its size"}
    assert {name: said[name] for name, limit in wanted.items() if not any(limit in each for each in said[name])} == {}

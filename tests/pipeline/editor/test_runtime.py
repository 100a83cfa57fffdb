"""Fetching the editor's runtime, with stand-ins for npm and pip."""

import hashlib
import os
import sys

import pytest

from cardwright.pipeline.editor import runtime


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


def fetched(content, wanted):
    pinned = runtime.Pinned("thing", "1.0", hashlib.sha256(wanted.encode()).hexdigest())
    return runtime._fetched(pinned, "npm", [sys.executable, "-c", f"open('thing.tgz', 'w').write({content!r})"])


def test_a_file_is_fetched_once_and_again_if_it_is_damaged(cache):
    kept = fetched("right", "right")
    assert fetched("never run", "right") == kept
    kept.write_text("damaged", encoding="utf-8")
    assert fetched("right", "right").read_text(encoding="utf-8") == "right"


def test_a_file_with_another_checksum_is_refused(cache):
    with pytest.raises(runtime.RuntimeUnavailable, match="checksum"):
        fetched("wrong", "right")
    assert list(cache.iterdir()) == []


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep their cache elsewhere")
def test_without_npm_the_wiki_is_built_and_says_that_cards_are_unchecked(demo, tmp_path):
    done = demo.run("wiki", "--editor", env={"PATH": os.fspath(tmp_path), "XDG_CACHE_HOME": os.fspath(tmp_path)})
    assert (done.returncode, "unchecked: npm is needed" in done.stderr) == (0, True)
    assert r"hasEditor\":false" in (demo.root / "build/site/demo/write.js").read_text(encoding="utf-8")
    assert not (demo.root / "build/site/assets/editor").exists()

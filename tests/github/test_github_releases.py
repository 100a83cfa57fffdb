"""`cardwright release`."""

import pytest

from cardwright.core.errors import CardwrightError, UsageError
from cardwright.core.output_files import files_under
from cardwright.core.workers import silent
from cardwright.pipeline.review.releasing import game_of_tag, previous_tag, release
from outputs.compare.histories import commit, git


def test_a_tag_names_its_game(demo):
    demo.write("games/demo-v2/game.yaml", "")
    assert [game_of_tag(demo.root, tag) for tag in ("demo-v1.0.0", "demo-v2-v1")] == ["demo", "demo-v2"]
    with pytest.raises(UsageError, match="write `demo-v<version>`"):
        game_of_tag(demo.root, "v1.0.0")


def test_a_tag_must_have_the_version_of_its_game(demo):
    with pytest.raises(
        CardwrightError, match=r"has version 1\.0\.0; change that version, or use the tag `demo-v1\.0\.0`"
    ):
        release(demo.root, demo.pack(), "demo-v1.1.0", None, None, silent)
    assert not (demo.root / "build").exists()


def test_the_previous_release_is_the_highest_below_in_this_history(demo):
    for tag in ("demo-v1.9.0", "demo-v1.10.0-rc1", "demo-v1.10.0", "other-v1.10.5", "demo-very-old", "demo-v2.0.0"):
        commit(demo.root, tag)
    git(demo.root, "switch", "--detach", "demo-v1.9.0")
    commit(demo.root, "demo-v1.9.1")
    git(demo.root, "switch", "main")
    expected = {
        "1.9.0": None,
        "1.9.1": "1.9.0",
        "1.10.0-rc1": "1.9.0",
        "1.10.0": "1.10.0-rc1",
        "2.0.0": "1.10.0",
        "3": "2.0.0",
    }
    for version, previous in expected.items():
        assert previous_tag(demo.root, "demo", f"demo-v{version}") == (previous and f"demo-v{previous}")


def test_a_shallow_clone_is_not_taken_for_a_first_release(demo, tmp_path):
    commit(demo.root, "demo-v0.9.0")
    commit(demo.root)
    git(tmp_path, "clone", "--depth", "1", demo.root.as_uri(), "clone")
    with pytest.raises(UsageError, match="git fetch --unshallow"):
        previous_tag(tmp_path / "clone", "demo", "demo-v1.0.0")


def test_a_first_release_lists_every_card(demo):
    commit(demo.root)
    release(demo.root, demo.pack(), "demo-v1.0.0", None, None, silent)
    folder = demo.root / "build/release/demo"
    assert files_under(folder)[1:] == ["demo-1.0.0-a4.pdf", "demo-1.0.0-letter.pdf", "demo-1.0.0.zip", "notes.md"]
    notes = (folder / "notes.md").read_text(encoding="utf-8")
    assert notes.startswith("# Demo 1.0.0\n")
    assert "first release" in notes
    assert "Night Watchman" in notes


def test_a_new_version_is_no_news_in_its_own_notes(demo):
    commit(demo.root, "demo-v1.0.0")
    demo.define("version: 1.1.0")
    release(demo.root, demo.pack(), "demo-v1.1.0", None, None, silent)
    notes = (demo.root / "build/release/demo/notes.md").read_text(encoding="utf-8")
    assert notes.startswith("# Demo 1.1.0\n\nNo change was found.")

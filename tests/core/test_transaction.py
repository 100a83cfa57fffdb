import os
import sys

import pytest

from cardwright.core import transaction


@pytest.mark.skipif(sys.platform == "win32", reason="it cannot flush a folder")
@pytest.mark.parametrize("names", [["a.yaml"], ["a.yaml", "b.yaml"]])
def test_new_sources_are_on_the_disk_before_the_old_ones_go(tmp_path, monkeypatch, names):
    folder = tmp_path / "cards"
    folder.mkdir()
    (folder / "a.yaml").write_text("old")
    flushed = []
    monkeypatch.setattr(
        os, "fsync", lambda file: flushed.append((os.fstat(file).st_ino, (folder / "a.yaml").read_text()))
    )
    transaction.commit(tmp_path, {f"cards/{name}": b"new" for name in names})
    assert {((folder / name).stat().st_ino, "old") for name in names} <= set(flushed)
    assert (folder.stat().st_ino, "new") in flushed

"""A pack's zip, and what it takes from the last one."""

import hashlib
import zipfile

import pytest

from cardwright.core.output_files import staging, write
from cardwright.outputs.exports import archive

FILES = {"pack.json": b"{}" * 500, "png/wolf.png": b"\x89PNG", "svg/wolf.svg": b"<svg/>", "svg/w\u00f6lfin.svg": b""}


def pack_folder(folder, files):
    for name, data in files.items():
        write(folder / name, data)
    write(folder / "SHA256SUMS", "".join(f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in files))
    return folder


def staged_zip(folder, build):
    with staging(build) as stage:
        archive.stage_zip(folder, stage.file(build / "pack.zip"), (folder / "SHA256SUMS").read_bytes(), stage.ledger)
    return build / "pack.zip"


@pytest.fixture
def added(monkeypatch):
    names, add_file = [], archive.add_file
    monkeypatch.setattr(archive, "add_file", lambda *given: names.append(given[1]) or add_file(*given))
    return names


def test_only_the_files_that_changed_are_compressed_again(tmp_path, added):
    staged_zip(pack_folder(tmp_path / "before", FILES | {"gone.txt": b"Gone"}), tmp_path / "build")
    files = FILES | {"svg/wolf.svg": b"<svg>longer</svg>", "a-new.txt": b"New"}
    added.clear()
    made = staged_zip(folder := pack_folder(tmp_path / "after", files), tmp_path / "build")
    assert added == ["SHA256SUMS", "a-new.txt", "svg/wolf.svg"]
    assert made.read_bytes() == staged_zip(folder, tmp_path / "clean").read_bytes()
    with zipfile.ZipFile(made) as opened:
        assert {name: opened.read(name) for name in opened.namelist() if name != "SHA256SUMS"} == files


@pytest.mark.parametrize("change", [lambda data: data.replace(b"\x89PNG", b"\x89BAD"), lambda data: data[:40]])
def test_nothing_is_taken_from_a_zip_that_has_been_changed_since(tmp_path, change):
    earlier = staged_zip(pack_folder(tmp_path / "before", FILES), tmp_path / "build")
    earlier.write_bytes(change(earlier.read_bytes()))
    folder = pack_folder(tmp_path / "after", FILES | {"pack.json": b"[]"})
    assert staged_zip(folder, tmp_path / "build").read_bytes() == staged_zip(folder, tmp_path / "clean").read_bytes()

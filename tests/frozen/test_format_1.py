"""A project and its pack as Cardwright 0.1.0 left them. Every later release must open both.

Never edit format-1/ to make these pass. Only the pack's fonts and their licences are left out of it.
"""

import hashlib
import json
import shutil
from importlib import metadata
from pathlib import Path

import pypdfium2
import pytest

import cardwright
from projects import Project

FROZEN = Path(__file__).parent / "format-1"
CONTENTS = json.loads((FROZEN / "pack" / "pack.json").read_bytes())


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    """The pack with its fonts put back, each found in its package by its checksum."""
    folder = shutil.copytree(FROZEN / "pack", tmp_path_factory.mktemp("frozen") / "pack")
    fonts = (file for file in metadata.files("font-source-sans-pro") if file.suffix not in (".woff", ".woff2", ".otf"))
    installed = [data for file in fonts for data in (file.read_binary(), file.read_binary().replace(b"\r\n", b"\n"))]
    by_checksum = {hashlib.sha256(data).hexdigest(): data for data in installed}
    (folder / "faces" / "fonts").mkdir()
    for checksum, name in map(str.split, (folder / "SHA256SUMS").read_text(encoding="utf-8").splitlines()):
        if name.startswith("faces/fonts/"):
            (folder / name).write_bytes(by_checksum[checksum])
    return folder


@pytest.fixture
def project(tmp_path):
    return cardwright.load_project(shutil.copytree(FROZEN / "project", tmp_path / "project"))


def lost(old, new, path=""):
    """The places where `new` no longer says what `old` did. It may say more."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [each for key in old for each in lost(old[key], new.get(key, ...), f"{path}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [each for index, item in enumerate(old) for each in lost(item, new[index], f"{path}/{index}")]
    return [] if old == new else [path]


def test_the_project_checks_without_errors(project):
    report = project.check()
    assert report.errors == ()
    assert [report.checked[kind] for kind in ("cards", "decks", "boards", "scenarios")] == [2, 1, 1, 1]


@pytest.mark.slow
def test_the_project_packs_to_the_same_data_and_images(project):
    built = project.build_pack("demo")
    assert lost(CONTENTS, dict(built.contents)) == []
    images = [file for kind in ("png", "svg", "icons") for file in (FROZEN / "pack" / kind).rglob("*.*")]
    assert len(images) > 20
    assert all(built.read(file.relative_to(FROZEN / "pack").as_posix()) for file in images)


def test_the_pack_is_read_whole(pack):
    read = cardwright.read_pack(pack)
    assert read.contents == CONTENTS
    assert read.cards["hex"].fields["text"]["effects"][0]["op"] == "damage"


@pytest.mark.slow
def test_the_pack_prints(pack, tmp_path):
    done = Project(tmp_path, "demo").run("pdf", pack, "--out", tmp_path / "demo.pdf")
    assert done.returncode == 0, done.stderr
    with pypdfium2.PdfDocument(tmp_path / "demo.pdf") as document:
        text = " ".join(page.get_textpage().get_text_range() for page in document)
    assert "Night Watchman" in text
    assert "Deal 2 damage" in text

"""The command, the zip, and the example that reads it."""

import hashlib
import json
import shutil
import subprocess
import zipfile

import jsonschema
import pytest
from typer.testing import CliRunner

from cardwright.cli.commands import app
from cardwright.core.errors import CardwrightError, UsageError
from cardwright.core.output_files import files_under
from cardwright.pack.reading import read_pack
from cardwright.pipeline.exporting import open_pack
from projects import REPOSITORY, Project


@pytest.fixture(scope="module")
def archive(wilds, exported):
    return exported(wilds, "zip")[0]


@pytest.fixture
def unzipped(archive, tmp_path):
    shutil.unpack_archive(archive, tmp_path / "pack")
    return tmp_path / "pack"


@pytest.fixture
def run(monkeypatch):
    def invoke(folder, *arguments):
        monkeypatch.chdir(folder)
        return CliRunner().invoke(app, ["export", *map(str, arguments)], catch_exceptions=False)

    return invoke


def change(pack, edit):
    """Alters pack.json, and its checksum to match."""
    old = (pack / "pack.json").read_bytes()
    edit(document := json.loads(old))
    (pack / "pack.json").write_bytes(new := json.dumps(document).encode())
    digests = (hashlib.sha256(each).hexdigest().encode() for each in (old, new))
    (pack / "SHA256SUMS").write_bytes((pack / "SHA256SUMS").read_bytes().replace(*digests))


def test_the_zip_holds_the_json_its_schema_the_images_and_the_checksums(archive):
    assert archive.name == "demo-1.0.0.zip"
    with zipfile.ZipFile(archive) as opened:
        files = {name: opened.read(name) for name in opened.namelist()}
    listed = dict(line.split("  ")[::-1] for line in files.pop("SHA256SUMS").decode().splitlines())
    assert listed == {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    jsonschema.validate(document := json.loads(files["pack.json"]), json.loads(files["pack.schema.json"]))
    assert all(card["cardwright"]["images"]["png"] in files for card in document["cards"])


def test_a_pack_needs_no_project_and_zips_to_the_same_bytes(archive, unzipped, tmp_path, run):
    (unzipped / "my-notes.txt").write_text("private", encoding="utf-8")
    for source in (archive, unzipped):
        assert run(tmp_path, source, "--to", "zip").exit_code == 0
        assert (tmp_path / "build/export" / archive.name).read_bytes() == archive.read_bytes()


def test_a_zip_draws_no_face_that_the_projects_pack_already_has(demo, tmp_path, run):
    def zipped(*arguments):
        assert run(demo.root, "--to", "zip", *arguments).exit_code == 0
        return (demo.root / "build/packs/demo/png/night-watchman.png").stat().st_ino

    first = zipped()
    demo.card("name: Owl\ntype: spell", id="owl")
    assert zipped("--out", tmp_path / "out") == first
    assert files_under(tmp_path / "out") == ["demo-1.0.0.zip"]
    assert "owl" in read_pack(tmp_path / "out/demo-1.0.0.zip").faces
    zipped()
    assert (demo.root / "build/export/demo-1.0.0.zip").read_bytes() == (tmp_path / "out/demo-1.0.0.zip").read_bytes()


def test_a_forged_pack_is_an_error_and_no_traceback(unzipped, tmp_path, run):
    change(unzipped, lambda pack: pack["scenarios"][0].pop("players"))
    with pytest.raises(CardwrightError, match="is damaged"):
        run(tmp_path, unzipped, "--to", "vtt")
    assert not (tmp_path / "build/export").exists()


@pytest.mark.slow
def test_another_process_makes_the_same_bytes(wilds_project, wilds, exported, tmp_path):
    for target in ("vtt", "stl"):
        here, there = tmp_path / target / "here", tmp_path / target / "there"
        exported(wilds, target, here)
        assert wilds_project.run("export", "--to", target, "--out", there, env={"PYTHONHASHSEED": "7"}).returncode == 0
        assert {name: (here / name).read_bytes() for name in files_under(here)} == {
            name: (there / name).read_bytes() for name in files_under(there)
        }


def test_a_second_export_drops_its_own_old_files_and_keeps_the_users(wilds, archive, exported, tmp_path):
    folder, _ = exported(wilds, "cockatrice", tmp_path)
    (folder / "mine.txt").write_text("keep", encoding="utf-8")
    exported(wilds, "cockatrice", tmp_path, name_suffix="(D)")
    assert (folder / "mine.txt").is_file() and all("(D)" in file.name for file in folder.rglob("*.png"))
    one_set, _ = exported(open_pack(archive, "cockatrice", None, "promo"), "cockatrice", tmp_path)
    assert [file.name for file in one_set.rglob("*.png")] == ["Wolf.png"]
    assert sorted(each.name for each in tmp_path.iterdir()) == ["demo-cockatrice", "demo.promo-cockatrice"]


@pytest.mark.parametrize("target", ["csv", "xlsx"])
def test_a_spreadsheet_is_one_file(wilds, exported, tmp_path, target):
    exported(wilds, target, tmp_path)
    assert files_under(tmp_path) == [f"demo.{target}"]


def test_a_game_that_does_not_suit_is_skipped_and_the_others_go(wilds_project, tmp_path, run):
    project = Project(shutil.copytree(wilds_project.root, tmp_path / "two"), "demo")
    shutil.copytree(REPOSITORY / "tests/demo/games/demo", project.root / "games/bare")
    both = run(project.root, "--to", "stl")
    assert both.exit_code == 0 and "warning: Demo was not exported: it has no markers or dice" in both.stderr
    assert [each.name for each in (project.root / "build/export").iterdir()] == ["demo-stl"]
    for target in ("stl", "tts", "vtt", "cockatrice", "tgc"):
        alone = run(project.root, "--to", target, "--game", "bare")
        assert alone.exit_code == 1 and "error: Demo was not exported" in alone.stderr


@pytest.mark.parametrize("arguments", ["--to stl --partial", "--to tts --base-url example.org", "--to zip --set promo"])
def test_a_wrong_call_is_refused(archive, tmp_path, run, arguments):
    with pytest.raises(UsageError):
        run(tmp_path, archive, *arguments.split())


@pytest.mark.parametrize(
    "edit",
    [
        lambda pack: pack["decks"][0].update(id="../pack"),
        lambda pack: pack["decks"][0]["cards"].update(nobody=1),
        lambda pack: pack["decks"][0]["cards"].update(wolf=10**9),
        lambda pack: pack["scenarios"][0].update(board="none"),
        lambda pack: pack["types"][0].update(back="none"),
    ],
)
def test_a_pack_whose_parts_do_not_match_is_refused(unzipped, edit):
    change(unzipped, edit)
    with pytest.raises(CardwrightError, match="is damaged"):
        read_pack(unzipped)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
def test_the_javascript_example_reads_a_pack_and_refuses_a_bad_one(unzipped):
    def node(*ops):
        command = ["node", REPOSITORY / "examples/read-pack.mjs", unzipped, *ops]
        return subprocess.run(command, capture_output=True, encoding="utf-8")

    lines = node("create").stdout.splitlines()
    assert lines[:2] == ["Demo 1.0.0: 5 cards", "The <Pack>: 6 cards, such as Moor 89 (png/moor.png)"]
    assert {"Howl: needs text", "Wolf: playable"} <= set(lines)
    (unzipped / "png/wolf.png").write_bytes(b"")
    assert node().stderr == "png/wolf.png is damaged.\n"
    change(unzipped, lambda pack: pack["meta"].update(format=2))
    assert (node().returncode, node().stderr) == (1, "Format 2 is newer than this engine.\n")

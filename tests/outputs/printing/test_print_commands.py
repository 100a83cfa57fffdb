"""`pdf` and `booster`, called as a user calls them."""

import hashlib
import json
import re
import shutil
import subprocess

import pytest
from typer.testing import CliRunner

from cardwright.cli.commands import app
from cardwright.core.errors import CardwrightError, UsageError
from cardwright.core.workers import silent
from cardwright.pack.writing import write_pack
from drawing.render.readers import pdf_text
from outputs.printing.print_shop import Printed
from projects import REPOSITORY


@pytest.fixture
def call(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(folder, *arguments):
        folder.mkdir(exist_ok=True)
        return CliRunner().invoke(app, ["-C", str(folder), *map(str, arguments)], catch_exceptions=False)

    return run


@pytest.fixture
def packed(demo, tmp_path):
    demo.write("games/demo/rulebook.md", "## A turn\n\nDraw a card.")
    write_pack(demo.pack(), tmp_path / "pack", silent)
    return tmp_path / "pack"


def test_a_pack_alone_is_enough(demo, packed, call, tmp_path, out):
    expected, elsewhere = Printed(demo.pack(), out, paper="letter").data, tmp_path / "elsewhere"
    shutil.make_archive(elsewhere / "demo", "zip", packed)
    shutil.rmtree(demo.root)
    assert call(elsewhere, "pdf", "demo.zip", "--paper", "letter", "--out", "out/cards.pdf").exit_code == 0
    assert (elsewhere / "out/cards.pdf").read_bytes() == expected


def rewrite(pack, change, *, with_checksum):
    contents = json.loads(before := (pack / "pack.json").read_bytes())
    change(contents)
    (pack / "pack.json").write_bytes(after := json.dumps(contents).encode())
    if with_checksum:
        old, new = (hashlib.sha256(data).hexdigest().encode() for data in (before, after))
        (pack / "SHA256SUMS").write_bytes((pack / "SHA256SUMS").read_bytes().replace(old, new))


@pytest.mark.parametrize(
    ("change", "with_checksum", "message"),
    [
        (lambda pack: pack["cards"][0].update(name="Other"), False, "does not match SHA256SUMS"),
        (lambda pack: pack["meta"].update(format=2), True, "newer format"),
        (lambda pack: pack.update(printing={"spares": {"night-watchman": 10**9}}), True, "is damaged"),
        (lambda pack: pack.update(rulebook=[{"type": "table"}]), True, "is damaged"),
    ],
)
def test_a_bad_pack_leaves_no_file(packed, call, tmp_path, change, with_checksum, message):
    rewrite(packed, change, with_checksum=with_checksum)
    with pytest.raises(CardwrightError, match=message):
        call(tmp_path / "elsewhere", "pdf", packed, "--out", "cards.pdf")
    assert list((tmp_path / "elsewhere").iterdir()) == []


@pytest.mark.slow
def test_a_part_or_a_variant_never_replaces_the_whole_game(demo, packed, call):
    call(demo.root, "pdf")
    whole = (demo.root / "build/print/demo.pdf").read_bytes()
    assert "Nothing has changed" in call(demo.root, "pdf", "--since", packed).stdout
    demo.card("name: Wolf\ntype: spell")
    runs = {
        "demo.core": ["--set", "core"],
        "demo+kit": ["--kit"],
        "demo+cards-wolf-2": ["--card", "wolf=2"],
        "demo+changes": ["--since", packed],
        "demo+no-book+duplex-short+bleed": ["--no-book", "--sides", "duplex-short", "--offset-x", "-1", "--bleed"],
        "demo+one-per-page": ["--one-per-page"],
        "demo+box": ["--box", "--stock", "0.6"],
        "calibration.duplex-long": ["--calibration"],
    }
    assert [call(demo.root, "pdf", *flags).exit_code for flags in runs.values()] == [0] * len(runs)
    assert {file.stem for file in (demo.root / "build/print").iterdir()} == {"demo", *runs}
    assert (demo.root / "build/print/demo.pdf").read_bytes() == whole
    assert pdf_text(demo.root / "build/print/demo+changes.pdf")[0].startswith("Wolf Spell cards")


@pytest.mark.slow
def test_since_takes_a_git_revision(demo, call):
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "First printing"], ["tag", "v1"]):
        subprocess.run(["git", "-c", "user.name=A", "-c", "user.email=a@example.org", *step], cwd=demo.root, check=True)
    assert "Nothing has changed" in call(demo.root, "pdf", "--since", "v1").stdout
    demo.card("name: Night Watchman\ntype: creature\ntext: Draw 9 cards.", id="night-watchman")
    assert "1 × Night Watchman: replaced" in call(demo.root, "pdf", "--since", "v1").stdout
    assert "Changes since v1" in pdf_text(demo.root / "build/print/demo+changes.pdf")[0]
    with pytest.raises(UsageError, match="neither a git revision nor a pack"):
        call(demo.root, "pdf", "--since", "v2")


@pytest.mark.parametrize(
    "flags",
    [
        ["--stock", "1"],
        ["--box", "--rules", "booklet"],
        ["--rules", "leaflet"],
        ["--kit", "--deck", "a"],
        ["--offset-x", "1"],
        ["--one-per-page", "--sides", "fold"],
    ],
)
def test_flags_that_contradict_each_other_are_refused(demo, call, flags):
    with pytest.raises(UsageError):
        call(demo.root, "pdf", *flags)


def test_the_manuals_example_opens_boosters_in_each_format(demo, call):
    page = (REPOSITORY / "docs/guides/printing.md").read_text(encoding="utf-8")
    for path, text in re.findall(r"(?ms)^```yaml\n# (\S+)\n(.*?)^```", page):
        demo.write(path, text)
    demo.card("name: Ant\ntype: creature\nrarity: common", id="ant")
    demo.card("name: Roc\ntype: creature\nrarity: rare", id="roc")
    assert demo.findings("games") == []
    opening = ("booster", "--count", 3, "--seed", 5)
    boosters = json.loads(call(demo.root, *opening, "--format", "json").stdout)["boosters"]
    listed = re.findall(r"(?m)^  \w+ +(.+)$", call(demo.root, *opening).stdout)
    assert (len(boosters), listed) == (3, [card["name"] for each in boosters for card in each["cards"]])
    call(demo.root, *opening, "--format", "pdf")
    assert " ".join(pdf_text(demo.root / "build/print/demo+boosters-3-seed-5.pdf")).count("Ant") == listed.count("Ant")

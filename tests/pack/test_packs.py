"""A pack on disk: what it holds, and what happens when it is not as it was written."""

import hashlib
import json
import shutil

import jsonschema
import msgspec
import pytest
from PIL import Image

from cardwright.core.errors import CardwrightError, UsageError
from cardwright.core.workers import silent
from cardwright.pack.reading import read_pack
from cardwright.pack.writing import write_pack
from drawing.render.readers import encoded, svg
from projects import REPOSITORY, Project


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_valid(document):
    jsonschema.validate(document, json.loads((REPOSITORY / "schema/pack.schema.json").read_bytes()))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Project.demo(tmp_path_factory.mktemp("packs") / "project")
    project.define("{banned: [wolf], types: {spell: {back: back.svg}}}")
    project.write("games/demo/back.svg", svg('<circle r="50"/>', "0 0 180 252"))
    project.card("name: Wölf\ntype: spell\nrarity: rare\ntext: Find [[Night Watchman]].\nerrata: [{date: 2026-01-02}]")
    project.write("cards/demo/core/wolf.jpg", encoded(Image.linear_gradient("L"), "JPEG"))
    project.write("cards/demo/promo/set.yaml", "reprints: [{id: wolf, rarity: common}]")
    write_pack(project.pack(), project.root.parent / "pack", silent)
    return project


@pytest.fixture
def folder(built, tmp_path):
    return shutil.copytree(built.root.parent / "pack", tmp_path / "pack")


def test_a_pack_is_valid_and_has_every_image_that_it_names(folder):
    document = json.loads((folder / "pack.json").read_bytes())
    assert_valid(document)
    watchman, wolf = document["cards"]
    assert watchman["keywords"] == [{"id": "ambush", "value": None}, {"id": "guard", "value": 1}]
    assert [(each["set"], each["rarity"]) for each in wolf["printings"]] == [("core", "rare"), ("promo", "common")]
    faces = ("backs/spell", "night-watchman", "wolf", "wolf.promo")
    images = {f"{kind}/{name}.{kind}" for kind in ("png", "svg") for name in faces}
    public = {name for name in contents(folder) if not name.startswith("faces/")}
    assert public == {"SHA256SUMS", "icons/gold.svg", "pack.json", "pack.schema.json", *images}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["scp", "backrooms"])
def test_the_shipped_games_make_valid_packs(tmp_path, game):
    assert_valid(json.loads(msgspec.json.encode(Project.shipped(tmp_path, game, cards=True).pack().contents)))


def test_every_file_has_its_checksum_and_every_font_its_licence(folder):
    files = contents(folder)
    listed = dict(line.split("  ")[::-1] for line in files.pop("SHA256SUMS").decode().splitlines())
    assert listed == {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    fonts = [name for name in files if name.endswith(".ttf")]
    assert [b"SIL OPEN FONT LICENSE" in files[name.replace(".ttf", ".license.txt")] for name in fonts] == [True] * 4


@pytest.mark.slow
def test_the_same_sources_give_the_same_bytes_anywhere(built, folder, tmp_path):
    outputs = []
    for seed, place in enumerate(("first", "sécond place/deeper")):
        project = Project(shutil.copytree(built.root, tmp_path / place), "demo")
        for command in ("pack", "pdf"):
            assert project.run(command, env={"PYTHONHASHSEED": str(seed), "TZ": f"UTC+{seed}"}).returncode == 0
        outputs.append([contents(project.root / "build" / kind) for kind in ("packs", "print")])
    assert outputs[0] == outputs[1]
    assert contents(tmp_path / "first/build/packs/demo") == contents(folder)


def test_a_pack_reads_back_from_a_folder_or_a_zip(built, folder, tmp_path):
    original = built.pack()
    flat = shutil.make_archive(tmp_path / "flat", "zip", folder)
    nested = shutil.make_archive(tmp_path / "nested", "zip", tmp_path, "pack")
    for index, source in enumerate((folder, folder / "pack.json", tmp_path / flat, tmp_path / nested)):
        pack = read_pack(source)
        assert (pack.faces, pack.backs, pack.markup) == (original.faces, original.backs, original.markup)
        write_pack(pack, tmp_path / f"again-{index}", silent)
        # The private index may spell 0 as 0.0.
        differing = contents(tmp_path / f"again-{index}").items() ^ contents(folder).items()
        assert {name for name, _ in differing} <= {"faces/index.json", "SHA256SUMS"}


def rewrite(folder, name, change):
    """Alters a file, and its checksum to match."""
    old = (folder / name).read_bytes()
    new = change(old)
    assert new != old
    (folder / name).write_bytes(new)
    lines = (f"{hashlib.sha256(each).hexdigest()}  {name}" for each in (old, new))
    (folder / "SHA256SUMS").write_text((folder / "SHA256SUMS").read_text().replace(*lines))


def test_fields_from_a_later_version_are_skipped(folder):
    rewrite(folder, "pack.json", lambda data: data.replace(b'"meta": {', b'"later": 1, "meta": {"newer": 2,'))
    assert read_pack(folder).meta.game == "demo"


@pytest.mark.parametrize("name", ["pack.json", "png/wolf.png", "faces/index.json"])
def test_an_altered_file_is_named(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes() + b" ")
    with pytest.raises(CardwrightError, match=f"{name} does not match SHA256SUMS"):
        read_pack(folder)


@pytest.mark.parametrize("name", ["SHA256SUMS", "svg/wolf.svg"])
def test_a_missing_file_is_named(folder, name):
    (folder / name).unlink()
    with pytest.raises(CardwrightError, match=f"{name} is missing"):
        read_pack(folder)


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("pack.json", '"format": 1', '"format": 2', "newer format"),
        ("faces/index.json", '"encoding":1', '"encoding":2', "newer format"),
        ("pack.json", '"meta"', "meta", "damaged"),
        ("pack.json", '"game": "demo"', '"game": "../demo"', "damaged"),
        ("pack.json", '"id": "wolf"', '"id": "../../wolf"', "cannot be an id"),
        ("pack.json", "icons/gold.svg", "../../gold.svg", "cannot be an id"),
        ("pack.json", '"copies": 1', '"copies": 1000000', "copies"),
        ("pack.json", '"copies": 1', '"copies": 1.0', "copies"),
        ("pack.json", '"face": "wolf"', '"face": "bear"', "no face"),
        ("pack.json", '"printings"', '"other"', "damaged"),
        ("faces/index.json", '"#000000"', '"\\"><script>"', "damaged"),
        ("faces/index.json", '",[[', '",[[-', "damaged"),
        ("faces/index.json", '"suffix":".jpg"', '"suffix":"/../../../../private.jpg"', "missing"),
    ],
)
def test_a_newer_or_unsound_pack_is_refused(folder, name, old, new, complaint):
    rewrite(folder, name, lambda data: data.replace(old.encode(), new.encode()))
    with pytest.raises(CardwrightError, match=complaint):
        read_pack(folder)


def test_a_drawing_in_a_pack_cannot_name_a_file(folder):
    name = next(name for name in contents(folder) if name.startswith("faces/drawings/"))
    rewrite(folder, name, lambda data: data.replace(b"</svg>", b'<image href="private.png"/></svg>'))
    with pytest.raises(CardwrightError, match=r"private\.png"):
        read_pack(folder)


def test_a_zip_that_was_cut_short_is_damaged_and_a_folder_is_no_pack(folder, tmp_path):
    archive = tmp_path / shutil.make_archive(tmp_path / "cut", "zip", folder)
    archive.write_bytes(archive.read_bytes()[:50_000])
    with pytest.raises(CardwrightError, match="damaged"):
        read_pack(archive)
    with pytest.raises(UsageError, match="not a pack"):
        read_pack(tmp_path)

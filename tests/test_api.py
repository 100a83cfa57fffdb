"""The Python API, which every later release must keep."""

import dataclasses
import inspect
import re
import shutil
import subprocess
import sys

import pytest

import cardwright
from cardwright.pipeline.starting import start_project
from projects import REPOSITORY, Project

SURFACE = {
    "Card": "fields id name png set svg type",
    "CardwrightError": "",
    "CheckError": "",
    "Diagnostic": "column hint line message path rule severity",
    "Pack": "cards contents game name path read(name) version",
    "Project": "build_pack(game, language=None) check(game=None) games root",
    "Report": "checked diagnostics errors ok warnings",
    "load_project": "(path='.')",
    "read_pack": "(path)",
}


def python(*arguments, cwd, script=None):
    done = subprocess.run([sys.executable, *arguments], input=script, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done


def outline(thing):
    if inspect.isfunction(thing):
        parameters = inspect.signature(thing).parameters.values()
        return f"({', '.join(str(each.replace(annotation=each.empty)) for each in parameters if each.name != 'self')})"
    if not inspect.isclass(thing):
        return ""
    names = {*vars(thing), *getattr(thing, "__dataclass_fields__", ())}
    return " ".join(name + outline(vars(thing).get(name)) for name in sorted(names) if not name.startswith("_"))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return cardwright.load_project(Project.demo(tmp_path_factory.mktemp("api")).root).build_pack("demo")


def test_the_public_surface_is_exactly_this():
    assert {name: outline(getattr(cardwright, name)) for name in cardwright.__all__} == SURFACE | {"__version__": ""}
    manual = (REPOSITORY / "docs/reference/api.md").read_text(encoding="utf-8")
    names = {*SURFACE, *re.findall(r"[a-z_]{2,}(?![\w=])", " ".join(SURFACE.values()).replace("None", ""))}
    assert [name for name in names if not re.search(rf"[`.(]{name}\b", manual)] == []
    assert not hasattr(cardwright, "LoadedGame")


def test_the_command_does_not_import_it(tmp_path):
    script = "import sys, cardwright.cli.commands; print('cardwright.api' in sys.modules)"
    assert python("-c", script, cwd=tmp_path).stdout == "False\n"


@pytest.mark.slow
def test_the_manuals_examples_print_what_it_says(tmp_path):
    start_project(tmp_path / "my-game")
    manual = (REPOSITORY / "docs/reference/api.md").read_text(encoding="utf-8")
    code, output = ("".join(re.findall(rf"(?ms)^```{kind}\n(.*?)^```", manual)) for kind in ("python", "text"))
    (tmp_path / "example.py").write_text(code, encoding="utf-8")
    done = python("example.py", cwd=tmp_path)
    assert (done.stdout, done.stderr) == (output, "")


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [("script.py",), ("-i",)], ids=["script", "repl"])
def test_workers_start_without_a_main_guard(demo, arguments):
    script = """\
import cardwright, cardwright.core.workers as workers, resource
workers.cores = lambda: 2
print("cards:", len(cardwright.load_project().build_pack("demo").cards))
print("workers:", resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime > 0.1)
"""
    pytest.importorskip("resource")
    for number in range(120):
        demo.card(f"name: Wolf {number}\ntype: creature", id=f"wolf-{number}")
    demo.define("card: {width: 0.5in, height: 0.7in}\nmin_text_size: 1pt\nsafe_zone: 0in")
    demo.write("script.py", script)
    assert python(*arguments, cwd=demo.root, script=script).stdout == "cards: 121\nworkers: True\n"


def test_errors_are_reported_and_stop_a_build(demo):
    demo.card("name: Wolf\ntype: creature\ncost: two")
    project = cardwright.load_project(str(demo.root))
    report = project.check("demo")
    (error,) = report.errors
    assert (report.ok, error.path, error.line, error.column) == (False, "cards/demo/core/wolf.yaml", 3, 7)
    assert not (demo.root / "build").exists()
    with pytest.raises(cardwright.CheckError, match=r"wolf\.yaml:3:7") as raised:
        project.build_pack("demo")
    assert raised.value.report.errors == (error,)
    assert not (demo.root / "build/packs").exists()
    with pytest.raises(dataclasses.FrozenInstanceError):
        error.line = 1


def test_wrong_calls_name_their_cause(demo, tmp_path):
    with pytest.raises(cardwright.CardwrightError, match="no games/"):
        cardwright.load_project(tmp_path)
    with pytest.raises(cardwright.CardwrightError, match="did you mean `demo`"):
        cardwright.load_project(demo.root).build_pack("dmeo")
    with pytest.raises(cardwright.CardwrightError, match="not a pack"):
        cardwright.read_pack(tmp_path)


def test_a_zip_reads_as_its_folder_does(built, tmp_path):
    zipped = cardwright.read_pack(shutil.make_archive(tmp_path / "demo", "zip", built.path.parent, "demo"))
    assert (zipped.cards, zipped.contents) == (built.cards, built.contents)
    assert zipped.read(zipped.cards["night-watchman"].svg) == (built.path / "svg/night-watchman.svg").read_bytes()
    with pytest.raises(cardwright.CardwrightError, match="has no file"):
        zipped.read("../game.yaml")


def test_an_altered_pack_is_refused(built, tmp_path):
    pack = cardwright.read_pack(shutil.copytree(built.path, tmp_path / "demo"))
    (pack.path / "png/night-watchman.png").write_bytes(b"other")
    with pytest.raises(cardwright.CardwrightError, match="has changed"):
        pack.read("png/night-watchman.png")
    with pytest.raises(cardwright.CardwrightError, match="damaged"):
        cardwright.read_pack(pack.path)

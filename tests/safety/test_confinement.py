"""Sources that try every way out of their project read nothing there, run nothing and reach no network."""

import json
import subprocess
import sys

import pytest

from drawing.render.readers import svg
from projects import Project

pytestmark = pytest.mark.slow

SECRET = "the-secret-beside-the-project"
WATCHER = """
import json, os, sys

def watch(event, details):
    is_secret = event == "open" and str(details[0]).endswith("secret.svg")
    if is_secret or event.startswith(("socket.connect", "socket.get", "os.system", "urllib")):
        with open(os.path.join(os.path.dirname(__file__), "seen.txt"), "a") as file:
            print(event, details, file=file)

sys.addaudithook(watch)
"""


def test_no_way_out_works(tmp_path):
    secret = tmp_path / "secret.svg"
    secret.write_text(svg(f"<title>{SECRET}</title>"))
    (tmp_path / "hook").mkdir()
    (tmp_path / "hook/sitecustomize.py").write_text(WATCHER)
    project = Project.demo(tmp_path / "project")
    ways = {"climbing": "../../../../secret.svg", "absolute": str(secret), "address": secret.as_uri()}
    for name, path in ways.items():
        project.card(f"name: {name}\ntype: spell\nart: {json.dumps(path)}", id=f"named-{name}")
        project.card(f"name: {name}\ntype: spell", id=f"linked-{name}")
        project.write(f"cards/demo/core/linked-{name}.svg", svg(f'<image href="{path}"/>'))
    project.card("name: Entity\ntype: spell", id="entity")
    entity = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{secret.as_uri()}">]>{svg("<text>&e;</text>")}'
    project.write("cards/demo/core/entity.svg", entity)
    project.card("name: Link\ntype: spell", id="link")
    (project.root / "cards/demo/core/link.svg").symlink_to(secret)
    frames = {
        "included": '{% include "../../../secret.svg" %}',
        "python": "{{ range.__globals__.__builtins__.open('" + str(secret) + "').read() }}",
    }
    for name, code in frames.items():
        project.write(f"games/demo/{name}.svg", f'<svg viewBox="0 0 180 252">{code}</svg>')
        project.define(f"types: {{{name}: {{frame: {name}.svg}}}}")
        project.card(f"name: {name}\ntype: {name}", id=name)
    referring = {"format": 1, "name": "R", "version": "1", "types": {"a": {"fields": {"b": {"$ref": secret.as_uri()}}}}}
    project.write("games/referring/game.yaml", json.dumps(referring))
    project.write("cards/referring/core/a.yaml", "name: A\ntype: a\nb: 1")

    watched = {"PYTHONPATH": str(tmp_path / "hook")}
    done = project.run("check", "--format", "json", env=watched)
    refused = {each["path"] for each in json.loads(done.stdout)["diagnostics"] if each["severity"] == "error"}
    expected = [
        *(f"named-{way}" for way in ways),
        *(f"linked-{way}" for way in ways),
        "entity",
        "link",
        *frames,
        "game",
    ]
    assert {path.rpartition("/")[2].partition(".")[0] for path in refused} == set(expected)
    assert SECRET not in done.stdout + done.stderr
    assert not (tmp_path / "hook/seen.txt").exists()

    subprocess.run([sys.executable, "-c", f"open({str(secret)!r})"], env=watched, check=True)
    assert "secret.svg" in (tmp_path / "hook/seen.txt").read_text(), "the watcher sees a read when there is one"

"""A project in a temporary folder, and the ways that tests use one."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from ruamel.yaml import YAML

from cardwright.pack.json_form import encode_contents
from cardwright.pipeline.checking import check
from cardwright.pipeline.scope import Scope

REPOSITORY = Path(__file__).resolve().parent.parent
DEMO = REPOSITORY / "tests" / "demo"


class Project:
    def __init__(self, root, game):
        self.root, self.game = root, game

    @classmethod
    def demo(cls, root):
        shutil.copytree(DEMO, root, dirs_exist_ok=True)
        return cls(root, "demo")

    @classmethod
    def shipped(cls, root, game, cards=False):
        """A shipped game's definition. Its cards, decks and scenarios come only when asked for, since they change."""
        for folder in ("games", "cards", "scenarios") if cards else ("games",):
            if (REPOSITORY / folder / game).is_dir():
                shutil.copytree(REPOSITORY / folder / game, root / folder / game)
        for names_cards in () if cards else ("rulebook.md", "printing.yaml"):
            (root / "games" / game / names_cards).unlink(missing_ok=True)
        return cls(root, game)

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return file

    def card(self, content, id="wolf", set="core"):
        return self.write(f"cards/{self.game}/{set}/{id}.yaml", content)

    def define(self, content):
        """Merges YAML into game.yaml."""

        def merged(old, new):
            if isinstance(old, dict) and isinstance(new, dict):
                return old | {key: merged(old.get(key), value) for key, value in new.items()}
            return new

        yaml, file = YAML(typ="safe"), self.root / "games" / self.game / "game.yaml"
        yaml.sort_base_mapping_type_on_output, yaml.default_flow_style = False, False
        yaml.dump(merged(yaml.load(file), yaml.load(dedent(content))), file)

    def check(self, *, cached=False, **scope):
        return check(self.root, Scope(**scope), cached=cached, every_language=True)

    def faces(self, **options):
        return self.check(**options).faces[self.game]

    def diagnostics(self, under=""):
        return [each for each in self.check().diagnostics if each.span.path.startswith(under)]

    def findings(self, under=""):
        """Each diagnostic's rule and line."""
        return [(each.rule, each.span.line) for each in self.diagnostics(under)]

    def pack(self):
        """The Pack in memory, of a project that must have no errors."""
        checked = check(self.root, Scope(self.game), warnings=False)
        assert [each for each in checked.diagnostics if each.severity == "error"] == []
        return checked.packs()[0]

    def pack_json(self):
        """What an engine would read."""
        return json.loads(encode_contents(self.pack().contents))

    def run(self, *arguments, env=None):
        """The real command, in a process of its own."""
        command = [sys.executable, "-m", "cardwright", "-C", str(self.root), *map(str, arguments)]
        environment = os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {})
        done = subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
        assert "Traceback" not in done.stderr, done.stderr
        return done

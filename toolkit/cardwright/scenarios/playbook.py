"""A game's boards and scenarios."""

from typing import Any

from msgspec import Struct

from cardwright.model.diagnostic import Diagnostic
from cardwright.sources.files import ProjectFiles
from cardwright.sources.sets import Collection
from cardwright.text.reading import TextReader


class Playbook(Struct):
    boards: dict[str, Any] = {}
    scenarios: dict[str, Any] = {}


def read_playbook(files: ProjectFiles, collection: Collection, text: TextReader, found: list[Diagnostic]) -> Playbook:
    return Playbook()

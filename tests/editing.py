"""What the tests of the wiki's editor share."""

import os

import pytest

from cardwright.compiler.lint.examples import files_of
from cardwright.compiler.lint.registry import all_rules
from cardwright.pipeline.editor.runtime import RuntimeUnavailable, fetch_runtime


def runtime():
    try:
        return fetch_runtime()
    except RuntimeUnavailable as error:
        return (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


def faulty_cards(most_for_a_rule=None):
    """Those of the rules' examples that are one card of the demo game, as the editor is asked about them."""
    for rule in all_rules().values():
        alone = [files.popitem() for files in map(files_of, rule.flags) if len(files) == 1]
        cards = [text for path, text in alone if path == "cards/demo/core/dire-wolf.yaml"]
        for text in cards[:most_for_a_rule]:
            yield rule.name, {"id": "dire-wolf", "path": "cards/demo/core/dire-wolf.yaml", "text": text}

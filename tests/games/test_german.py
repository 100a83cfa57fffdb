"""The German Backrooms is the same game. A new card need not be translated at once."""

import json

import pytest

from cardwright.pack.json_form import encode_contents
from cardwright.pipeline.checking import check
from cardwright.pipeline.scope import Scope
from cardwright_engines.backrooms.pack_reading import read_rules
from projects import REPOSITORY

pytestmark = pytest.mark.slow


def test_the_engine_reads_the_same_rules():
    checked = check(REPOSITORY, Scope("backrooms"), every_language=True)
    assert [each for each in checked.diagnostics if each.rule != "stale-translation"] == []
    packs = (each.packs()[0] for each in (checked, checked.in_language("de")))
    source, translation = (read_rules(json.loads(encode_contents(each.contents))) for each in packs)
    assert translation.die == source.die
    assert translation.definitions["hound"].name == "Hetzhund"
    assert not any(each.faults for each in translation.definitions.values())

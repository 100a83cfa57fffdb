"""The catalogues of Cardwright's own words say all that the code does, in every language that is shipped."""

import ast
import re
from functools import cache

import polib
import pytest

from cardwright.core.translated_messages import (
    CATALOGUES,
    PLACEHOLDER,
    OwnWords,
    Speaker,
    forms_of,
    say,
    say_count,
    speaking,
)

_STRING = r'''"(?:[^"\\\n]|\\.)*"'''
_CALL = re.compile(rf"\b(?:say_count|say|to_say)\(\s*((?:{_STRING}\s*)+)(?:,\s*((?:{_STRING}\s*)+))?")
_SCRIPTS_CALL = re.compile(rf"\btranslated\(({_STRING})()")


@cache
def said_in_code():
    """Each text, with its plural if it has one."""
    found = {}
    for file in sorted(CATALOGUES.parent.parent.rglob("*")):
        call = {".py": _CALL, ".md": _CALL, ".js": _SCRIPTS_CALL}.get(file.suffix)
        for one, many in call.findall(file.read_text("utf-8")) if call else ():
            found[ast.literal_eval(f"({one})")] = ast.literal_eval(f"({many})") if many else ""
    return found


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_a_catalogue_has_every_text_with_its_placeholders(language):
    entries = polib.pofile(str(CATALOGUES / f"{language}.po"))
    assert {each.msgid: each.msgid_plural for each in entries} == said_in_code()
    for each in entries:
        wanted = set(PLACEHOLDER.findall(each.msgid_plural or each.msgid))
        assert set(PLACEHOLDER.findall(forms_of(each)[-1])) == wanted, each.msgid


def test_a_project_adds_to_the_shipped_words_and_english_fills_the_gaps():
    polish = OwnWords({"{n} card": ("{n} karta", "{n} karty", "{n} kart")}, "n==1 ? 0 : n>=2 && n<=4 ? 1 : 2")
    with speaking(Speaker("pl", polish)):
        assert [say_count("{n} card", "{n} cards", each) for each in (1, 3, 5)] == ["1 karta", "3 karty", "5 kart"]
        assert say("Parts list") == "Parts list"
    with speaking(Speaker("de-AT", OwnWords({"Contents": ("Übersicht {x.__class__}",)}))):
        assert (say("Parts list"), say("Contents", x=1)) == ("Teileliste", "Übersicht {x.__class__}")

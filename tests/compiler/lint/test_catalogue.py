"""Every name that the toolkit can report is a rule that `explain` knows."""

import re

from cardwright.compiler.lint.registry import all_rules
from projects import REPOSITORY

REPORTED = re.compile(r"""\b(?:Diagnostic|ContentError|warning)\(\s*"([a-z-]+)\"""")


def test_every_reported_name_is_documented():
    sources = (path.read_text(encoding="utf-8") for path in (REPOSITORY / "toolkit").rglob("*.py"))
    names = {name for source in sources for name in REPORTED.findall(source)}
    assert len(names) > 20
    assert names - set(all_rules()) == set()

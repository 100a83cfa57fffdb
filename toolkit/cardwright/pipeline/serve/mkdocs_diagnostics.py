"""Gives what MkDocs says a file and a line, so that the page can show it like any other mistake."""

import re
from pathlib import Path

from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.diagnostic import Diagnostic, Span

_CONFIGURATION = "mkdocs.yml"
_SOURCE = "MkDocs"
"""Shown in place of a rule's name: `check` never reports these, and nothing can waive them."""


def as_diagnostics(root: Path, complaint: str) -> list[Diagnostic]:
    """`complaint` is a heading, and then MkDocs's own messages, each on an indented line."""
    heading, _, body = complaint.partition("\n")
    messages = re.split(r"\n  (?=Doc file )", f"\n{body}") if body else [heading]
    files = ProjectFiles(root)
    return [_placed(files, " ".join(message.split())) for message in messages if message.strip()]


def _placed(files: ProjectFiles, message: str) -> Diagnostic:
    page = re.match(r"Doc file '(.+?)'[^']*(?:'(.+?)')?", message) or re.match(r"(?:site/(\S+) )()", message)
    path = f"site/{page[1]}" if page and files.exists(f"site/{page[1]}") else _CONFIGURATION
    span = Span(path)
    if source := files.read_text(path, []):
        named = page[2] if page else (quoted[1] if (quoted := re.search(r"Config value '(\w+)", message)) else "")
        if lines := [] if page else re.findall(r"line (\d+), column", message):
            span = source.line_span(min(int(lines[-1]), source.text.rstrip().count("\n") + 1))
        elif named and (at := source.text.find(named)) >= 0:
            span = source.span(at, at + len(named))
    return Diagnostic(_SOURCE, span, message, "correct this, since `cardwright build` stops at it")

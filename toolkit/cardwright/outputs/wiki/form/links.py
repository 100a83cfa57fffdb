"""Leads from a project's own pages to the forms, without those pages having to know which games were built."""

import posixpath
from collections.abc import Sequence

from cardwright.outputs.wiki.form.page import PAGE
from cardwright.outputs.wiki.game import GameWiki
from cardwright.outputs.wiki.markdown import address, escape

FORMS_MARKER = b"<!-- forms -->"
"""Where a page wants a button for each game's form."""


def with_form_links(path: str, content: bytes, games: Sequence[GameWiki]) -> bytes:
    if not path.endswith(".md"):
        return content

    def button(game: GameWiki) -> str:
        target = posixpath.relpath(f"/{game.id}/{PAGE}", f"/{posixpath.dirname(path)}")
        return f"[{escape(game.pack.meta.name)}]({address(target)}){{.md-button .md-button--primary}}\n"

    buttons = "".join(button(game) for game in games if game.authoring)
    return content.replace(FORMS_MARKER, (buttons and f"{buttons}{{.cw-actions .cw-forms}}").encode())

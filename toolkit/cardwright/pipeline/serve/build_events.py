"""What the builder tells the server, as it gets on."""

from msgspec import Struct

from cardwright.core.diagnostic import Diagnostic


class Findings(Struct, frozen=True):
    diagnostics: list[Diagnostic]


class Drawn(Struct, frozen=True):
    """The site's faces are up to date, but for those of broken cards."""

    stale: frozenset[tuple[str, str | None]]
    """Each a game and a card's id, or None for all of its cards."""


class Written(Struct, frozen=True):
    paths: list[str]
    """In the site: the files that were added, replaced or removed."""


News = Findings | Drawn | Written

"""Cardwright: check, draw, print and publish tabletop cards.

The public interface is the `cardwright` command, the file formats, and the names in `__all__`, which
docs/reference/api.md describes. Every module below this one is private, except `cardwright.engines`.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardwright.api import (
        Card,
        CardwrightError,
        CheckError,
        Diagnostic,
        Pack,
        Project,
        Report,
        load_project,
        read_pack,
    )
else:

    def __getattr__(name: str) -> object:
        """Imports the API when it is first used, so that the command does not pay for it."""
        if name not in __all__:
            raise AttributeError(f"module 'cardwright' has no attribute {name!r}")
        from cardwright import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return __all__


__version__ = "0.1.0"
__all__ = [
    "Card",
    "CardwrightError",
    "CheckError",
    "Diagnostic",
    "Pack",
    "Project",
    "Report",
    "__version__",
    "load_project",
    "read_pack",
]

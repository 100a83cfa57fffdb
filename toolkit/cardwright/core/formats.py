"""What the source files and the pack have in common."""

from typing import Any

FORMAT = 1
"""The version of the source and pack formats."""

Schema = dict[str, Any]
"""A JSON Schema."""

"""Registers the commands. Each imports its stages when it runs, so that none pays for another's libraries."""

from importlib import import_module

from cardwright.cli.app import app

__all__ = ["app"]

# In the order of `--help`.
for _name in (
    "build",
    "check",
    "serve",
    "new",
    "rename",
    "init",
    "importing",
    "pdf",
    "booster",
    "export",
    "review",
    "stats",
    "playtest",
):
    import_module(f"cardwright.cli.{_name}")

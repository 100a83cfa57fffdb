"""Registers the commands. Each imports its stages when it runs, so that none pays for another's libraries."""

from importlib import import_module

from cardwright.cli.app import app

__all__ = ["app"]

# In the order of `--help`.
for _name in (
    "build",
    "render",
    "check",
    "wording",
    "serve",
    "new",
    "rename",
    "translate",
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

for _command in app.registered_commands:
    # Without this, the list in `--help` cuts each summary off at the edge of the screen.
    _command.short_help = (_command.callback.__doc__ or "").partition("\n")[0]

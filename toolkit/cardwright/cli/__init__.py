"""The command line: the only code that prints or exits."""

import io
import os
import signal
import sys

from cardwright.model.errors import CardwrightError, UsageError
from cardwright.support.workers import collect_rarely


def main() -> None:
    # Worker processes import this module too, and have no use for Typer.
    from cardwright.cli.commands import app

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    collect_rarely()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        app(prog_name="cardwright")
    except CardwrightError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(
            f"error: {place}{error.strerror or error}. Check that the folder can be written and the disk has room",
            file=sys.stderr,
        )
        sys.exit(1)

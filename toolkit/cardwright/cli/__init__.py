"""The command line: the only code that prints or exits."""

import _thread
import codecs
import io
import os
import signal
import sys
import threading

_INTERRUPTED = 130


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.unraisablehook = _interrupt_again
    _use_utf8_names()
    try:
        _run()
    except KeyboardInterrupt:
        sys.exit(_interrupted())
    except SystemExit as end:
        # Typer turns Ctrl-C into this exit, in silence.
        sys.exit(_interrupted() if end.code == _INTERRUPTED else end.code)


def _interrupt_again(lost: "sys.UnraisableHookArgs") -> None:
    """Python drops a Ctrl-C that arrives while an object is being freed."""
    if issubclass(lost.exc_type, KeyboardInterrupt):
        threading.Timer(0.05, _thread.interrupt_main, [signal.SIGTERM]).start()
    else:
        sys.__unraisablehook__(lost)


def _interrupted() -> int:
    print("Interrupted. Nothing was left half written.", file=sys.stderr)
    return _INTERRUPTED


def _use_utf8_names() -> None:
    """Ids become file names, which must be the same bytes in every locale. Python chooses how only as it starts."""
    if codecs.lookup(sys.getfilesystemencoding()).name != "utf-8" and not sys.flags.utf8_mode and os.name == "posix":
        os.execve(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]], os.environ | {"PYTHONUTF8": "1"})


def _run() -> None:
    from cardwright.cli.commands import app
    from cardwright.core.errors import CardwrightError, UsageError
    from cardwright.core.workers import tune_process

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    tune_process()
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

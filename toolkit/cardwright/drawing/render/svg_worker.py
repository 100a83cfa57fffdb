"""The program that `svg_process.py` starts. It converts SVGs, and the system ends it if one costs too much.

It is run as a script and imports nothing of Cardwright's, so that it starts in a few milliseconds.
"""

import faulthandler
import os
import pickle
import signal
import sys
import time
from contextlib import suppress


def _limit(seconds: float, memory: int) -> None:
    if sys.platform == "win32":
        faulthandler.cancel_dump_traceback_later()
        if seconds:  # This counts the time on the clock, so it allows for a busy machine.
            faulthandler.dump_traceback_later(2 * seconds, exit=True)
        return
    import resource

    # With no handler, this ends the process even inside Rust. It counts processor time, so a busy machine is safe.
    signal.setitimer(signal.ITIMER_PROF, seconds)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError, OSError):  # macOS has no such limit, and a stricter one may be in force.
        resource.setrlimit(resource.RLIMIT_DATA, (memory, resource.getrlimit(resource.RLIMIT_DATA)[1]))


def _png(svg: str) -> bytes:
    """pyproject.toml says why there are two."""
    if sys.version_info >= (3, 15):
        import resvg_py

        return bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True, dpi=96))
    from resvg import render, usvg

    return render(usvg.Tree.from_str(svg, usvg.Options.default()), (1, 0, 0, 0, 1, 0))


def _pdf(svg: str) -> bytes:
    """Typst reads an SVG with resvg's own parser, so the two agree."""
    os.environ["RAYON_NUM_THREADS"] = "1"
    import typst

    page = b"""#set page(width: auto, height: auto, margin: 0pt, fill: none)
    #image(bytes(sys.inputs.svg), format: "svg")"""
    return typst.compile(page, sys_inputs={"svg": svg}, ignore_system_fonts=True, pdf_tags=False)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_SETMASK, ())
    bytes(32_000_000)  # As in `tune_process`.
    while True:
        svg, kind, seconds, memory = pickle.load(sys.stdin.buffer)
        _limit(seconds, memory)
        start = time.process_time()
        try:
            made, problem = _pdf(svg) if kind == "pdf" else _png(svg), ""
        except BaseException as error:  # A panic in Rust is no Exception.
            made, problem = b"", str(error)
        _limit(0, memory)
        pickle.dump((made, problem, time.process_time() - start), sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()

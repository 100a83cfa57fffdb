"""Makes up for what Python lacks in a browser, before the rest of Cardwright is imported."""

import gc
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cardwright.core import package_data


def start(project: str, game_id: str, download: Callable[[str], Any]) -> object:
    """`download` gives a JavaScript array of bytes."""
    time.thread_time = time.perf_counter  # The worker has one thread, and no clock of the processor's time.
    package_data.download = lambda path: download(path).to_bytes()
    gc.set_threshold(100_000)  # As the command does: nearly all that is read is kept.
    from cardwright.pipeline.editor.page.editor import Editor

    return Editor(Path(project), game_id, Path("/tmp"))

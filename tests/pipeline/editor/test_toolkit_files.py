"""What the editor's page has to download."""

import gzip

import pytest

from cardwright.pipeline.editor.toolkit_files import toolkit_files
from editing import runtime

pytestmark = pytest.mark.slow


def test_the_shared_files_leave_room_for_a_games_fonts_within_15_megabytes():
    """A new library in the compiler can bring megabytes of data with it."""
    # Only a game that uses the icon library asks for it.
    files = ((name, data) for name, data in toolkit_files(runtime()) if "icons.zip" not in name)
    sizes = (len(data if name.endswith((".zip", ".bin")) else gzip.compress(data, 4)) for name, data in files)
    assert sum(sizes) < 12_800_000

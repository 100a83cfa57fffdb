import io

import pytest
from PIL import Image
from typer.testing import CliRunner

from cardwright.cli.commands import app

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("command", [("export", "--to", "mpc"), ("pdf", "--one-per-page")])
def test_files_for_a_shop_report_coarse_art_and_text_near_the_cut(demo, command):
    def said():
        return CliRunner().invoke(app, ["-C", str(demo.root), *command], catch_exceptions=False).output

    assert "warning" not in said()
    Image.new("RGB", (160, 100)).save(picture := io.BytesIO(), "PNG")
    demo.write("cards/demo/core/night-watchman.png", picture.getvalue())
    demo.define("safe_zone: 15pt")
    output = said()
    assert "will print blurred, on Night Watchman (72 dpi)" in output
    assert "outside the 15 pt safe zone may be cut off, on Night Watchman (1" in output

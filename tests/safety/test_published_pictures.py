import io

from PIL import Image

from cardwright.core.workers import silent
from cardwright.pack.reading import read_pack
from cardwright.pack.writing import write_pack


def test_a_pack_holds_only_what_is_seen_in_its_pictures(demo, tmp_path):
    exif, photograph = Image.Exif(), io.BytesIO()
    exif[0x013B] = "SECRET"
    Image.new("RGB", (60, 40), "teal").save(photograph, "JPEG", exif=exif)
    demo.write("cards/demo/core/night-watchman.jpg", photograph.getvalue())
    demo.card("name: Wolf\ntype: spell")
    hidden = '<g display="none"><path d="M12345 0h9v9z"/></g>'
    demo.write("cards/demo/core/wolf.svg", f'<svg viewBox="0 0 9 9" content="SECRET"><circle r="4"/>{hidden}</svg>')
    write_pack(demo.pack(), tmp_path / "pack", silent)
    everything = b"".join(file.read_bytes() for file in (tmp_path / "pack").rglob("*.*"))
    assert b"SECRET" not in everything
    assert b"M12345" not in everything
    assert [asset.width for asset in read_pack(tmp_path / "pack").assets.values() if asset.kind == "image"] == [60]

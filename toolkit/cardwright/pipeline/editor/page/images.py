"""Takes the place of core/images.py in the browser, which has no Pillow.

The browser decodes each photograph itself, and in place of its bytes leaves a note of its size, with a small copy.
"""

import base64

from msgspec import Struct, json


class Photograph(Struct, frozen=True):
    width: int
    height: int
    address: str
    """A `data:` link."""


def inspect(data: bytes) -> tuple[str, int, int]:
    photograph = json.decode(data, type=Photograph)
    return ".webp", photograph.width, photograph.height


def for_drawing(data: bytes) -> tuple[str, bytes, tuple[int, int] | None]:
    if not data.startswith(b"{"):  # It was embedded in the drawing already. Browsers go by the bytes, not the type.
        return "image/png", data, None
    photograph = json.decode(data, type=Photograph)
    return "image/webp", base64.b64decode(photograph.address.partition(",")[2]), (photograph.width, photograph.height)

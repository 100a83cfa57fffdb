"""The one place where a file's bytes become text."""

import re

from msgspec import Struct

from cardwright.core.errors import ContentError

# With any more to choose from, a short Windows-1252 card such as `name: Déjà Vu` is taken for Russian or Polish.
_ENCODINGS = frozenset(
    ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252")
)

GARBLED = re.compile("\ufffd+|â€[\u0080-\u2122]?|[ÃÂ][\u00a0-\u00bf]")
"""What is left of UTF-8 text that some program read in another encoding."""

# Another alphabet read as Western European is a run of accents, or has signs in place of letters.
_NOT_WESTERN = re.compile(
    r"(?:(?![×÷])[À-ÿ]){4,}|(?<=[^\W\d_])[£¥³¹¼¾¿¯ƒˆ]+(?=[^\W\d_])|(?<!\S)[¯£¥³¼¾](?=[À-ÿ])|(?:ƒ\S){3,}"
)


class DecodedText(Struct, frozen=True):
    text: str
    """With its own line endings, and any byte order mark."""
    encoding: str
    """The codec that gives the same bytes again."""
    is_guess: bool
    """Nothing in the bytes shows that they are Windows-1252, so the text must never be saved over them."""


def decode_text(data: bytes, encoding: str | None = None) -> DecodedText:
    """Reads UTF-8, UTF-16 or Windows-1252, or the encoding that is named. Raises ContentError if it is not that."""
    from chardet import EncodingEra
    from chardet.pipeline.orchestrator import _run_pipeline_core

    # This is `chardet.detect` without its guess at the language, which would be a tenth of a whole check.
    found = _run_pipeline_core(data, EncodingEra.ALL, len(data) + 1, include_encodings=_ENCODINGS)[0]
    codec = (encoding or found.encoding or "utf-8").removesuffix("-sig")
    if codec in ("utf-16", "utf-32"):
        codec += "-be" if data.startswith((b"\xfe\xff", b"\0\0")) else "-le"
    if codec in ("ascii", "cp1252") and not encoding and data.isascii():
        codec = "utf-8"  # They agree so far, and only UTF-8 can hold whatever is added.
    decoded = DecodedText(data.decode(codec, "replace"), codec, is_guess=codec == "cp1252" and not encoding)
    hint = "open the file in a plain text editor, correct it, and save it as UTF-8"
    if "\0" in decoded.text:
        raise ContentError("file-encoding", "this file is not text", hint)
    try:
        data.decode(codec)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(codec, "replace").count("\n") + 1
        raise ContentError("file-encoding", f"this is not {encoding or 'UTF-8'} text", hint, line) from None
    if decoded.is_guess and (garbled := GARBLED.search(decoded.text) or _NOT_WESTERN.search(decoded.text)):
        message = f"this is not UTF-8 text, and as Windows-1252 it reads `{garbled[0]}`"
        raise ContentError("file-encoding", message, hint, decoded.text.count("\n", 0, garbled.start()) + 1)
    return decoded

"""Names a picture or font by what it holds, so that equal ones are stored once."""

import hashlib

KEY_LENGTH = 20
"""How much of the SHA-256, in hexadecimal, is the key."""


def content_key(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:KEY_LENGTH]

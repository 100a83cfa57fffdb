"""Keeps the wiki's and its theme's templates compiled from one build to the next."""

from pathlib import Path

from jinja2 import BytecodeCache
from jinja2.bccache import Bucket

from cardwright.core.cache import Cache


class CompiledTemplates(BytecodeCache):
    def __init__(self, root: Path) -> None:
        self._cache = Cache.in_build(root / "build")  # They are code, so they never go in a cache that is shared.

    def load_bytecode(self, bucket: Bucket) -> None:
        if stored := self._cache.get(f"template {bucket.key}"):
            bucket.bytecode_from_string(stored)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._cache.put(f"template {bucket.key}", bucket.bytecode_to_string())

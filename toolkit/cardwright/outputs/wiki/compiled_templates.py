"""Keeps the wiki's and its theme's templates compiled from one build to the next."""

from jinja2 import BytecodeCache
from jinja2.bccache import Bucket

from cardwright.core.cache import Cache


class CompiledTemplates(BytecodeCache):
    """They are code, so `cache` must be the one in build/, which no workflow restores."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache

    def load_bytecode(self, bucket: Bucket) -> None:
        if stored := self._cache.get(f"template {bucket.key}"):
            bucket.bytecode_from_string(stored)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._cache.put(f"template {bucket.key}", bucket.bytecode_to_string())

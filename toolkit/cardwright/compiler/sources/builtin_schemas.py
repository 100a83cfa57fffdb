"""The schemas that ship with Cardwright."""

from functools import cache
from importlib.resources import files

from ruamel.yaml import YAML

from cardwright.core import limits
from cardwright.core.formats import Schema

RESERVED_FIELDS = ("id", "set", "cardwright", "printings")
PRINTING_FIELDS = ("number", "art", "artist", "license", "flavor", "copies")
"""The built-in fields that a reprint may change."""


@cache
def builtin_schema(name: str) -> Schema:
    schema: Schema = YAML(typ="safe").load(files(__package__).joinpath("schemas", f"{name}.yaml").read_text("utf-8"))
    if name == "card":
        schema["copies"]["maximum"] = limits.COPIES
    else:
        schema.pop("definitions", None)  # These only anchor the YAML's repeated parts.
    return schema

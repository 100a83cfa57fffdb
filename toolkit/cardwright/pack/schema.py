"""Derives pack.schema.json from the pack's types and their docstrings, so that the two cannot disagree."""

import ast
import inspect
import json
import sys
from functools import cache
from itertools import pairwise
from typing import Any

from msgspec import inspect as types

from cardwright.core.formats import FORMAT, Schema
from cardwright.pack.common import OPEN_FIELDS
from cardwright.pack.contents import Contents

_PLAIN = {types.StrType: "string", types.IntType: "integer", types.FloatType: "number", types.BoolType: "boolean"}
_BOUNDS = {
    types.StrType: {"min_length": "minLength", "max_length": "maxLength"},
    types.IntType: {"ge": "minimum", "le": "maximum", "multiple_of": "multipleOf"},
    types.FloatType: {"ge": "minimum", "gt": "exclusiveMinimum"},
    types.VarTupleType: {"min_length": "minItems"},
}


@cache
def pack_schema() -> str:
    """In draft-07, which more validators read than the draft that msgspec writes."""
    definitions: dict[str, Schema] = {}
    _schema_of(types.type_info(Contents), definitions)
    definitions["Meta"]["properties"]["format"]["const"] = FORMAT
    top = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "Cardwright pack"}
    return json.dumps(top | definitions.pop("Contents") | {"definitions": definitions}, indent=2) + "\n"


def _schema_of(kind: types.Type, definitions: dict[str, Schema]) -> Schema:
    limits = _BOUNDS.get(type(kind), {}).items()
    bounds = {word: value for name, word in limits if (value := getattr(kind, name)) is not None}
    match kind:
        case types.Metadata():
            return _schema_of(kind.type, definitions) | (kind.extra_json_schema or {})
        case types.StructType():
            if (name := kind.cls.__name__) not in definitions:
                definitions[name] = {}  # A block can hold blocks.
                definitions[name] = _object_schema(kind, definitions)
            about = {"description": _one_line(kind.cls.__doc__)} if kind.cls.__doc__ else {}
            return about | {"allOf": [{"$ref": f"#/definitions/{name}"}]}
        case types.UnionType():
            return {"anyOf": [_schema_of(each, definitions) for each in kind.types]}
        case types.VarTupleType():
            return {"type": "array", "items": _schema_of(kind.item_type, definitions)} | bounds
        case types.TupleType():
            items = [_schema_of(each, definitions) for each in kind.item_types]
            return {"type": "array", "items": items, "minItems": len(items), "maxItems": len(items)}
        case types.DictType():
            return {"type": "object", "additionalProperties": _schema_of(kind.value_type, definitions)}
        case types.LiteralType():
            return {"enum": list(kind.values)}
        case types.NoneType():
            return {"type": "null"}
        case types.AnyType():
            return {}
    return {"type": _PLAIN[type(kind)]} | bounds


def _object_schema(kind: types.StructType, definitions: dict[str, Schema]) -> Schema:
    properties: dict[str, Schema] = {}
    if kind.tag_field:
        properties[kind.tag_field] = {"const": kind.tag, "description": "The kind of block."}
    required, described = list(properties), _field_docstrings(kind.cls)
    for field in (field for field in kind.fields if field.encode_name != OPEN_FIELDS):
        value = field.type
        if field.default is None and kind.cls.__struct_config__.omit_defaults:
            value = _without_none(value)  # It is left out, and never null.
        about = {"description": described[field.name]} if field.name in described else {}
        properties[field.encode_name] = _schema_of(value, definitions) | about
        required += [field.encode_name] * field.required
    about = {"description": _one_line(kind.cls.__doc__)} if kind.cls.__doc__ else {}
    return about | {"type": "object", "required": required, "properties": properties}


def _without_none(kind: types.Type) -> types.Type:
    members = kind.types if isinstance(kind, types.UnionType) else (kind,)
    (member,) = (each for each in members if not isinstance(each, types.NoneType))
    return member


def _field_docstrings(cls: type[Any]) -> dict[str, str]:
    """Python discards the string under a field, so it is read from the source."""
    found = {}
    for base in (base for base in reversed(cls.__mro__) if base.__module__.startswith("cardwright.")):
        for field, below in pairwise(_classes_in(base.__module__)[base.__name__].body):
            match field, below:
                case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    found[name] = _one_line(text)
    return found


@cache
def _classes_in(module: str) -> dict[str, ast.ClassDef]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {each.name: each for each in tree.body if isinstance(each, ast.ClassDef)}


def _one_line(text: str) -> str:
    return " ".join(text.split())

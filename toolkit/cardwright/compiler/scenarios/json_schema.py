"""The schema of scenario files, as it is written to schema/."""

from typing import Any

from cardwright.compiler.scenarios.ops import op_lists
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.core.formats import Schema


def scenario_schema() -> Schema:
    """Each list of ops is stated once. The reader needs them written out, which makes a far longer file."""
    shared = op_lists()

    def folded(part: Any) -> Any:
        if name := next((name for name, each in shared.items() if each is part), None):
            return {"$ref": f"#/definitions/{name}", "description": part["description"]}
        return {key: folded(each) for key, each in part.items()} if isinstance(part, dict) else part

    return {**folded(builtin_schema("scenario")), "definitions": shared}

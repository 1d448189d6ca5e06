"""A ruleset file: JSON with every figure of one game. See docs/formats.md."""

import json
from typing import Any

from planner.core.errors import Refused, unknown
from planner.core.rules.games import SYSTEMS
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.values import as_data, as_file
from planner.formats.json_file import JsonFile


def read(content: bytes) -> Ruleset:
    source = JsonFile(content)
    if isinstance(source.data, dict) and "rows" in source.data:
        raise Refused("This is a map file, not a ruleset file.")
    system = source.data.get("system", "arcadia") if isinstance(source.data, dict) else "arcadia"
    if not isinstance(system, str) or system not in SYSTEMS:
        raise Refused(unknown("system", str(system), SYSTEMS))
    return source.read(SYSTEMS[system])


def write(rules: Ruleset) -> str:
    return _laid_out(as_file(as_data(rules)), 0) + "\n"


def _laid_out(value: Any, depth: int) -> str:
    """A row of a table is a line."""
    margin = "\n" + " " * depth
    if depth < 2 and value and isinstance(value, dict):
        rows = (f"{margin} {_laid_out(key, 2)}: {_laid_out(row, depth + 1)}" for key, row in value.items())
        return "{" + ",".join(rows) + margin + "}"
    if depth < 2 and value and isinstance(value, list):
        return "[" + ",".join(f"{margin} {_laid_out(row, 2)}" for row in value) + margin + "]"
    return json.dumps(value, ensure_ascii=False)

"""pydantic's complaints, in a player's words."""

import json
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from planner.core.errors import quoted, unknown
from planner.core.fields import UnknownKey

Location = tuple[str | int, ...]

_WHOLE = "must be a whole number"
_RULES = {
    "int_parsing": _WHOLE,
    "int_parsing_size": _WHOLE,
    "int_from_float": _WHOLE,
    "int_type": _WHOLE,
    "decimal_parsing": "must be a number, such as 2.5",
    "decimal_type": "must be a number, such as 2.5",
    "finite_number": "must be a number",
    "greater_than_equal": "must be {ge:,} or more",
    "less_than_equal": "must be {le:,} or less",
    "string_type": "must be text, in quotes",
    "string_too_long": "must have {max_length:,} letters at most",
    "bool_parsing": "must be true or false",
    "bool_type": "must be true or false",
    "list_type": "must be a list, in [square brackets]",
    "tuple_type": "must be a list, in [square brackets]",
    "dict_type": "must be keys and values, in {{braces}}",
    "model_type": "must be keys and values, in {{braces}}",
}


def complaint(error: ValidationError, data: Any) -> tuple[Location, str]:
    """Where the first fault in `data` is, and a sentence that names its key, its owner and its value."""
    fault = error.errors()[0]
    location, context = fault["loc"], fault.get("ctx", {})
    key = next((part for part in reversed(location) if isinstance(part, str)), None)
    if isinstance(context.get("error"), UnknownKey):
        return (*location, context["error"].key), str(context["error"])
    if fault["type"] in ("enum", "literal_error"):
        choices = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return location, unknown(key or "choice", str(fault["input"]), choices)
    return location, broken_rule(fault, (quoted(key) if key else "The file") + _owner(data, location))


def broken_rule(fault: ErrorDetails, subject: str) -> str:
    context, given = fault.get("ctx", {}), _shown(fault["input"])
    match fault["type"]:
        case "value_error" if isinstance(fault["input"], dict):
            return str(context["error"])
        case "value_error":
            return f"{subject} is {given}. {context['error']}"
        case "missing":
            return f"{subject} is {'too short' if isinstance(fault['loc'][-1], int) else 'missing'}."
        case "too_long":
            return f"{subject} has too many entries; the most is {context['max_length']:,}."
        case "too_short" | "string_too_short":
            return f"{subject} cannot be empty."
        case rule if rule in _RULES:
            return f"{subject} {_RULES[rule].format(**context)}, not {given}."
    return f"{subject} cannot be {given}. {fault['msg']}."


def _owner(data: Any, location: Location) -> str:
    """The first named thing on the way to a fault: the mover whose item it is, say."""
    for part in location[:-1]:
        try:
            data = data[part]
        except (KeyError, IndexError, TypeError):
            break
        if isinstance(data, dict) and isinstance(data.get("name"), str) and data["name"]:
            return f" of {quoted(data['name'])}"
    return ""


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return quoted(value)
    text = json.dumps(value, default=float) if isinstance(value, list | dict | bool | None) else str(value)
    return text if len(text) <= 40 else text[:40] + "…"

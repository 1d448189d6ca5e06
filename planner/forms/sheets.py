"""What was typed on a sheet."""

from collections.abc import Callable, Mapping
from decimal import Decimal

from django.http import QueryDict

from planner.core.errors import Refused, quoted, unknown
from planner.core.names import checked_name
from planner.core.rules.ruleset import Ruleset
from planner.core.supplies import Supply
from planner.forms.typed import COUNT, LOAD, POSITIVE, WHOLE, number

Fields = Mapping[str, Callable[[str], object]]


def _supply(text: str) -> str:
    if text and text not in list(Supply):
        raise Refused(unknown("supply", text, Supply))
    return text


SHEET_FIELDS: Fields = {
    "name": checked_name,
    "kind": str,
    "strength_bonus": lambda text: number(WHOLE, text, "The strength bonus"),
    "rides": lambda text: text or None,
    "owner": lambda text: int(text) if text.isdecimal() and len(text) < 20 else text or None,
}
ITEM_FIELDS: Fields = {
    "name": checked_name,
    "count": lambda text: number(COUNT, text, "The count"),
    "load": lambda text: number(LOAD, text, "The ENC"),
    "supply": _supply,
}


def edit(typed: QueryDict, fields: Fields) -> tuple[str, object, object]:
    """Which field, the value that its editor last saw, and the value that they want."""
    field = typed.get("field", "")
    if field not in fields:
        raise Refused(unknown("field", field, fields))
    return field, fields[field](typed.get("seen", "")), fields[field](typed.get("value", ""))


def new_item(typed: QueryDict, rules: Ruleset) -> tuple[str, int, Decimal]:
    """Name, count and ENC. With no ENC typed, the item is taken from the equipment list."""
    name = checked_name(typed.get("name", ""))
    count = number(POSITIVE, typed.get("count", "").strip() or "1", "The count")
    if load := typed.get("load", "").strip():
        return name, count, number(LOAD, load, "The ENC")
    for listed in rules.equipment:
        if listed.name.casefold() == name.casefold():
            return listed.name, count, listed.load
    raise Refused(f"{quoted(name)} is not on the equipment list, so type its ENC too.")


def seen_count(typed: QueryDict) -> int:
    return number(COUNT, typed.get("seen", ""), "The count")


def handed_count(typed: QueryDict) -> int:
    return number(POSITIVE, typed.get("count", ""), "The number to hand over")

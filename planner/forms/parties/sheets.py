"""What was typed on a sheet."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import partial

from django.http import QueryDict

from planner.core.errors import Refused, quoted, unknown
from planner.core.fields import MAX_NAME, one_line
from planner.core.rules.parts import Stat
from planner.core.rules.ruleset import Ruleset
from planner.core.text.names import checked_name
from planner.forms.typed import COUNT, LOAD, POSITIVE, WHOLE, load_in, number

Fields = Mapping[str, Callable[[str], object]]


def sheet_fields(kind: str, rules: Ruleset) -> Fields:
    return {
        "name": checked_name,
        "kind": str,
        **{stat.key: partial(_stat, stat) for stat in rules.stats(kind)},
        "rides": lambda text: text or None,
        "owner": lambda text: int(text) if text.isdecimal() and len(text) < 20 else text or None,
    }


def item_fields(rules: Ruleset) -> Fields:
    return {
        "name": checked_name,
        "count": lambda text: number(COUNT, text, "The count"),
        "load": lambda text: load_in(rules, text, "The load"),
        "price": _price,
        "supply": partial(_supply, rules),
    }


def _stat(stat: Stat, text: str) -> int | Decimal | None:
    """A weight that is left empty is the game's usual one."""
    subject = f"The {stat.label.lower()}"
    if stat.is_whole:
        return number(WHOLE, text, subject)
    return number(LOAD, text, subject) if text.strip() else None


def _price(text: str) -> str:
    """Any words, since each game has its own money."""
    if len(price := one_line(text)) > MAX_NAME:
        raise Refused(f"A price has {MAX_NAME} characters at most.")
    return price


def _supply(rules: Ruleset, text: str) -> str:
    if text and text not in rules.supplies:
        raise Refused(unknown("supply", text, rules.supplies))
    return text


def ids_in(typed: QueryDict, name: str) -> frozenset[str]:
    """`without` has the items that a what-if leaves behind, and `shown` the digests of the sheets on the page."""
    return frozenset(typed.get(name, "").split())


def edit(typed: QueryDict, fields: Fields) -> tuple[str, object, object]:
    """Which field, the value that its editor last saw, and the value that they want."""
    field = typed.get("field", "")
    if field not in fields:
        raise Refused(unknown("field", field, fields))
    return field, fields[field](typed.get("seen", "")), fields[field](typed.get("value", ""))


def new_item(typed: QueryDict, rules: Ruleset) -> tuple[str, int, Decimal]:
    """Name, count and load. With no load typed, the item is taken from the equipment list."""
    name = checked_name(typed.get("name", ""))
    count = number(POSITIVE, typed.get("count", "").strip() or "1", "The count")
    if load := typed.get("load", "").strip():
        return name, count, load_in(rules, load, "The load")
    for listed in rules.equipment:
        if listed.name.casefold() == name.casefold():
            return listed.name, count, listed.load
    if not rules.has_loads:
        return name, count, Decimal(0)
    raise Refused(f"{quoted(name)} is not on the equipment list, so type its {rules.load_unit} too.")


def seen_count(typed: QueryDict) -> int:
    return number(COUNT, typed.get("seen", ""), "The count")


def handed_count(typed: QueryDict) -> int:
    return number(POSITIVE, typed.get("count", ""), "The number to hand over")

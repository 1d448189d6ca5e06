"""What each version of the campaign file and the backup changed in its rows. Migrations call the same functions.

A column or a table that is only added needs no step: an older file gets its default. Never change a released step.
"""

from collections.abc import Callable
from decimal import Decimal
from typing import Any

Row = dict[str, Any]


def gait_to_options(row: Row) -> Row:
    row = dict(row)
    gait = row.pop("gait", None)
    return row | {"options": {"gait": gait} if gait else {}}


def columns_to_figures(sheet: Row) -> Row:
    sheet = dict(sheet)
    usual = {"strength_bonus": 0, "strength": 10, "stamina": 10, "agility": 10, "agility_adjustment": 0, "body": None}
    given = {key: value for key in usual if (value := sheet.pop(key, usual[key])) != usual[key]}
    return sheet | {"figures": {key: f"{Decimal(value).normalize():f}" for key, value in given.items()}}


def means_to_mode(entry: Row) -> Row:
    if not entry.get("before"):
        return entry
    before = dict(entry["before"])
    before["mode"] = gait_to_options(before.pop("means", {}))
    before["orders"] = before.get("orders") and gait_to_options(before["orders"])
    return entry | {"before": before}


def without_revision(draft: Row) -> Row:
    return {column: value for column, value in draft.items() if column != "revision"}


# By the version that it leads from, and by table.
STEPS: dict[int, dict[str, Callable[[Row], Row]]] = {
    1: {
        "party": gait_to_options,
        "orders": gait_to_options,
        "sheet": columns_to_figures,
        "entry": means_to_mode,
        "draft": without_revision,
    },
}
VERSION = len(STEPS) + 1


def upgraded(table: str, row: Row, version: int) -> Row:
    for step in range(version, VERSION):
        row = STEPS[step].get(table, dict)(row)
    return row

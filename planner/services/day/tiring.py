"""Exhaustion that the dice give and a night's rest takes, on the sheets."""

from collections.abc import Mapping

from planner.core.rules.mechanics.exhaustion import DEADLY_LEVEL, LEVEL
from planner.models import Party, Sheet, User
from planner.services.parties.sheets import record


def tire(party: Party, levels: Mapping[str, int], by: User) -> dict[str, int]:
    """`levels` are by name. Returns each sheet's change."""
    sheets = party.sheets.filter(name__in=levels) if levels else ()
    return {sheet.id: _set(sheet, levels[sheet.name], "on the way", by) for sheet in sheets}


def untire(party: Party, changes: Mapping[str, int], by: User) -> None:
    """By as much as it changed, so that what a player has typed since still counts."""
    for sheet in party.sheets.filter(id__in=changes):
        _set(sheet, max(0, min(_level(sheet) - changes[sheet.id], DEADLY_LEVEL - 1)), "by a rewind", by)


def _level(sheet: Sheet) -> int:
    return int(sheet.figures.get(LEVEL, 0))


def _set(sheet: Sheet, level: int, why: str, by: User) -> int:
    if change := level - _level(sheet):
        record(sheet, by, f"Exhaustion, {why}: {_level(sheet)} → {level}")
        sheet.figures[LEVEL] = str(level)
        sheet.save(update_fields=["figures"])
    return change

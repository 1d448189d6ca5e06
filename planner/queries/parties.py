from collections.abc import Sequence
from decimal import Decimal

from planner.core.party import Mover
from planner.models import Party, Sheet


def sheets_of(party: Party) -> list[Sheet]:
    return list(party.sheets.select_related("owner").prefetch_related("items"))


def movers(sheets: Sequence[Sheet]) -> tuple[Mover, ...]:
    """One for each of a party's sheets, in the same order."""
    names: dict[str | None, str] = {sheet.id: sheet.name for sheet in sheets}
    return tuple(
        Mover(
            name=sheet.name,
            kind=sheet.kind,
            load=sum((item.count * item.load for item in sheet.items.all()), Decimal(0)),
            strength_bonus=sheet.strength_bonus,
            rides=names.get(sheet.rides_id),
        )
        for sheet in sheets
    )

from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal

from planner.core.errors import Refused
from planner.core.map.hexes import Hex, Numbering
from planner.core.travel.party import Mover
from planner.models import Item, MapPlace, Party, Sheet
from planner.models.sheets import plain
from planner.queries.day.settings import true_hex


def sheets_of(party: Party) -> list[Sheet]:
    return list(party.sheets.select_related("owner").prefetch_related("items"))


def movers(sheets: Sequence[Sheet], without: Collection[str] = ()) -> tuple[Mover, ...]:
    """One for each of a party's sheets, in the same order, as if the items with the ids in `without` were gone."""
    names: dict[str | None, str] = {sheet.id: sheet.name for sheet in sheets}
    return tuple(
        Mover(
            name=sheet.name,
            kind=sheet.kind,
            load=_load(sheet, without),
            rides=names.get(sheet.rides_id),
            figures={key: figure_of(text) for key, text in sorted(sheet.figures.items())},
        )
        for sheet in sheets
    )


def figure_of(text: str) -> int | Decimal:
    return Decimal(text) if "." in text else int(text)


def _load(sheet: Sheet, without: Collection[str]) -> Decimal:
    carried = (item.count * item.load for item in sheet.items.all() if item.id not in without)
    return _trimmed(sum(carried, Decimal(sheet.eaten_load)))


def _trimmed(stored: Decimal) -> Decimal:
    """Without the zeros that the database pads it with."""
    return Decimal(plain(stored))


def item_of(sheet: Sheet, item_id: str) -> Item:
    item = sheet.items.filter(id=item_id).first()
    if item is None:
        raise Refused(f"{sheet.name} no longer has that item: it has just been handed over or removed.")
    return item


def hex_number(party: Party, *, is_gm: bool) -> str:
    """Only a GM is told where a lost party really is."""
    return Numbering(party.map.numbering).label(true_hex(party) if is_gm else party.hex)


def places_at(parties: Sequence[Party]) -> dict[tuple[str, Hex], str]:
    """By map and hex, the names of the places where they stand. Secret ones too, so for a GM only."""
    hexes = list(map(true_hex, parties))
    places = MapPlace.objects.filter(
        map__in={party.map_id for party in parties},
        column__in={at.column for at in hexes},
        row__in={at.row for at in hexes},
    )
    return {(place.map_id, place.hex): place.name for place in places.reverse().only("map", "column", "row", "name")}


def days_spent(sheets: Iterable[Sheet]) -> int:
    """The party stays together, so it has only the days of whoever has travelled most this turn."""
    return max((sheet.days_spent for sheet in sheets), default=0)

"""Making a campaign's rows hold a set of tables, and taking that back. Call these inside `writing`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from planner.core.day.table_checks import check_tables
from planner.core.day.tables import Table, Tables
from planner.formats.packed import from_json, to_json
from planner.models import Campaign, RollTable
from planner.queries.day.tables import tables_of

# For each table that a change touched: its name afterwards, and what it was before. Either may be None.
Former = list[tuple[str | None, Any]]


def store(campaign: Campaign, tables: Tables, renamed: Mapping[str, str] | None = None) -> Former:
    """A table keeps its row, and so its address and its place among the others."""
    check_tables(tables)
    renamed, former = renamed or {}, Former()
    wanted = {table.name: table for table in tables.tables}
    rows = {row.name: row for row in campaign.tables.defer("rows")}
    for old in tables_of(campaign).tables:
        new, row = wanted.pop(renamed.get(old.name, old.name), None), rows[old.name]
        if new is None:
            row.delete()
        elif new != old:
            campaign.tables.filter(id=row.id).update(version=row.version + 1, **_columns(new))
        if new != old:
            former.append((new.name if new else None, to_json(old)))
    RollTable.objects.bulk_create(RollTable(campaign=campaign, **_columns(table)) for table in wanted.values())
    return former + [(name, None) for name in wanted]


def read_former(former: Former) -> list[tuple[str | None, Table | None]]:
    return [(name and str(name), table and from_json(Table, table)) for name, table in former]


def restore(campaign: Campaign, former: list[tuple[str | None, Table | None]]) -> None:
    maps = set(campaign.maps.values_list("id", flat=True))
    back = Tables(tuple(one if one.map in maps else replace(one, map=None) for _, one in former if one))
    touched = {name for name, _ in former}
    kept = (one for one in tables_of(campaign).tables if one.name not in touched and not back.named(one.name))
    store(campaign, Tables((*kept, *back.tables)), {name: one.name for name, one in former if name and one})


def follow_terrains(campaign: Campaign, renamed: Mapping[str, str]) -> Former:
    def followed(table: Table) -> Table:
        return replace(table, terrains=tuple(dict.fromkeys(renamed.get(name, name) for name in table.terrains)))

    return store(campaign, Tables(tuple(map(followed, tables_of(campaign).tables)))) if renamed else []


def _columns(table: Table) -> dict[str, Any]:
    columns: dict[str, Any] = to_json(table)
    columns["map_id"] = columns.pop("map")
    return columns

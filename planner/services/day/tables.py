"""Changing a campaign's tables."""

from dataclasses import replace
from typing import Any

from planner import builtin
from planner.core.day.tables import Table
from planner.formats.packed import to_json
from planner.models import Campaign, RollTable
from planner.queries.rules.campaign_rules import rules_of
from planner.services.writing import writing


def give_usual_tables(campaign: Campaign) -> None:
    """Unless it has tables already."""
    with writing(campaign):
        if not campaign.tables.exists():
            RollTable.objects.bulk_create(RollTable(campaign=campaign, **_columns(one)) for one in _usual(campaign))


def _usual(campaign: Campaign) -> list[Table]:
    """With its terrains under the names that they have now."""
    terrains = rules_of(campaign).terrains

    def fitted(table: Table) -> Table:
        names = tuple(name for name, terrain in terrains.items() if (terrain.was or name) in table.terrains)
        return replace(table, terrains=names or table.terrains)

    return list(map(fitted, builtin.tables().tables))


def _columns(table: Table) -> dict[str, Any]:
    columns: dict[str, Any] = to_json(table)
    columns["map_id"] = columns.pop("map")
    return columns

"""A campaign's tables. All but its general weather tables are for GMs only."""

from planner.core.day.tables import Table, Tables
from planner.formats.packed import from_json
from planner.models import CampaignMap, RollTable

_FIELDS = ("name", "dice", "rows", "use", "seasons", "hexes", "regions", "ways", "terrains")


def tables_on(stored: CampaignMap) -> Tables:
    """One that is for hexes of another map can still be rolled from a table that names it."""
    rows = RollTable.objects.filter(campaign=stored.campaign_id).values("map", *_FIELDS)
    return Tables(
        tuple(
            from_json(Table, row | {"use": "other"} if row["hexes"] and row["map"] != stored.id else row)
            for row in rows
        )
    )

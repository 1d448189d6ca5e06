"""A campaign's tables. All but its general weather tables are for GMs only."""

from dataclasses import fields

from planner.core.day.tables import Table, Tables, Use
from planner.formats.packed import from_json
from planner.models import Campaign, CampaignMap, RollTable

_FIELDS = [field.name for field in fields(Table)]


def tables_of(campaign: Campaign) -> Tables:
    """A table's map goes by its id."""
    return _found(campaign=campaign.id)


def tables_on(stored: CampaignMap) -> Tables:
    return _found(campaign=stored.campaign_id).on_map(stored.id)


def tables_known_to_players(campaign: Campaign) -> Tables:
    return _found(campaign=campaign.id, use=Use.WEATHER).public()


def _found(**conditions: str) -> Tables:
    return Tables(tuple(from_json(Table, row) for row in RollTable.objects.filter(**conditions).values(*_FIELDS)))

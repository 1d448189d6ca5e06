"""A campaign's tables. All but its general weather tables are for GMs only."""

import json
from dataclasses import fields
from functools import lru_cache

from planner import builtin
from planner.core.day.table_editing import fitted, with_maps
from planner.core.day.tables import Table, Tables, Use
from planner.core.map.hexmap import folded
from planner.formats.packed import from_json
from planner.models import Campaign, CampaignMap, RollTable
from planner.queries.rules.campaign_rules import rules_of

_FIELDS = [field.name for field in fields(Table)]


def tables_of(campaign: Campaign) -> Tables:
    """A table's map goes by its id."""
    return _found(campaign=campaign.id)


def tables_on(stored: CampaignMap) -> Tables:
    return _found(campaign=stored.campaign_id).on_map(stored.id)


def tables_known_to_players(campaign: Campaign) -> Tables:
    return _found(campaign=campaign.id, use=Use.WEATHER).public()


def tables_for_file(campaign: Campaign, *, is_gm: bool) -> Tables:
    tables = tables_of(campaign) if is_gm else tables_known_to_players(campaign)
    return with_maps(tables, dict(campaign.maps.values_list("id", "name")))


def tables_from_file(campaign: Campaign, tables: Tables) -> Tables:
    return with_maps(tables, dict(campaign.maps.values_list("name", "id")))


def usual_tables_lacking(campaign: Campaign) -> tuple[Table, ...]:
    names = set(map(folded, campaign.tables.values_list("name", flat=True)))
    return tuple(one for one in fitted(builtin.tables(), rules_of(campaign)).tables if folded(one.name) not in names)


def _found(**conditions: str) -> Tables:
    return _read(json.dumps(list(RollTable.objects.filter(**conditions).values(*_FIELDS))))


@lru_cache(maxsize=4)
def _read(stored: str) -> Tables:
    """A turn by post asks for the same tables for every party."""
    return Tables(tuple(from_json(Table, row) for row in json.loads(stored)))

"""What rolls depend on besides the map and the party, as values to compare. For GMs only."""

import json
from collections import defaultdict

from planner.models import Campaign
from planner.queries.day.settings import day_settings_of


def dice_setup(campaign: Campaign) -> str:
    """The day's settings and the tables. Empty while no part of the day is played."""
    settings = day_settings_of(campaign)
    if not settings.parts:
        return ""
    columns = "name", "dice", "rows", "use", "seasons", "map", "hexes", "regions", "ways", "terrains"
    # PostgreSQL reorders the keys of JSON.
    return repr(settings) + json.dumps(list(campaign.tables.values_list(*columns)), sort_keys=True)


def choices_by_party(campaign: Campaign, since: int) -> dict[str | None, list[tuple[int, str]]]:
    """Each with its day. Those of the weather are under None."""
    columns = "party", "day", "purpose", "about", "rerolls", "total", "is_dropped", "told"
    found = defaultdict(list)
    for party_id, day, *rest in campaign.roll_choices.filter(day__gte=since).values_list(*columns):
        found[party_id].append((day, repr(rest)))
    return found

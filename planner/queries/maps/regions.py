"""A campaign's regions. For GMs only."""

from planner.core.map.hexmap import folded
from planner.models import Campaign, CampaignMap, MapRegion


def region_names(campaign: Campaign, but_for: CampaignMap | None = None) -> list[str]:
    """In alphabetical order. A table goes by the name alone, so one that several maps have is listed once."""
    names = MapRegion.objects.filter(map__campaign=campaign).exclude(map=but_for).values_list("name", flat=True)
    return sorted({folded(name): name for name in names}.values(), key=folded)

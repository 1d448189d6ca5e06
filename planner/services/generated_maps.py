from datetime import datetime

from planner.core.hexmap import HexMap
from planner.models import Campaign, CampaignMap
from planner.services.maps import add_map
from planner.services.writing import writing


def add_previewed_map(campaign: Campaign, hexmap: HexMap, shown: datetime) -> CampaignMap:
    """If the map was added since its preview was `shown`, as by a double click, that one is given again."""
    grid = hexmap.grid
    with writing(campaign):
        alike = campaign.maps.filter(name=hexmap.name, columns=grid.columns, rows=grid.rows, size=str(hexmap.size))
        return alike.filter(created__gte=shown).first() or add_map(campaign, hexmap)

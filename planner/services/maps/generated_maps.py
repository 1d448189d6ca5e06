from datetime import datetime

from django.db import transaction

from planner.core.map.hexmap import HexMap
from planner.models import Campaign, CampaignMap, Role, User
from planner.services.campaigns.lifecycle import create_campaign
from planner.services.maps.adding import add_map
from planner.services.writing import writing


def add_previewed_map(campaign: Campaign, hexmap: HexMap, shown: datetime) -> CampaignMap:
    """If the map was added since its preview was `shown`, as by a double click, that one is given again."""
    grid = hexmap.grid
    with writing(campaign):
        alike = campaign.maps.filter(name=hexmap.name, columns=grid.columns, rows=grid.rows, size=str(hexmap.size))
        return alike.filter(created__gte=shown).first() or add_map(campaign, hexmap)


def create_previewed_campaign(hexmap: HexMap, name: str, game: str, gm: User, shown: datetime) -> CampaignMap:
    with transaction.atomic():
        User.objects.select_for_update().get(id=gm.id)
        begun = gm.memberships.filter(role=Role.GM, campaign__name=name, campaign__created__gte=shown).first()
        return add_previewed_map(begun.campaign if begun else create_campaign(name, game, gm), hexmap, shown)

from io import BytesIO
from types import SimpleNamespace

from planner.queries.campaigns.archive_rows import write_campaign
from planner.services.campaigns.campaign_import import import_campaign


def copy_of(cast):
    """Its campaign, by way of a campaign file."""
    write_campaign(file := BytesIO(), cast.campaign, cast.gm)
    campaign = import_campaign(file, cast.gm)
    party = campaign.parties.get(name=cast.party.name)
    return SimpleNamespace(campaign=campaign, gm=cast.gm, map=party.map, party=party)

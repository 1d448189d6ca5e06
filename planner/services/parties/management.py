from planner.core.errors import Refused, quoted
from planner.core.map.hexes import Hex
from planner.core.text.names import checked_name
from planner.core.travel.trip import check_on_map
from planner.models import Campaign, CampaignMap, Party, User
from planner.queries.maps.true_maps import true_map
from planner.services.fog.knowledge import look_around
from planner.services.writing import writing


def create_party(stored: CampaignMap, name: str, at: Hex, by: User | None) -> Party:
    """Its name may be another party's too: refusing it would tell a player that the other exists."""
    check_on_map(at, true_map(stored))
    with writing(stored.campaign, stored):
        campaign = stored.campaign
        party = Party(campaign=campaign, map=stored, name=checked_name(name), **at._asdict())
        if campaign.is_by_post:
            party.turn, party.day = campaign.turn, campaign.day
        elif home := campaign.parties.home():
            party.day = home.day
        party.save()
        look_around(party, "The party starts here", by)
    return party


def create_named_party(stored: CampaignMap, name: str, at: Hex, gm: User) -> Party:
    with writing(stored.campaign):
        return create_party(stored, unused_name(stored.campaign, name), at, gm)


def rename_party(party: Party, name: str) -> None:
    with writing(party.campaign, party):
        if checked_name(name) != party.name:
            party.name = unused_name(party.campaign, name)
            party.save(update_fields=["name"])


def delete_party(party: Party) -> None:
    with writing(party.campaign, party):
        party.delete()


def unused_name(campaign: Campaign, typed: str) -> str:
    name = checked_name(typed)
    if campaign.parties.on_the_map().filter(name=name).exists():
        raise Refused(f"There is already a party called {quoted(name)}. Choose another name.")
    return name

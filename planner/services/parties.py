from planner.core.hexes import Hex
from planner.core.trip import check_on_map
from planner.models import CampaignMap, Party, User
from planner.queries.maps import true_map
from planner.services.knowledge import look_around
from planner.services.writing import writing


def create_party(stored: CampaignMap, name: str, at: Hex, by: User | None) -> Party:
    check_on_map(at, true_map(stored))
    with writing(stored.campaign):
        party = Party.objects.create(campaign=stored.campaign, map=stored, name=name, **at._asdict())
        look_around(party, "The party starts here", by)
    return party

from datetime import datetime
from typing import Literal

from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from planner import access
from planner.access import Viewer
from planner.api.callers import reader
from planner.api.shapes import Answer, Pair, examples
from planner.models import Party
from planner.queries.rules.campaign_rules import rules_of

router = Router(tags=["Campaigns"])


class ListedParty(Answer):
    id: str
    name: str
    hex: Pair
    """Where it believes that it is, as [column, row]."""
    stage: Literal["afield", "home", "returned"]
    """Only a party that is `afield` takes orders. `home` holds those who wait for an expedition."""
    is_yours: bool
    """Whether you may act for it. Of any other party, you may read only the sheets."""


class ListedMap(Answer):
    id: str
    name: str


class Campaign(Answer):
    id: str
    name: str
    role: Literal["gm", "player"]
    game: str
    options: dict[str, list[str]]
    """The keys that a journey may have in this game, such as `pace`, each with its values."""
    is_archived: bool
    is_by_post: bool
    """In play by post, a GM drafts every party's turn, and publishes them together."""
    turn: int | None
    """In play by post, the turn that is open for orders."""
    deadline: datetime | None
    parties: list[ListedParty]
    """Those that are `afield`, and that you may see."""
    home: ListedParty | None
    """If the campaign has one that you may see. Its sheets are the roster."""
    past_expeditions: list[ListedParty]
    """Those that have `returned`, and whose logs you may read."""
    maps: list[ListedMap] = Field(
        description="The true maps, for a GM. A player has none, and reads `/api/parties/{party_id}/map`."
    )

    model_config = examples(
        {
            "id": "b227a966557fa127",
            "name": "Northern Reach",
            "role": "player",
            "game": "arcadia",
            "options": {},
            "is_archived": False,
            "is_by_post": True,
            "turn": 3,
            "deadline": "2030-01-06T18:00:00Z",
            "parties": [
                {"id": "5d0c1f7a9e3b2c48", "name": "The Lanterns", "hex": [12, 7], "stage": "afield", "is_yours": True}
            ],
            "home": None,
            "past_expeditions": [],
            "maps": [],
        }
    )


@router.get("/campaigns", response=list[Campaign])
def list_campaigns(request: HttpRequest) -> list[Campaign]:
    """Start here: your campaigns, with the ids of the parties and maps that you may see."""
    return [_campaign(viewer) for viewer in access.viewers(reader(request))]


@router.get("/campaigns/{slug:campaign_id}", response=Campaign)
def get_campaign(request: HttpRequest, campaign_id: str) -> Campaign:
    """One of your campaigns."""
    return _campaign(access.viewer(reader(request), campaign_id))


@router.get("/campaigns/{slug:campaign_id}/parties", response=list[ListedParty])
def list_parties(request: HttpRequest, campaign_id: str) -> list[ListedParty]:
    """The parties afield that you may see. Home and past expeditions are listed with the campaign."""
    return _campaign(access.viewer(reader(request), campaign_id)).parties


def _campaign(viewer: Viewer) -> Campaign:
    campaign, rules = viewer.campaign, rules_of(viewer.campaign)
    return Campaign(
        id=campaign.id,
        name=campaign.name,
        role="gm" if viewer.is_gm else "player",
        game=rules.system,
        options={key: list(option.choices) for key, option in rules.options.items()},
        is_archived=campaign.is_archived,
        is_by_post=campaign.is_by_post,
        turn=campaign.turn if campaign.is_by_post else None,
        deadline=campaign.deadline if campaign.is_by_post else None,
        parties=[_listed(party, viewer) for party in viewer.visible_parties if party.is_afield],
        home=next((_listed(party, viewer) for party in viewer.visible_parties if party.is_home), None),
        past_expeditions=[_listed(party, viewer) for party in viewer.past_expeditions],
        maps=[ListedMap(id=stored.id, name=stored.name) for stored in viewer.maps],
    )


def _listed(party: Party, viewer: Viewer) -> ListedParty:
    return ListedParty(id=party.id, name=party.name, hex=party.hex, stage=party.stage, is_yours=viewer.acts_for(party))

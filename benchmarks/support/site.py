"""Campaigns to measure, and users who ask the site for things without a network."""

import gzip
from collections.abc import Iterable
from random import Random
from typing import Any

from django.test import Client
from django.urls import reverse

from benchmarks.support.trips import FOUR_RACES
from planner.core.fog.knowledge import Knowledge
from planner.core.map.hexes import Grid, Hex
from planner.core.map.hexmap import HexMap
from planner.core.travel.party import Mover
from planner.models import CampaignMap, Party, User
from planner.models.base import new_id
from planner.services.campaigns.lifecycle import change_settings, create_campaign_on
from planner.services.fog.knowledge import reveal
from planner.services.parties.management import create_party
from planner.services.parties.sheets import add_sheet

FRAGMENT = {"HX-Request": "true"}
_EXPLORED_RADIUS = 10


class Member(Client):
    """Takes compressed answers, as a browser does. A refusal is quick, so it must never be timed as an answer."""

    def __init__(self) -> None:
        super().__init__(SERVER_NAME="localhost", headers={"Accept-Encoding": "gzip"})
        self.user = User.objects.create_user(f"user-{new_id()}")
        self.force_login(self.user)

    def request(self, **request: Any) -> Any:
        response = super().request(**request)
        if response.status_code >= 400:
            raise SystemExit(f"{request['PATH_INFO']} answered {response.status_code}: {content_of(response)[:500]!r}")
        return response


class Game:
    """A campaign with fog, and its GM."""

    def __init__(self, hexmap: HexMap, game: str = "arcadia", **settings: object) -> None:
        self.gm = Member()
        self.map: CampaignMap = create_campaign_on(hexmap, "Bench", game, self.gm.user, is_sample=False)
        self.campaign, self.planner = self.map.campaign, reverse("campaign-map", args=[self.map.id])
        change_settings(self.campaign, {"has_fog": True, **settings}, self.gm.user)

    def add_party(self, at: Hex, movers: Iterable[Mover] = FOUR_RACES) -> tuple[Party, Member]:
        """With a player of its own, and some country explored."""
        party, player = create_party(self.map, f"Party {new_id()}", at, self.gm.user), Member()
        self.campaign.memberships.create(user=player.user, role="player")
        for mover in movers:
            add_sheet(party, mover.name, mover.kind, player.user, self.gm.user).items.create(
                name="Gear", load=mover.load
            )
        self.explore(party, at)
        return party, player

    def explore(self, party: Party, at: Hex) -> None:
        reveal(self.map, party, Knowledge.around(self.map.grid, [at], _EXPLORED_RADIUS), "Explored", self.gm.user)


def stroke(grid: Grid, dice: Random) -> dict[str, object]:
    """What the editor sends for 100 hexes of paint."""
    column, row = grid.hex_at(dice.randrange(max(grid.rows - 5, 1)), dice.randrange(max(grid.columns - 20, 1)))
    runs = [[row + down, column, column + 19] for down in range(5)]
    return {"id": new_id(), "action": {"do": "paint", "terrain": dice.choice(["forest", "plains"]), "runs": runs}}


def content_of(response: Any) -> bytes:
    content: bytes = response.getvalue()
    return gzip.decompress(content) if response.get("Content-Encoding") else content

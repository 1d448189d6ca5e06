"""A standing cast: one campaign, its GM, two players in one party, a rival in another, and a stranger."""

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.test import Client

from arcadia.sessions import SessionStore
from planner.core.map.hexes import Hex
from planner.models import Membership, Role, User
from planner.services.campaigns.lifecycle import create_campaign
from planner.services.maps.adding import add_map
from planner.services.parties.management import create_party
from planner.services.parties.sheets import add_sheet
from tests.making import along, hexmap

PASSWORD = "correct horse"
KINDS = {"arcadia": ("human", "elf", "mule", "dwarf"), "rogue-planet": ("person", "person", "bike", "person")}


def vale():
    return hexmap(
        "................",
        "....ff..........",
        "....ff....mm....",
        "..........mm..~~",
        "................",
        "................",
        name="The Vale",
        ways=[along("road", 0, 6, row=4), along("road", 3, 6, row=2, secret=True)],
        barriers=[{"kind": "wall", "between": [[8, 0], [9, 0]], "secret": True}],
        places=[
            {
                "name": "Home",
                "hex": [1, 2],
                "kind": "village",
                "notes": "Warm beds.",
                "gm_notes": "The reeve is a spy.",
            },
            {"name": "Barrow", "hex": [2, 2], "kind": "ruin", "secret": True, "gm_notes": "A wight."},
            {"name": "Farhold", "hex": [13, 1], "kind": "town"},
        ],
    )


class Cast:
    def __init__(self, the_map=None, start=(1, 2), rivals_start=(12, 5), game="arcadia", *, has_dice=False):
        """Without dice, the travelling day is off in any game, so that a turn always comes out the same."""
        self.gm, self.player, self.teammate, self.rival, self.stranger = (
            User.objects.create_user(name, password=PASSWORD)
            for name in ("gm", "player", "teammate", "rival", "stranger")
        )
        self.campaign = create_campaign("Northern Reach", game, self.gm)
        if self.campaign.day_settings and not has_dice:
            self.campaign.day_settings = {}
            self.campaign.save()
        for user in (self.player, self.teammate, self.rival):
            Membership.objects.create(campaign=self.campaign, user=user, role=Role.PLAYER)
        self.map = add_map(self.campaign, the_map or vale())
        self.party = create_party(self.map, "The Lanterns", Hex(*start), self.gm)
        self.rivals = create_party(self.map, "The Crows", Hex(*rivals_start), self.gm)
        human, elf, mule, dwarf = KINDS.get(game, ("character", "character", "mule", "character"))
        self.ash = add_sheet(self.party, "Ash", human, self.player, self.player)
        self.sael = add_sheet(self.party, "Sael", elf, self.teammate, self.teammate)
        self.mule = add_sheet(self.party, "Nutmeg", mule, None, self.player)
        self.corvin = add_sheet(self.rivals, "Corvin", dwarf, self.rival, self.rival)


def as_user(user):
    """As `force_login`, with two queries for its dozen."""
    client, session = Client(), SessionStore()
    session[SESSION_KEY], session[HASH_SESSION_KEY] = str(user.pk), user.get_session_auth_hash()
    session[BACKEND_SESSION_KEY] = settings.PASSWORD_BACKEND
    session.create()
    client.cookies[settings.SESSION_COOKIE_NAME] = session.session_key
    return client

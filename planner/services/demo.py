"""A campaign to try the roles in."""

from dataclasses import dataclass
from secrets import token_hex, token_urlsafe

from django.contrib.auth.hashers import make_password
from django.db import transaction

from planner import builtin
from planner.core.beginnings import starting_hex
from planner.core.hexmap import HexMap
from planner.models import Campaign, Membership, Role, User
from planner.services.accounts import add_user
from planner.services.campaigns import create_campaign_on
from planner.services.parties import create_party
from planner.services.sheets import add_sheet

_GAME = "arcadia"
_CHARACTERS = {
    ("Ash", "human"): {"Sword": 1, "Bedroll": 1, "Rations, 1 day": 10},
    ("Bryn", "dwarf"): {"Short sword": 1, "Lantern": 1, "Rope, 50 feet": 1, "Rations, 1 day": 10},
}


@dataclass(frozen=True)
class Login:
    username: str
    password: str


@dataclass(frozen=True)
class Demo:
    campaign: Campaign
    gm: Login
    players: list[Login]


def make_demo(hexmap: HexMap, *, is_sample: bool) -> Demo:
    suffix = token_hex(3)
    names = ["gm", *(name.lower() for name, _ in _CHARACTERS)]
    logins = [Login(f"{name}-{suffix}", token_urlsafe(12)) for name in names]
    users = [User(username=login.username, password=make_password(login.password)) for login in logins]
    with transaction.atomic():
        gm, *players = map(add_user, users)
        stored = create_campaign_on(hexmap, "Demo campaign", _GAME, gm, is_sample=is_sample)
        party = create_party(stored, "The Lanterns", starting_hex(hexmap, builtin.rules(_GAME)), gm)
        for player, ((name, kind), gear) in zip(players, _CHARACTERS.items(), strict=True):
            Membership.objects.create(campaign=stored.campaign, user=player, role=Role.PLAYER)
            sheet = add_sheet(party, name, kind, player, player)
            for item in builtin.rules(_GAME).equipment:
                if item.name in gear:
                    sheet.items.create(count=gear[item.name], **item.model_dump())
    return Demo(stored.campaign, logins[0], logins[1:])

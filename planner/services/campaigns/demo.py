"""A campaign to try the roles in."""

from dataclasses import dataclass
from secrets import token_hex, token_urlsafe

from django.contrib.auth.hashers import make_password
from django.db import transaction

from planner import builtin
from planner.core.map.beginnings import starting_hex
from planner.core.map.hexmap import HexMap
from planner.models import Campaign, Membership, Role, User
from planner.services.accounts.tokens import make_token
from planner.services.accounts.users import add_user
from planner.services.campaigns.lifecycle import create_campaign_on
from planner.services.parties.management import create_party
from planner.services.parties.sheets import add_sheet


@dataclass(frozen=True)
class Login:
    username: str
    password: str
    token: str


@dataclass(frozen=True)
class Demo:
    campaign: Campaign
    gm: Login
    players: list[Login]


def make_demo(hexmap: HexMap, game: str, *, is_sample: bool) -> Demo:
    sample = builtin.rules(game).sample
    party_name, characters = sample.demo_name, sample.demo
    suffix = token_hex(3)
    names = ["gm", *(character.name.lower() for character in characters)]
    passwords = {f"{name}-{suffix}": token_urlsafe(12) for name in names}
    users = [User(username=username, password=make_password(password)) for username, password in passwords.items()]
    with transaction.atomic():
        gm, *players = map(add_user, users)
        logins = [Login(user.username, passwords[user.username], make_token(user, "Demo")) for user in users]
        stored = create_campaign_on(hexmap, "Demo campaign", game, gm, is_sample=is_sample)
        party = create_party(stored, party_name, starting_hex(hexmap, builtin.rules(game)), gm)
        for player, character in zip(players, characters, strict=True):
            Membership.objects.create(campaign=stored.campaign, user=player, role=Role.PLAYER)
            figures = {key: str(value) for key, value in character.figures.items()}
            sheet = add_sheet(party, character.name, character.kind, player, player, figures)
            for item in builtin.rules(game).equipment:
                if item.name in character.gear:
                    sheet.items.create(count=character.gear[item.name], **item.model_dump())
    return Demo(stored.campaign, logins[0], logins[1:])

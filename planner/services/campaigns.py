from django.db import transaction

from planner import builtin
from planner.models import Campaign, Membership, Role, User


def create_campaign(name: str, game: str, gm: User) -> Campaign:
    with transaction.atomic():
        campaign = Campaign.objects.create(name=name, rules=builtin.rules_text(game))
        Membership.objects.create(campaign=campaign, user=gm, role=Role.GM)
    return campaign

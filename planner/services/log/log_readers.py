"""Who may read a log from outside, and how far each member has read it."""

from datetime import datetime

from django.utils import timezone

from planner.models import LogLink, LostLogLink, Party, User
from planner.services.writing import writing


def make_link(party: Party) -> None:
    """One that is already there stays as it is: someone may have passed it on."""
    with writing(party.campaign, party):
        LogLink.objects.get_or_create(party=party)
        LostLogLink.objects.filter(party=party).delete()


def revoke_link(party: Party) -> None:
    with writing(party.campaign):
        LogLink.objects.filter(party=party).delete()


def mark_read(party: Party, user: User, to: datetime) -> None:
    to = min(to, timezone.now())
    with writing(party.campaign, party):
        if not party.log_visits.filter(user=user, read_to__gte=to).exists():
            party.log_visits.update_or_create(user=user, defaults={"read_to": to})

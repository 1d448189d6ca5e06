"""What a campaign file needs so that its copy has the same GMs, and a name of its own."""

from itertools import count

from django.db.models import Q, QuerySet

from planner.core.fields import MAX_NAME
from planner.models import Campaign, Role, User


def gms_of(campaign: Campaign) -> QuerySet[User]:
    """With those whose places are still to be taken."""
    members = campaign.memberships.filter(role=Role.GM).values("user")
    return User.objects.filter(Q(id__in=members) | Q(stands_in=campaign, stands_in_as_gm=True))


def name_for_copy(name: str, gm: User) -> str:
    """Only the user's own campaigns count: a clash with another's would tell them that it exists."""
    taken = set(gm.memberships.values_list("campaign__name", flat=True))
    endings = (f" (copy{f' {number}' if number > 1 else ''})" if number else "" for number in count())
    names = (name[: MAX_NAME - len(ending)] + ending for ending in endings)
    return next(free for free in names if free not in taken)

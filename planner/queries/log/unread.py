"""A source for `waiting`: the logs that hold something a user has not read."""

from collections import Counter
from collections.abc import Sequence

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce
from django.urls import reverse

from planner.core.text.figures import counted
from planner.models import Entry, FormerPlayer, LogVisit, Membership, Note, Party, Sheet, User
from planner.queries.campaigns.reminders import Reminder, Reminders
from planner.queries.log.log_news import NEVER
from planner.queries.log.notes import for_player

# A GM may have hundreds of parties.
_NAMED = 3


def with_news(parties: QuerySet[Party], user: User, gm_of: Sequence[str]) -> QuerySet[Party]:
    """`gm_of` holds the ids of the campaigns in which the user may read every note."""
    here, since = OuterRef("id"), OuterRef("since")
    visit = LogVisit.objects.filter(party=here, user=user).values("read_to")
    is_new = (Q(created__gt=since) & ~Q(by=user)) | (Q(told_at__gt=since) & ~Q(campaign__in=gm_of))
    entries = Entry.objects.filter(is_new, parties=here, is_rewound=False)
    notes = Note.objects.filter(for_player(user) | Q(campaign__in=gm_of), parties=here, changed__gt=since)
    return parties.annotate(since=Coalesce(Subquery(visit), Value(NEVER))).filter(
        Exists(entries) | Exists(notes.exclude(author=user))
    )


def unread(user: User, memberships: Sequence[Membership]) -> Reminders:
    gm_of = [membership.campaign_id for membership in memberships if membership.is_gm]
    theirs = Party.objects.filter(campaign__in=[membership.campaign_id for membership in memberships]).filter(
        Q(campaign__in=gm_of)
        | Exists(Sheet.objects.filter(party=OuterRef("id"), owner=user))
        | Exists(FormerPlayer.objects.filter(party=OuterRef("id"), user=user))
    )
    parties = with_news(theirs, user, gm_of)
    found: Counter[str] = Counter()
    for party_id, name, campaign_id in parties.values_list("id", "name", "campaign"):
        found[campaign_id] += 1
        if found[campaign_id] <= _NAMED:
            yield campaign_id, Reminder(f"There is news in the log of {name}", reverse("log", args=[party_id]))
    for campaign_id, count in found.items():
        if count > _NAMED:
            text = f"There is news in {counted(count - _NAMED, 'more log')}"
            yield campaign_id, Reminder(text, reverse("parties", args=[campaign_id]))

"""What a GM has yet to deal with, as the tabs, the list of campaigns and the day sheet all count it."""

from collections import Counter
from collections.abc import Sequence

from django.db.models import QuerySet

from planner.models import Campaign, Entry, Orders


def count_waiting_orders(campaign_ids: Sequence[str]) -> Counter[str]:
    """By campaign id."""
    sent = Orders.objects.filter(party__campaign__in=campaign_ids, status=Orders.Status.WAITING).select_related("party")
    return Counter(orders.party.campaign_id for orders in sent if orders.start_from(orders.party))


def entries_with_untold_encounters(campaign: Campaign) -> QuerySet[Entry]:
    return campaign.entries.filter(awaits_gm=True, is_rewound=False, parties__isnull=False)

"""The orders that wait for a GM, each with its true cost. For GMs only."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.db.models import prefetch_related_objects

from planner.models import Campaign, Orders, Party
from planner.queries.maps.true_maps import true_map
from planner.queries.planning.true_cost import true_cost
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.orders import orders_in_words


@dataclass(frozen=True)
class PricedOrders:
    orders: Orders
    gist: str
    true_cost: str


def current_orders(campaign: Campaign, parties: Sequence[Party]) -> list[Orders]:
    """Those that were sent, the oldest first, and then what is left of earlier ones."""
    by_id = {party.id: party for party in parties}
    shown = Orders.objects.filter(party__in=list(by_id), status__in=[Orders.Status.WAITING, Orders.Status.OFFERED])
    found = list(shown.select_related("author").order_by("-status", "created"))
    for orders in found:
        orders.party = by_id[orders.party_id]
        orders.party.campaign = campaign
    return [orders for orders in found if orders.start_from(orders.party)]


def priced(some: Iterable[Orders]) -> list[PricedOrders]:
    """Each takes a walk on the true map, so ask for a few at a time."""
    some = list(some)
    prefetch_related_objects([orders.party for orders in some], "sheets__items")
    return [
        PricedOrders(
            orders,
            orders_in_words(orders, true_map(orders.party.map), rules_of(orders.party.campaign)),
            true_cost(orders.party, list(orders.party.sheets.all()), orders.course, orders.rest_every, orders.mode),
        )
        for orders in some
    ]

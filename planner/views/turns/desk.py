"""The GM's desk: the orders that are waiting, each with its true cost."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from planner import access
from planner.access import Viewer
from planner.models import Orders
from planner.queries.day.day_sheet import waiting_encounters
from planner.queries.maps.true_maps import true_map
from planner.queries.parties.sheets import sheets_of
from planner.queries.planning.true_cost import true_cost
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.orders import orders_in_words
from planner.views.callers import caller

# Each needs a walk on the true map, so a long desk arrives in parts, as it is scrolled.
_AT_A_TIME = 15


@require_safe
def desk(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """One `part` of the cards, or the whole desk as far as the part `upto`."""
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    if "part" in request.GET:
        return render(request, "turns/orders/desk_cards.html", desk_context(viewer, request.GET["part"]))
    return render(request, "turns/orders/desk.html", desk_context(viewer, request.GET.get("upto"), from_the_top=True))


def desk_context(viewer: Viewer, part: str | None = None, *, from_the_top: bool = False) -> dict[str, Any]:
    shown = [Orders.Status.WAITING, Orders.Status.OFFERED]
    found = Orders.objects.filter(party__campaign=viewer.campaign, status__in=shown).select_related(
        "party__map", "author"
    )
    current = [orders for orders in found.order_by("-status", "created") if orders.start_from(orders.party)]
    page, cards = Paginator(current, _AT_A_TIME).get_page(part), []
    for orders in current[: page.end_index()] if from_the_top else page:
        party = orders.party
        party.campaign = viewer.campaign
        cost = true_cost(party, sheets_of(party), orders.course, orders.rest_every, orders.mode)
        cards.append(
            {
                "orders": orders,
                "party": party,
                "gist": orders_in_words(orders, true_map(party.map), rules_of(viewer.campaign)),
                "true_cost": cost,
            }
        )
    waiting = sum(orders.status == Orders.Status.WAITING for orders in current)
    desk = {"cards": cards, "page": page, "waiting": waiting}
    return {"viewer": viewer, "desk": desk, "encounters": waiting_encounters(viewer.campaign)}

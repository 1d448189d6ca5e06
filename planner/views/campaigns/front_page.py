"""A campaign's front page. A GM sees how the whole campaign stands, and a player their party's map."""

from datetime import datetime
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import access
from planner.access import Viewer
from planner.forms.turns.by_post import next_deadline
from planner.models import Campaign, Orders
from planner.queries.campaigns.first_steps import first_steps, step_to_take
from planner.queries.campaigns.overview import company_to_draw, last_happenings
from planner.queries.campaigns.webhooks import stalled_webhooks
from planner.queries.day.day_sheet import waiting_encounters
from planner.queries.day.settings import astray_of
from planner.queries.turns.by_post import changed_since_orders, last_drafted
from planner.queries.turns.drafts import checked_statuses, reviews
from planner.queries.turns.judging import calendar_of
from planner.queries.turns.party_time import today
from planner.queries.turns.waiting_orders import current_orders, priced
from planner.views.callers import caller
from planner.views.planning.party_planner import party_planner

# A session's key, less the campaign's id. Publishing leaves it, so that the next deadline is offered once.
LAST_DEADLINE = "last deadline in "

_ORDERS_A_PAGE = 10
_ROUTE_KEYS = {"from", "to", "via", "name", "reach"}


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id)
    if not viewer.is_gm:
        if not viewer.party_for_tabs:
            return render(request, "planning/no_party.html", {"viewer": viewer})
        return party_planner(request, *access.party(caller(request), viewer.party_for_tabs.id))
    if request.GET.keys() & _ROUTE_KEYS:
        return redirect(f"{reverse('campaign-map', args=[viewer.map_for_tabs])}?{request.GET.urlencode()}")
    context = front_context(request, viewer)
    published = request.session.pop(LAST_DEADLINE + campaign_id, None)
    if published and not viewer.campaign.deadline:
        last = datetime.fromisoformat(published)
        context |= {"offered": True, "last_deadline": last, "shown_deadline": next_deadline(last)}
    return render(request, "front/page.html", context)


def front_context(request: HttpRequest, viewer: Viewer) -> dict[str, Any]:
    campaign, parties = viewer.campaign, viewer.parties
    maps = {one.id: one for one in viewer.maps}
    stored = viewer.map = maps.get(request.GET.get("map", "")) or maps[str(viewer.map_for_tabs)]
    here = [party for party in parties if party.map_id == stored.id]
    chosen = viewer.party_for_tabs if viewer.party_for_tabs in here else next(iter(here), None)
    by_post = _by_post(campaign) if campaign.is_by_post else {}
    orders = current_orders(campaign, parties)
    settled = {one.party.id for one in by_post.get("everyone", ()) if one.has_draft or one.has_played}
    unsettled = [one for one in orders if one.party_id not in settled]
    orders_page = Paginator(unsettled, _ORDERS_A_PAGE).get_page(request.GET.get("page"))
    happenings = last_happenings(campaign, [party for party in parties if party.is_afield])
    peopled = campaign.parties.afield().filter(sheets__isnull=False).first()
    home = next((party for party in parties if party.is_home), None)
    steps = first_steps(campaign, stored, peopled)
    day = campaign.day + 1 if campaign.is_by_post else max(map(today, parties), default=1)
    return by_post | {
        "viewer": viewer,
        "campaign": campaign,
        "home": home,
        "maps": viewer.maps,
        "card_url": reverse("map-hex", args=[stored.id]) + (f"?party={chosen.id}" if chosen else ""),
        "company": company_to_draw(stored, here, orders),
        "day": day,
        "date": calendar_of(campaign).date(day),
        "steps": steps,
        "step_to_take": step_to_take(steps),
        "sent": [one for one in unsettled if one.status == Orders.Status.WAITING],
        "orders_page": orders_page,
        "priced_orders": priced(orders_page),
        "encounters": waiting_encounters(campaign),
        "lost": [party for party in parties if astray_of(party)],
        "stalled_webhooks": stalled_webhooks(campaign),
        "happenings": happenings,
        "party_in_play": happenings[0].party if happenings else peopled,
    }


def _by_post(campaign: Campaign) -> dict[str, Any]:
    everyone = checked_statuses(campaign)
    to_play = [one for one in everyone if not one.has_played]
    drafts = reviews(campaign, everyone)
    return {
        "shown_deadline": campaign.deadline,
        "everyone": everyone,
        "to_play": to_play,
        "played": [one for one in everyone if one.has_played],
        "ready": [one for one in to_play if one.has_orders],
        "silent": [one for one in to_play if not one.has_orders and not one.has_stranded_orders],
        "stranded": [one for one in to_play if one.has_stranded_orders],
        "behind": [one for one in to_play if one.is_behind],
        "changed": changed_since_orders(campaign, to_play),
        "undrafted": sum(not one.has_draft for one in to_play),
        "out_of_date": sum(one.is_out_of_date for one in to_play),
        "reviews": drafts,
        "drafted_ids": sorted(review.turn_status.party.id for review in drafts),
        "untold": sum(review.untold for review in drafts),
        "flagged": sum(review.is_flagged for review in drafts),
        "seen": last_drafted(everyone),
    }

"""The display link: making and revoking it, and what it opens with no account."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from planner import access
from planner.models import DisplayLink, Party
from planner.queries.fog.knowledge import party_view
from planner.queries.turns.display import display_link_of, pointer_of, tidings_of
from planner.queries.turns.party_time import is_mid_day
from planner.services.turns.display import make_display_link, revoke_display_link
from planner.views.callers import caller
from planner.views.form_pages import objection
from planner.views.links import site_of
from planner.views.read_only import feed_and_map, opened_by

# A GM may open it in a window of their own browser, where messages that are meant for them are waiting.
_AS_NOBODY: dict[str, Any] = {"user": None, "messages": ()}

feed, drawing, picture = feed_and_map(display_link_of, "display-picture")


@require_POST
def make(request: HttpRequest, party_id: str) -> HttpResponse:
    return _change_link(request, party_id, make_display_link)


@require_POST
def revoke(request: HttpRequest, party_id: str) -> HttpResponse:
    return _change_link(request, party_id, revoke_display_link)


def _change_link(request: HttpRequest, party_id: str, change: Callable[[Party], None]) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id, gm=True, even_if_archived=change is revoke_display_link)
    context = {"viewer": viewer, "party": party, "site": site_of(request), "refusal": objection(lambda: change(party))}
    return render(request, "turns/display/link.html", context)


@login_not_required
def page(request: HttpRequest, token: str) -> HttpResponse:
    try:
        return _page(request, token)
    except access.Gone:
        return render(request, "turns/display/revoked.html", _AS_NOBODY, status=404)


@opened_by(display_link_of)
def _page(request: HttpRequest, link: DisplayLink) -> HttpResponse:
    party = link.party
    tidings, pointer = tidings_of(party), pointer_of(party)
    context = {
        "party": party,
        "place": party_view(party).map.describe(party.hex),
        "is_mid_day": is_mid_day(party),
        "tidings": tidings,
        "scene": {"here": party.hex, "trail": tidings.trail, "pointer": pointer and pointer.hex},
        "drawing_url": reverse("display-drawing", args=[link.token]),
        "feed_url": reverse("display-feed", args=[link.token]),
    }
    return render(request, "turns/display/page.html", context | _AS_NOBODY)

"""A party's log, for its members and the GMs."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.core.fields import MAX_NAME, one_line
from planner.forms.notes import NewNoteForm, PlaceInLog
from planner.models import LogLink
from planner.queries.fog.knowledge import party_view
from planner.queries.log import log_search
from planner.queries.log.log_news import NEVER, Reader, read_to
from planner.queries.log.trails import replay_of
from planner.services.log import log_readers
from planner.views.callers import caller
from planner.views.form_pages import objection
from planner.views.links import site_of
from planner.views.log.log_pages import live_context


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    known = party_view(party).map
    context = live_context(request, party, Reader(viewer, read_to(party, viewer))) | {
        "form": NewNoteForm(None, viewer),
        "places": dict.fromkeys(known.address(place.hex) for place in known.places if place.name),
        "link": LogLink.objects.filter(party=party).first(),
        "site": site_of(request),
        "drawing_url": reverse("party-drawing", args=[party.id]),
        "card_url": reverse("party-hex", args=[party.id]),
        "replay_url": reverse("log-replay", args=[party.id]),
        "timeline_url": reverse("log-timeline", args=[party.id]),
    }
    return render(request, "log/page.html", context)


@require_safe
def timeline(request: HttpRequest, party_id: str) -> HttpResponse:
    """The page says since when things are new, so that its marks last as long as it is open."""
    viewer, party = access.party(caller(request), party_id)
    reader = Reader(viewer, PlaceInLog(request.GET).read()[1] or NEVER)
    return render(request, "log/live.html", live_context(request, party, reader))


@require_safe
def replay(request: HttpRequest, party_id: str) -> HttpResponse:
    return JsonResponse({"days": replay_of(access.party(caller(request), party_id)[1])})


@require_POST
def mark_read(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    if to := PlaceInLog(request.POST).read()[1]:
        objection(lambda: log_readers.mark_read(party, viewer.user, to))
    return HttpResponse(status=204)


@require_safe
def search(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    typed = one_line(request.GET.get("q", ""))[:MAX_NAME]
    found, hits = log_search.search(party, viewer, typed, request.GET.get("page", ""))
    context = {"viewer": viewer, "party": party, "typed": typed, "found": found, "hits": hits}
    return render(request, "log/search.html", context)

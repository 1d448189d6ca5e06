"""The read-only link: making and revoking it, and what it opens with no account."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from planner import access
from planner.models import LogLink, Party
from planner.queries.fog.knowledge import mark_of
from planner.queries.log.log_links import link_of
from planner.queries.log.log_news import Reader
from planner.queries.log.trails import replay_of
from planner.queries.marks import digest
from planner.queries.news.pictures import map_picture
from planner.services.log import log_readers
from planner.views.callers import caller
from planner.views.form_pages import objection
from planner.views.htmx import go_to, wants_fragment
from planner.views.links import site_of
from planner.views.log.log_pages import live_context
from planner.views.read_only import feed_and_map, opened_by


@require_POST
def make(request: HttpRequest, party_id: str) -> HttpResponse:
    return _change_link(request, party_id, log_readers.make_link)


@require_POST
def revoke(request: HttpRequest, party_id: str) -> HttpResponse:
    return _change_link(request, party_id, log_readers.revoke_link)


def _change_link(request: HttpRequest, party_id: str, change: Callable[[Party], None]) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id, even_if_archived=change is log_readers.revoke_link)
    if objection(lambda: change(party)) or not wants_fragment(request):
        return go_to(request, reverse("log", args=[party.id]))
    link = LogLink.objects.filter(party=party).first()
    return render(request, "log/link.html", {"viewer": viewer, "party": party, "link": link, "site": site_of(request)})


by_link = opened_by(link_of)
feed, drawing, picture = feed_and_map(link_of, "shared-log-picture")


@by_link
def page(request: HttpRequest, link: LogLink) -> HttpResponse:
    site, shown = site_of(request).url, digest(mark_of(link.party), link.party.hex, link.party.name)
    context = live_context(request, link.party, Reader()) | {
        "drawing_url": reverse("shared-log-drawing", args=[link.token]),
        "card_url": reverse("shared-log-hex", args=[link.token]),
        "feed_url": reverse("shared-log-feed", args=[link.token]),
        "replay_url": reverse("shared-log-replay", args=[link.token]),
        "timeline_url": reverse("shared-log-timeline", args=[link.token]),
        "page_url": site + link.get_absolute_url(),
        # Chats keep a picture by its address, so that changes with what it shows.
        "preview_url": f"{site}{reverse('shared-log-preview', args=[link.token])}?v={shown}",
    }
    return render(request, "log/shared.html", context)


@by_link
def timeline(request: HttpRequest, link: LogLink) -> HttpResponse:
    return render(request, "log/live.html", live_context(request, link.party, Reader()))


@by_link
def replay(request: HttpRequest, link: LogLink) -> HttpResponse:
    return JsonResponse({"days": replay_of(link.party)})


@by_link
def preview(request: HttpRequest, link: LogLink) -> HttpResponse:
    """A cache must ask again each time, so that the picture goes when the link does."""
    return HttpResponse(map_picture(link.party), "image/png", headers={"Cache-Control": "private, no-cache"})

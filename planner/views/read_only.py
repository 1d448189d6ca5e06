"""What the links that need no account have in common: the log's, and the display's."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner.models import DisplayLink, LogLink
from planner.queries.fog.knowledge import party_view
from planner.queries.maps.pictures import party_face
from planner.views.campaigns.feed import link_feed
from planner.views.maps.picture_tiles import party_source, tile_of
from planner.views.planning.answering import map_drawing

Link = TypeVar("Link", LogLink, DisplayLink)
View = Callable[..., HttpResponse]


def opened_by(link_of: Callable[[str], Link]) -> Callable[[Callable[[HttpRequest, Link], HttpResponse]], View]:
    """The view is given the link that `link_of` finds for the token in its address."""

    def decorate(view: Callable[[HttpRequest, Link], HttpResponse]) -> View:
        @login_not_required
        @require_safe
        @wraps(view)
        def opened(request: HttpRequest, token: str) -> HttpResponse:
            response = view(request, link_of(token))
            response.headers["X-Robots-Tag"] = "noindex, nofollow"
            response.headers["Referrer-Policy"] = "no-referrer"
            return response

        return opened

    return decorate


def feed_and_map(link_of: Callable[[str], Link], picture_name: str) -> tuple[View, View, View]:
    """The views of a link's change feed, its party's drawing, and the picture that is at the URL of that name."""

    def feed(request: HttpRequest, link: Link) -> HttpResponse:
        return link_feed(request, link.party)

    def drawing(request: HttpRequest, link: Link) -> HttpResponse:
        known, source = party_view(link.party), party_source(link.party, reverse(picture_name, args=[link.token]))
        return map_drawing(known.ground, known.map.sight, source)

    def picture(request: HttpRequest, link: Link) -> HttpResponse:
        return tile_of(request, party_face(link.party))

    by_link = opened_by(link_of)
    return by_link(feed), by_link(drawing), by_link(picture)

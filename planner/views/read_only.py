"""What the links that need no account have in common: the log's, and the display's."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from planner.models import Party
from planner.queries.fog.knowledge import party_view
from planner.views.maps.picture_tiles import party_source
from planner.views.planning.answering import map_drawing

Link = TypeVar("Link")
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


def known_drawing(party: Party, picture_url: str) -> HttpResponse:
    known = party_view(party)
    return map_drawing(known.ground, known.map.sight, party_source(party, picture_url))

"""The planner on a game's sample map, for anyone."""

from datetime import timedelta
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_cookie

from planner import builtin
from planner.access import Gone
from planner.core.errors import unknown
from planner.core.travel.step_grid import StepGrid
from planner.forms.planning.roster import Roster
from planner.forms.planning.trip import TripForm
from planner.queries.maps import public
from planner.views.htmx import wants_fragment
from planner.views.planning.answering import map_drawing
from planner.views.planning.free_planner import free_planner

_COOKIE, _REMEMBERED_FOR = "game", timedelta(days=365)


def ground_of(request: HttpRequest) -> StepGrid:
    """The sample map of the game that the address names."""
    game = request.GET.get("game") or builtin.DEFAULT_GAME
    if game not in builtin.GAMES:
        raise Gone(unknown("game", game, builtin.GAMES))
    return public.sample_ground(game)


@require_safe
@vary_on_cookie
def page(request: HttpRequest) -> HttpResponse:
    if remembered := _remembered_game(request):
        return redirect(request.path + _query_string(remembered))
    ground, query = ground_of(request), request.GET.copy()
    game = ground.rules.system
    if not query.keys() & {"from", "to"}:
        query["from"], query["to"] = ground.rules.sample.journey
    about = {
        "drawing_url": reverse("sample-drawing") + _query_string(game),
        "card_url": reverse("sample-hex") + _query_string(game),
        "export_url": reverse("export-sample-plan"),
        "fixed_query": _naming(game),
        "game_query": _query_string(game),
        "games": builtin.game_names(),
        "may_sign_up": settings.OPEN_SIGN_UP,
    }
    response = free_planner(request, query, ground, "planning/sample_page.html", about)
    if request.GET.get("game") and not wants_fragment(request):
        response.set_cookie(_COOKIE, game, _REMEMBERED_FOR, secure=request.is_secure(), httponly=True, samesite="Lax")
    return response


@require_safe
def drawing(request: HttpRequest) -> HttpResponse:
    return map_drawing(ground_of(request))


def _remembered_game(request: HttpRequest) -> str | None:
    """Only for an address that asks nothing. One with a journey or a party, and no game, is of the first game."""
    game = request.COOKIES.get(_COOKIE)
    asked = request.GET.keys() & {"game", *TripForm.KEYS, *Roster.keys(builtin.rules())}
    return (
        game if game in builtin.GAMES and _naming(game) and not asked and "HX-Request" not in request.headers else None
    )


def _naming(game: str) -> list[tuple[str, str]]:
    """The first game needs no naming."""
    return [] if game == builtin.DEFAULT_GAME else [("game", game)]


def _query_string(game: str) -> str:
    return f"?{urlencode(pairs)}" if (pairs := _naming(game)) else ""

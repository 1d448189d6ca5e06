"""The planner on a game's sample map, for anyone."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import builtin
from planner.access import Gone
from planner.core.errors import unknown
from planner.core.travel.step_grid import StepGrid
from planner.queries.maps import public
from planner.views.planning.answering import map_drawing
from planner.views.planning.free_planner import free_planner


def ground_of(request: HttpRequest) -> StepGrid:
    """The sample map of the game that the address names."""
    game = request.GET.get("game") or builtin.DEFAULT_GAME
    if game not in builtin.GAMES:
        raise Gone(unknown("game", game, builtin.GAMES))
    return public.sample_ground(game)


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    ground, query = ground_of(request), request.GET.copy()
    game = ground.rules.system
    if not query.keys() & {"from", "to"}:
        query["from"], query["to"] = ground.rules.sample.journey
    about = {
        "drawing_url": reverse("sample-drawing") + _query_string(game),
        "export_url": reverse("export-sample-plan"),
        "fixed_query": _naming(game),
        "game_query": _query_string(game),
        "games": [(builtin.rules(one), request.path + _query_string(one)) for one in builtin.GAMES],
    }
    return free_planner(request, query, ground, "planning/sample_page.html", about)


@require_safe
def drawing(request: HttpRequest) -> HttpResponse:
    return map_drawing(ground_of(request))


def _naming(game: str) -> list[tuple[str, str]]:
    """The first game needs no naming."""
    return [] if game == builtin.DEFAULT_GAME else [("game", game)]


def _query_string(game: str) -> str:
    return f"?{urlencode(pairs)}" if (pairs := _naming(game)) else ""

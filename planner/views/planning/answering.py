"""What every planner page shares. Its address holds the question; htmx asks that address for the parts that change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import urlencode, urlsplit

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.cache import patch_cache_control
from django_htmx.http import push_url, replace_url

from planner.core import work
from planner.core.errors import Overloaded, Refused, unknown
from planner.core.map.hexmap import Layer
from planner.core.rules.ruleset import Ruleset
from planner.core.text.figures import counted
from planner.core.travel.advice.replanner import Replanner
from planner.core.travel.itinerary import Itinerary, TurnClock
from planner.core.travel.party import Mover
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Trip
from planner.formats.maps import drawing
from planner.forms.planning.roster import Roster
from planner.forms.planning.trip import TripForm
from planner.views.htmx import varying_by_fragment, wants_fragment
from planner.views.planning import advice, reach
from planner.views.planning import itinerary as shown
from planner.views.planning.camps import camp_choices, move_camp

_KEYS = (*TripForm.KEYS, "game", "reach", "do")
_ADDED_BY_OTHER_SITES = ("utm_", "fbclid", "gclid")
_SHOWING_A_DAY = 150


@dataclass
class PlanAnswer:
    """An itinerary, or a refusal, or neither while the question is unfinished; and what the templates show of it."""

    ground: StepGrid
    trip_form: TripForm
    trip: Trip | None
    itinerary: Itinerary | None
    context: dict[str, Any]


def answer(
    query: QueryDict,
    ground: StepGrid,
    trip_form: TripForm,
    party: Callable[[], tuple[Mover, ...]],
    turn_clock: TurnClock | None = None,
    days_before: int = 0,
) -> PlanAnswer:
    """Carry out the query's command, then plan. `party` may refuse, as any part of the question may."""
    command = query.get("do", "").split()
    context: dict[str, Any] = {"trip_form": trip_form, "command": command[0] if command else ""}
    trip = itinerary = None
    try:
        context["journey_changed"] = trip_form.edit(command, ground.hexmap)
        trip = trip_form.trip(ground.hexmap, party())
        ground.rules.travellers(trip.party, trip.mode)
        if trip_form.is_ready:
            limit = work.spent() + advice.MOST_WORK
            itinerary = plan(ground, trip, turn_clock)
            if context["command"] == "camp":
                replan = partial(plan, ground, turn_clock=turn_clock)
                trip, itinerary, news = move_camp(command, trip_form, trip, itinerary, replan, days_before)
                context |= {"camp_news": news, "journey_changed": True}
            context["camp_choices"] = camp_choices(itinerary, days_before)
            context["route_news"] = advice.settle_route(trip_form, trip, itinerary)
            work.spend(_SHOWING_A_DAY * len(itinerary.days))
            if len(itinerary.path) > 1:
                context["replanner"] = Replanner(ground, trip, itinerary, turn_clock, limit - work.spent())
            context["itinerary"] = shown.table(itinerary, days_before)
    except Refused as refusal:
        context["refusal"] = str(refusal)
        if isinstance(refusal, Overloaded):
            context["overloaded"] = trip
    if context["command"] == "reach":
        context |= reach.shown(ground, trip, query.get("reach", ""), turn_clock)
    context |= {
        "route": shown.overlay(trip_form, ground.hexmap, itinerary, days_before),
        "result_template": "planning/result.html",
        "options_set": _options_set(trip, ground.rules) if trip else "",
        "options": ground.rules.options.values(),
        "rules_rest_every": ground.rules.rest_every,
    }
    return PlanAnswer(ground, trip_form, trip, itinerary, context)


def respond(
    request: HttpRequest, answered: PlanAnswer, template: str, party_query: Sequence[tuple[str, str]] = ()
) -> HttpResponse:
    hexmap, context = answered.ground.hexmap, answered.context
    if context["command"] == "reach":
        return render(request, "planning/reach.html", context)
    if context["command"] in advice.PARTS:
        return advice.part(request, answered.ground.rules, context)
    choice = reach.offered(request.GET.get("reach", ""), answered.ground.rules)
    context |= {"reach": choice, "reach_choices": reach.choices(answered.ground.rules)}
    context["route"]["reachUrl"] = reach.address(request.path, answered.trip_form, party_query, choice)
    address = context["address"] = urlencode(
        [*answered.trip_form.query(), *party_query, *reach.query(choice)], safe=","
    )
    if context["command"] in ("refresh", "replan") or not wants_fragment(request):
        named = (place.hex for place in hexmap.places if place.name)
        context["suggestions"] = {hexmap.address(at): hexmap.name_at(at) for at in named}
    if wants_fragment(request):
        response = render(request, "planning/update.html", context)
        if address != urlsplit(request.headers.get("HX-Current-URL", "")).query:
            is_own_step = context["command"] not in ("refresh", "replan") and "Still-Typing" not in request.headers
            (push_url if is_own_step else replace_url)(response, f"{request.path}?{address}")
    else:
        notices = _strange_keys(request.GET, [*_KEYS, *Roster.keys(answered.ground.rules)])
        response = render(request, template, context | {"hexmap": hexmap, "notices": notices})
    return varying_by_fragment(response)


def map_drawing(ground: StepGrid, sight: Layer | None = None, picture: object = None) -> HttpResponse:
    content = drawing.write(ground.hexmap, ground.rules, sight, picture=picture)
    response = HttpResponse(content, content_type="application/octet-stream")
    patch_cache_control(response, private=True, no_cache=True)
    return response


def _options_set(trip: Trip, rules: Ruleset) -> str:
    """What is set among the fields that are folded away."""
    words = rules.mode_in_words(trip.mode)
    if trip.keeps_to_roads:
        words.append("keeping to roads")
    if trip.rest_every:
        words.append(f"a rest after {counted(trip.rest_every, 'day')}")
    if trip.leftover:
        words.append(f"leftovers {trip.leftover}")
    if trip.avoid:
        words.append(f"avoiding {counted(len(trip.avoid), 'hex', 'hexes')}")
    return ", ".join(words)


def _strange_keys(query: QueryDict, keys: Sequence[str]) -> list[str]:
    strange = [key for key in query if key not in keys and not key.startswith(_ADDED_BY_OTHER_SITES)]
    return [f"Part of this link was not used. {unknown('key', key, keys)}" for key in strange[:3]]

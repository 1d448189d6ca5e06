"""The odds, alternatives and what slows us. Each is asked of a planner's own address, once its itinerary is shown."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST
from django_htmx.http import trigger_client_event

from planner import access
from planner.core.day.odds import Conditions
from planner.core.day.settings import Part
from planner.core.errors import Refused
from planner.core.rules.ruleset import Ruleset
from planner.core.text.figures import listed
from planner.core.travel.advice import words
from planner.core.travel.advice.alternatives import alternatives, farthest_from
from planner.core.travel.advice.changes import PartyChange
from planner.core.travel.advice.overload import reliefs
from planner.core.travel.advice.replanner import Replanner
from planner.core.travel.advice.route_names import route_names
from planner.core.travel.advice.safest import with_the_safest
from planner.core.travel.advice.savings import best_first
from planner.core.travel.course import Course
from planner.core.travel.itinerary import Itinerary, TurnClock
from planner.core.travel.party import Mover
from planner.core.travel.planning import chosen_legs, plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.track import MAX_STEPS, Track
from planner.core.travel.trip import Trip
from planner.forms.planning.advice import read_offer, write_offer
from planner.forms.planning.trip import TripForm
from planner.queries.parties.sheets import sheets_of
from planner.queries.planning.advice import barred_from, circumstances, stacks_of
from planner.services.planning.advice import follow
from planner.views.callers import caller
from planner.views.planning import odds

PARTS = ("odds", "alternatives", "savings")
# For a plan and one part of its advice, in the units of `core.work`: under two seconds.
MOST_WORK = 1_500_000


def settle_route(trip_form: TripForm, trip: Trip, itinerary: Itinerary) -> str:
    """Forget a chosen route that the plan does not follow, and say so, unless the question has moved on from it."""
    if not trip_form.route or chosen_legs(itinerary.costs, trip):
        return ""
    trip_form.route, hexmap = "", itinerary.costs.ground.hexmap
    stops = [stop.hex for stop in trip.checked_stops(hexmap)]
    if trip.keeps_to_roads or (trip.track and not trip.track.legs(stops, hexmap.grid.layout)):
        return ""
    return "The route that was chosen cannot be followed, so this is the quickest one."


def route_to_keep(
    course: Course, question: TripForm, ground: StepGrid, party: tuple[Mover, ...], turn_clock: TurnClock
) -> str:
    """What an address needs to open these orders as they were sent: nothing, if theirs is the quickest route."""
    with suppress(Refused):
        if plan(ground, question.trip(ground.hexmap, party), turn_clock).course != course and len(course) <= MAX_STEPS:
            return str(Track.along([point.hex for point in course], ground.hexmap.grid.layout))
    return ""


def part(request: HttpRequest, rules: Ruleset, context: dict[str, Any]) -> HttpResponse:
    if context["command"] == "savings" and (trip := context.get("overloaded")):
        return render(request, "planning/advice/reliefs.html", context | {"savings": _reliefs(rules, trip, context)})
    if not (replanner := context.get("replanner")):
        return HttpResponse()
    if context["command"] == "savings":
        more = _savings(replanner, context)
    else:
        conditions = context["odds_conditions"]() if context.get("has_odds") else None
        if context["command"] == "alternatives":
            more = _alternatives(replanner, conditions)
        elif conditions:
            more = odds.shown(replanner, conditions)
        else:
            return HttpResponse()
    return render(
        request, f"planning/advice/{context['command']}.html", context | more | {"cut_short": replanner.was_cut_short}
    )


def _alternatives(replanner: Replanner, conditions: Conditions | None) -> dict[str, Any]:
    others, risks = alternatives(replanner), []
    if conditions and Part.ENCOUNTERS in conditions.settings.parts:
        weighed = with_the_safest(replanner, conditions, others)
        others, risks = [(one.trip, one.itinerary) for one in weighed[1:]], [one.encounters for one in weighed]
    names = route_names(replanner.present, [itinerary for _, itinerary in others])
    routes = [
        _figures(itinerary) | {"name": name, "track": trip.track or ""}
        for name, (trip, itinerary) in zip(names, others, strict=True)
    ]
    paths, layout = [replanner.present.path, *(one.path for _, one in others)], replanner.ground.hexmap.grid.layout
    lines = [
        {"name": name, "hexes": path, "labelAt": farthest_from(path, [one for one in paths if one != path], layout)}
        for name, path in zip(names, paths[1:], strict=True)
    ]
    routes.insert(0, _figures(replanner.present))
    for route, risk in zip(routes, risks, strict=False):
        route["encounters"] = f"{risk:.1f}"
    if len(risks) > 1:
        routes[risks.index(min(risks))]["is_safest"] = True
    return {"routes": routes, "lines": lines}


def _figures(itinerary: Itinerary) -> dict[str, Any]:
    costs = itinerary.costs
    kinds = [stride.kind for day in itinerary.days for stride in day.strides]
    return {
        "days": len(itinerary.days),
        "distance": (costs.ground.rules.measure_of(costs.ground.hexmap.size) * len(kinds)).in_words,
        "on_roads": _percent(sum(map(costs.is_on_road, kinds)), len(kinds)),
        "unknown": _percent(sum(costs.ground.steps[kind].terrain.is_guess for kind in kinds), len(kinds)),
    }


def _percent(some: int, whole: int) -> int:
    return max(100 * some // whole, 1) if some else 0


def _savings(replanner: Replanner, context: dict[str, Any]) -> dict[str, Any]:
    offers = _Offers(replanner.rules, replanner.trip, context)
    savings = [
        offers.of(saving.change) | {"headline": words.headline(saving, replanner.rules), "days": saving.days}
        for saving in best_first(replanner, offers.stacks)
    ]
    return {"pace": words.who_sets_the_pace(replanner.present), "savings": savings}


def _reliefs(rules: Ruleset, trip: Trip, context: dict[str, Any]) -> list[dict[str, Any]]:
    offers = _Offers(rules, trip, context)
    return [
        offers.of(change) | {"headline": words.relief_headline(change, rules.load_unit)}
        for change in reliefs(rules, trip.party, offers.stacks)
    ]


class _Offers:
    """How a change is applied with one click: by a command to the planner or, in a campaign, by editing the sheets."""

    def __init__(self, rules: Ruleset, trip: Trip, context: dict[str, Any]) -> None:
        self._rules, self._trip, self._context = rules, trip, context
        party = context.get("party")
        self._sheets = sheets_of(party) if party else []
        self._seen = circumstances(party, self._sheets) if party else ""
        self.stacks = stacks_of(self._sheets) if party else None

    def of(self, change: PartyChange) -> dict[str, Any]:
        told: dict[str, Any] = {"steps": list(words.steps(change, self._rules.load_unit))}
        for key, value in change.options.items():
            return told | {"command": f"option {key} {value}"}
        if self._seen:
            barred = listed(barred_from(self._context["viewer"], self._sheets, change))
            return told | {"offer": write_offer(change, self._seen), "barred": barred, "deleted": listed(change.left)}
        return told | {"command": f"follow {write_offer(change, change.premise(self._trip.party))}"}


@require_POST
def apply(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    try:
        follow(viewer, party, *read_offer(request.POST.get("offer", "")))
    except Refused as refusal:
        return render(request, "planning/advice/refusal.html", {"refusal": refusal})
    return trigger_client_event(HttpResponse("Done."), "advice:followed")

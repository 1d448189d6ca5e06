"""Moving a night's camp, and the places that each day could end at instead."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from planner.core.errors import Refused
from planner.core.text.figures import counted
from planner.core.travel.camps import Shelters, movable_camps, stop_days, with_camp
from planner.core.travel.itinerary import Itinerary
from planner.core.travel.trip import Trip
from planner.formats.maps.common.feature_names import place_kind_of
from planner.forms.planning.trip import TripForm, TypedStop

_SETTLEMENTS = {"city", "town", "port", "village", "castle", "inn"}


def move_camp(
    command: list[str],
    trip_form: TripForm,
    trip: Trip,
    before: Itinerary,
    plan: Callable[[Trip], Itinerary],
    days_before: int,
) -> tuple[Trip, Itinerary, str]:
    """Carry out `camp DAY HEX`, and say what came of it. If there is no way there, the plan stays as it was."""
    hexmap = before.costs.ground.hexmap
    days = {str(days_before + number): day for number, day in movable_camps(before).items()}
    try:
        if len(command) != 3 or command[1] not in days:
            raise Refused("That part of the plan is no longer there.")
        day, at = days[command[1]], hexmap.find(command[2])
        stops, position = with_camp(before, day, at)
        if at == stops[-1].hex and position == len(stops) - 2:
            raise Refused(f"{hexmap.describe(at)} is the goal.")
        moved = replace(trip, stops=tuple(stops))
        after = plan(moved)
    except Refused as refusal:
        return trip, before, f"The camp stays where it was. {refusal}"
    trip_form.stops = [TypedStop(hexmap.address(stop.hex), str(stop.nights or "")) for stop in stops]

    # Where the camp is on the hex of the stop before it, the two are one stop.
    arrival = max(stop_days(after)[position - (at == stops[position - 1].hex)], 1)
    camp, wanted, actual = hexmap.describe(at), days_before + day.number, days_before + arrival
    if actual > wanted:
        outcome = f"{camp} cannot be reached on day {wanted}. The party camps there on day {actual}."
    elif not any(one.number == day.number and one.camp == at for one in after.days):
        outcome = f"{camp} is reached sooner than day {wanted}. The party camps there on day {actual}."
    else:
        outcome = f"Day {wanted} now ends at {camp}."
    return moved, after, f"{outcome} {_cost(len(after.days) - len(before.days))}"


def _cost(days: int) -> str:
    if not days:
        return "The journey takes no longer."
    return f"The journey takes {counted(abs(days), 'day')} {'more' if days > 0 else 'less'}."


def camp_choices(itinerary: Itinerary, days_before: int) -> dict[int, list[dict[str, Any]]]:
    """For each day whose camp can be moved, the settlements and inns near it."""
    ground, shelters = itinerary.costs.ground, _shelters(itinerary)
    measure = ground.rules.measure_of(ground.hexmap.size)
    return {
        days_before + number: [
            {"place": place, "distance": (measure * hexes).in_words} for place, hexes in shelters.near(day)
        ]
        for number, day in movable_camps(itinerary).items()
    }


def _shelters(itinerary: Itinerary) -> Shelters:
    hexmap, goal = itinerary.costs.ground.hexmap, itinerary.course[-1].hex
    kinds = {kind for kind in {place.kind for place in hexmap.places} if place_kind_of(kind) in _SETTLEMENTS}
    places = [place for place in hexmap.places if place.kind in kinds and place.name and place.hex != goal]
    return Shelters(places, hexmap.grid.layout)

"""An itinerary, shaped for its table and for the map."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap
from planner.core.travel.camps import movable_camps
from planner.core.travel.course import legs_of
from planner.core.travel.itinerary import Itinerary
from planner.core.travel.itinerary_text import ItineraryText
from planner.core.travel.voyage import is_afloat, transfers
from planner.core.turns.story import logged
from planner.forms.planning.trip import TripForm


def table(itinerary: Itinerary, days_before: int = 0) -> dict[str, Any]:
    wording, hexmap = ItineraryText(itinerary), itinerary.costs.ground.hexmap
    days = [logged(day, wording, hexmap, days_before) for day in itinerary.days]
    has_turns = itinerary.costs.ground.rules.has_turns
    return {"summary": wording.summary(), "unit": wording.measure.unit_name, "days": days, "has_turns": has_turns}


def overlay(trip_form: TripForm, hexmap: HexMap, itinerary: Itinerary | None, days_before: int) -> dict[str, Any]:
    """What `<hex-map>` draws. With no itinerary, it is whichever stops and avoided hexes could be read."""
    roles = {0: "start", len(trip_form.stops) - 1: "goal"}
    avoid: Sequence[Hex] = ()
    with suppress(Refused):
        avoid = trip_form.avoided(hexmap)
    stops = [
        {
            "hex": at,
            "name": hexmap.describe(at),
            "role": roles.get(index, "via"),
            "field": index,
            "fixed": trip_form.is_start_fixed and index == 0,
        }
        for index, at in trip_form.located_stops(hexmap).items()
    ]
    route: dict[str, Any] = {"stops": stops, "avoid": avoid, "legs": [], "days": [], "guessed": []}
    if itinerary:
        # The engine merges neighbouring stops on one hex; the map wants a leg between every two pins.
        legs = iter(legs_of(itinerary.course))
        route["legs"] = [[a["hex"]] if a["hex"] == b["hex"] else next(legs) for a, b in pairwise(stops)]
        movable = movable_camps(itinerary)
        route["days"] = [
            {
                "number": days_before + day.number,
                "turn": day.turn,
                "kind": day.kind,
                "hexes": [day.start, *day.entered],
                "camp": day.camp,
                "endsTurn": day.ends_turn,
                "movable": day.number in movable,
                "isAfloat": is_afloat(itinerary.costs.ground, day.camp),
            }
            for day in itinerary.days
        ]
        strides = (stride for day in itinerary.days for stride in day.strides)
        route["byWater"] = [stride.hex for stride in strides if itinerary.costs.passage(stride.kind)]
        route["transfers"] = [
            {"hex": transfer.hex, "boards": transfer.boards, "text": f"The party {transfer.in_words(hexmap)}"}
            for transfer in transfers(itinerary)
        ]
    return route

"""A party's reach, shaped for the map, its legend and the list of places."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import Any
from urllib.parse import urlencode

from planner.core.errors import Refused
from planner.core.map.hexmap import HexMap
from planner.core.rules.ruleset import Ruleset
from planner.core.text.figures import counted
from planner.core.travel.horizon import Horizon, Span, horizon
from planner.core.travel.itinerary import TurnClock
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Trip
from planner.forms.planning.trip import TripForm, TypedStop

SHADES = 7
SPANS = {str(days): Span(days) for days in range(1, SHADES + 1)} | {f"{n}t": Span(n, True) for n in range(1, 5)}
_WEEK = 7


def choices(rules: Ruleset) -> dict[str, str]:
    return {key: _label(_span(key, rules)) for key in SPANS if key == offered(key, rules)}


def offered(choice: str, rules: Ruleset) -> str:
    """A link may have been made while the campaign had turns."""
    return str(_WEEK) if choice == "1t" and not rules.has_turns else choice


def _span(choice: str, rules: Ruleset) -> Span:
    span = SPANS[choice]
    return Span(span.length * _WEEK) if span.in_turns and not rules.has_turns else span


def _label(span: Span) -> str:
    if not span.in_turns:
        return counted(span.length, "day")
    return "This turn" if span.length == 1 else f"{span.length} turns"


def query(choice: str) -> list[tuple[str, str]]:
    return [("reach", choice)] if choice in SPANS else []


def address(path: str, trip_form: TripForm, party_query: Sequence[tuple[str, str]], choice: str) -> str | None:
    """Where the page asks for the reach. Later stops are left out: they change nothing, and need not be planned."""
    start_only = replace(trip_form, stops=[trip_form.stops[0], TypedStop()], is_whole=True)
    pairs = [*start_only.query(), *party_query, *query(choice), ("do", "reach")]
    return f"{path}?{urlencode(pairs)}" if choice in SPANS else None


def shown(ground: StepGrid, trip: Trip | None, choice: str, turn_clock: TurnClock | None) -> dict[str, Any]:
    if choice not in SPANS or not trip or not trip.stops:
        return {}
    span = _span(choice, ground.rules)
    try:
        found = horizon(ground, trip, span, turn_clock)
    except Refused as refusal:
        return {"refusal": str(refusal)}
    return {
        "extent": _extent(found, span, ground.hexmap),
        "is_stuck": len(found.days) == 1,
        "guess_like": found.guessed and ground.rules.unexplored_like,
        "days": _places(found, ground.hexmap, with_turns=span.in_turns),
        "area": {"bands": _bands(found, span), "guessed": sorted(found.guessed)},
    }


def _bands(found: Horizon, span: Span) -> list[dict[str, Any]]:
    """Nearest first. The start is shaded with the first."""
    by_turn = span.in_turns and found.turns[0] != found.turns[-1]
    width = _WEEK if span.length > SHADES else 1
    hexes = defaultdict(list)
    for at, day in found.days.items():
        if day:
            hexes[found.turns[day - 1] if by_turn else ceil(day / width) * width].append(at)
    if hexes:
        hexes[min(hexes)].append(found.start)
    return [
        {
            "label": f"Turn {number}" if by_turn else counted(number, "day"),
            "shade": 1 + index * (SHADES - 1) // max(len(hexes) - 1, 1),
            "hexes": hexes[number],
        }
        for index, number in enumerate(sorted(hexes))
    ]


def _extent(found: Horizon, span: Span, hexmap: HexMap) -> str:
    days = counted(len(found.turns), "day")
    within = f"by the end of turn {found.turns[-1]}, in {days}" if span.in_turns else f"in {days}"
    idle = f", with {counted(found.idle_days, 'day')} spent in camp" if found.idle_days else ""
    return f"From {hexmap.describe(found.start)}, {within}{idle}."


def _places(found: Horizon, hexmap: HexMap, with_turns: bool) -> list[dict[str, Any]]:
    by_day = defaultdict(list)
    for place in sorted((one for one in hexmap.places if one.name and found.days.get(one.hex)), key=lambda p: p.name):
        by_day[found.days[place.hex]].append({"place": place, "is_guess": place.hex in found.guessed})
    return [
        {"label": counted(day, "day"), "turn": with_turns and found.turns[day - 1], "places": by_day[day]}
        for day in sorted(by_day)
    ]

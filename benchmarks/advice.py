"""Alternatives and what slows us, each beside the plan that it is advice on."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from statistics import median
from time import process_time

from benchmarks.support.maps import Bench
from benchmarks.support.trips import FOUR_RACES, LONE, random_party, random_trips
from benchmarks.timing import at_most, print_table, timed
from planner.core.cache import COST_TABLES
from planner.core.errors import Refused
from planner.core.travel.advice.alternatives import alternatives
from planner.core.travel.advice.replanner import Replanner
from planner.core.travel.advice.savings import best_first
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Stop, Trip

_LARGE_TRIPS = 5
_BURDENED = tuple(replace(mover, load=mover.load + 2) for mover in LONE)


def run(bench: Bench) -> None:
    ground, seed = bench.middle.ground, bench.seed
    rows, routes_ms, savings_ms = [], 0.0, 0.0
    for name, party in (("lone", _BURDENED), ("four races", FOUR_RACES)):
        if measured := [_measure(ground, trip) for trip in random_trips(ground, party, "26-90", seed)]:
            planning, routing, advising, routes, savings = zip(*measured, strict=True)
            row = [name, f"{median(planning):.0f}"]
            for times, found in ((routing, routes), (advising, savings)):
                row += [f"{median(times):.0f} / {max(times):.0f}", f"{median(times) / median(planning):.1f}"]
                row += [f"{sum(found) / len(found):.1f}"]
            rows.append(row)
            routes_ms, savings_ms = max(routes_ms, median(routing)), max(savings_ms, median(advising))
    header = ["party", "plan, ms", "alternatives, ms", "× plan", "routes", "what slows us, ms", "× plan", "savings"]
    print_table("Advice on trips of 26-90 hexes (median / worst)", header, rows)
    at_most(300, " ms", "alternatives, the median", routes_ms)
    at_most(1000, " ms", "what slows us, the median", savings_ms)
    for members, hexes in ((8, 500), (50, 150)):
        _large_question(bench, members, hexes)


def _large_question(bench: Bench, members: int, hexes: int) -> None:
    """With nothing cut short. The route turns back at a night's stop, if the map has none so long."""
    ground, dice, times = bench.middle.ground, Random(bench.seed), []
    for far in random_trips(ground, LONE, "200+", bench.seed)[:_LARGE_TRIPS]:
        path = plan(ground, far).path
        stops = [Stop(path[0]), Stop(path[:hexes][-1], 1)]
        stops += [Stop(path[max(2 * len(path) - hexes, 0)])] if hexes > len(path) else []
        trip = Trip(random_party(ground.rules, members, dice), tuple(stops))
        # An animal may be unable to go that way.
        with suppress(Refused):
            replanner = Replanner(ground, trip, plan(ground, trip))
            times.append(timed(partial(best_first, replanner), clock=process_time)[0] / 1000)
    if times:
        print(f"What slows {members} over {hexes} hexes, in seconds:", *(f"{one:.2f}" for one in times))
        at_most(1, " s", f"what slows {members} over {hexes} hexes, the median", median(times))


def _measure(ground: StepGrid, trip: Trip) -> tuple[float, float, float, float, float]:
    COST_TABLES.clear()
    planning, present = timed(lambda: plan(ground, trip))
    replanner = Replanner(ground, trip, present)
    routing, routes = timed(lambda: alternatives(replanner))
    advising, savings = timed(lambda: best_first(replanner))
    return planning, routing, advising, len(routes), len(savings)

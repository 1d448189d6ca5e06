"""Alternatives and what slows us, each beside the plan that it is advice on."""

from dataclasses import replace
from statistics import median

from benchmarks.support.maps import Bench
from benchmarks.support.trips import FOUR_RACES, LONE, random_trips
from benchmarks.timing import at_most, print_table, timed
from planner.core.cache import COST_TABLES
from planner.core.travel.advice.alternatives import alternatives
from planner.core.travel.advice.replanner import Replanner
from planner.core.travel.advice.savings import least_drops, other_savings
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Trip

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


def _measure(ground: StepGrid, trip: Trip) -> tuple[float, float, float, float, float]:
    COST_TABLES.clear()
    planning, present = timed(lambda: plan(ground, trip))
    replanner = Replanner(ground, trip, present)
    routing, routes = timed(lambda: alternatives(replanner))
    advising, savings = timed(lambda: [*least_drops(replanner), *other_savings(replanner)])
    return planning, routing, advising, len(routes), len(savings)

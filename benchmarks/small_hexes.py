"""Parties on small hexes, where a hex has very many unbeaten arrivals: passing through stops, reach, and too much."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from functools import cache, partial
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

import psutil

from benchmarks.support.maps import Bench
from benchmarks.support.trips import random_stops
from benchmarks.timing import at_most, peak_megabytes, print_table, timed
from planner.core.errors import Refused
from planner.core.map.lengths import Length
from planner.core.travel.horizon import Span, horizon
from planner.core.travel.party import Mover
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Stop, Trip

# Each of the first four is the slowest on some ground.
_LOADS = ("3.7", "8.7", "5.5", "2.6", "6.1", "7.2", "4.4", "3.1")
_PARTY = tuple(
    Mover(f"Member {number}", kind, Decimal(load))
    for number, (kind, load) in enumerate(zip(("human", "dwarf", "elf", "halfling") * 2, _LOADS, strict=True))
)


class _Question(NamedTuple):
    """A reach of so many `days`, or else a plan."""

    size: str
    members: int
    target_seconds: float
    stops: int = 1
    apart: int = 0
    days: int = 0
    times: int = 5

    def __str__(self) -> str:
        asked = f"a {self.days}-day reach" if self.days else f"{self.stops} stops within {self.apart} hexes"
        return f"{self.size}, party of {self.members}, {asked}"


_REAL = (
    _Question("100 m", 4, 0.1, stops=3, apart=20, times=10),
    _Question("500 m", 8, 0.5, stops=50, apart=10),
    _Question("100 m", 4, 2, stops=50, apart=20),
    _Question("200 m", 8, 2, stops=10, apart=60),
    _Question("5 mi", 8, 2, stops=50, apart=20),
    _Question("200 m", 4, 0.7, days=1),
    _Question("500 m", 8, 2, days=7, times=3),
    _Question("1.5 km", 4, 2, days=28, times=3),
)
_FAR_BEYOND_PLAY = _Question("200 m", 8, 2, stops=50, apart=350, times=2)


def run(bench: Bench) -> None:
    @cache
    def ground(size: str) -> StepGrid:
        return StepGrid(replace(bench.middle.ground.hexmap, size=Length.parse(size)), bench.middle.ground.rules)

    dice, process, rows, slowest, refused, added = Random(bench.seed), psutil.Process(), [], {}, 0, 0.0
    for question in (*_REAL, _FAR_BEYOND_PLAY):
        asks = [_drawn(question, ground(question.size), dice) for _ in range(question.times)]
        before = process.memory_info().rss / 1e6
        with peak_megabytes(process) as peak:
            times, outcomes = zip(*(timed(partial(_outcome, ask), clock=process_time) for ask in asks), strict=True)
        added, slowest[question] = max(added, peak() - before), max(times) / 1000
        refused += outcomes.count("too much") * (question in _REAL)
        counts = (len(asks), outcomes.count("no route"), outcomes.count("too much"))
        rows.append([str(question), *map(str, counts), f"{median(times):.0f}", f"{max(times):.0f}"])
    header = ["question", "asked", "no route", "too much", "median, ms", "slowest"]
    print_table(f"Parties on {bench.middle} with other sizes of hex, in processor time", header, rows)
    for question, seconds in slowest.items():
        at_most(question.target_seconds, " s", f"{question}, the slowest", seconds)
    at_most(0, "", "real questions that were refused as too much", refused)
    at_most(300, " MB", "the most memory that a question on small hexes added", added)


def _drawn(question: _Question, ground: StepGrid, dice: Random) -> Callable[[], object]:
    stops = random_stops(ground.hexmap, ground.rules, question.stops, question.apart, dice)
    trip = Trip(_PARTY[: question.members], tuple(map(Stop, stops)))
    return partial(horizon, ground, trip, Span(question.days)) if question.days else partial(plan, ground, trip)


def _outcome(ask: Callable[[], object]) -> str:
    try:
        ask()
    except Refused as refusal:
        return "too much" if "too much to work out" in str(refusal) else "no route"
    return "answered"

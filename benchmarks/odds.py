"""The odds of trips of about two weeks, with every part of the day on."""

from decimal import Decimal
from functools import partial
from statistics import median
from time import process_time

from benchmarks.support.maps import Bench
from benchmarks.support.trips import random_trips
from benchmarks.timing import at_most, print_table, timed
from planner import builtin
from planner.core.day.odds import Conditions, odds_of
from planner.core.day.settings import DaySettings, Part
from planner.core.travel.party import Mover
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid

RUNS, _DAYS, _TRIPS = 1000, 14, 3


def run(bench: Bench) -> None:
    conditions, rows, slowest = Conditions(DaySettings(tuple(Part)), builtin.tables()), [], 0.0
    for game in ("old-school", "5e", "arcadia"):
        rules = builtin.rules(game)
        ground = StepGrid(bench.middle.ground.hexmap, rules)
        party = tuple(Mover(name, rules.races[0], Decimal(1)) for name in ("Ash", "Bryn", "Sael", "Pip"))
        plans = [(trip, plan(ground, trip)) for trip in random_trips(ground, party, "26-90", bench.seed)]
        nearest = sorted(plans, key=lambda pair: abs(len(pair[1].days) - _DAYS))[:_TRIPS]
        if measured := [timed(partial(odds_of, *pair, conditions, RUNS), clock=process_time) for pair in nearest]:
            times, odds = zip(*measured, strict=True)
            days = ", ".join(f"{one.planned} ({one.usual_days})" for one in odds)
            rows.append([game, days, f"{median(times):.0f} / {max(times):.0f}"])
            slowest = max(slowest, *times)
    header = ["game", "days as planned (4 in 5 within)", "processor time, ms"]
    print_table(f"{RUNS:,} runs of a trip (median / worst)", header, rows)
    at_most(1, " s", f"{RUNS:,} runs of a two-week trip, the slowest", slowest / 1000)

"""A week's reach from random starts: the engine, and the fragment that the page fetches."""

from functools import partial
from statistics import median

from benchmarks.support.maps import Bench
from benchmarks.support.site import FRAGMENT, Game
from benchmarks.support.trips import FOUR_RACES, LONE, random_trips, trip_query
from benchmarks.timing import at_most, print_table, timed
from planner.core.travel.horizon import Span, horizon


def run(bench: Bench) -> None:
    ground, game, rows, slowest = bench.middle.ground, Game(bench.middle.hexmap), [], 0.0
    ask = partial(game.gm.get, game.planner, headers=FRAGMENT)
    for name, party in (("lone", LONE), ("four races", FOUR_RACES)):
        engine, page, hexes = [], [], []
        for trip in random_trips(ground, party, "5-25", bench.seed)[:30]:
            taken, found = timed(partial(horizon, ground, trip, Span(7)), repeats=2)
            engine.append(taken)
            hexes.append(len(found.days))
            query = trip_query(trip) | {"to": [""], "reach": ["7"], "do": ["reach"]}
            page.append(timed(partial(ask, query), repeats=2)[0])
        times = (f"{sum_up(column):.1f}" for column in (engine, page) for sum_up in (median, max))
        rows.append([name, str(len(engine)), f"{median(hexes):.0f}", *times])
        slowest = max(slowest, median(page))
    print_table(
        f"A week's reach on {bench.middle} (each start's best of two)",
        ["party", "starts", "hexes", "engine, ms", "slowest", "fragment, ms", "slowest"],
        rows,
    )
    at_most(50, " ms", "a week's reach, the median fragment", slowest)

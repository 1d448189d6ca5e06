"""The same trips in every game, each with its own sample party."""

from dataclasses import replace
from functools import partial
from statistics import geometric_mean, median

from benchmarks.support.maps import Bench
from benchmarks.support.trips import BANDS, LONE, random_trips
from benchmarks.timing import at_most, print_table, timed
from planner import builtin
from planner.core.errors import Refused
from planner.core.travel.itinerary_text import ItineraryText
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Trip
from planner.core.turns.story import logged
from planner.forms.planning.sample_parties import sample_party


def run(bench: Bench) -> None:
    times: dict[str, list[float]] = {}
    trips = [found for band in BANDS if (found := random_trips(bench.middle.ground, LONE, band, bench.seed)[:20])]
    for game in builtin.GAMES:
        ground = StepGrid(bench.middle.hexmap, builtin.rules(game))
        party = tuple(sample_party(ground.rules))
        times[game] = [
            median(timed(partial(_answer, ground, replace(trip, party=party)), repeats=2)[0] for trip in band)
            for band in trips
        ]
    usual = times[builtin.DEFAULT_GAME]
    ratios = {game: geometric_mean(a / b for a, b in zip(own, usual, strict=True)) for game, own in times.items()}
    print_table(
        "A plan with all its sums in words (medians, ms)",
        ["game", *list(BANDS)[: len(trips)], f"against {builtin.DEFAULT_GAME}"],
        [[game, *(f"{ms:.1f}" for ms in own), f"{ratios[game]:.2f}x"] for game, own in times.items()],
    )
    at_most(1, "x", f"the slowest other game, against {builtin.DEFAULT_GAME}", max(list(ratios.values())[1:]))


def _answer(ground: StepGrid, trip: Trip) -> object:
    try:
        itinerary = plan(ground, trip)
    except Refused as refusal:
        return refusal
    wording = ItineraryText(itinerary)
    return [logged(day, wording, ground.hexmap) for day in itinerary.days]

"""Saving a stroke through the editor's own address, and the first route that is asked for afterwards."""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import median

from django.urls import reverse

from benchmarks.support.baseline import ReadyBuiltGraph
from benchmarks.support.maps import Bench, BenchMap
from benchmarks.support.site import FRAGMENT, Game, stroke
from benchmarks.support.trips import LONE, random_trips, trip_query
from benchmarks.timing import at_least, at_most, print_table, timed
from planner.core.travel.cost_table import CostTable
from planner.models.base import new_id


def run(bench: Bench) -> None:
    medians = [[median(column) for column in zip(*_times(on, bench.seed), strict=True)] for on in bench.maps]
    print_table(
        "A stroke of 100 hexes, and then a lone traveller's trip of 5-25 hexes through the page (medians, ms)",
        ["map", "stroke", "undo", "first route, GM", "first route, player with fog"],
        [[str(on), *(f"{ms:.1f}" for ms in row)] for on, row in zip(bench.maps, medians, strict=True)],
    )
    at_most(50, " ms", "a stroke on any map", max(row[0] for row in medians))
    ground = bench.middle.ground
    costs = CostTable(ground, ground.rules.travellers(LONE), ground.rules.leftover)
    trip = random_trips(ground, LONE, "5-25", bench.seed)[0]
    baseline, _ = timed(lambda: ReadyBuiltGraph(costs).arrival(trip))
    against = f"first route after an edit, against building networkx's graph and searching ({baseline:.0f} ms)"
    at_least(20, "x", against, baseline / max(medians[1][2:]))


def _times(on: BenchMap, seed: int) -> Iterator[tuple[float, ...]]:
    """Each route is planned just after an undo, so that it is the trip that was meant, on a map read afresh."""
    trips, game, dice = random_trips(on.ground, LONE, "5-25", seed)[:10], Game(on.hexmap), Random(seed)
    send = partial(game.gm.post, reverse("submit-edit", args=[game.map.id]), content_type="application/json")
    for trip in trips:
        (party, player), query, routes = game.add_party(trip.stops[0].hex, LONE), trip_query(trip), []
        for click in (
            partial(game.gm.get, game.planner, query),
            partial(player.get, party.get_absolute_url(), {"to": query["to"]}),
        ):
            painting, _ = timed(partial(send, stroke(game.map.grid, dice)))
            undoing, _ = timed(partial(send, {"id": new_id(), "action": {"do": "undo"}}))
            routes.append(timed(partial(click, headers=FRAGMENT))[0])
        yield painting, undoing, *routes

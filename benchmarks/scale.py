"""A short trip on ten times the hexes, through the engine and through the pages, with fog and without."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks.support.maps import Bench, BenchMap
from benchmarks.support.site import FRAGMENT, Game
from benchmarks.support.trips import FOUR_RACES, random_trips, trip_query
from benchmarks.timing import at_most, print_table, timed
from planner.core.travel.planning import plan
from planner.services.turns.corrections import put_party


def run(bench: Bench) -> None:
    times: dict[str, list[tuple[float, float]]] = defaultdict(list)
    # Turn about, so that whatever else the machine does falls on both alike.
    for (way, ours), (_, larger) in zip(
        _times(bench.middle, bench.seed), _times(bench.large, bench.seed), strict=False
    ):
        times[way].append((ours, larger))
    medians = {way: [median(column) for column in zip(*pairs, strict=True)] for way, pairs in times.items()}
    print_table(
        "A party of four races on a trip of 5-25 hexes (medians, ms)",
        ["through", str(bench.middle), str(bench.large), "ratio"],
        [[way, f"{ours:.1f}", f"{larger:.1f}", f"{larger / ours:.2f}"] for way, (ours, larger) in medians.items()],
    )
    for way, (ours, larger) in medians.items():
        at_most(1.5, "x", f"ten times the hexes, through {way}", larger / ours)


def _times(on: BenchMap, seed: int) -> Iterator[tuple[str, float]]:
    trips, game = random_trips(on.ground, FOUR_RACES, "5-25", seed)[:30], Game(on.hexmap)
    party, player = game.add_party(trips[0].stops[0].hex)
    for trip in trips:
        start, query = trip.stops[0].hex, trip_query(trip)
        yield "the engine", timed(partial(plan, on.ground, trip), 2)[0]
        yield "a GM's page", timed(partial(game.gm.get, game.planner, query, headers=FRAGMENT), 2)[0]
        party.known.all().delete()
        put_party(party, game.map, start, game.gm.user)
        game.explore(party, start)
        click = partial(player.get, party.get_absolute_url(), {"to": query["to"]}, headers=FRAGMENT)
        yield "a player's page with fog, just after a move", timed(click)[0]
        yield "a player's page with fog", timed(click)[0]

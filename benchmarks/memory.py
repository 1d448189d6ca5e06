"""A real server's memory while ten maps are painted and planned on, for long enough to fill its caches."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import psutil
from django.urls import reverse

from benchmarks.support.maps import Bench
from benchmarks.support.site import Game, Member, stroke
from benchmarks.support.trips import FOUR_RACES, random_trips, trip_query
from benchmarks.support.wire import Tab
from benchmarks.timing import at_most, print_table
from planner.core.travel.trip import Trip
from planner.models import Party
from tests.servers import serving

_MAPS, _ROUNDS = 10, 12


def run(bench: Bench) -> None:
    trips = random_trips(bench.middle.ground, FOUR_RACES, "26-90", bench.seed)
    games = [Game(bench.middle.hexmap) for _ in range(_MAPS)]
    tables = [(game, *game.add_party(trips[0].stops[0].hex)) for game in games]
    with serving({}) as server, ThreadPoolExecutor(4) as pool:
        process = psutil.Process(server.process.pid)
        resident = [process.memory_info().rss / 1e6]
        for trip in trips[:_ROUNDS]:
            list(pool.map(partial(_play, server.port, trip), *zip(*tables, strict=True)))
            resident.append(process.memory_info().rss / 1e6)
    print_table(
        f"A server with {_MAPS} maps of {bench.middle}. In a round, each is painted, and a GM and a player plan on it",
        ["rounds", *map(str, range(len(resident)))],
        [["MB resident", *(f"{mb:.0f}" for mb in resident)]],
    )
    at_most(400, " MB", "a server with ten maps in use", max(resident))


def _play(port: int, trip: Trip, game: Game, party: Party, member: Member) -> None:
    gm, player, query = Tab(port, game.gm), Tab(port, member), trip_query(trip)
    gm.send(reverse("submit-edit", args=[game.map.id]), stroke(game.map.grid, Random(str(query))))
    gm.page(reverse("campaign-map-drawing", args=[game.map.id]))
    gm.fragment(game.planner, query)
    player.page(reverse("party-drawing", args=[party.id]))
    player.fragment(party.get_absolute_url(), {"to": query["to"]})
    gm.close()
    player.close()

"""A week's reach from random starts: the engine, and the fragment that the page fetches."""

from functools import partial
from statistics import median

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from benchmarks.interfaces import trip_query
from benchmarks.timing import print_table, timed
from benchmarks.trips import FOUR_RACES, LONE, random_trips
from planner.core.ground import Ground
from planner.core.horizon import Span, horizon
from planner.formats import map_file


def run(ground: Ground, seed: int) -> None:
    client = Client(SERVER_NAME="localhost", headers={"Accept-Encoding": "gzip"})
    upload = SimpleUploadedFile("map.json", map_file.write(ground.hexmap).content)
    ask = partial(
        client.get, client.post("/maps/", {"file": upload}).headers["Location"], headers={"HX-Request": "true"}
    )
    rows = []
    for name, party in (("lone", LONE), ("four races", FOUR_RACES)):
        engine, page, hexes = [], [], []
        for trip in random_trips(ground, party, "5-25", seed):
            taken, found = timed(partial(horizon, ground, trip, Span(7)), repeats=3)
            engine.append(taken)
            hexes.append(len(found.days))
            query = trip_query(trip) | {"to": [""], "reach": ["7"], "do": ["reach"]}
            taken, response = timed(partial(ask, query), repeats=3)
            assert response.status_code == 200
            page.append(taken)
        if engine:
            times = (f"{sum_up(column):.1f}" for column in (engine, page) for sum_up in (median, max))
            rows.append(
                [name, str(len(engine)), f"{median(hexes):.0f}", *times, f"{median(page) / median(engine):.1f}x"]
            )
    print_table(
        "A week's reach (each start's best of three)",
        ["party", "starts", "hexes", "engine, ms", "slowest", "page, ms", "slowest", "page / engine"],
        rows,
    )

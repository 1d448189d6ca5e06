"""A real server for a minute: players who only have a page open, players who plan, and GMs who paint."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http.client import HTTPException
from itertools import cycle
from random import Random
from statistics import median
from time import perf_counter, sleep
from urllib.parse import parse_qs

import psutil
from django.urls import reverse

from benchmarks.support.maps import Bench
from benchmarks.support.site import Game, stroke
from benchmarks.support.trips import FOUR_RACES, LONE, random_trips
from benchmarks.support.wire import Tab
from benchmarks.timing import at_most, p95, print_table
from planner.core.map.hexes import Hex, Numbering
from planner.models import Party
from planner.views.planning import advice
from tests.servers import serving

_POLLING, _PLANNING, _PAINTING, _SECONDS = 200, 10, 2, 60
_CLICK_SECONDS, _STROKE_SECONDS = 5, 1
_FEED_SECONDS = 2
# Each page, with what it fetches when the feed has news.
_PAGES = {"party": "standing", "log": "log-timeline", "sheets": "sheets", "table": "table-panel"}


@dataclass(frozen=True)
class _Habit:
    """`act` names the kind of each request, as it is answered."""

    tab: Tab
    seconds_apart: float
    act: Callable[[], Iterator[str]]


def run(bench: Bench) -> None:
    game, dice = Game(bench.middle.hexmap, players_step=True), Random(bench.seed)
    starts = cycle(trip.stops[0].hex for trip in random_trips(bench.middle.ground, LONE, "5-25", bench.seed))
    polling = [game.add_party(next(starts), LONE) for _ in range(_POLLING)]
    planning = [game.add_party(next(starts), FOUR_RACES) for _ in range(_PLANNING)]
    with serving({}) as server:
        pages = zip(polling, cycle(_PAGES))
        habits = [_polling(Tab(server.port, player), party, page) for (party, player), page in pages]
        for party, player in planning:
            habits += [
                _planning(Tab(server.port, player), party, dice),
                _polling(Tab(server.port, player), party, "party"),
            ]
        habits += [_painting(Tab(server.port, game.gm), game, dice) for _ in range(_PAINTING)]
        process = psutil.Process(server.process.pid)
        process.cpu_percent()
        times, errors = _keep_up(habits, dice)
        busy, resident = process.cpu_percent(), process.memory_info().rss / 1e6
    times["all"] = [ms for each in times.values() for ms in each]
    print_table(
        f"{_POLLING} parties' players polling, {_PLANNING} clicking every {_CLICK_SECONDS} s and {_PAINTING} painting"
        f" every {_STROKE_SECONDS} s, on {bench.middle}. The server used {busy:.0f}% of a core and {resident:.0f} MB",
        ["requests", "count", "median, ms", "95%", "worst"],
        [[kind, str(len(ms)), *(f"{sum_up(ms):.0f}" for sum_up in (median, p95, max))] for kind, ms in times.items()],
    )
    at_most(0, "", f"errors in the crowd{f' ({errors[0]})' if errors else ''}", len(errors))
    at_most(250, " ms", "95% of the crowd's requests", p95(times["all"]))


def _keep_up(habits: list[_Habit], dice: Random) -> tuple[dict[str, list[float]], list[str]]:
    times, errors, began = defaultdict[str, list[float]](list), list[str](), perf_counter()

    def keep_up(habit: _Habit) -> None:
        due = began + dice.random() * habit.seconds_apart
        while due < began + _SECONDS:
            sleep(max(due - perf_counter(), 0))
            try:
                for kind in habit.act():
                    times[kind].append(habit.tab.ms)
            except (OSError, HTTPException) as error:
                errors.append(repr(error))
                habit.tab.close()
            due = max(due + habit.seconds_apart, perf_counter())
        habit.tab.close()

    with ThreadPoolExecutor(len(habits)) as pool:
        list(pool.map(keep_up, habits))
    return times, errors


def _polling(tab: Tab, party: Party, page: str) -> _Habit:
    feed = json.loads(
        re.findall(rb'<script id="feed"[^>]*>(.*?)</script>', tab.page(reverse(page, args=[party.id])))[0]
    )
    address, _, query = feed["url"].partition("?")

    def poll() -> Iterator[str]:
        shown, feed["digests"] = feed["digests"], json.loads(tab.fragment(address, parse_qs(query)))["digests"]
        yield "polls of the feed"
        if shown != feed["digests"]:
            tab.fragment(reverse(_PAGES[page], args=[party.id]), {})
            yield "pages catching up"

    return _Habit(tab, _FEED_SECONDS, poll)


def _planning(tab: Tab, party: Party, dice: Random) -> _Habit:
    grid, address = party.map.grid, party.get_absolute_url()
    near = (Hex(*(axis + dice.randint(-40, 40) for axis in party.hex)) for _ in range(200))
    goals = cycle([Numbering.COMMA.label(at) for at in near if at in grid])

    def click() -> Iterator[str]:
        """The page asks for advice on each route that it is shown."""
        question = {"to": next(goals)}
        has_route = b'class="advice"' in tab.fragment(address, question)
        yield "clicks"
        for part in advice.PARTS if has_route else ():
            tab.fragment(address, question | {"do": part})
            yield "advice"

    return _Habit(tab, _CLICK_SECONDS, click)


def _painting(tab: Tab, game: Game, dice: Random) -> _Habit:
    def paint() -> Iterator[str]:
        tab.send(reverse("submit-edit", args=[game.map.id]), stroke(game.map.grid, dice))
        yield "strokes"

    return _Habit(tab, _STROKE_SECONDS, paint)

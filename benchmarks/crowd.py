"""A real server with a crowd: players who only have a page open, players who plan, and GMs who paint."""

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

import psutil
from django.db import transaction
from django.urls import reverse

from benchmarks.support.maps import Bench
from benchmarks.support.open_pages import FEED_SECONDS, OpenPage, Times, keep_open
from benchmarks.support.site import Game, Member, stroke
from benchmarks.support.trips import FOUR_RACES, LONE, random_trips
from benchmarks.support.wire import Tab
from benchmarks.timing import at_most, p95, print_table
from planner.core.map.hexes import Hex, Numbering
from planner.models import Party
from planner.services.writing import writing
from planner.views.planning import advice
from tests.servers import serving

_PARTIES, _PLAYERS, _PLANNING, _PAINTING = 100, 10, 10, 2
_BUSY_SECONDS = 12
_CLICK_SECONDS, _STROKE_SECONDS, _ITEM_SECONDS = 5, 1, 4
# Each page, with what it fetches when the feed has news.
_PAGES = {"party": "standing", "log": "log-timeline", "sheets": "sheets", "table": "table-panel"}


@dataclass(frozen=True)
class _Habit:
    """`act` names the kind of each request, as it is answered."""

    tab: Tab
    seconds_apart: float
    act: Callable[[], Iterator[str]]


def run(bench: Bench) -> None:
    """All are in one campaign, which is the worst case: each write then bears on every page."""
    game, dice = Game(bench.middle.hexmap, players_step=True), Random(bench.seed)
    starts = cycle(trip.stops[0].hex for trip in random_trips(bench.middle.ground, LONE, "5-25", bench.seed))
    with transaction.atomic():
        parties = [game.add_party(next(starts), LONE if n >= _PLANNING else FOUR_RACES) for n in range(_PARTIES)]
        tables = [(party, [first, *(_seat(party) for _ in range(_PLAYERS - 1))]) for party, first in parties]
    with serving({}) as server:
        port, process = server.port, psutil.Process(server.process.pid)
        pages = [one for table, page in zip(tables, cycle(_PAGES)) for one in _open(port, *table, page)]
        errors: list[str] = []
        idle_ms = _ms_a_poll(process, pages, errors)
        _add_item(parties[-1][0])
        after_a_write_ms = _ms_a_poll(process, pages, errors)

        habits = [_planning(Tab(port, player), party, dice) for party, player in parties[:_PLANNING]]
        habits += [_painting(Tab(port, game.gm), game, dice) for _ in range(_PAINTING)]
        process.cpu_percent()
        times = _keep_up(pages, habits, parties[-1][0], dice, errors)
        busy, resident = process.cpu_percent(), process.memory_info().rss / 1e6
    times["all"] = [ms for each in times.values() for ms in each]
    print_table(
        f"{len(pages)} open pages, {_PLANNING} players clicking every {_CLICK_SECONDS} s, {_PAINTING} GMs painting"
        f" every {_STROKE_SECONDS} s and an item added every {_ITEM_SECONDS} s, on {bench.middle}."
        f" The server used {busy:.0f}% of a core and {resident:.0f} MB",
        ["requests", "count", "median, ms", "95%", "worst"],
        [
            [kind, str(len(ms)), *(f"{sum_up(ms):.0f}" for sum_up in (median, p95, max))]
            for kind, ms in times.items()
            if len(ms) > 1
        ],
    )
    at_most(0, "", f"errors in the crowd{f' ({errors[0]})' if errors else ''}", len(errors))
    at_most(1, " ms", "the server's processor time for an idle poll", idle_ms)
    at_most(2, " ms", "the same for the first poll after a write to one party", after_a_write_ms)
    at_most(4, " s", "the longest that a page was told to wait", max(page.longest_wait for page in pages))
    at_most(250, " ms", "95% of the crowd's requests", p95(times["all"]))


def _ms_a_poll(process: psutil.Process, pages: list[OpenPage], errors: list[str]) -> float:
    """The server's processor time, while each page asks once."""
    began = sum(process.cpu_times()[:2])
    errors += keep_open(pages, FEED_SECONDS)[1]
    return 1000 * (sum(process.cpu_times()[:2]) - began) / len(pages)


def _add_item(party: Party) -> None:
    """The write comes from another process than the server's."""
    with writing(party.campaign):
        party.sheets.all()[0].items.create(name="Rope", load=0)


def _seat(party: Party) -> Member:
    player = Member()
    party.campaign.memberships.create(user=player.user, role="player")
    party.sheets.create(name=player.user.username, kind="human", owner=player.user)
    return player


def _open(port: int, party: Party, players: list[Member], page: str) -> Iterator[OpenPage]:
    """A party's players have the same page, and each has asked the feed once."""
    tab = Tab(port, players[0])
    feed = re.findall(rb'<script id="feed"[^>]*>(.*?)</script>', tab.page(reverse(page, args=[party.id])))[0]
    tab.close()
    for player in players:
        yield OpenPage(port, player, json.loads(feed)["url"], reverse(_PAGES[page], args=[party.id]))


def _keep_up(pages: list[OpenPage], habits: list[_Habit], packing: Party, dice: Random, errors: list[str]) -> Times:
    times, began = defaultdict[str, list[float]](list), perf_counter()

    def keep_up(habit: _Habit) -> None:
        due = began + dice.random() * habit.seconds_apart
        while due < began + _BUSY_SECONDS:
            sleep(max(due - perf_counter(), 0))
            try:
                for kind in habit.act():
                    times[kind].append(habit.tab.ms)
            except (OSError, HTTPException) as error:
                errors.append(repr(error))
                habit.tab.close()
            due = max(due + habit.seconds_apart, perf_counter())
        habit.tab.close()

    with ThreadPoolExecutor(len(habits) + 1) as pool:
        polling, done = pool.submit(keep_open, pages, _BUSY_SECONDS), pool.map(keep_up, habits)
        for _ in range(_BUSY_SECONDS // _ITEM_SECONDS):
            sleep(_ITEM_SECONDS / 2)
            _add_item(packing)
            sleep(_ITEM_SECONDS / 2)
        list(done)
    polls, failed = polling.result()
    errors += failed
    return polls | times


def _planning(tab: Tab, party: Party, dice: Random) -> _Habit:
    grid, address = party.map.grid, party.get_absolute_url()
    near = (Hex(*(axis + dice.randint(-40, 40) for axis in party.hex)) for _ in range(200))
    goals = cycle([Numbering.COMMA.label(at) for at in near if at in grid])

    def click() -> Iterator[str]:
        """The page asks for advice on each route that it is shown."""
        question = {"to": next(goals)}
        shown = tab.fragment(address, question).decode()
        yield "clicks"
        for part in [part for part in advice.PARTS if f'id="{part}-fold"' in shown]:
            tab.fragment(address, question | {"do": part})
            yield "advice"

    return _Habit(tab, _CLICK_SECONDS, click)


def _painting(tab: Tab, game: Game, dice: Random) -> _Habit:
    def paint() -> Iterator[str]:
        tab.send(reverse("submit-edit", args=[game.map.id]), stroke(game.map.grid, dice))
        yield "strokes"

    return _Habit(tab, _STROKE_SECONDS, paint)

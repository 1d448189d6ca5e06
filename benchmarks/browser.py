"""What only a browser can show, against a real `serve`."""

import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from statistics import median

from django.urls import reverse
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.support import browser_editor, browser_planner
from benchmarks.support.maps import Bench
from benchmarks.support.site import Game, Member
from benchmarks.support.trips import FOUR_RACES, LONE, random_trips
from benchmarks.timing import at_most, p95, print_table
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap
from tests.servers import serving

_CLICKS, _OPENINGS, _FARTHEST = 20, 3, 90
_WINDOW_MS = 1500


@dataclass(frozen=True)
class _Site:
    browser: Browser
    url: str

    @contextmanager
    def cold_page(self, member: Member) -> Iterator[Page]:
        with self.browser.new_context(base_url=self.url, viewport={"width": 1366, "height": 800}) as context:
            context.add_cookies([{"name": "sessionid", "value": member.cookies["sessionid"].value, "url": self.url}])
            page = context.new_page()
            # A new window spends half a second of processor time on the browser's own parts, which are not ours.
            page.wait_for_timeout(_WINDOW_MS)
            yield page


def run(bench: Bench) -> None:
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        print("Skipped: this part needs Chromium. Install it, or set CHROMIUM to its path.")
        return
    on, dice = bench.middle, Random(bench.seed)
    start = random_trips(on.ground, LONE, "5-25", bench.seed)[0].stops[0].hex
    game, large = Game(on.hexmap), Game(bench.large.hexmap)
    planners = {}
    for name, movers in (("a lone traveller", LONE), ("a party of four", FOUR_RACES)):
        party, player = game.add_party(start, movers)
        planners[name] = player, party.get_absolute_url()

    with serving({}) as server, sync_playwright() as playwright:
        site = _Site(playwright.chromium.launch(executable_path=chromium), server.url)
        print(f"Chromium {site.browser.version}, in a window of 1366 x 800, on the map of {on}")
        _clicks(site, planners, _goals(on.hexmap, start, dice), dice)
        _openings(site, {"a player": planners["a party of four"], "a GM": (game.gm, game.planner)})
        frames = _editor(site, game)
        at_most(17, " ms", "script time in 95% of frames, in pan, zoom and paint", max(map(p95, frames)))
        _editor(site, large)


def _clicks(site: _Site, planners: Mapping[str, tuple[Member, str]], goals: Sequence[Hex], dice: Random) -> None:
    times = {}
    for name, (player, url) in planners.items():
        with site.cold_page(player) as page:
            times[name] = browser_planner.clicks(page, url, goals, dice)
    _print_spread(f"A player's click to the itinerary drawn, with fog, up to {_FARTHEST} hexes (ms)", times)
    at_most(100, " ms", "95% of clicks to the itinerary drawn", max(map(p95, times.values())))


def _openings(site: _Site, planners: Mapping[str, tuple[Member, str]]) -> None:
    def opening(member: Member, url: str) -> browser_planner.Opening:
        with site.cold_page(member) as page:
            return browser_planner.opening(page, url)

    worst = {name: max(opening(*planner) for _ in range(_OPENINGS)) for name, planner in planners.items()}
    print_table(
        f"Opening the map with nothing in the browser's cache (the slowest of {_OPENINGS})",
        ["", "until painted, ms", "the map, kB sent", "with the page and its scripts, kB sent"],
        [[name, *(f"{figure:.0f}" for figure in figures)] for name, figures in worst.items()],
    )
    at_most(1000, " ms", "opening the map cold", max(one.ms for one in worst.values()))
    at_most(150, " kB", "data sent for the map", max(one.map_kb for one in worst.values()))


def _editor(site: _Site, game: Game) -> list[list[float]]:
    """Gives the times of the frames, for each kind of work."""
    with site.cold_page(game.gm) as page:
        page.goto(reverse("edit-map", args=[game.map.id]))
        page.locator("hex-map[data-ready]").wait_for()
        frames = {
            f"script in a frame, {work.__name__}": browser_editor.frames(site.browser, page, work)
            for work in (browser_editor.pan, browser_editor.zoom, browser_editor.paint)
        }
        undos = {"undo, until painted": browser_editor.undos(page)}
    _print_spread(f"The editor at {game.map.grid.columns} x {game.map.grid.rows} (ms)", frames | undos)
    return list(frames.values())


def _goals(hexmap: HexMap, start: Hex, dice: Random) -> list[Hex]:
    grid, goals = hexmap.grid, list[Hex]()
    while len(goals) < _CLICKS:
        goal = Hex(*(axis + dice.randint(-_FARTHEST, _FARTHEST) for axis in start))
        if goal in grid and hexmap.terrain[grid.index(goal)] and grid.layout.distance(start, goal) <= _FARTHEST:
            goals.append(goal)
    return goals


def _print_spread(title: str, times: Mapping[str, Sequence[float]]) -> None:
    rows = [[name, str(len(ms)), *(f"{of(ms):.0f}" for of in (median, p95, max))] for name, ms in times.items()]
    print_table(title, ["", "samples", "median", "95%", "worst"], rows)

"""What only a browser can show, against a real `serve`."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random
from statistics import median, quantiles

from django.test import Client
from django.urls import reverse
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks import browser_frames, browser_planner
from benchmarks.maps import Bench
from benchmarks.timing import print_table
from benchmarks.trips import FOUR_RACES, LONE, random_trips
from planner.core.ground import Ground
from planner.core.hexes import Hex
from planner.core.knowledge import Knowledge
from planner.models import User
from planner.services.campaigns import change_settings, create_campaign_on
from planner.services.knowledge import reveal
from planner.services.parties import create_party
from planner.services.sheets import add_sheet
from tests.servers import serving

_CLICKS, _OPENINGS = 24, 3
_FARTHEST, _EXPLORED_RADIUS = 90, 25


def run(bench: Bench) -> None:
    ground, seed = bench.middle.ground, bench.seed
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        print("\nThe browser's part is skipped. It needs Chromium: install it, or set CHROMIUM to its path.")
        return
    dice, start = Random(seed), random_trips(ground, LONE, "5-25", seed)[0].stops[0].hex
    gm, player = (User.objects.create_user(f"browsing-{role}") for role in ("gm", "player"))
    stored = create_campaign_on(ground.hexmap, "Browser", "arcadia", gm, is_sample=False)
    change_settings(stored.campaign, {"has_fog": True}, gm)
    stored.campaign.memberships.create(user=player, role="player")
    planners = {}
    for name, movers in (("a lone traveller", LONE), ("a party of four", FOUR_RACES)):
        party = create_party(stored, name, start, gm)
        for mover in movers:
            add_sheet(party, mover.name, mover.kind, player, gm).items.create(name="Gear", load=mover.load)
        reveal(stored, party, Knowledge.around(stored.grid, [start], _EXPLORED_RADIUS), "Explored", gm)
        planners[name] = party.get_absolute_url()
    as_gm, as_player = _session(gm), _session(player)
    pages = {"a player": (as_player, party.get_absolute_url()), "a GM": (as_gm, stored.campaign.get_absolute_url())}

    rows = []
    with serving({}) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for name, url in planners.items():
            with _cold_page(browser, server.url, as_player) as page:
                times = browser_planner.clicks(page, url, _goals(ground, start, dice), dice)
            rows.append(_row(f"click to itinerary drawn, with fog, {name}", times, 100, "ms"))
        for name, (session, url) in pages.items():
            openings = []
            for _ in range(_OPENINGS):
                with _cold_page(browser, server.url, session) as page:
                    openings.append(browser_planner.opening(page, url))
            rows.append(_row(f"opening the map cold, {name}", [one.ms for one in openings], 1000, "ms"))
            rows.append(_row(f"data sent for the map, {name}", [one.map_bytes / 1000 for one in openings], 150, "kB"))
        with _cold_page(browser, server.url, as_gm) as page:
            page.goto(reverse("edit-map", args=[stored.id]))
            page.locator("hex-map[data-ready]").wait_for()
            for work in (browser_frames.pan, browser_frames.zoom, browser_frames.paint):
                times = browser_frames.frames(browser, page, work)
                rows.append(_row(f"script time a frame, {work.__name__}", times, 17, "ms"))
        title = f"In Chromium {browser.version}, at 1366 x 800"
    print_table(title, ["", "samples", "median", "95%", "worst", "target for 95%", ""], rows)


def _session(user: User) -> str:
    client = Client()
    client.force_login(user)
    return client.cookies["sessionid"].value


@contextmanager
def _cold_page(browser: Browser, site: str, session: str) -> Iterator[Page]:
    with browser.new_context(base_url=site, viewport={"width": 1366, "height": 800}) as context:
        context.add_cookies([{"name": "sessionid", "value": session, "url": site}])
        yield context.new_page()


def _goals(ground: Ground, start: Hex, dice: Random) -> list[Hex]:
    grid, goals = ground.hexmap.grid, list[Hex]()
    while len(goals) < _CLICKS:
        goal = Hex(*(axis + dice.randint(-_FARTHEST, _FARTHEST) for axis in start))
        if goal in grid and ground.hexmap.terrain[grid.index(goal)] and grid.layout.distance(start, goal) <= _FARTHEST:
            goals.append(goal)
    return goals


def _row(name: str, figures: Sequence[float], target: int, unit: str) -> list[str]:
    most = quantiles(figures, n=20, method="inclusive")[-1]
    shown = (f"{figure:.0f} {unit}" for figure in (median(figures), most, max(figures)))
    return [name, str(len(figures)), *shown, f"under {target} {unit}", "met" if most < target else "missed"]

"""The planner in Chromium: opening it, and clicking on its map. Times are taken inside the page."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from playwright.sync_api import Page, Request

from planner.core.map.hexes import Hex

# Advice that is unfolded is asked for after half a second, so most clicks land while the server is working on it.
_PAUSE_MS = (450, 850)

# A timer set in a frame's callback fires once that frame has been painted.
_STOPWATCH = """
const painted = (resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
window.mapDrawn = new Promise((resolve) => {
  new MutationObserver(() => painted(resolve)).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
});
addEventListener("pointerup", ({ timeStamp }) => {
  const swapped = new Promise((resolve) => {
    addEventListener("htmx:afterSwap", ({ target }) => target.id === "result" && painted(resolve));
  });
  window.clickDrawn = swapped.then((now) => document.querySelector(".itinerary") && now - timeStamp);
}, true);
"""
_HOLD = "(map, hexes) => void map.leaflet.fitBounds(map.grid.boundsOf(hexes), { padding: [70, 70], animate: false })"


class Opening(NamedTuple):
    ms: float
    map_kb: float
    all_kb: float


def opening(page: Page, url: str) -> Opening:
    """From asking for the page until its map is painted. Sizes are as sent, compressed."""
    requests: list[Request] = []
    page.on("requestfinished", lambda request: requests.append(request))
    page.add_init_script(_STOPWATCH)
    page.goto(url)
    ms = page.evaluate("mapDrawn")
    drawing = page.locator("hex-map").get_attribute("src") or ""
    sizes = {request.url: request.sizes()["responseBodySize"] / 1000 for request in list(requests)}
    return Opening(ms, next(size for url, size in sizes.items() if url.endswith(drawing)), sum(sizes.values()))


def clicks(page: Page, url: str, goals: Sequence[Hex], dice: Random) -> list[float]:
    """From the button's release until the itinerary and the route are painted. Refused trips are left out."""
    opening(page, url)
    hex_map = page.locator("hex-map")
    hex_map.evaluate(_HOLD, [list(goal) for goal in goals])
    times = []
    for goal in goals:
        page.wait_for_timeout(dice.uniform(*_PAUSE_MS))
        page.mouse.click(**hex_map.evaluate("(map, hex) => map.pointOf(hex)", list(goal)))
        times.append(page.evaluate("clickDrawn"))
        page.locator(".advice").evaluate_all("(folds) => folds.forEach((fold) => (fold.open = true))")
    return [time for time in times if time]

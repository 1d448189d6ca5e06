"""A hand at work in the editor. The script time of each frame comes from Chromium's own trace."""

import json
from collections.abc import Callable
from math import cos, sin, tau
from typing import Any

from playwright.sync_api import Browser, Page

_SCRIPT = {"EventDispatch", "FireAnimationFrame", "FunctionCall", "RunMicrotasks", "TimerFire"}
_MOVES = 30
# Hexes of 2.8 pixels' radius, painted a pixel at a time; of 5.7, the most that are drawn whole; and of 32.
_ZOOMS = (1.5, 2.5, 5)
_UNDO = """(map) => new Promise((resolve) => {
  const began = performance.now();
  const painted = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
  new MutationObserver(painted).observe(map, { attributeFilter: ["data-ready"] });
  document.getElementById("undo").click();
})"""


def pan(page: Page) -> None:
    page.keyboard.press("v")
    _drag_at_each_zoom(page)


def paint(page: Page) -> None:
    page.keyboard.press("b")
    page.get_by_label("Brush size").select_option(index=2)
    _drag_at_each_zoom(page)


def zoom(page: Page) -> None:
    _look(page, _ZOOMS[-1])
    page.mouse.move(*_middle(page))
    for turn in (120,) * 4 + (-120,) * 4:
        page.mouse.wheel(0, turn)
        page.wait_for_timeout(400)


def undos(page: Page) -> list[float]:
    """Takes back the strokes of `paint`."""
    page.wait_for_timeout(1000)
    return [page.locator("hex-map").evaluate(_UNDO) for _ in _ZOOMS]


def frames(browser: Browser, page: Page, work: Callable[[Page], None]) -> list[float]:
    """Milliseconds of script between one painting and the next, leaving out frames that ran none."""
    browser.start_tracing(page=page, categories=["devtools.timeline", "v8.execute"])
    work(page)
    events: list[dict[str, Any]] = json.loads(browser.stop_tracing())["traceEvents"]
    times, counted_until = [0.0], 0
    for event in sorted(events, key=lambda event: (event["ts"], -event.get("dur", 0))):
        if event["name"] == "PrePaint":
            times.append(0)
        elif event["name"] in _SCRIPT and event["ts"] >= counted_until:
            counted_until = event["ts"] + event.get("dur", 0)
            times[-1] += event.get("dur", 0) / 1000
    return [time for time in times if time]


def _drag_at_each_zoom(page: Page) -> None:
    x, y = _middle(page)
    for level in _ZOOMS:
        _look(page, level)
        page.mouse.move(x + 300, y)
        page.mouse.down()
        for move in range(1, _MOVES + 1):
            page.mouse.move(x + 300 * cos(tau * move / _MOVES), y + 250 * sin(tau * move / _MOVES))
        page.mouse.up()


def _look(page: Page, level: float) -> None:
    script = "(map, zoom) => void map.leaflet.setView(map.grid.bounds.getCenter(), zoom, { animate: false })"
    page.locator("hex-map").evaluate(script, level)
    page.wait_for_timeout(200)


def _middle(page: Page) -> tuple[float, float]:
    box = page.locator("hex-map").bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

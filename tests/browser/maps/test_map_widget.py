"""What `<hex-map>` shows of a campaign. The public planner's page holds it, and the test serves its drawing."""

import pytest
from playwright.sync_api import expect

from planner.core.fog import known_map
from planner.core.fog.knowledge import Knowledge, Sight
from planner.core.map.hexes import Hex
from planner.formats.maps import drawing
from tests.browser.hands import click, drag, point
from tests.making import RULES, hexmap

WIDE = hexmap(
    *["." * 90] * 60,
    places=[{"name": "Home", "hex": [40, 30], "notes": "Warm beds.", "gm_notes": "<b>A spy</b> lives here."}],
)
SEEN = Knowledge.around(WIDE.grid, [Hex(40, 30)], 1, Sight.VISITED)


@pytest.fixture
def widget(visit):
    def widget(the_map, route=None, **options):
        page = visit("/", **options)
        page.route("**/given", lambda asked: asked.fulfill(body=drawing.write(the_map, RULES, SEEN.on(WIDE.grid))))
        page.locator("hex-map").evaluate(
            """async (old, route) => {
                const map = document.createElement("hex-map");
                map.setAttribute("src", "/given");
                old.replaceWith(map);
                window.told = [];
                for (const name of ["pick", "move-stop"]) map.addEventListener(`map:${name}`, () => told.push(name));
                map.showRoute(route, { fit: true });
                await map.ready;
            }""",
            route or {},
        )
        return page

    return widget


def read_out(page, at):
    page.mouse.move(*point(page, at))
    return page.locator(".map-read-out")


def test_a_players_map_opens_on_the_known_ground_with_room_around_it(widget):
    page = widget(known_map.known_map(WIDE, SEEN, "plains"))
    assert 30 < point(page, (41, 30))[0] - point(page, (40, 30))[0] < 50
    expect(read_out(page, (40, 30))).to_contain_text("visited")
    expect(read_out(page, (44, 30))).to_have_text("44,30 Unexplored")
    click(page, (44, 30))
    assert page.evaluate("told") == ["pick"]


def test_the_read_out_tells_of_veils_notes_and_parties(widget):
    at = [40, 30]
    marks = {"trail": [[[38, 30], [39, 30], at]], "notes": [{"hex": at, "text": "<i>Good ale</i>"}]}
    page = widget(WIDE, {**marks, "parties": [{"hex": at, "name": "<u>Crows</u>"}]})
    for text in ("Home", "Note: <i>Good ale</i>", "Here: <u>Crows</u>"):
        expect(read_out(page, at)).to_contain_text(text)
    expect(read_out(page, at)).not_to_contain_text("A spy")
    expect(read_out(page, (38, 30))).to_have_text("38,30 Plains, hidden")
    expect(page.locator(".map-banner")).to_have_text("<u>Crows</u>")
    page.get_by_text("Legend").click()
    expect(page.get_by_label("Exploration")).to_have_text("HiddenVisitedThe way so farA note")


def test_two_hundred_banners_do_not_pile_up(widget):
    page = widget(WIDE, {"parties": [{"hex": [20 + n % 20, 20 + n // 20], "name": f"Band {n}"} for n in range(200)]})
    banners = page.locator(".map-banner").all()
    assert sum(int(text.split()[0]) if "parties" in (text := one.inner_text()) else 1 for one in banners) == 200
    boxes = [one.bounding_box() for one in banners]
    for index, one in enumerate(boxes):
        for other in boxes[:index]:
            across = abs(one["x"] + one["width"] / 2 - other["x"] - other["width"] / 2)
            assert across >= (one["width"] + other["width"]) / 2 or abs(one["y"] - other["y"]) >= one["height"]


def test_a_fixed_pin_stays_put_and_guessed_steps_are_dashed(widget):
    line = [[column, 30] for column in range(40, 46)]
    stops = [{"hex": line[0], "role": "start", "fixed": True}, {"hex": line[-1], "role": "goal"}]
    page = widget(known_map.known_map(WIDE, SEEN, "plains"), {"stops": stops, "legs": [line], "guessed": line[2:]})
    expect(page.locator(".map-route-guessed")).to_have_css("stroke-dasharray", "5px, 8px")
    drag(page, line[0], (40, 28))
    assert page.evaluate("told") == []
    drag(page, line[-1], (45, 28))
    assert page.evaluate("told") == ["move-stop"]

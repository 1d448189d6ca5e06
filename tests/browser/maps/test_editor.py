import time

import pytest
from playwright.sync_api import expect

from planner.core.map.beginnings import blank_map
from planner.core.map.editing.record_actions import Describe
from planner.core.map.hexes import Grid, Hex, Layout, Numbering
from planner.core.map.hexmap import Barrier, Way
from planner.core.map.lengths import Length
from planner.models.base import new_id
from planner.services.maps import editing
from tests.browser.hands import PHONE, click, drag, fits_the_window, point, slow_replies, tap
from tests.cast import Cast
from tests.maps.editing.hands import Editor
from tests.play import settle
from tests.rules.editor import url


@pytest.fixture
def cast(transactional_db):
    return Cast()


@pytest.fixture
def gm(cast):
    return Editor(cast.gm, cast.map)


@pytest.fixture
def open_editor(visit, cast):
    def open_editor(query="", **options):
        page = visit(f"/campaign-maps/{cast.map.id}/edit/{query}", cast.gm, **options)
        saved(page)
        return page

    return open_editor


def saved(page):
    expect(page.locator("#saving")).to_have_text("All saved")


def choose(page, *names):
    for name in names:
        page.get_by_role("radio", name=name, exact=True).check()


def click_side(page, first, second):
    (x1, y1), (x2, y2) = point(page, first), point(page, second)
    page.mouse.click(0.6 * x1 + 0.4 * x2, 0.6 * y1 + 0.4 * y2)


def shows(page, at, words):
    page.mouse.move(*point(page, at))
    expect(page.locator(".map-read-out")).to_contain_text(words)


def on_side(the_map, layer, first, second):
    return layer[(*the_map.grid.index(Hex(*first)), the_map.grid.layout.side_towards(Hex(*first), Hex(*second)))]


def test_a_map_is_built_from_blank_and_undone_and_its_costs_change_a_route(visit):
    blank = blank_map(Grid(Layout.ODD_Q, Hex(0, 0), 10, 7), Length.parse("5 miles"))
    cast = Cast(blank, start=(2, 2), rivals_start=(0, 0))
    settle(cast, has_fog=False)
    gm, page = Editor(cast.gm, cast.map), visit(cast.campaign.get_absolute_url(), cast.gm)
    page.locator(".tabs").get_by_role("link", name="Map").click()
    page.locator("nav.pages").get_by_role("link", name="Paint").click()
    saved(page)
    choose(page, "Fill", "Farmland")
    click(page, (4, 4))
    choose(page, "Brush", "Hills")
    page.keyboard.press("[")
    drag(page, (2, 3), (2, 4))
    choose(page, "Erase")
    click(page, (9, 1))
    choose(page, "Eyedropper")
    click(page, (2, 3))
    expect(page.get_by_role("radio", name="Brush")).to_be_checked()
    choose(page, "Label")
    click(page, (7, 0))
    page.keyboard.type("The Downs\n")
    choose(page, "Roads")
    drag(page, (4, 2), (4, 5))
    choose(page, "River")
    drag(page, (6, 2), (6, 5))
    choose(page, "Turn river")
    click(page, (6, 3))
    choose(page, "Barrier", "Wall")
    click_side(page, (8, 2), (8, 3))
    choose(page, "Place")
    click(page, (4, 5))
    page.keyboard.type("Brill\n")
    drag(page, (4, 5), (5, 5))
    saved(page)
    built, everything = gm.map, gm.everything()
    assert [gm.row(row) for row in (1, 3)] == ["fffffffff ", "ffhfffffff"]
    assert [(label.text, label.hex) for label in built.labels] == [("The Downs", (7, 0))]
    assert on_side(built, built.ways, (4, 3), (4, 4)) == Way.ROAD
    assert on_side(built, built.barriers, (8, 2), (8, 3)) == Barrier.WALL
    assert built.rivers[5, 6] >> built.grid.layout.side_towards(Hex(6, 5), Hex(6, 4)) & 1
    assert [(place.name, place.hex) for place in built.places] == [("Brill", (5, 5))]

    for _ in range(4):
        page.get_by_role("button", name="Undo").click()
    saved(page)
    assert not gm.map.places
    assert not gm.map.barriers.any()
    page.reload()
    expect(page.get_by_role("button", name="Redo")).to_have_attribute("title", "Redo: Put up a wall (Ctrl+Y)")
    for _ in range(4):
        page.keyboard.press("Control+y")
    saved(page)
    assert gm.everything() == everything
    shows(page, (5, 5), "Brill")

    player = visit(cast.campaign.get_absolute_url() + "?to=2,4", cast.player)
    expect(player.locator(".summary")).to_contain_text("10 miles")
    page.goto(url(cast, "edit-rules"))
    page.get_by_label("Cost of hills for human", exact=True).fill("200")
    page.keyboard.press("Enter")
    expect(page.locator("#saving")).to_contain_text("is 200.")
    player.reload()
    expect(player.locator(".summary")).to_contain_text("15 miles")


def test_a_suggested_secret_way_is_laid_and_erased_whole_and_a_barrier_is_put_up_by_keyboard(gm, open_editor):
    page, before = open_editor(), set(gm.map.secrets)
    choose(page, "Roads", "Trail")
    page.keyboard.press("s")
    click(page, (7, 1))
    click(page, (7, 5))
    page.get_by_role("button", name="Accept").click()
    saved(page)
    (secret,) = set(gm.map.secrets) - before
    assert (secret.kind, secret.hexes[0], secret.hexes[-1]) == (Way.TRAIL, (7, 1), (7, 5))
    choose(page, "Erase line")
    click(page, secret.hexes[2])
    page.mouse.move(*point(page, (9, 4)))
    for key in ("a", "s", "Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    saved(page)
    assert set(gm.map.secrets) == before
    assert on_side(gm.map, gm.map.barriers, (9, 4), (9, 5)) == Barrier.CLIFF


def test_a_finger_paints_and_adds_a_place(gm, open_editor):
    page = open_editor(**PHONE)
    choose(page, "Line", "Hills")
    page.get_by_label("Brush size").select_option("0")
    page.locator("hex-map").scroll_into_view_if_needed()
    screen = page.context.new_cdp_session(page)
    touches = [[dict(zip("xy", point(page, at), strict=True))] for at in ((2, 5), (3, 4), (4, 4), (6, 5))]
    # As quick as a fling, which must not swallow the next tap.
    began = time.time()
    for frame, (kind, points) in enumerate(zip(("Start", "Move", "Move", "Move", "End"), [*touches, []], strict=True)):
        touch = {"type": f"touch{kind}", "touchPoints": points, "timestamp": began + frame / 60}
        screen.send("Input.dispatchTouchEvent", touch)
    choose(page, "Place")
    page.get_by_label("Secret, until you reveal it").tap()
    tap(page, (6, 4))
    page.get_by_role("button", name="Castle").tap()
    saved(page)
    assert [gm.row(row)[:8] for row in (4, 5)] == ["pppppppp", "pphhhhhp"]
    assert [(place.kind, place.secret) for place in gm.map.places if place.hex == (6, 4)] == [("castle", True)]
    assert fits_the_window(page)


def test_strokes_wait_for_the_server_outlive_a_reload_and_apply_once(cast, gm, open_editor):
    page, warnings = open_editor(), []
    page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.accept()))
    # The first stroke arrives each time, but its answer is lost.
    page.route("**/edits", lambda route: (route.fetch(), route.abort()))
    choose(page, "Brush", "Hills")
    click(page, (8, 3))
    choose(page, "Forest")
    click(page, (8, 4))
    expect(page.locator("#saving")).to_have_text("2 changes not saved")
    page.reload()
    expect(page.locator("#saving")).to_have_text("2 changes not saved")
    shows(page, (8, 4), "Forest")
    page.unroute_all(behavior="wait")
    saved(page)
    assert warnings == ["beforeunload"]
    assert "".join(gm.row(row)[8] for row in range(6)) == "pphfff"
    assert cast.map.edits.count() == 2
    assert page.evaluate("localStorage.length") == 0


def test_another_gms_edit_appears_and_a_clash_keeps_what_was_typed(cast, gm, open_editor):
    home = cast.map.places.get(name="Home")
    page = open_editor(query=f"?at=1,2&place={home.id}")
    notes = page.get_by_label("GM’s notes")
    notes.fill("Mine")
    gm("amend", table="place", id=home.id, fields={"gm_notes": "Theirs", "name": "Hame"})
    expect(page.get_by_label("Name", exact=True)).to_have_value("Hame")
    # The page is kept from learning what is stored, as on a slow line.
    page.route("**/records", lambda route: route.abort())
    notes.blur()
    expect(page.locator("#record")).to_contain_text("Someone else has just changed that")
    expect(notes).to_have_value("Mine")
    page.get_by_role("button", name="Save mine").click()
    page.unroute_all()
    saved(page)
    home.refresh_from_db()
    assert (home.name, home.gm_notes) == ("Hame", "Mine")


def test_html_in_names_stays_text_and_a_hex_is_typed_as_it_is_shown(cast, gm, open_editor):
    markup = "<img src=x onerror=alert(1)>"
    editing.edit(cast.map, new_id(), Describe(do="describe", name=markup, numbering=Numbering.LETTERED), cast.gm)
    page = open_editor(query="?at=1,2")
    page.get_by_label("Name", exact=True).fill(markup)
    where = page.get_by_label("Hex", exact=True)
    expect(where).to_have_value("A2")
    where.fill(markup[:20])
    where.press("Enter")
    expect(page.locator("#record")).to_contain_text("is not a hex of this map")
    where.fill("c3")
    where.press("Enter")
    saved(page)
    shows(page, (3, 3), markup)
    assert page.locator("main img").count() == 0
    assert gm.map.name_at(Hex(3, 3)) == markup

    hexes = [[12, 7], [0, 3], [-1, -12], [26, 100], [27, -4], [703, 0]]
    for numbering in Numbering:
        script = "(map, [numbering, hexes]) => hexes.map((hex) => map.grid.label.call({numbering}, hex))"
        shown = page.locator("hex-map").evaluate(script, [numbering.value, hexes])
        assert shown == [numbering.label(Hex(*at)) for at in hexes]
        typed = [*shown, "12, 7", "b4", "B05", "Wick"]
        script = "(map, [numbering, typed]) => typed.map((text) => map.grid.parse.call({numbering}, text))"
        found = page.locator("hex-map").evaluate(script, [numbering.value, typed])
        assert [at and tuple(at) for at in found] == list(map(numbering.parse, typed))


def test_a_name_that_is_typed_never_chooses_tools(open_editor, gm):
    page, row = open_editor(), gm.row(0)
    slow_replies(page)
    choose(page, "Place")
    page.mouse.dblclick(*point(page, (3, 0)))
    page.keyboard.type("Blackstone", delay=100)
    for _ in range(2):
        click(page, (6, 0))
    page.keyboard.type("Elmsfield")
    drag(page, (10, 0), (10, 1))
    page.keyboard.type("e")
    expect(page.get_by_role("radio", name="Place", exact=True)).to_be_checked()
    saved(page)
    assert [gm.map.name_at(Hex(column, 0)) for column in (3, 6)] == ["Blackstone", "Elmsfield"]
    assert gm.row(0) == row
    page.keyboard.press("Escape")
    page.keyboard.press("e")
    expect(page.get_by_role("radio", name="Erase", exact=True)).to_be_checked()


def test_regions_are_named_painted_filled_and_undone_and_a_place_becomes_a_landmark(open_editor, gm):
    page = open_editor()
    page.keyboard.press("g")
    page.keyboard.press("[")
    for name, start, end in [("The Fells", (0, 0), (3, 0)), ("Wood", (8, 5), (9, 5))]:
        page.get_by_role("button", name="New region").click()
        page.keyboard.type(name)
        drag(page, start, end)
    choose(page, "Fill a terrain")
    click(page, (4, 1))
    choose(page, "Erase hexes")
    drag(page, (8, 5), (9, 5))
    page.get_by_label("Name of the region").fill("the fells")
    page.keyboard.press("Enter")
    expect(page.locator("#region-refusal")).to_contain_text("already a region")
    choose(page, "The Fells")
    page.get_by_role("button", name="Delete region").click()
    expect(page.locator(".region-name")).to_have_text(["Wood"])
    page.keyboard.press("Control+z")
    expect(page.locator(".region-name")).to_have_text(["The Fells", "Wood"])
    choose(page, "Look")
    expect(page.locator(".region-name")).to_have_count(0)
    click(page, (1, 2))
    page.get_by_label("Landmark").select_option("3")
    saved(page)
    assert gm.map.regions.runs() == {"The Fells": [(0, 0, 3)], "Wood": [(1, 4, 5), (2, 4, 5)]}
    assert gm.map.places_at(Hex(1, 2))[0].landmark == 3

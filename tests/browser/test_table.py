import pytest
from playwright.sync_api import expect

from planner.models import Entry
from tests.browser.hands import PHONE, fits_the_window, point
from tests.cast import Cast
from tests.parties.sheet_pages import fresh
from tests.play import settle
from tests.table_top import wait


@pytest.fixture
def cast(transactional_db):
    cast = Cast()
    settle(cast, players_step=True)
    return cast


def open_table(visit, cast, user, **options):
    page = visit(f"/parties/{cast.party.id}/table/", user, **options)
    page.locator(".table-token").wait_for()
    return page


def stands_at(page, label):
    expect(page.locator(".when")).to_contain_text(f"at {label}")


def test_a_boat_that_is_chosen_at_the_table_is_the_planners_too(visit, cast):
    page = open_table(visit, cast, cast.player, **PHONE)
    page.get_by_role("button", name="Slide the panel up").tap()
    page.get_by_text("How it travels").click()
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.get_by_label("Boat").select_option("ship")
    expect(page.get_by_label("Boat")).to_have_value("ship")
    expect(visit(cast.party.get_absolute_url(), cast.player).get_by_label("Boat")).to_have_value("ship")


def test_quick_taps_make_a_step_each_and_others_follow(visit, cast):
    watcher, page = open_table(visit, cast, cast.gm), open_table(visit, cast, cast.player, **PHONE)
    assert fits_the_window(page)
    expect(page.get_by_role("button", name="Undo step")).to_be_in_viewport(ratio=1)
    held = []
    page.route("**/move", lambda route: route.continue_() if held else held.append(route))
    for point_of_compass in ("E", "E", "SE"):
        page.locator(f"#go-{point_of_compass}").dispatch_event("click")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    stands_at(page, "2,3")
    assert Entry.objects.count() == 2
    stands_at(watcher, "2,3")
    watcher.wait_for_function("() => document.querySelector('hex-map').sight.filter(Boolean).length === 13")


def test_a_gm_looks_notes_and_points_while_a_tv_follows(visit, cast):
    page = open_table(visit, cast, cast.gm, viewport={"width": 1280, "height": 720})
    page.on("dialog", lambda dialog: dialog.accept())
    page.locator("summary", has_text="Display").click()
    page.get_by_role("button", name="Make a display link").click()
    tv = visit(page.get_by_label("The display link").input_value())
    page.get_by_label("Write a note").fill("They owe ")
    page.keyboard.type("6 marks")
    page.locator("#go-E").click()
    expect(tv.locator("header")).to_contain_text("at 2,2")
    page.get_by_role("button", name="Note for GMs").click()
    expect(page.locator(".table-noted")).to_contain_text("in private: They owe 6 marks")

    page.mouse.click(*point(page, (3, 2)))
    expect(page.locator('.hex-card[data-hex="3,2"]')).to_be_in_viewport()
    page.mouse.click(*point(page, (4, 3)))
    expect(page.locator('#card-slot [data-hex="4,3"]')).to_be_in_viewport()
    page.keyboard.press("p")
    expect(tv.locator(".table-pointer")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Undo step")).to_be_in_viewport(ratio=1)
    assert Entry.objects.count() == 1

    page.locator("summary", has_text="Display").click()
    page.get_by_role("button", name="Revoke the link").click()
    expect(tv.get_by_role("heading")).to_have_text("This display is switched off")


def test_a_double_click_makes_one_move_and_the_keyboard_keeps_its_place(visit, cast):
    page = open_table(visit, cast, cast.gm)
    page.keyboard.press("6")
    stands_at(page, "2,2")
    page.get_by_role("button", name="East: plains", exact=True).dblclick(delay=60)
    stands_at(page, "3,2")
    page.get_by_role("button", name="Undo step").press("Enter")
    stands_at(page, "2,2")
    expect(page.get_by_role("button", name="Undo step")).to_be_focused()
    assert Entry.objects.count() == 2


def test_a_move_whose_answer_is_lost_is_not_made_twice(visit, cast):
    page = open_table(visit, cast, cast.gm)
    page.route("**/feed?*", lambda route: route.abort())
    page.route("**/move", lambda route: (route.fetch(), route.abort()), times=1)
    page.get_by_role("button", name="Wait a day").click()
    expect(page.locator("#trouble")).to_be_visible()
    page.wait_for_timeout(500)
    page.get_by_role("button", name="Wait a day").click()
    expect(page.locator(".when")).to_contain_text("Day 2, dawn")
    assert fresh(cast.party).day == 1


def test_a_refused_move_still_says_so_once_the_page_has_caught_up(visit, cast):
    page = open_table(visit, cast, cast.player)
    page.route("**/feed?*", lambda route: route.abort())
    wait(cast.gm, cast.party, 1)
    page.locator("#go-E").click()
    expect(page.locator("#refusal")).to_be_visible()
    page.unroute("**/feed?*")
    page.evaluate("async () => (await import(document.querySelector('[src$=\"/feed.js\"]').src)).checkNow()")
    expect(page.locator("#refusal")).to_be_visible()


def test_rewinding_twice(visit, cast):
    wait(cast.gm, cast.party, 8)
    page = visit(f"/parties/{cast.party.id}/corrections/", cast.gm, **PHONE)
    page.on("dialog", lambda dialog: dialog.accept())
    for date in ("Day 8, dawn", "Day 1, dawn"):
        page.get_by_role("button", name="Rewind turn").tap()
        expect(page.get_by_text(date)).to_be_visible()
    assert fits_the_window(page)

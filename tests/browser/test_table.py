import pytest
from playwright.sync_api import expect

from planner.models import Entry
from tests.browser.hands import PHONE, fits_the_window, point, tap
from tests.cast import Cast
from tests.play import settle
from tests.sheet_desk import fresh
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


def stands_at(page, label, **options):
    expect(page.locator(".when")).to_contain_text(f"at {label}", **options)


def test_a_boat_that_is_chosen_at_the_table_is_the_planners_too(visit, cast):
    page = open_table(visit, cast, cast.player, **PHONE)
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
    for at in [(2, 2), (2, 2), (2, 3)]:
        tap(page, at)
    page.wait_for_timeout(100)
    held[0].continue_()
    stands_at(page, "2,3")
    assert Entry.objects.count() == 2
    stands_at(watcher, "2,3", timeout=3000)
    watcher.wait_for_function("() => document.querySelector('hex-map').sight.filter(Boolean).length === 13")


def test_a_double_click_makes_one_move_and_the_keyboard_keeps_its_place(visit, cast):
    page = open_table(visit, cast, cast.gm)
    page.mouse.dblclick(*point(page, (2, 2)), delay=60)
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


def test_rewinding_twice(visit, cast):
    wait(cast.gm, cast.party, 8)
    page = visit(f"/parties/{cast.party.id}/corrections/", cast.gm, **PHONE)
    page.on("dialog", lambda dialog: dialog.accept())
    for date in ("Day 8, dawn", "Day 1, dawn"):
        page.get_by_role("button", name="Rewind turn").tap()
        expect(page.get_by_text(date)).to_be_visible()
    assert fits_the_window(page)

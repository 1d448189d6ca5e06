"""Nothing that is typed or pressed is lost while a reply is on its way."""

import re

from playwright.sync_api import expect

from tests.browser.hands import slow_replies, unfold
from tests.cast import Cast


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def test_the_roster_takes_edits_and_presses_in_a_row(visit):
    page = visit()
    page.locator("hex-map[data-ready]").wait_for()
    unfold(page, "The travellers")
    slow_replies(page)
    press(page, "Add a member", "Remove Wren", "Remove Sael")
    load = page.get_by_role("group", name="Bryn").get_by_label("Load")
    load.fill("3")
    page.wait_for_url(lambda url: "name=Traveller" in url)
    page.keyboard.type(",5")
    page.wait_for_url(lambda url: "load=3,5" in url and "Sael" not in url and "Wren" not in url)
    expect(page.locator(".member")).to_have_count(3)
    expect(load).to_have_value("3,5")
    expect(load).to_be_focused()
    expect(page.get_by_role("group", name="Bryn").get_by_label("Rides")).to_have_value("1")


def test_choosing_and_applying_in_a_row_and_one_back_step_for_a_typed_load(visit):
    page = visit()
    for title in ("The travellers", "Other routes", "What slows us"):
        unfold(page, title)
    page.get_by_role("button", name="Apply").first.wait_for()
    slow_replies(page)
    with page.expect_response(lambda reply: "do=follow" in reply.url):
        page.get_by_role("button", name="Choose the route").first.click()
        page.get_by_role("button", name="Apply").first.dblclick()
    expect(page.locator("main")).not_to_have_class(re.compile("htmx-request"))
    expect(page.get_by_text("This is the route that was chosen.")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)

    slow_replies(page, 0)
    applied, load = page.url, page.get_by_label("Load").first
    load.focus()
    for typed in ("2", "2.3", "2.37"):
        load.fill(typed)
        page.wait_for_url(lambda url, typed=typed: f"load={typed}&" in url)
    page.go_back()
    expect(page).to_have_url(applied)


def test_each_quick_press_plays_a_turn_with_its_own_orders(visit):
    page = visit("/chase/")
    slow_replies(page)
    press(page, "Add a stretch or wire")
    page.get_by_label("Escapes at a lead of").fill("900")
    press(page, "Start", "Next turn", "Next turn")
    page.get_by_label("Vesna drops").select_option(label="Carapace armour, 20 kg")
    press(page, "Next turn")
    expect(page.locator("#headline")).to_contain_text("Turn 3")
    expect(page.locator(".turns tbody").first).to_contain_text("Vesna drops Carapace armour")
    assert "escape=900" in page.url
    assert page.url.count("ground=") == 4


def test_the_first_press_adds_a_generated_map_under_the_name_just_typed(visit):
    cast = Cast()
    page = visit(f"/campaigns/{cast.campaign.id}/maps/generate/?seed=1&columns=20&rows=14", cast.gm)
    page.locator("hex-map[data-ready]").wait_for()
    slow_replies(page)
    page.get_by_label("Map's name").press_sequentially("Mere")
    press(page, "Add this map")
    page.wait_for_url("**/edit/**")
    assert [stored.name for stored in cast.campaign.maps.all()] == ["The Vale", "Mere"]

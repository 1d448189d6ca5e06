from django.urls import reverse
from playwright.sync_api import expect

from planner.services.maps.map_setup import duplicate
from tests.browser.hands import PHONE, fits_the_window
from tests.cast import Cast
from tests.play import order


def test_a_gm_renumbers_crops_looks_up_and_restores(visit):
    cast = Cast()
    page = visit(reverse("map-setup", args=[cast.map.id]), cast.gm)
    page.get_by_label("Numbering").select_option("L7")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Set the numbering to L7.")).to_be_visible()

    page.get_by_text("Grow or crop").click()
    page.get_by_label("East").fill("-4")
    expect(page.get_by_role("alert").filter(has_text="The Crows")).to_be_visible()
    page.get_by_label("East").fill("-3")
    expect(page.get_by_text("It becomes 13 × 6 hexes, from 0,0 to L5.")).to_be_visible()
    page.get_by_role("button", name="Change the size").click()
    expect(page.get_by_text("Nothing is cropped yet")).to_be_visible()
    page.get_by_label("Yes, crop these off").check()
    page.get_by_role("button", name="Change the size").dblclick()
    expect(page.get_by_text("13 × 6 hexes of 5 mi")).to_be_visible()

    page.get_by_text("More", exact=True).click()
    page.get_by_role("link", name="History").click()
    expect(page.locator(".history li")).to_have_count(3)
    page.get_by_role("link", name="Restore to after: Set the numbering").click()
    page.get_by_role("button", name="Restore").click()
    expect(page.locator(".history li")).to_have_count(4)

    page.get_by_role("link", name="Hex key").click()
    page.wait_for_url("**/key/")
    page.get_by_label("Search the hex key").fill("M1")
    expect(page.locator(".hex-card h2")).to_have_text(["Farhold M1"])
    page.get_by_role("button", name="Find places").click()
    expect(page.get_by_text("Every place can be reached")).to_be_visible()


def test_on_a_small_phone_the_header_fits_keeps_what_was_chosen_and_shows_news(visit):
    cast = Cast()
    below = duplicate(cast.map, "The caves a long way below the Vale")
    small = PHONE | {"viewport": {"width": 320, "height": 640}}
    page = visit(reverse("map-history", args=[cast.map.id]), cast.gm, **small)
    page.get_by_label("Map: The Vale").tap()
    page.get_by_role("link", name=below.name).tap()
    page.wait_for_url(f"**/{below.id}/history/")
    for row in (".tabs", "nav.pages"):
        assert page.locator(row).bounding_box()["height"] < 60
    assert fits_the_window(page)

    tab = page.locator(".tabs").get_by_role
    tab("link", name="Log").tap()
    page.wait_for_url("**/log/")
    page.locator(".party-switch summary").tap()
    other = page.locator(".party-switch a:not([aria-current])")
    name, log = other.inner_text(), other.get_attribute("href")
    other.tap()
    page.wait_for_url(f"**{log}")
    tab("link", name="Settings").tap()
    page.wait_for_url("**/settings/")
    expect(page.locator(".party-switch summary")).to_have_text(name)
    expect(tab("link", name="Map")).to_have_attribute("href", reverse("campaign-map", args=[below.id]))

    expect(tab("link", name="Play")).to_have_accessible_description("")
    order(cast.party, cast.player, (3, 2))
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(tab("link", name="Play")).to_have_accessible_description("You have orders from 1 party.")

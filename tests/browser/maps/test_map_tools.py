from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.hands import PHONE
from tests.cast import Cast


def test_a_gm_renumbers_crops_looks_up_and_restores(visit):
    cast = Cast()
    page = visit(reverse("map-setup", args=[cast.map.id]), cast.gm)
    page.get_by_label("Numbering").select_option("L7")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Set the numbering to L7.")).to_be_visible()

    page.get_by_label("East").fill("-4")
    expect(page.get_by_role("alert").filter(has_text="The Crows")).to_be_visible()
    page.get_by_label("East").fill("-3")
    expect(page.get_by_text("It becomes 13 × 6 hexes, from 0,0 to L5.")).to_be_visible()
    page.get_by_role("button", name="Change the size").click()
    expect(page.get_by_text("Nothing is cropped yet")).to_be_visible()
    page.get_by_label("Yes, crop these off").check()
    page.get_by_role("button", name="Change the size").dblclick()
    expect(page.get_by_text("Now 13 × 6 hexes")).to_be_visible()

    page.get_by_role("link", name="History").click()
    expect(page.locator(".history li")).to_have_count(3)
    page.get_by_role("link", name="Restore to after: Set the numbering").click()
    page.get_by_role("button", name="Restore").click()
    expect(page.locator(".history li")).to_have_count(4)

    page.get_by_role("link", name="Hex key").click()
    page.get_by_label("Search the hex key").fill("M1")
    expect(page.locator(".hex-card h2")).to_have_text(["Farhold M1"])
    page.get_by_role("button", name="Find places").click()
    expect(page.get_by_text("Every place can be reached")).to_be_visible()


def test_on_a_phone_tabs_keep_to_one_row_with_the_present_one_in_sight(visit):
    cast = Cast()
    for name, subject, row in (("manage-party", cast.party, ".tabs"), ("import-over-map", cast.map, ".map-pages")):
        page = visit(reverse(name, args=[subject.id]), cast.gm, **PHONE)
        expect(page.locator(f"{row} [aria-current]")).to_be_in_viewport(ratio=0.95)
        assert page.locator(row).bounding_box()["height"] < 60

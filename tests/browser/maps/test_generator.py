from playwright.sync_api import expect

from tests.browser.hands import PHONE, fits_the_window
from tests.cast import Cast


def test_a_gm_looks_at_another_map_and_adds_it(visit):
    cast = Cast()
    page = visit(f"/campaigns/{cast.campaign.id}/maps/generate/?seed=1000000&columns=20&rows=14", cast.gm, **PHONE)
    page.locator("hex-map[data-ready]").wait_for()
    assert fits_the_window(page)
    page.get_by_role("button", name="Another").click()
    expect(page.get_by_label("Seed")).not_to_have_value("1000000")
    seed = page.get_by_label("Seed").input_value()
    page.get_by_label("Climate").select_option("cold")
    page.locator(f"hex-map[data-ready][src*='cold'][src*='seed={seed}&']").wait_for()
    name = page.locator("#preview h2").first.inner_text()
    page.reload()
    expect(page.locator("#preview h2").first).to_have_text(name)
    page.get_by_role("button", name="Add this map").dblclick()
    page.wait_for_url("**/edit/**")
    assert [stored.name for stored in cast.campaign.maps.all()] == ["The Vale", name]

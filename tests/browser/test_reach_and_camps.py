from playwright.sync_api import expect

from tests.browser.hands import drag, unfold
from tests.browser.test_planner import field, on_the_plain, summary


def test_choose_a_goal_from_the_reach_and_move_its_camps(visit):
    page = on_the_plain(visit, "from=0,4")
    unfold(page, "How far can we get?")
    page.get_by_label("How far can we get?").select_option("3 days")
    expect(page.locator(".map-reach-band")).to_have_count(3)
    expect(page.locator(".map-reach-label").filter(has_text="2 days").first).to_be_visible()
    page.locator(".reach-places").get_by_role("button", name="<img src=x>Inn").click()
    expect(summary(page)).to_have_text("3 days, 1 turn, 60 miles")

    drag(page, (5, 4), (4, 4))
    expect(field(page, "Via 1")).to_have_value("4,4")
    expect(field(page, "Nights at via 1")).to_have_value("1")

    page.get_by_role("button", name="Move camp 2").press("Enter")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".camp-news")).to_contain_text("cannot be reached on day 2")
    expect(summary(page)).to_contain_text("4 days")

    page.get_by_label("How far can we get?").select_option("Not shown")
    expect(page.locator(".map-reach-band")).to_have_count(0)
    page.go_back()
    expect(page.locator(".map-reach-band")).to_have_count(3)

import re

from playwright.sync_api import expect

from planner.queries.turns.judging import open_orders
from tests.browser.hands import PHONE, click, fits_the_window, unfold
from tests.cast import Cast
from tests.making import hexmap
from tests.parties.sheet_pages import carried, give


def test_applying_advice_and_ordering_another_route(visit):
    cast = Cast(hexmap(*["." * 22] * 9), start=(0, 4))
    give(cast.ash, "Brick", 19, "0.5")
    page = visit(f"{cast.party.get_absolute_url()}?to=21,4", cast.player, **PHONE)
    expect(page.locator(".summary")).to_contain_text("11 days")

    unfold(page, "What slows us")
    drop = page.get_by_role("listitem").filter(has_text="Ash leaves behind 1 × Brick")
    expect(drop).to_contain_text("Ash: 0.41 ENC less saves 4 days")
    assert fits_the_window(page)
    drop.get_by_role("button", name="Apply").dblclick()
    expect(page.locator(".summary")).to_contain_text("7 days")
    assert carried(cast.ash) == {"Brick": 18}

    unfold(page, "Other routes")
    expect(page.locator("hex-map .other-route").first).to_be_attached()
    page.get_by_role("button", name="Choose the route “Further").first.tap()
    expect(page.get_by_text("This is the route that was chosen.")).to_be_visible()
    shown = page.evaluate("JSON.parse(document.getElementById('route').textContent).legs[0]")
    page.get_by_role("button", name="Send orders").tap()
    expect(page.get_by_text("Orders are waiting")).to_be_visible()
    assert [list(point.hex) for point in open_orders(cast.party).course] == shown
    assert any(row != 4 for _, row in shown)


def test_a_click_drops_the_advice_that_was_on_its_way_without_a_fuss(visit):
    cast, complaints = Cast(hexmap(*["." * 22] * 9), start=(0, 4)), []
    page = visit(f"{cast.party.get_absolute_url()}?to=1,4", cast.player)
    unfold(page, "Other routes")
    unfold(page, "What slows us")
    page.on("console", lambda message: complaints.append(message.text))
    page.route(re.compile("to=3,4.*do=alternatives"), lambda _never_answered: None)
    with page.expect_request(re.compile("to=3,4.*do=alternatives")):
        click(page, (3, 4))
    with page.expect_event("requestfailed"):
        click(page, (2, 4))
    expect(page.locator("#savings")).to_contain_text("sets the pace")
    assert complaints == []

from playwright.sync_api import expect

from tests.browser.hands import PHONE, fits_the_window, tap
from tests.cast import Cast

SOON = {"timeout": 3000}


def test_orders_resolve_a_live_note_and_a_rewind(visit):
    cast = Cast()
    front = cast.campaign.get_absolute_url()
    gm, ash, sael = visit(front, cast.gm), visit(front, cast.player, **PHONE), visit(front, cast.teammate, **PHONE)

    tap(ash, (3, 2))
    expect(ash.locator(".summary")).to_contain_text("10 miles")
    ash.get_by_label("Message for the GM").fill("We go quietly.")
    ash.get_by_role("button", name="Send orders").tap()
    expect(sael.get_by_text("Orders are waiting")).to_be_visible(**SOON)
    expect(gm.get_by_text("We go quietly.")).to_be_visible(**SOON)
    assert fits_the_window(ash)

    gm.get_by_role("link", name="Resolve turn").click()
    gm.get_by_label("Barrow").check()
    expect(gm.get_by_text("Found: Barrow")).to_be_visible()
    gm.get_by_label("Days of delay").fill("1")
    gm.get_by_label("Days of delay").press("Enter")
    expect(gm.locator(".summary")).to_have_text("2 days, 10 miles")
    gm.get_by_role("button", name="Confirm").dblclick()
    expect(gm.get_by_text("Day 2", exact=True).first).to_be_visible()
    expect(ash.get_by_label("From", exact=True)).to_have_value("3,2", **SOON)

    for player in (ash, sael):
        player.get_by_role("link", name="Log", exact=True).tap()
    expect(sael.locator("main")).to_contain_text("Barrow")
    sael.get_by_label("Write a note").fill("Half a thought")
    ash.get_by_label("Write a note").fill("Something **stirs**.")
    ash.get_by_role("button", name="Add note").tap()
    expect(sael.locator(".note")).to_contain_text("Something stirs.", **SOON)
    expect(sael.get_by_label("Write a note")).to_have_value("Half a thought")

    gm.get_by_role("link", name="Correct", exact=True).click()
    gm.on("dialog", lambda dialog: dialog.accept())
    gm.get_by_role("button", name="Rewind turn").click()
    expect(sael.locator(".note")).to_contain_text("rewound", ignore_case=True, **SOON)
    expect(sael.locator("main")).not_to_contain_text("Barrow")
    ash.get_by_role("link", name="Plan", exact=True).tap()
    expect(ash.get_by_label("From", exact=True)).to_have_value("Home")
    expect(ash.get_by_text("Orders are waiting")).to_be_visible()

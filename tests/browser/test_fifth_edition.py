import re

from playwright.sync_api import expect

from planner.models import User
from tests.browser.hands import PHONE, fits_the_window, tap, unfold
from tests.browser.test_inviting import fill_account


def check(page):
    assert not re.search(r"\b(ENC|MP)\b", page.content())
    assert fits_the_window(page)


def test_from_an_invitation_to_a_resolved_turn(visit):
    gm = visit("/campaigns/new/", User.objects.create_user("mara"), permissions=["clipboard-read", "clipboard-write"])
    gm.get_by_label("Campaign's name").fill("Reach")
    gm.get_by_role("radio", name="Fifth edition").first.check()
    gm.get_by_role("button", name="Create campaign").click()
    gm.get_by_role("link", name="Settings", exact=True).click()
    gm.get_by_role("heading", name="The travelling day").click()
    for rolled in ("Roll the weather", "Parties can get lost", "Check for encounters", "Parties forage"):
        expect(gm.get_by_label(rolled)).to_be_checked()
        gm.get_by_label(rolled).uncheck()
    gm.get_by_role("button", name="Save the travelling day").click()
    expect(gm.get_by_text("Saved: the travelling day.")).to_be_visible()
    gm.get_by_role("link", name="Members").click()
    members = gm.url
    gm.get_by_role("button", name="Make a link").click()
    gm.get_by_role("button", name="Copy").click()
    expect(gm.get_by_role("button", name="Copied")).to_be_visible()

    player = visit(gm.evaluate("navigator.clipboard.readText()"), **PHONE)
    fill_account(player, "nia")
    player.get_by_label("Character's name").fill("Wren")
    player.get_by_role("button", name="Join").click()
    player.get_by_label("New item", exact=True).fill("Chain mail")
    player.get_by_role("button", name="Add", exact=True).tap()
    expect(player.get_by_text("55 of 150 lb")).to_be_visible()
    player.get_by_role("link", name="Party", exact=True).tap()
    player.get_by_label("Show prices").check()
    expect(player.get_by_label("Price", exact=True)).to_have_value("75 gp")
    check(player)

    player.get_by_role("link", name="Map", exact=True).tap()
    tap(player, (53, 22))
    expect(player.get_by_role("table", name="Itinerary")).to_be_visible()
    unfold(player, "Pace, stops")
    player.get_by_label("Pace").select_option("fast")
    expect(player.locator(".travel-mode")).to_contain_text("disadvantage on Perception")
    player.get_by_role("button", name="Send orders").tap()
    expect(player.get_by_text("Orders are waiting")).to_be_visible()
    check(player)

    gm.goto(members.removesuffix("members/"))
    expect(gm.get_by_text("at a fast pace").first).to_be_visible()
    gm.get_by_role("link", name="Resolve turn").click()
    expect(gm.locator(".summary")).to_contain_text("miles")
    check(gm)
    gm.get_by_role("button", name="Confirm").click()
    expect(gm.get_by_text("Resolved the orders")).to_be_visible()

    player.get_by_role("link", name="Log", exact=True).tap()
    expect(player.locator(".logged-day").first).to_contain_text("miles")
    check(player)

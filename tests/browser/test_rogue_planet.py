from playwright.sync_api import expect

from tests.browser.hands import PHONE, fits_the_window
from tests.rogue_crew import Crew


def test_from_sheet_to_log(visit):
    crew = Crew()
    front = crew.campaign.get_absolute_url()
    player = visit(front, crew.player, **PHONE)

    player.get_by_role("link", name="Party", exact=True).tap()
    sheet = player.get_by_role("region", name="Okoro")
    expect(sheet).to_contain_text("Drop 7.2 kg to be unencumbered")
    sheet.get_by_label("Count in Carapace armour").uncheck()
    expect(sheet.locator(".gaits .top")).to_contain_text("Sprint")
    sheet.get_by_label("Strength", exact=True).fill("4")
    expect(sheet).to_contain_text("Drop 1.2 kg to be unencumbered")
    sheet.get_by_label("Count in Carapace armour").check()
    expect(sheet).to_contain_text("Drop 5.2 kg to be encumbered")
    assert fits_the_window(player)

    player.get_by_role("link", name="Map", exact=True).tap()
    player.get_by_label("To", exact=True).fill("14,25")
    player.get_by_label("To", exact=True).press("Enter")
    expect(player.locator(".summary")).to_contain_text("8 km")
    player.get_by_role("button", name="Send orders").tap()
    expect(player.get_by_text("Orders are waiting")).to_be_visible()

    gm = visit(front, crew.gm)
    gm.get_by_role("link", name="Resolve turn").click()
    gm.get_by_role("button", name="Confirm").click()
    expect(gm.get_by_text("Resolved the turn")).to_be_visible()

    player.get_by_role("link", name="Log", exact=True).tap()
    expect(player.locator("main")).to_contain_text("8 km")
    expect(player.locator("main")).not_to_contain_text("MP")

from playwright.sync_api import expect


def test_a_visitor_plays_a_chase_with_their_own_dice(visit):
    page = visit("/chase/")
    page.get_by_role("combobox", name="Dice").select_option("hand")
    page.get_by_label("Escapes at a lead of").fill("160")
    page.get_by_role("button", name="Start").click()
    page.get_by_role("button", name="Next turn").click()
    expect(page.locator("#headline")).to_have_text("Turn 1: 10 s gone · a lead of 98 m")
    page.get_by_label("Vesna drops").select_option(label="Carapace armour, 20 kg")
    page.get_by_role("button", name="Next turn").click()
    expect(page.locator("#headline")).to_contain_text("a lead of 136 m")
    page.reload()
    expect(page.locator(".turns")).to_contain_text("Vesna is now unencumbered")
    page.go_back()
    expect(page.locator("#headline")).to_contain_text("a lead of 98 m")

    page.get_by_role("button", name="Change the set-up").click()
    page.get_by_label("Escapes at a lead of").fill("161")
    page.wait_for_url("**escape=161**")
    page.reload()
    expect(page.get_by_label("Escapes at a lead of")).to_have_value("161")
    page.get_by_role("button", name="Go on").click()

    page.get_by_role("button", name="Play to the end").click()
    page.get_by_label("Vesna: stamina 13").fill("20")
    page.get_by_label("Raider: stamina 12").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator("#headline")).to_have_text("Caught")
    expect(page.locator(".chase-plot > svg polyline")).to_have_count(2)
    expect(page.locator(".odds")).to_contain_text("that Vesna escapes")

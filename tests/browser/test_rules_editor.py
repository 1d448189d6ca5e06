from playwright.sync_api import expect

from tests.browser.hands import PHONE, fits_the_window
from tests.cast import Cast
from tests.play import settle
from tests.rules.editor import row, rules, save, url


def test_a_changed_cost_changes_a_players_route(visit):
    cast = Cast(start=(3, 1))
    settle(cast, has_fog=False)
    player = visit(cast.campaign.get_absolute_url() + "?to=6,1", cast.player)
    expect(player.locator(".summary")).to_contain_text("15 miles")

    gm = visit(url(cast, "rules"), cast.gm, **PHONE)
    gm.get_by_role("link", name="Edit the rules").tap()
    cost, status = gm.get_by_label("Cost of forest for human", exact=True), gm.locator("#saving")
    miles = gm.locator("#effect").get_by_role("row", name="forest 15").get_by_role("cell").first
    expect(miles).to_have_text("15")
    cost.fill("0")
    cost.press("Tab")
    expect(status).to_contain_text("must be 1 or more")
    expect(cost).to_have_value("0")
    cost.fill("200")
    cost.press("Enter")
    expect(status).to_have_text("Saved. Cost of forest for human is 200.")
    expect(gm.locator("#effect [data-was='15']")).to_have_text("1.25")
    assert fits_the_window(gm)
    player.reload()
    expect(player.locator(".summary")).to_contain_text("20 miles")

    gm.get_by_role("button", name="Reset to 15: Cost of forest for human").tap()
    expect(status).to_contain_text("is 15.")
    gm.get_by_role("link", name="Paste from a spreadsheet").tap()
    gm.get_by_label("Pasted cells").fill("\tElf\nForest\t11")
    gm.get_by_role("button", name="Preview").tap()
    gm.get_by_role("button", name="Save this change").tap()
    expect(gm.get_by_label("Cost of forest for elf", exact=True)).to_have_value("11")
    assert rules(cast).costs["forest"]["human"] == 15

    expect(gm.locator("#undoes")).to_have_text("Paste: Cost of forest for elf: 10 → 11")
    cost.fill("30")
    gm.get_by_role("button", name="Undo").dblclick()
    expect(gm.locator(".messages")).to_have_text("Undid: Cost of forest for human: 15 → 30.")
    expect(cost).to_have_value("15")
    assert rules(cast).costs["forest"]["elf"] == 11


def test_the_rules_pages_follow_another_gm_and_spare_what_is_typed(visit):
    cast = Cast()
    cast.teammate.memberships.update(role="gm")
    player, gm = visit(url(cast, "rules"), cast.player), visit(url(cast, "edit-rules"), cast.gm)
    human, elf = (gm.get_by_label(f"Cost of forest for {race}", exact=True) for race in ("human", "elf"))
    human.fill("40")
    for race in ("human", "elf"):
        save(cast, ("costs", "forest", race), "77", user=cast.teammate)
    expect(elf).to_have_value("77")
    expect(gm.locator("#undoes")).to_have_text("Cost of forest for elf: 10 → 77 (by teammate)")
    expect(human).to_have_value("40")
    human.press("Escape")
    row(cast, "rename", "terrains", "forest", name="woods")
    expect(gm.get_by_label("Cost of woods for human", exact=True)).to_have_value("77")
    expect(player.get_by_role("row", name="woods")).to_contain_text("77")

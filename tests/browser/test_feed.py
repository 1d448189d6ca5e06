from django.urls import reverse
from playwright.sync_api import expect

from planner.services.campaigns.members import remove
from planner.services.parties.regrouping import split_party
from planner.services.parties.sheets import add_sheet
from tests.browser.hands import slow_replies
from tests.cast import as_user
from tests.parties.sheet_pages import send
from tests.play import order, settle
from tests.post_desk import Desk


def test_the_planner_follows_the_sheets_and_its_player_while_they_type(visit, cast):
    page = visit(f"{cast.party.get_absolute_url()}?to=5,4", cast.player)
    expect(page.locator("#outcome .summary")).to_be_visible()
    slow_replies(page, 200)
    page.locator("#message").fill("We go by")
    send(cast.teammate, "add-item", cast.sael, name="Anvil", count=1, load=900)
    expect(page.locator("#outcome .refusal")).to_contain_text("Sael")
    expect(page.locator("#message")).to_be_focused()

    scouts, _ = split_party(cast.party, "Scouts", [cast.ash.id], cast.gm)
    expect(page.locator("h1")).to_have_text("Scouts")
    assert scouts.get_absolute_url() in page.url
    expect(page.locator("#message")).to_have_value("We go by")
    expect(page.locator("#outcome .summary")).to_be_visible()


def test_a_page_says_when_it_has_lost_touch_and_recovers(visit, cast):
    page = visit(reverse("log", args=[cast.party.id]), cast.player)
    address, notice, cookies = page.url, page.locator(".feed-notice"), page.context.cookies()

    def check_now():
        page.evaluate("dispatchEvent(new Event('online'))")

    page.route("**/feed?*", lambda route: route.abort())
    check_now()
    expect(notice).to_contain_text("The server does not answer")
    page.context.clear_cookies()
    page.unroute("**/feed?*")
    check_now()
    expect(notice).to_contain_text("logged out")
    page.context.add_cookies(cookies)
    check_now()
    expect(notice).to_be_empty()
    remove(cast.player.memberships.get())
    check_now()
    expect(notice).to_contain_text("You are no longer in this campaign")
    assert page.url == address


def test_the_front_page_by_post_follows_orders_and_drafts(visit, cast):
    settle(cast, is_by_post=True)
    page = visit(reverse("campaign", args=[cast.campaign.id]), cast.gm)
    order(cast.party, cast.player, (3, 2))
    expect(page.locator(".lead")).to_contain_text("1 of 2 parties has sent orders")
    Desk(cast).press("resolve-everyone")
    expect(page.get_by_role("button", name="Publish")).to_be_visible()


def test_the_editor_learns_of_a_renamed_terrain(visit, cast):
    page = visit(reverse("edit-map", args=[cast.map.id]), cast.gm)
    page.locator("#terrains [value=swamp]").wait_for(state="attached")
    page.locator("label", has=page.locator("[name=tool][value=brush]")).click()
    page.locator("#terrains label", has=page.locator("[value=swamp]")).click()
    address = reverse("rename-rule-row", args=[cast.campaign.id])
    as_user(cast.gm).post(f"{address}?table=terrains&name=swamp", {"name": "fen"})
    expect(page.locator("#terrains [value=fen]")).to_be_checked()


def test_a_page_of_text_follows_around_a_form_that_is_being_filled_in(visit, cast):
    page = visit(reverse("manage-party", args=[cast.party.id]), cast.gm)
    page.locator("summary", has_text="Rename").click()
    name = page.locator("form[action$=rename] [name=name]")
    name.fill("The Lamp")
    add_sheet(cast.party, "Brannoc", "dwarf", cast.player, cast.player)
    expect(page.locator("main")).to_contain_text("Brannoc")
    expect(name).to_have_value("The Lamp")
    expect(name).to_be_focused()


def test_settings_follow_another_gm_and_saving_leaves_their_change_alone(visit, cast):
    page = visit(reverse("campaign-settings", args=[cast.campaign.id]) + "#fog", cast.gm)
    page.get_by_label("Sight radius").fill("3")
    settle(cast, has_supplies=True, parties_see_each_other=True)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_label("Supplies are counted")).to_be_checked()
    page.get_by_role("button", name="Save fog").click()
    expect(page.locator(".messages")).to_contain_text("Saved")
    expect(page.get_by_label("Sight radius")).to_have_value("3")
    expect(page.get_by_label("Parties see each other")).to_be_checked()


def test_the_preview_of_a_turn_follows_the_orders(visit, cast):
    order(cast.party, cast.player, (6, 2))
    page = visit(reverse("resolve-turn", args=[cast.party.id]), cast.gm)
    order(cast.party, cast.player, (1, 5))
    expect(page.get_by_label("I have checked")).to_be_visible()

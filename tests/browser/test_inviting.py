from playwright.sync_api import expect

from planner.models import Item, User
from planner.queries.account_links import owner_path
from tests.browser.hands import PHONE, fits_the_window, tap
from tests.cast import PASSWORD, Cast


def fill_account(page, username):
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)


def test_from_an_empty_server_to_a_players_first_plan(visit):
    gm = visit(owner_path(), permissions=["clipboard-read", "clipboard-write"])
    fill_account(gm, "mara")
    gm.get_by_role("button", name="Make the account").click()
    gm.get_by_role("link", name="New campaign").click()
    gm.get_by_label("Campaign's name").fill("<b>Reach</b>")
    expect(gm.get_by_label("Columns")).to_be_hidden()
    gm.get_by_role("button", name="Create campaign").click()
    gm.get_by_role("link", name="Settings", exact=True).click()
    gm.get_by_role("link", name="Members").click()
    gm.get_by_role("button", name="Make a link").click()
    gm.get_by_role("button", name="Copy").click()
    expect(gm.get_by_role("button", name="Copied")).to_be_visible()

    player = visit(gm.evaluate("navigator.clipboard.readText()"), **PHONE)
    expect(player.get_by_role("heading", name="Join <b>Reach</b>")).to_be_visible()
    fill_account(player, "MARA")
    player.get_by_label("Character's name").fill("Wren")
    player.get_by_role("button", name="Join").click()
    expect(player.get_by_text("That name is taken")).to_be_in_viewport()
    assert fits_the_window(player)
    player.get_by_label("Username").fill("nia")
    player.get_by_role("button", name="Join").click()
    player.get_by_label("New item", exact=True).fill("Mail shirt")
    player.get_by_role("link", name="Done").tap()
    expect(player.get_by_label("From", exact=True)).to_have_value("Eastgate")
    assert Item.objects.get().name == "Mail shirt"
    tap(player, (53, 22))
    expect(player.get_by_role("table", name="Itinerary")).to_contain_text("unexplored")
    expect(player.get_by_text("50% of this route is a guess")).to_be_visible()

    gm.reload()
    expect(gm.get_by_text("Wren, in Wren's party")).to_be_visible()
    gm.on("dialog", lambda dialog: dialog.accept())
    gm.get_by_role("button", name="Make nia a GM").click()
    expect(gm.get_by_role("button", name="Make nia a player")).to_be_visible()


def test_a_map_file_that_cannot_be_read_is_named_and_another_can_be_chosen(visit):
    page = visit("/campaigns/new/", User.objects.create_user("mara"), **PHONE)
    assert fits_the_window(page)
    page.get_by_label("Campaign's name").fill("Reach")
    page.get_by_label("Map", exact=True).select_option("file")
    for name, content, shown in [
        ("bad.json", b"{", "bad.json: "),
        ("isle.txt", b"0101 zorblax", "Show the map as players will see it"),
    ]:
        page.get_by_label("Map file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})
        page.get_by_role("button", name="Create campaign").click()
        expect(page.get_by_text(shown).first).to_be_in_viewport()


def test_saving_one_part_of_the_settings_keeps_what_was_typed_in_another(visit):
    cast = Cast()
    page = visit(f"/campaigns/{cast.campaign.id}/settings/", cast.gm)
    for part in ("Calendar", "Fog and sight", "Play"):
        page.locator("summary").get_by_text(part, exact=True).click()
    page.get_by_label("Months").fill("Thaw 30")
    page.get_by_label("Parties see each other").check()
    page.get_by_label("Play by post").check()
    page.get_by_role("button", name="Save play").click()
    expect(page.get_by_text("Saved: play.")).to_be_visible()
    expect(page.get_by_label("Months")).to_have_value("Thaw 30")
    expect(page.get_by_label("Parties see each other")).to_be_checked()
    expect(page.locator(".is-unsaved")).to_have_count(2)

import re

from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.hands import PHONE, click, drag, fits_the_window, slow_replies, tap, unfold
from tests.cast import Cast
from tests.making import map_json
from tests.play import order, resolve

PLAIN = map_json(*["." * 16] * 9, places=[{"name": "<img src=x>Inn", "hex": [12, 4], "notes": "<img src=x>"}])
ASH = "name=Ash&kind=human&bonus=0&load=0&rides="


def field(page, label):
    return page.get_by_label(label, exact=True)


def summary(page):
    return page.locator(".summary")


def use_card(page, at, button):
    click(page, at)
    page.locator(f'.hex-card[data-hex="{at[0]},{at[1]}"]').get_by_role("button", name=button, exact=True).click()


def open_file(page, content, name="plain.json"):
    page.get_by_role("link", name="Open a map").click()
    page.get_by_label("Map file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})
    page.get_by_role("button", name="Open", exact=True).click()


def on_the_plain(visit, query="", **options):
    page = visit(**options)
    open_file(page, PLAIN)
    page.wait_for_url(re.compile(r"/maps/.+/$"))
    page.goto(f"{page.url}?{query}&{ASH}")
    return page


def test_click_drag_and_type_to_an_itinerary(visit):
    page = on_the_plain(visit)
    expect(page.get_by_text("Pick two hexes")).to_be_visible()
    click(page, (2, 4))
    click(page, (12, 4))
    expect(summary(page)).to_have_text("2 days, 1 turn, 50 miles")
    expect(field(page, "To")).to_have_value("<img src=x>Inn")
    assert page.locator("img[src=x]").count() == 0

    drag(page, (12, 4), (13, 4))
    expect(summary(page)).to_have_text("3 days, 1 turn, 55 miles")
    drag(page, (9, 4), (9, 6))
    expect(field(page, "Via 1")).to_have_value("9,6")
    page.get_by_role("button", name="Remove via 1").click()
    expect(field(page, "Via 1")).to_have_count(0)

    use_card(page, (5, 4), "Avoid")
    expect(summary(page)).to_have_text("3 days, 1 turn, 60 miles")
    page.get_by_role("button", name="Reverse").click()
    expect(field(page, "From")).to_have_value("13,4")

    field(page, "To").fill("10,4")
    field(page, "To").press("Enter")
    expect(summary(page)).to_have_text("1 day, 1 turn, 15 miles")
    page.get_by_role("table", name="Itinerary").get_by_role("button", name="Day 1").click()
    expect(page.get_by_text("Ash: plains 10; 20 of 50 MP left")).to_be_visible()


def test_a_card_puts_the_goal_back_however_slow_the_replies(visit):
    page = on_the_plain(visit, "from=0,4&to=15,4")
    page.locator("hex-map[data-ready]").wait_for()
    slow_replies(page, 300)
    click(page, (14, 4))
    use_card(page, (7, 6), "Go via")
    use_card(page, (1, 1), "Start here")
    page.wait_for_url(re.compile("from=1,1&to=14,4&via=7,6&"))
    slow_replies(page, 0)
    use_card(page, (7, 6), "Avoid")
    page.wait_for_url(re.compile("from=1,1&to=14,4&avoid=7,6&"))
    expect(page.get_by_text("avoiding 1 hex")).to_be_visible()
    page.get_by_role("button", name="Stop avoiding").click()
    page.wait_for_url(re.compile("from=1,1&to=14,4&name="))


def test_a_small_phone_has_the_map_the_answer_and_send_orders_in_view(visit):
    cast = Cast()
    order(cast.party, cast.player, nights=3)
    resolve(cast.party, cast.gm, narration="Rain.")
    page = visit(cast.campaign.get_absolute_url(), cast.player, **PHONE | {"viewport": {"width": 390, "height": 664}})
    expect(page.get_by_role("heading", name="What happened")).to_be_in_viewport(ratio=1)
    tap(page, (2, 2))
    for part in (summary(page), page.get_by_role("button", name="Send orders"), page.locator(".hex-card h2")):
        expect(part).to_be_in_viewport(ratio=1)
    assert page.locator(".screen-side").bounding_box()["y"] > 300
    page.get_by_role("button", name="Got it").tap()
    expect(page.get_by_text("Rain.")).to_have_count(0)
    expect(page.locator(".tabs [title]")).to_have_count(0)


def test_a_click_on_the_gms_map_only_opens_the_card(visit):
    cast = Cast()
    page = visit(reverse("campaign-map", args=[cast.map.id]), cast.gm)
    click(page, (2, 2))
    expect(page.locator(".hex-card")).to_be_visible()
    expect(field(page, "To")).to_be_hidden()
    expect(field(page, "To")).to_have_value("")
    page.get_by_role("button", name="Go here").click()
    expect(summary(page)).to_be_in_viewport()


def test_reload_and_back_bring_the_question_back(visit):
    page = visit()
    first = summary(page).inner_text()
    field(page, "To").fill("Hollin")
    field(page, "To").press("Enter")
    expect(summary(page)).not_to_have_text(first)
    second = summary(page).inner_text()
    expect(summary(visit(page.url))).to_have_text(second)
    page.go_back()
    expect(summary(page)).to_have_text(first)
    expect(field(page, "To")).to_have_value("Saltmere")
    page.go_forward()
    expect(summary(page)).to_have_text(second)
    page.get_by_role("button", name="Reverse").click()
    expect(field(page, "From")).to_have_value("Hollin")
    page.reload()
    expect(field(page, "To")).to_have_value("Eastgate")


def test_a_change_to_the_party_replans_without_disturbing_the_typist(visit):
    page = on_the_plain(visit, "from=0,4&to=15,4")
    unfold(page, "The travellers")
    load = page.get_by_label("Load (ENC)")
    load.fill("1")
    load.press_sequentially("0")
    expect(page.get_by_text("25 MP a day")).to_be_visible()
    expect(summary(page)).to_contain_text("8 days, 2 turns")
    expect(load).to_be_focused()
    load.press_sequentially(".5")
    expect(page.get_by_role("alert")).to_contain_text("Ash is overloaded by 0.50 ENC")

    page.get_by_role("button", name="Add an animal").click()
    expect(field(page, "Name").last).to_have_value("Animal 1")
    field(page, "Name").last.fill("Dobbin")
    page.get_by_label("Rides").select_option(label="Dobbin")
    expect(summary(page)).to_contain_text("3 days")
    page.get_by_role("button", name="Remove").last.click()
    expect(page.get_by_role("alert")).to_contain_text("overloaded")


def test_a_phone_in_the_dark(visit):
    page = on_the_plain(visit, color_scheme="dark", **PHONE)
    tap(page, (3, 4))
    tap(page, (8, 4))
    expect(summary(page)).to_have_text("1 day, 1 turn, 25 miles")
    page.get_by_role("button", name="Day 1").tap()
    expect(page.get_by_text("Ash sets the pace")).to_be_visible()
    assert fits_the_window(page)


def test_the_keyboard_alone_picks_hexes(visit):
    page = on_the_plain(visit)
    page.locator("hex-map[data-ready]").wait_for()
    page.get_by_role("link", name="Export the map").focus()
    for key in ["Tab", "ArrowRight", "Enter", "ArrowRight", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(summary(page)).to_have_text("1 day, 1 turn, 10 miles")


def test_a_map_is_deleted_only_once_that_is_confirmed(visit):
    page = on_the_plain(visit)
    page.get_by_role("link", name="Open a map").click()
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="Delete").click()
    page.reload()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete").click()
    expect(page.get_by_text("None yet.")).to_be_visible()


def test_a_broken_file_and_a_lost_server_are_explained(visit):
    page = visit()
    open_file(page, b"0101 forest\n01O2 swamp\n", "typo.txt")
    expect(page.get_by_role("alert")).to_contain_text("Line 2")
    page.goto("/")
    page.context.set_offline(True)
    field(page, "To").fill("Hollin")
    field(page, "To").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("server does not answer")
    expect(field(page, "To")).to_have_value("Hollin")


def test_switching_to_rogue_planet_and_lightening_a_load(visit):
    page = visit(**PHONE)
    unfold(page, "Game:")
    page.get_by_role("link", name="Rogue Planet").click()
    expect(summary(page)).to_contain_text("km")
    unfold(page, "The travellers")
    okoro = page.get_by_role("group", name="Okoro")
    expect(okoro).to_contain_text("lightly encumbered", ignore_case=True)
    okoro.get_by_label("Load (kg)").fill("5.5")
    expect(okoro).to_contain_text("unencumbered", ignore_case=True)
    page.wait_for_url(re.compile(r"game=rogue-planet.*load=5\.5"))
    page.reload()
    unfold(page, "The travellers")
    expect(okoro.get_by_label("Load (kg)")).to_have_value("5.5")
    assert fits_the_window(page)

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.hands import PHONE, fits_the_window
from tests.cast import Cast
from tests.parties.sheet_pages import carried, change, fresh, give
from tests.play import order, resolve, settle


@pytest.fixture
def cast(transactional_db):
    return Cast()


@pytest.fixture
def sheets(visit, cast):
    return lambda user, **options: visit(reverse("sheets", args=[cast.party.id]), user, **options)


def card(page, sheet):
    return page.locator(f"#sheet-{sheet.id}")


def test_gear_is_added_and_handed_over_on_a_phone_in_spite_of_double_clicks(sheets, cast):
    page = sheets(cast.player, **PHONE)
    ash = card(page, cast.ash)
    ash.get_by_label("New item", exact=True).fill("Mail shirt")
    ash.get_by_label("Count of the new item").fill("3")
    ash.get_by_role("button", name="Add").dblclick()
    expect(ash).to_contain_text("Action penalty −40%")
    expect(page.locator("#saving")).to_have_text("Saved")
    expect(ash.get_by_label("New item", exact=True)).to_have_value("")

    ash.get_by_label("Hand over Mail shirt").click()
    page.get_by_label("How many").fill("1")
    page.get_by_role("button", name="To Nutmeg").dblclick()
    expect(card(page, cast.mule)).to_contain_text("3 of 30 ENC")
    expect(ash.get_by_label("Count", exact=True)).to_have_value("2")
    assert (carried(cast.ash), carried(cast.mule)) == ({"Mail shirt": 2}, {"Mail shirt": 1})
    assert fits_the_window(page)


def test_what_is_typed_and_pressed_before_the_scripts_have_come_is_not_lost(sheets, cast):
    give(cast.ash, "Pack")
    page, held = sheets(cast.player), []
    page.route("**/htmx*.js", lambda request: held.append(request))
    page.reload(wait_until="commit")
    ash = card(page, cast.ash)
    ash.get_by_label("Count", exact=True).fill("4")
    ash.get_by_label("New item", exact=True).fill("Mail shirt")
    page.keyboard.press("Enter")
    assert page.evaluate("window.htmx") is None
    held.pop().continue_()
    expect(ash.get_by_label("Hand over Mail shirt")).to_be_visible()
    expect(page.locator("#saving")).to_have_text("Saved")
    assert carried(cast.ash) == {"Pack": 4, "Mail shirt": 1}


def test_a_slow_answer_disturbs_neither_focus_nor_typing(sheets, cast):
    give(cast.ash, "Pack")
    change(cast.gm, cast.ash, "rides", "", cast.mule.id)
    page, held = sheets(cast.player), []
    page.route("**/items/*/change", lambda route: held.append(route), times=1)
    card(page, cast.ash).get_by_label("ENC each").fill("2,5")
    name = card(page, cast.mule).get_by_label("Name")
    name.fill("Clo")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(card(page, cast.mule)).to_contain_text("2.50 of 30 ENC")
    page.keyboard.type("ve\n")
    expect(card(page, cast.ash).get_by_label("Rides")).to_contain_text("Clove")
    expect(card(page, cast.ash).get_by_label("Rides")).to_have_value(cast.mule.id)
    expect(name).to_be_focused()


@pytest.mark.parametrize(("choice", "bonus"), [("Use mine", 3), ("Use theirs", 1)])
def test_the_second_editor_keeps_what_they_typed_and_chooses(sheets, cast, choice, bonus):
    page = sheets(cast.player)
    change(cast.gm, cast.ash, "strength_bonus", 0, 1)
    field = card(page, cast.ash).get_by_label("Strength bonus")
    field.fill("3")
    expect(page.get_by_role("alert").first).to_contain_text("changed this to “1”")
    card(page, cast.mule).get_by_label("Kind").select_option("horse")
    expect(card(page, cast.mule)).to_contain_text("80 MP")
    expect(field).to_have_value("3")
    expect(page.locator("#saving")).to_have_text("A change is not saved")

    page.get_by_role("button", name=choice).click()
    expect(card(page, cast.ash)).to_contain_text(f"of {10 + bonus} ENC")
    expect(field).to_have_value(str(bonus))
    expect(page.locator("#saving")).to_have_text("Saved")
    assert fresh(cast.ash).figures == {"strength_bonus": str(bonus)}


def test_an_edit_that_did_not_arrive_can_be_sent_again(sheets, cast):
    page = sheets(cast.player)
    page.route("**/change", lambda route: route.abort(), times=1)
    card(page, cast.ash).get_by_label("Race").select_option("elf")
    page.get_by_role("button", name="Try again").click()
    expect(card(page, cast.ash)).to_contain_text("60 MP")


def test_an_edit_taken_back_on_its_way_is_taken_back(sheets, cast):
    page, held = sheets(cast.player), []
    page.route("**/change", lambda route: held.append(route), times=1)
    for race in ("elf", "human"):
        card(page, cast.ash).get_by_label("Race").select_option(race)
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator("#saving")).to_have_text("Saved")
    assert [change.text for change in cast.ash.changes.all()][1:] == ["Kind: human → elf", "Kind: elf → human"]


def test_what_was_typed_in_an_item_outlasts_its_removal(sheets, cast):
    rope = give(cast.ash, "Rope")
    page = sheets(cast.player)
    rope.delete()
    count = card(page, cast.ash).get_by_label("Count", exact=True)
    count.fill("4")
    expect(card(page, cast.ash)).to_contain_text("no longer has that item")
    expect(count).to_have_value("4")


def test_a_sheet_is_added_and_deleting_it_asks_first(sheets, cast):
    page = sheets(cast.player)
    page.locator("#new-name").fill("Ash")
    page.keyboard.press("Enter")
    expect(page.locator("#add-sheet")).to_contain_text("Two in the party")
    page.keyboard.type("e\n")
    delete = page.get_by_role("button", name="Delete Ashe")
    delete.click()
    expect(page.locator("#add-sheet")).not_to_contain_text("Two in the party")
    assert cast.party.sheets.count() == 4
    page.once("dialog", lambda question: question.accept())
    delete.press("Enter")
    expect(delete).to_have_count(0)


def test_the_gm_splits_a_party_on_a_phone(visit, cast):
    page = visit(reverse("parties", args=[cast.campaign.id]), cast.gm, **PHONE)
    page.get_by_label("Manage The Lanterns").click()
    split = page.locator("details", has_text="Split them off")
    split.locator("summary").click()
    split.get_by_label("Sael").check()
    split.get_by_label("name").fill("Scouts")
    split.get_by_role("button").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Scouts")
    assert fits_the_window(page)


def test_the_rules_fit_a_phone(visit, cast):
    assert fits_the_window(visit(reverse("rules", args=[cast.campaign.id]), cast.player, **PHONE))


def test_a_turn_s_meals_appear_without_disturbing_the_typing(sheets, cast):
    settle(cast, has_supplies=True, parties_see_each_other=True)
    give(cast.ash, "Jerky", 10)
    page, onlooker = sheets(cast.player, **PHONE), sheets(cast.rival)
    card(page, cast.ash).get_by_label("Supply").select_option("food")
    expect(page.locator("#supplies")).to_contain_text("Food lasts 5 days")
    name = card(page, cast.mule).get_by_label("Name")
    name.fill("Clo")
    order(cast.party, cast.player, nights=5)
    resolve(cast.party, cast.gm)
    expect(card(page, cast.ash).get_by_label("Count", exact=True)).to_have_value("0")
    expect(name).to_have_value("Clo")
    page.keyboard.type("ve\n")
    expect(card(onlooker, cast.mule)).to_contain_text("Clove")
    page.set_viewport_size({"width": 320, "height": 600})
    page.get_by_label("Show prices").check()
    assert fits_the_window(page)

from playwright.sync_api import expect

from planner.models import RollChoice
from tests.browser.hands import slow_replies
from tests.day_sheet import load, rolled_cast
from tests.parties.sheet_pages import fresh
from tests.play import order
from tests.table_top import stories, walk


def test_a_gm_rules_on_an_encounter_and_loses_no_words(visit):
    cast = rolled_cast()
    load(cast.party, 2, "check", 1)
    order(cast.party, cast.player, (15, 0))
    page = visit(f"/parties/{cast.party.id}/resolve/", cast.gm)
    encounter = page.locator(".encounter")
    page.get_by_label("What the party is told").fill("A long road.")
    encounter.locator("textarea").fill("Something snores.")

    weather = page.locator("[data-purpose=weather]").last
    weather.locator("summary").click()
    weather.get_by_role("button", name="Reroll").dblclick()
    expect(weather).to_contain_text("rerolled")
    encounter.get_by_label("A row of Beasts").select_option("2")
    expect(encounter.locator(".roll-result")).to_have_text("A bear sleeps.")
    slow_replies(page)
    page.get_by_label("What the party is told").dispatch_event("change")
    encounter.get_by_role("button", name="Stop the party here").click()
    expect(page.locator("#result")).to_contain_text("The GM stopped the party")
    encounter.get_by_role("button", name="Tell the party").click()
    expect(encounter.get_by_role("button", name="Change the words")).to_be_focused()

    page.get_by_role("button", name="Confirm").click()
    page.wait_for_url("**/log/**")
    expect(page.locator("main")).to_contain_text("Something snores.")
    expect(page.locator("main")).to_contain_text("A long road.")
    assert fresh(cast.party).day == 2
    assert sum(RollChoice.objects.values_list("rerolls", flat=True)) == 1


def test_presses_in_a_row_at_the_table_all_count(visit):
    cast = rolled_cast()
    load(cast.party, 1, "check", 1)
    load(cast.party, 1, "time", 8)
    walk(cast.gm, cast.party, (2, 2), (3, 2))
    page = visit(f"/parties/{cast.party.id}/table/", cast.gm)
    page.locator(".table-token").wait_for()
    held = []
    page.route("**/rolls/change", lambda route: route.continue_() if held else held.append(route))
    for words in ("A howl.", "Two howls."):
        page.locator(".encounter textarea").fill(words)
        page.locator(".encounter [data-act=tell]").click()
    page.locator("#go-W").click()
    held[0].continue_()
    expect(page.locator(".when")).to_contain_text("2,2")
    assert [told.text for story in stories(cast.party) for told in story.told] == ["Two howls."]

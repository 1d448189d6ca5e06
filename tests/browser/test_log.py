from playwright.sync_api import expect

from planner.models import LogLink, Note
from planner.services.log.log_readers import make_link, revoke_link
from tests.browser.hands import PHONE, fits_the_window, tap
from tests.cast import Cast
from tests.log_desk import rewind, travel, url, write

SOON = {"timeout": 10_000}


def test_a_note_is_written_edited_and_deleted_before_anothers_eyes(visit):
    cast = Cast()
    travel(cast, nights=3)
    writer, reader = (visit(url("log", cast.party), user) for user in (cast.player, cast.teammate))
    writer.get_by_label("Write about day 3").click()
    writer.keyboard.type("A **fine** day")
    writer.get_by_role("button", name="Add note").dblclick()
    note = reader.locator(".logged-day", has_text="Days 1–3").locator(".note")
    expect(note).to_contain_text("A fine day", **SOON)
    expect(note).to_contain_text("New")
    expect(writer.get_by_label("Write a note")).to_have_value("")
    expect(writer.locator(".refusal")).to_have_count(0)

    writer.get_by_role("button", name="Edit").click()
    writer.get_by_role("dialog").get_by_label("Note", exact=True).fill("A wet day")
    writer.get_by_role("button", name="Save").click()
    expect(note).to_contain_text("A wet day", **SOON)
    writer.on("dialog", lambda dialog: dialog.accept())
    writer.get_by_role("button", name="Delete").click()
    expect(note).to_have_count(0, **SOON)


def test_news_disturbs_no_typing_open_day_or_scroll(visit):
    cast = Cast()
    for _ in range(3):
        travel(cast, nights=7, message="A long letter.\n" * 20)
    page = visit(url("log", cast.party), cast.player)
    day = page.locator("details", has_text="Days 8–14")
    day.locator("summary").click()
    page.get_by_label("Write a note").fill("Half a thou")
    page.locator("#screen-panel").evaluate("panel => panel.scrollTo(0, 900)")
    top = day.bounding_box()["y"]

    with page.expect_request(f"**{url('party-drawing', cast.party)}"):
        travel(cast, (6, 4))
    expect(page.locator("#turn-4")).to_be_attached(**SOON)
    expect(page.locator(".map-trail")).to_be_attached()
    expect(day).to_have_attribute("open", "")
    assert abs(day.bounding_box()["y"] - top) < 2
    page.keyboard.type("ght")
    expect(page.get_by_label("Write a note")).to_have_value("Half a thought")

    page.locator("summary", has_text="Day 22").hover()
    expect(page.locator(".map-lit-hexes")).to_be_attached()
    rewind(cast)
    expect(page.get_by_text("Day 22", exact=True)).to_have_count(0, **SOON)
    expect(page.locator(".map-trail")).to_have_count(0)


def test_a_hex_is_picked_by_touch(visit):
    cast = Cast()
    travel(cast, nights=7)
    page = visit(url("log", cast.party), cast.player, **PHONE)
    page.get_by_label("Write a note").fill("Tracks here")
    page.get_by_role("combobox", name="About").select_option("hex")
    tap(page, (1, 3))
    expect(page.locator(".hex-card")).to_be_in_viewport()
    page.get_by_role("button", name="Add note").tap()
    expect(page.locator(".map-note")).to_be_attached()
    assert Note.objects.get().hex == (1, 3)
    assert fits_the_window(page)


def test_the_read_only_link_follows_the_log_until_it_is_revoked(visit):
    cast = Cast()
    make_link(cast.party)
    page = visit(LogLink.objects.get().get_absolute_url())
    page.locator("hex-map[data-ready]").wait_for()
    write(cast.player, cast.party, "We set out")
    expect(page.get_by_text("We set out")).to_be_visible(**SOON)
    revoke_link(cast.party)
    expect(page.get_by_text("has been revoked")).to_be_visible(**SOON)

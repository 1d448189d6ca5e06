from pathlib import Path

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from planner.models import Note
from tests.browser.hands import PHONE, fits_the_window
from tests.cast import Cast
from tests.play import order, resolve


@pytest.fixture
def cast(transactional_db):
    return Cast()


def test_a_log_is_copied_without_the_clipboard_api_downloaded_and_printed(visit, cast):
    order(cast.party, cast.player, (12, 1))
    resolve(cast.party, cast.gm)
    cast.party.notes.add(Note.objects.create(campaign=cast.campaign, audience="gms", text="Followed", day=1))
    page = visit(reverse("export-log", args=[cast.party.id]), cast.gm, permissions=["clipboard-read"], **PHONE)
    page.get_by_role("link", name="BBCode").tap()
    expect(page.get_by_label("BBCode")).not_to_contain_text("Followed")
    page.get_by_label("Include the private notes").tap()
    expect(page.get_by_label("BBCode")).to_contain_text("[quote]Followed[/quote]")

    page.wait_for_load_state()
    page.evaluate("() => { navigator.clipboard.writeText = undefined; }")
    page.get_by_role("button", name="Copy").tap()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").tap()
    assert page.evaluate("navigator.clipboard.readText()") == download.value.path().read_text()

    page.get_by_role("link", name="For printing").tap()
    expect(page.get_by_role("table").first).to_be_visible()
    assert fits_the_window(page)
    page.emulate_media(media="print")
    expect(page.get_by_role("link")).to_have_count(0)


def test_the_calendar_s_sample_follows_the_typing(visit, cast):
    page = visit(reverse("campaign-settings", args=[cast.campaign.id]) + "#calendar", cast.gm, **PHONE)
    page.get_by_label("Months").fill("Thaw")
    expect(page.locator("#calendar-sample")).to_contain_text("its number of days")
    page.get_by_label("Months").fill("Thaw 30")
    expect(page.locator("#calendar-sample")).to_contain_text("day 100 (10 Thaw 4)")
    page.get_by_role("button", name="Save calendar").tap()
    expect(page.get_by_text("Saved: calendar.")).to_be_visible()
    assert fits_the_window(page)


def test_a_player_goes_from_the_planner_to_a_pdf_of_the_map(visit, cast):
    page = visit(cast.party.get_absolute_url(), cast.player, **PHONE)
    page.get_by_role("link", name="export the map").tap()
    expect(page.get_by_label("Route handout")).to_be_disabled()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").tap()
    assert Path(download.value.path()).read_bytes().startswith(b"%PDF")
    expect(page.get_by_role("status")).to_contain_text(f"{download.value.suggested_filename} is ready.")
    assert fits_the_window(page)

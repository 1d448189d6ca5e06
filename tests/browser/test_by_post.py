from datetime import date, timedelta

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from planner.models import Campaign
from planner.services.turns import by_post
from tests.browser.hands import PHONE, fits_the_window
from tests.play import order, settle
from tests.post_desk import Desk, ruling_of, turns_of


@pytest.fixture
def url(visit, cast, monkeypatch):
    monkeypatch.setattr(by_post, "BATCH", 1)
    settle(cast, is_by_post=True)
    order(cast.party, cast.player, (2, 2), (9, 4), message="We keep to the road.")
    return reverse("campaign", args=[cast.campaign.id])


def test_a_deadline_is_set_and_read_in_local_time(visit, cast, url):
    day = date.today() + timedelta(days=5)
    page = visit(url, cast.gm, timezone_id="Asia/Tokyo", locale="en-GB")
    page.get_by_text("Set a deadline").click()
    page.get_by_label("Date and time (Asia/Tokyo)").fill(f"{day}T20:30")
    page.get_by_role("button", name="Set deadline").click()
    expect(page.locator("time")).to_contain_text("20:30")
    expect(page.get_by_label("Date and time")).to_have_value(f"{day}T20:30")
    assert Campaign.objects.get().deadline.isoformat() == f"{day}T11:30:00+00:00"
    page.get_by_text("Change the deadline").click()
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_text("Set a deadline")).to_be_visible()
    assert Campaign.objects.get().deadline is None


def test_a_turn_is_resolved_ruled_narrated_and_published(visit, cast, url):
    page = visit(url, cast.gm, **PHONE)
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    page.get_by_role("button", name="Resolve everyone").click()
    page.get_by_label("Only the flagged").check()
    expect(page.locator(".draft:visible h3")).to_have_text(["The Lanterns"])
    assert fits_the_window(page)
    page.get_by_role("link", name="Open the draft of The Lanterns").click()
    page.get_by_label("Barrow").check()
    page.get_by_role("button", name="Save draft").click()
    expect(page.locator(".draft b")).to_have_text("found")
    page.get_by_label("told: The Crows").fill("A quiet week.")
    page.get_by_label("told: The Lanterns").fill("A cold wind.")
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Turn 2")
    assert [question[:15] for question in asked] == ["Publish turn 1?"]
    told = [turns_of(party)[0].story["narration"] for party in (cast.party, cast.rivals)]
    assert told == ["A cold wind.", "A quiet week."]


def test_narration_that_clashes_is_kept_and_holds_up_publishing(visit, cast, url):
    other = Desk(cast)
    other.press("resolve-everyone")
    page = visit(url, cast.gm)
    other.narrate(cast.party, "Wolves.")
    box = page.get_by_label("told: The Lanterns")
    box.fill("Bears.")
    page.get_by_role("button", name="Publish").click()
    expect(box).to_be_focused()
    expect(page.get_by_text("Wolves.")).to_be_visible()
    page.get_by_role("button", name="Replace theirs").click()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    assert ruling_of(cast.party)["narration"] == "Bears."


def test_a_job_that_is_cut_off_carries_on(visit, cast, url):
    page = visit(url, cast.gm)
    page.route("**/resolve", lambda route: route.abort() if "total" in route.request.post_data else route.continue_())
    page.get_by_role("button", name="Resolve everyone").click()
    expect(page.get_by_text("The server does not answer")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.unroute("**/resolve")
    page.get_by_role("button", name="Carry on").click()
    expect(page.get_by_text("2 drafts are ready")).to_be_visible()

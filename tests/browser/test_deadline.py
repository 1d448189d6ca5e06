from datetime import UTC, datetime, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from planner.models import Campaign
from tests.cast import Cast, as_user
from tests.play import settle
from tests.post_desk import Desk

NEW_YORK = {"timezone_id": "America/New_York", "locale": "en-GB"}


@pytest.mark.parametrize(
    ("last", "offered", "stored"),
    [
        ("2099-03-07T01:00Z", "2099-03-13T20:00", "2099-03-14T00:00Z"),
        ("2099-10-31T00:00Z", "2099-11-06T20:00", "2099-11-07T01:00Z"),
    ],
)
def test_the_next_deadline_keeps_its_hour_when_the_clocks_change(visit, monkeypatch, last, offered, stored):
    monkeypatch.setattr(timezone, "now", lambda: datetime.fromisoformat(last) + timedelta(hours=1))
    cast = Cast()
    settle(cast, is_by_post=True)
    Campaign.objects.update(deadline=last)
    Desk(cast).press("resolve-everyone")
    page = visit(reverse("campaign", args=[cast.campaign.id]), cast.gm, **NEW_YORK)
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_label("Date and time")).to_have_value(offered)
    page.get_by_role("button", name="Set deadline").click()
    expect(page.locator(".deadline")).to_contain_text("20:00")
    assert Campaign.objects.get().deadline == datetime.fromisoformat(stored)


def test_a_player_sees_the_deadline_pass(visit):
    cast = Cast()
    settle(cast, is_by_post=True)
    Campaign.objects.update(deadline=(deadline := datetime(2099, 3, 7, 1, tzinfo=UTC)))
    page = visit(cast.party.get_absolute_url(), cast.player, **NEW_YORK)
    expect(page.locator(".deadline")).to_contain_text("Orders close on Fri, 6 Mar 2099, 20:00")
    page.clock.set_fixed_time(deadline - timedelta(days=2, hours=1, minutes=5))
    expect(page.locator(".deadline")).to_contain_text("Deadline in 2 days 1 hour.")
    page.clock.set_fixed_time(deadline)
    expect(page.locator(".deadline")).to_contain_text("The deadline has passed.")
    Campaign.objects.update(deadline=timezone.now())
    assert ">The deadline has passed." in as_user(cast.player).get(cast.party.get_absolute_url()).text

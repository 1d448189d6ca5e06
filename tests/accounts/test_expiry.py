"""What runs out is made through its page, and then the clock is moved."""

from datetime import datetime, timedelta

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from planner.models import User
from tests.accounts.test_log_in import log_in
from tests.cast import as_user


@pytest.fixture
def wait(monkeypatch):
    ahead, now = timedelta(), timezone.now

    def wait(**span):
        nonlocal ahead
        ahead += timedelta(**span)

    monkeypatch.setattr(timezone, "now", lambda: now() + ahead)
    monkeypatch.setattr("axes.handlers.proxy.now", timezone.now)
    monkeypatch.setattr(default_token_generator, "_now", lambda: datetime.now() + ahead)
    return wait


def is_logged_in(client):
    return client.get(reverse("home")).status_code == 200


@pytest.mark.parametrize("days", [1, 7, 30])
def test_an_invitation_works_for_as_long_as_was_chosen(cast, wait, days):
    asked = {"role": "player", "party": cast.party.id, "days": days}
    as_user(cast.gm).post(reverse("members", args=[cast.campaign.id]), asked)
    link = cast.campaign.invitations.get().get_absolute_url()
    wait(days=days, minutes=-1)
    assert Client().get(link).status_code == 200
    wait(minutes=2)
    late = as_user(cast.stranger).post(link, {"character": "Wren", "kind": "elf"})
    assert (late.status_code, "has run out" in late.text, cast.stranger.memberships.count()) == (404, True, 0)


def test_a_reset_link_works_for_three_days(cast, client, wait):
    owner = as_user(User.objects.create_superuser("owner"))
    link = owner.post(f"/accounts/users/{cast.player.id}/reset-link").context["path"]
    wait(days=3, minutes=-1)
    form = client.get(link).url
    assert "new_password1" in client.get(form).text
    wait(minutes=2)
    assert "no longer works" in Client().get(link, follow=True).text
    assert (
        "no longer works"
        in client.post(form, dict.fromkeys(["new_password1", "new_password2"], "too late by far")).text
    )


def test_a_lock_lasts_ten_minutes_however_often_it_is_tried(cast, client, wait):
    for _ in range(5):
        log_in(client, password="wrong")
    wait(minutes=9)
    assert (log_in(client, password="wrong").status_code, log_in(client).status_code) == (429, 429)
    wait(minutes=2)
    assert log_in(client).status_code == 302


def test_a_log_in_lasts_while_it_is_used_and_lapses_after_thirty_idle_days(cast, client, wait):
    log_in(client)
    for _ in range(3):
        wait(days=29)
        answer = client.get(reverse("home"))
        assert (answer.status_code, answer.cookies["sessionid"]["max-age"]) == (200, 30 * 24 * 60 * 60)
    wait(days=30, minutes=1)
    assert not is_logged_in(client)


def test_a_log_in_is_written_once_a_day(cast, client, wait):
    log_in(client)
    with CaptureQueriesContext(connection) as queries:
        for _ in range(5):
            wait(hours=9)
            assert is_logged_in(client)
    writes = [query for query in queries if query["sql"].startswith("UPDATE")]
    assert len(writes) == 1

from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.utils import timezone

from tests.cast import PASSWORD, as_user


def log_in(client, username="rival", password=PASSWORD, address="127.0.0.1", **more):
    return client.post("/accounts/login/", {"username": username, "password": password, **more}, REMOTE_ADDR=address)


@pytest.mark.parametrize(
    ("asked", "landing"), [("", "/campaigns/"), ("/accounts/", "/accounts/"), ("//elsewhere.example/", "/campaigns/")]
)
def test_logging_in_leads_only_to_this_site(cast, client, asked, landing):
    assert log_in(client, "RIVAL", next=asked).url == landing
    assert client.get("/campaigns/").status_code == 200


@pytest.mark.parametrize("username", ["rival", "nobody", "riva.", "a\0", "(" * 5000, ""])
def test_a_wrong_log_in_is_refused(cast, client, username):
    assert "refusal" in log_in(client, username, PASSWORD if username != "rival" else "wrong").text
    assert client.get("/campaigns/").status_code == 302


def test_guessing_locks_one_name_at_one_address_for_a_while(cast, client):
    for spelling in ("rival", "RIVAL", "Rival", " rİval", "r\N{LATIN SMALL LETTER DOTLESS I}val"):
        log_in(client, spelling, "wrong")
    locked = log_in(client)
    assert (locked.status_code, "for 10 minutes" in locked.text) == (429, True)
    assert log_in(client, "player").status_code == 302
    assert log_in(client, address="192.0.2.7").status_code == 302
    assert log_in(client).status_code == 429
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=11))
    assert log_in(client).status_code == 302


def test_logging_out_takes_a_post(cast):
    client = as_user(cast.player)
    assert client.get("/accounts/logout/").status_code == 405
    assert client.get("/campaigns/").status_code == 200
    client.post("/accounts/logout/")
    assert client.get("/campaigns/").status_code == 302

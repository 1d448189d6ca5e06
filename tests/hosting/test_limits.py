from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from threading import Event, Semaphore
from types import SimpleNamespace

import pytest
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import HttpResponse
from django.test import Client, RequestFactory
from django.utils import timezone

from arcadia import limits
from arcadia.concurrency import ConcurrencyLimit, ThreadQuota, TimeQuotas, TooBusy
from planner.models import User, VisitorMap
from planner.services.accounts import sessions
from planner.services.campaigns.invitations import invite_to_party
from planner.services.maps import visitor_maps
from planner.services.turns.display import make_display_link
from tests.making import map_json


def upload(client):
    return client.post("/maps/", {"file": SimpleUploadedFile("a.json", map_json("."))})


@pytest.fixture
def small_allowance(monkeypatch, db):
    """One upload spends it, and it comes back very slowly."""
    monkeypatch.setattr(limits, "BURST", limits.UPLOAD_CHARGE)
    monkeypatch.setattr(limits, "RATE", 1e-6)


def test_an_address_that_has_spent_its_share_is_told_when_to_return(small_allowance):
    client = Client(REMOTE_ADDR="192.0.2.1")
    assert upload(client).status_code == 302
    page, fragment = client.get("/"), client.get("/chase/", headers={"HX-Request": "true"})
    assert (page.status_code, fragment.status_code) == (429, 429)
    assert "used their share" in page.text
    assert fragment["Content-Type"].startswith("text/plain")
    assert fragment.text.endswith(f"Try again in {int(fragment['Retry-After'])} seconds.")
    assert client.get("/healthz").status_code == 200
    assert client.get("/maps/", REMOTE_ADDR="192.0.2.2").status_code == 200
    client.force_login(User.objects.create_user("ann"))
    assert client.get("/maps/").status_code == 200


def test_each_way_in_has_an_allowance_of_its_own(small_allowance, cast):
    make_display_link(cast.party)
    display, invitation = cast.party.display_links.get().get_absolute_url(), invite_to_party(cast.party, 1)
    ways_in = ["/accounts/login/", invitation.get_absolute_url(), display, f"{display}feed", f"{display}drawing"]
    client = Client(REMOTE_ADDR="192.0.2.1")

    def statuses():
        return [client.get(path).status_code for path in ("/maps/", *ways_in)]

    upload(client)
    client.post("/display/made-up/")
    assert statuses() == [429, 200, 200, 200, 200, 200]
    # It counts as an upload.
    client.post("/accounts/login/")
    assert statuses() == [429, 429, 200, 200, 200, 200]


@pytest.mark.parametrize(
    ("spender", "other", "hosts_are_named", "status"),
    [
        ("2001:db8::1", "2001:db8::2", False, 429),
        ("2001:db8::1", "2001:db8:0:1::1", False, 200),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False, 200),
        ("127.0.0.1", "127.0.0.1", False, 200),
        ("127.0.0.1", "127.0.0.1", True, 429),
    ],
)
def test_who_shares_an_allowance(small_allowance, settings, client, spender, other, hosts_are_named, status):
    settings.HOSTS_ARE_NAMED, client.defaults["REMOTE_ADDR"] = hosts_are_named, spender
    upload(client)
    assert client.get("/maps/", REMOTE_ADDR=other).status_code == status


def test_work_is_charged_by_the_processor_time_that_it_takes(monkeypatch, db):
    monkeypatch.setattr(limits, "thread_time", iter([0, limits.BURST + 100]).__next__)
    client = Client(REMOTE_ADDR="192.0.2.1")
    assert client.get("/maps/").status_code == 200
    assert int(client.get("/maps/")["Retry-After"]) == pytest.approx(100 / limits.RATE, abs=30)


def test_an_allowance_comes_back_but_cannot_be_saved_up():
    clock = SimpleNamespace(now=0)
    allowances = TimeQuotas(burst=10, rate=0.5, most_names=2, clock=lambda: clock.now)
    allowances.charge("a", 13)
    assert allowances.wait("a") == 6
    clock.now = 6
    assert allowances.wait("a") == 0
    clock.now = 1000
    allowances.charge("a", 13)
    assert allowances.wait("a") == 6


def test_the_address_heard_from_longest_ago_is_forgotten():
    allowances = TimeQuotas(burst=1, rate=1, most_names=2, clock=lambda: 0)
    for name in "abac":
        allowances.charge(name, 2)
    assert [allowances.wait(name) for name in "abc"] == [3, 0, 1]


def test_waiting_for_a_turn_ends_and_gives_the_thread_back():
    turns, share = ConcurrencyLimit(patience=0.01), {"a": ThreadQuota(at_work=1, threads=1)}
    with turns.take(share), pytest.raises(TooBusy), turns.take({"a": ThreadQuota(at_work=1, threads=2)}):
        pass
    with turns.take(share):
        pass


def asking(path, user=None, address="192.0.2.1"):
    request = RequestFactory().get(path, REMOTE_ADDR=address, headers={"HX-Request": "true"})
    request.user = SimpleNamespace(is_authenticated=user is not None, pk=user)
    return request


@contextmanager
def crowded(requests, share):
    """The middleware, once `requests` for slow work have filled the share and the rest are refused."""
    finish, begun, answered = Event(), Semaphore(0), Semaphore(0)

    def view(request):
        if request.path == "/slow":
            begun.release()
            finish.wait(60)
        return HttpResponse()

    middleware = limits.Limits(view)
    with ThreadPoolExecutor(len(requests)) as pool:
        answers = [pool.submit(middleware, request) for request in requests]
        for answer in answers:
            answer.add_done_callback(lambda _: answered.release())
        try:
            assert all(answered.acquire(timeout=60) for _ in requests[share.threads :])
            assert all(begun.acquire(timeout=60) for _ in range(share.at_work))
            assert not begun.acquire(timeout=0.05)
            yield middleware
        finally:
            finish.set()
    assert [answer.result().status_code for answer in answers].count(200) == share.threads


def test_one_address_leaves_room_for_other_visitors():
    with crowded([asking("/slow") for _ in range(30)], limits.ONE_ADDRESS) as middleware:
        assert middleware(asking("/")).status_code == 429
        assert middleware(asking("/", address="192.0.2.2")).status_code == 200


def test_many_addresses_leave_room_for_players():
    with crowded([asking("/slow", address=f"192.0.2.{n}") for n in range(30)], limits.ALL_VISITORS) as middleware:
        assert middleware(asking("/", address="192.0.2.99")).status_code == 429
        assert middleware(asking("/", user=1)).status_code == 200
        assert middleware(asking("/accounts/login/")).status_code == 200


def test_one_user_leaves_room_for_everyone_else():
    with crowded([asking("/slow", user=1) for _ in range(30)], limits.ONE_USER) as middleware:
        assert middleware(asking("/", user=1)).status_code == 429
        assert [middleware(asking("/", user=user)).status_code for user in (2, None)] == [200, 200]


def test_visitors_sessions_do_not_pile_up(monkeypatch, db):
    monkeypatch.setattr(sessions, "MAX_SESSIONS", 1)
    assert upload(first := Client()).status_code == 302
    assert "no room for more visitors" in upload(Client()).text
    assert upload(first).status_code == 302
    Session.objects.update(expire_date=timezone.now() - timedelta(days=1))
    assert upload(Client()).status_code == 302
    assert Session.objects.count() == 1


def test_tiny_maps_do_not_pile_up(monkeypatch, client, db):
    monkeypatch.setattr(visitor_maps, "MAX_MAPS", 1)
    upload(client)
    assert "no room for more visitors" in upload(client).text
    assert VisitorMap.objects.count() == 1

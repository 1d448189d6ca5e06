"""Two GMs press together. Both requests have read what they need before either may write."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.urls import reverse

from planner.models import Draft, Membership, Role
from planner.services.writing import writing
from tests.cast import Cast, as_user
from tests.play import order, settle
from tests.post_desk import HTMX, Desk, days_by_turn, hidden, turns_of


def wait_until_queued(count):
    for _ in range(3000):
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_stat_clear_snapshot()")
            cursor.execute(
                "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
            )
            if cursor.fetchone() == (count,):
                return
        time.sleep(0.01)
    pytest.fail("A request did not wait for the campaign's lock.")


def at_once(campaign, presses):
    def press(client, address, form):
        try:
            return client.post(address, form, headers=HTMX)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(presses)) as threads, writing(campaign):
        sent = []
        for one in presses:
            sent.append(threads.submit(press, *one))
            wait_until_queued(len(sent))
    return [one.result() for one in sent]


@pytest.mark.parametrize("second", ["publish", "confirm"])
@pytest.mark.parametrize("first", ["publish", "confirm"])
def test_the_turn_is_played_once(postgres_url, first, second):
    cast = Cast()
    other_gm = Membership.objects.create(campaign=cast.campaign, user=cast.stranger, role=Role.GM).user
    settle(cast, is_by_post=True)
    order(cast.party, cast.player, nights=20)
    front_page = Desk(cast)
    front_page.press("resolve-everyone")
    front_page.narrate(cast.party, "It hails.")
    preview = front_page.client.get(reverse("resolve-turn", args=[cast.party.id])).text
    buttons = {
        "publish": (reverse("publish-turn", args=[cast.campaign.id]), hidden(front_page.look())),
        "confirm": (reverse("confirm-turn", args=[cast.party.id]), hidden(preview) | {"narration": "It hails."}),
    }

    answers = at_once(cast.campaign, [(as_user(cast.gm), *buttons[first]), (as_user(other_gm), *buttons[second])])

    assert [answer.status_code for answer in answers] == [200, 200]
    assert [entry.story["narration"] for entry in turns_of(cast.party)] == ["It hails."]
    assert days_by_turn(cast.party) == {1: 7}
    is_published = "publish" in (first, second)
    cast.campaign.refresh_from_db()
    assert (cast.campaign.turn, len(turns_of(cast.rivals))) == ((2, 1) if is_published else (1, 0))
    assert Draft.objects.filter(party=cast.rivals).exists() != is_published

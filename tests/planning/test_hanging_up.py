"""waitress tells an application of a hang-up through the request's `waitress.client_disconnected`."""

from itertools import count

import pytest
from django.urls import reverse

from planner.hanging_up import HUNG_UP
from planner.queries.turns.judging import open_orders
from tests.bots import Bot, to
from tests.cast import Cast, as_user
from tests.making import hexmap
from tests.play import settle

pytestmark = pytest.mark.django_db


def hanging_up(after):
    looks = count()
    return {"waitress.client_disconnected": lambda: next(looks) >= after}, looks


@pytest.mark.parametrize(
    "address",
    [
        "/?from=5,5&to=20,12",
        "/?from=5,5&reach=4t&do=reach",
        *(f"/?from=5,5&to=20,12&do={part}" for part in ("savings", "alternatives", "odds")),
        f"{reverse('export-sample-plan')}?file=svg",
        "/chase/?do=odds",
    ],
)
def test_a_question_is_dropped_in_the_middle_of_its_work(client, address):
    waiting, looks = hanging_up(after=10**9)
    assert client.get(address, headers={"HX-Request": "true"}, **waiting).status_code == 200
    half = next(looks) // 2
    leaving, looks = hanging_up(after=half)
    assert client.get(address, headers={"HX-Request": "true"}, **leaving).status_code == HUNG_UP
    assert next(looks) == half + 1


def test_a_posted_plan_is_dropped_but_orders_are_kept():
    cast = Cast(hexmap(*["." * 22] * 9), start=(0, 4))
    settle(cast, has_fog=False)
    bot = Bot(cast.player)
    bot.client.defaults |= hanging_up(after=0)[0]
    assert bot.send(f"/parties/{cast.party.id}/plan", to("21,4")).status_code == HUNG_UP
    orders = {"to": "21,4", "revision": cast.party.revision}
    as_user(cast.player).post(reverse("send-orders", args=[cast.party.id]), orders, **hanging_up(after=0)[0])
    assert open_orders(cast.party)

import re
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count
from urllib.parse import urlencode

import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from planner.core.travel.travel_mode import Boat
from planner.queries.day.settings import true_hex
from planner.services.sharing.shares import share_map
from tests.cast import as_user
from tests.feed import OpenPage
from tests.leaks.lost_worlds import Twin
from tests.leaks.overhearing import overhear
from tests.leaks.snooping import TOPICS, snoop, without_chance
from tests.leaks.worlds import MARKER, World
from tests.parties.sheet_pages import look
from tests.seeds import seeds

pytestmark = pytest.mark.django_db
WITH_A_HOME = 3
GAMES = ("5e", "old-school", "rogue-planet", "arcadia", "5e-2014", "custom")


@pytest.fixture(autouse=True)
def _slow_time(monkeypatch):
    ticks = count()
    monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 1, 1, tzinfo=UTC) + timedelta(microseconds=next(ticks)))


def game_of(seed):
    return GAMES[seed % len(GAMES)]


@cache
def answers_in(known_seed, hidden_seed, has_fog=True):
    with transaction.atomic():
        world = World(known_seed, hidden_seed, game_of(known_seed), has_fog, has_home=known_seed == WITH_A_HOME)
        answers = without_chance([*snoop(world), *overhear(world)])
        transaction.set_rollback(True)
    return answers


@pytest.mark.parametrize("seed", seeds(range(4)))
def test_campaigns_that_differ_only_in_what_a_party_does_not_know_look_the_same_to_it(seed):
    one, other = answers_in(seed, 100 + seed), answers_in(seed, 200 + seed)
    for first, second in zip(one, other, strict=True):
        assert first == second
        assert MARKER not in str(first), first[0]


@pytest.mark.one_database_is_enough
def test_with_fog_off_campaigns_that_differ_only_on_secret_ground_look_the_same():
    one, other = (answers_in(5, hidden_seed, has_fog=False) for hidden_seed in (105, 205))
    for first, second in zip(one, other, strict=True):
        assert first == second
        assert MARKER not in str(first), first[0]


@pytest.mark.parametrize("seed", seeds([3, 4]))
def test_a_boat_learns_nothing_of_unexplored_water_or_secret_ports(seed):
    def voyages(hidden_seed):
        with transaction.atomic():
            world = World(seed, hidden_seed, game_of(seed))
            world.cast.mule.delete()
            client, planner = as_user(world.cast.player), world.cast.party.get_absolute_url()
            questions = [{"to": "{},{}".format(*at), "boat": boat} for at in world.hexes[::5] for boat in Boat]
            pages = [client.get(planner, one, headers={"HX-Request": "true"}).text for one in questions]
            transaction.set_rollback(True)
        return without_chance([("", "", 200, [], page) for page in pages])

    assert voyages(100 + seed) == voyages(200 + seed)


@pytest.mark.one_database_is_enough
def test_the_comparison_covers_the_news_and_its_pictures():
    heard = {(kind, has_picture) for kind, to, has_picture, *_ in answers_in(0, 100) if to == "party"}
    assert {kind for kind, _ in heard} >= {"turn.resolved", "note.written", "orders.sent", "deadline.near"}
    assert ("sitting.ended", True) in heard


@pytest.mark.one_database_is_enough
def test_the_comparison_covers_home_a_past_expedition_and_what_another_party_shared():
    sent = str(answers_in(WITH_A_HOME, 103))
    assert all(words in sent for words in ("The roster", "It came home on", "Owls hoot.", "Good ale."))


def as_twin(seed, *, is_lost):
    with transaction.atomic():
        twin = Twin(seed, is_lost=is_lost)
        cast = twin.cast
        assert (true_hex(cast.party) != cast.party.hex) == is_lost
        others = [look(cast.rival, "parties", cast.campaign), look(cast.rival, "party", cast.rivals)]
        share_map(cast.party, None, cast.player, cast.party.notes.all())
        answers = [*twin.moves, *snoop(twin), *(("rival", "", 200, [], page.text) for page in others)]
        answers += overhear(twin)
        transaction.set_rollback(True)
    return without_chance(answers)


@pytest.mark.one_database_is_enough
@pytest.mark.parametrize("seed", seeds([0]))
def test_a_lost_party_is_sent_what_it_would_be_if_the_ground_lay_as_it_believes(seed):
    for lost, unlost in zip(as_twin(seed, is_lost=True), as_twin(seed, is_lost=False), strict=True):
        assert lost == unlost


def test_the_marker_is_there_to_be_found():
    cast = World(0, 100).cast
    assert MARKER.encode() in as_user(cast.gm).get(reverse("campaign-map-drawing", args=[cast.map.id])).content


@pytest.mark.parametrize("seed", seeds([1, 3]))
def test_the_feed_is_silent_about_what_a_party_may_not_know(seed):
    world = World(seed, 100 + seed, game_of(seed))
    cast = world.cast
    pages = [
        OpenPage(as_user(cast.player), cast.party.get_absolute_url()),
        OpenPage(Client(), cast.party.log_link.get_absolute_url()),
        OpenPage(Client(), cast.party.display_links.get().get_absolute_url()),
    ]
    for page in pages:
        page.url = re.sub("topics=[^&]*", urlencode({"topics": TOPICS}), page.url)
        page.changed()
    gms = OpenPage(as_user(cast.gm), cast.campaign.get_absolute_url())
    for step in world.go_on_in_secret():
        assert gms.changed(), step
        assert [page.changed() for page in pages] == [set(), set(), set()], step

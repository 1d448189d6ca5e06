from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from planner.core.fog.knowledge import Knowledge
from planner.models import Campaign, Draft
from planner.services.fog.knowledge import reveal
from planner.services.parties.items import add_item
from planner.services.turns import by_post
from tests.maps.editing.hands import Editor
from tests.play import order, settle
from tests.post_desk import Desk, hidden, turns_of


@pytest.fixture
def page(cast, front_page):
    order(cast.party, cast.player, (5, 4))
    return front_page.press("resolve-everyone")


def played(cast):
    cast.campaign.refresh_from_db()
    return cast.campaign.turn, len(turns_of(cast.party)), len(turns_of(cast.rivals))


def test_it_moves_everyone_and_offers_the_next_deadline(cast, front_page, page):
    last = timezone.now() - timedelta(hours=5)
    Campaign.objects.update(deadline=last)
    after = front_page.press("publish-turn", page)
    cast.party.refresh_from_db()
    assert (played(cast), cast.party.hex, cast.party.day) == ((2, 1, 1), (5, 4), 7)
    assert cast.campaign.deadline is None
    assert f'value="{last + timedelta(weeks=1):%Y-%m-%dT%H:%M}"' in after
    assert "Download reports" in after


@pytest.mark.parametrize("button", ["publish-turn", "resolve-everyone", "discard-drafts"])
def test_an_old_page_cannot_touch_the_next_turn(cast, front_page, page, button):
    front_page.press("publish-turn", page)
    front_page.post("resolve-everyone", {"turn": 2})
    assert "already been published" in front_page.press(button, page)
    assert (played(cast), Draft.objects.count()) == ((2, 1, 1), 1)


def test_a_crash_half_way_is_taken_up_again(cast, front_page, page, monkeypatch):
    progress = front_page.post("publish-turn", hidden(page)).text
    with monkeypatch.context() as broken:
        broken.setattr(by_post, "_open_next_turn", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            front_page.post("publish-turn", hidden(progress))
    assert played(cast) == (1, 0, 1)
    front_page.press("publish-turn")
    assert played(cast) == (2, 1, 1)


@pytest.mark.django_db(transaction=True)
def test_several_gms_at_once_publish_once(cast, page):
    def press(front_page):
        try:
            front_page.press("publish-turn", page)
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool:
        list(pool.map(press, [Desk(cast) for _ in range(4)]))
    assert played(cast) == (2, 1, 1)


@pytest.mark.parametrize(
    "change",
    [
        lambda cast: order(cast.party, cast.gm, (0, 0)),
        lambda cast: add_item(cast.ash, "Rope", 1, 1, cast.player),
        lambda cast: Editor(cast.gm, cast.map)("describe", name="The Dale"),
        lambda cast: reveal(cast.map, None, Knowledge.around(cast.map.grid, [cast.party.hex], 4), "A map", cast.gm),
        lambda cast: settle(cast, sight_radius=0),
    ],
    ids=["orders", "sheet", "map", "knowledge", "settings"],
)
def test_nothing_is_published_that_the_gm_has_not_seen(cast, front_page, page, change):
    change(cast)
    assert "is out of date. Resolve everyone again" in front_page.press("publish-turn", page)
    front_page.press("resolve-everyone")
    assert "since you last looked" in front_page.press("publish-turn", page)
    assert played(cast) == (1, 0, 0)
    front_page.press("publish-turn")
    assert played(cast) == (2, 1, 1)


def test_a_turn_does_not_end_before_it_is_played(cast, front_page):
    front_page.press("publish-turn")
    assert played(cast) == (1, 0, 0)

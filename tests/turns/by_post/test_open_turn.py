from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.models import Campaign, Draft
from planner.services.parties.items import add_item
from planner.services.parties.management import create_party
from planner.services.parties.sheets import add_sheet
from planner.services.turns.corrections import put_party
from tests.play import order, resolve
from tests.post_desk import Desk


def test_a_campaign_that_is_not_by_post_cannot_resolve_everyone(cast):
    front_page = Desk(cast)
    assert "Resolve everyone" not in front_page.look()
    front_page.post("resolve-everyone", {"turn": 1})
    assert not Draft.objects.exists()


@pytest.mark.parametrize("name", ["set-deadline", "resolve-everyone", "discard-drafts", "publish-turn"])
def test_only_a_gm_presses_its_buttons(cast, front_page, name):
    assert Desk(cast, cast.player).post(name, {"turn": 1}).status_code == 403
    assert Desk(cast, cast.stranger).post(name, {"turn": 1}).status_code == 404


def test_it_lists_who_has_sent_orders_and_who_has_not(cast, front_page):
    order(cast.party, cast.player, (5, 4))
    assert reverse("resolve-turn", args=[cast.party.id]) in front_page.look()
    assert "The Crows</a> <small>rival" in front_page.listed("silent")
    assert "Lanterns" not in front_page.listed("silent")
    resolve(cast.party, cast.gm, delay=7)
    assert "Lanterns" in front_page.listed("played")


def test_it_lists_changed_sheets_and_orders_that_were_left_behind(cast, front_page):
    add_item(cast.sael, "Rope", 1, 1, cast.teammate)
    order(cast.party, cast.player, (5, 4))
    add_item(cast.ash, "Rope", 1, 1, cast.player)
    assert reverse("sheet-history", args=[cast.ash.id]) in front_page.listed("changed")
    assert "Sael" not in front_page.listed("changed")
    put_party(cast.party, cast.map, Hex(0, 0), cast.gm)
    assert "Lanterns" in front_page.listed("stranded")
    assert reverse("resolve-turn", args=[cast.party.id]) not in front_page.look()


def test_the_old_address_leads_to_the_front_page(cast, front_page):
    assert front_page.client.get(reverse("by-post", args=[cast.campaign.id])).url == cast.campaign.get_absolute_url()


def test_orders_can_still_be_returned_once_they_are_drafted(cast, front_page):
    order(cast.party, cast.player, (5, 4))
    front_page.press("resolve-everyone")
    assert reverse("answer-orders", args=[cast.party.id]) in front_page.card(cast.party)


def test_its_queries_do_not_grow_with_the_parties(cast, front_page):
    def queries():
        front_page.press("resolve-everyone")
        with CaptureQueriesContext(connection) as made:
            front_page.look()
        return len(made)

    few = queries()
    for number in range(6):
        party = create_party(cast.map, f"Band {number}", Hex(1, 2), cast.gm)
        add_sheet(party, "Wren", "human", cast.rival, cast.gm)
        order(party, cast.gm, (5, 4))
    assert queries() == few


def test_a_deadline_is_stored_in_utc_and_closes_orders(cast, front_page):
    day = (timezone.now() + timedelta(days=3)).date()
    front_page.post("set-deadline", {"turn": 1, "deadline": f"{day}T20:00+02:00"})
    assert f'datetime="{day}T18:00:00Z"' in front_page.look()
    order(cast.party, cast.player, (5, 4))
    Campaign.objects.update(deadline=timezone.now())
    with pytest.raises(Refused, match="deadline"):
        order(cast.party, cast.player, (5, 5))
    front_page.post("set-deadline", {"turn": 1, "deadline": "2001-01-01T00:00", "remove": ""})
    order(cast.party, cast.player, (5, 5))


@pytest.mark.parametrize(
    "typed", ["soon", "\0", "0001-01-01T00:00+14:00", "9999-12-31T23:59-14:00", "2030-02-30T00:00"]
)
def test_a_deadline_that_cannot_be_meant_is_refused(front_page, typed):
    assert "Deadline: " in front_page.post("set-deadline", {"turn": 1, "deadline": typed}).text
    assert Campaign.objects.get().deadline is None

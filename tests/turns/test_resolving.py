import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest
from django.db import connection
from django.urls import reverse

from planner.core.rules.parts import Leftover
from planner.models import Entry, KnowledgeChange
from planner.queries.fog.knowledge import party_view
from planner.queries.turns.judging import open_orders
from planner.services.turns import resolving
from tests.cast import Cast, as_user
from tests.making import hexmap
from tests.play import order, resolve, settle
from tests.post_desk import HTMX, hidden


def preview(cast, **ruling):
    """The preview's text, and the form that Confirm would send."""
    client = as_user(cast.gm)
    form = hidden(client.get(reverse("resolve-turn", args=[cast.party.id])).text) | ruling
    return unescape(client.post(reverse("preview-turn", args=[cast.party.id]), form).text), form


def confirm(cast, form, client=None):
    response = (client or as_user(cast.gm)).post(reverse("confirm-turn", args=[cast.party.id]), form)
    cast.party.refresh_from_db()
    return response


def known_places(party):
    return [place.name for place in party_view(party).map.places]


def test_the_preview_shows_secrets_and_changes_nothing_until_confirmed(cast):
    order(cast.party, cast.player, (2, 2), (6, 2))
    changes = KnowledgeChange.objects.count()
    text, form = preview(cast)
    assert "Barrow, at 2,2, on the route" in text
    assert "A secret road" in text
    assert (KnowledgeChange.objects.count(), Entry.objects.count()) == (changes, 0)
    confirm(cast, form)
    assert (cast.party.hex, cast.party.day, open_orders(cast.party)) == ((6, 2), 2, None)
    assert party_view(cast.party).map.terrain_at(cast.party.hex._replace(column=7)).name == "plains"
    assert known_places(cast.party) == ["Home"]
    story = str(Entry.objects.get().story)
    assert "forest 15" in story
    assert not re.search("Barrow|road", story)


def test_the_gm_can_let_the_party_find_a_secret(cast):
    order(cast.party, cast.player, (2, 2))
    confirm(cast, preview(cast, reveal=cast.map.places.get(name="Barrow").id)[1])
    assert known_places(cast.party) == ["Home", "Barrow"]
    assert Entry.objects.get().story["days"][0]["discoveries"] == ["Barrow (ruin, at 2,2)"]


@pytest.mark.parametrize(
    ("ruling", "column", "kinds"),
    [
        ({}, 13, "travel travel travel"),
        ({"stop": "day 1"}, 5, "travel"),
        ({"stop": "step 2", "delay": 2}, 3, "travel delay delay"),
        ({"delay": 6}, 5, "delay delay delay delay delay delay travel"),
        ({"delay": 30}, 1, "delay delay delay delay delay delay delay"),
        ({"speed": 50}, 13, "travel travel travel travel travel travel"),
    ],
)
def test_the_gm_stops_delays_or_slows_a_turn(db, ruling, column, kinds):
    cast = Cast(start=(1, 5))
    cast.mule.items.create(name="Anvil", load=20)
    order(cast.party, cast.player, (13, 5))
    confirm(cast, preview(cast, **ruling)[1])
    story = Entry.objects.get().story
    assert (cast.party.column, " ".join(day["kind"] for day in story["days"])) == (column, kinds)
    assert bool(story["remarks"]) == bool(ruling)
    assert (open_orders(cast.party) is None) == (column == 13)


def test_an_interrupted_turn_has_only_the_days_that_are_left(cast):
    order(cast.party, cast.player, nights=20)
    resolve(cast.party, cast.gm, stop_after_days=3)
    order(cast.party, cast.player, nights=20)
    entry = resolve(cast.party, cast.gm)
    assert (entry.turn, entry.day_count) == (1, 4)


def test_a_secret_barrier_halts_the_party_and_is_revealed(cast):
    order(cast.party, cast.player, (8, 0), (9, 0))
    entry = resolve(cast.party, cast.gm)
    assert entry.story["remarks"] == ["The party halts at 8,0, and cannot go on to 9,0: the wall cannot be passed."]
    assert "Find another way" in as_user(cast.player).get(cast.party.get_absolute_url()).text
    assert len(order(cast.party, cast.player, (9, 0)).path) > 2


def test_a_secret_barrier_is_logged_on_the_day_that_the_party_meets_it(db):
    wall = {"kind": "wall", "between": [[6, 0], [7, 0]], "secret": True}
    cast = Cast(hexmap("........", barriers=[wall]), start=(0, 0), rivals_start=(0, 0))
    order(cast.party, cast.player, (7, 0))
    days = resolve(cast.party, cast.gm).story["days"]
    assert [day["discoveries"] for day in days] == [[], ["A hidden wall between 6,0 and 7,0"]]


def test_a_part_paid_step_shows_the_hex_that_it_leads_into(db):
    cast = Cast(hexmap("..hm...."), start=(0, 0), rivals_start=(0, 0))
    settle(cast, leftover=Leftover.CARRIED, sight_radius=0)
    order(cast.party, cast.player, (5, 0), nights=6)
    resolve(cast.party, cast.gm)
    assert (cast.party.hex, cast.party.momentum["heading_for"]) == ((2, 0), [3, 0])
    assert party_view(cast.party).map.terrain_at(cast.party.hex._replace(column=3)).name == "mountains"


def test_food_is_eaten_and_the_next_turn_is_lighter(db):
    cast = Cast(start=(0, 5))
    settle(cast, has_supplies=True)
    bread = cast.ash.items.create(name="Bread", count=20, load="0.5", supply="food")
    order(cast.party, cast.player, (15, 5))
    entry = resolve(cast.party, cast.gm)
    bread.refresh_from_db()
    assert (entry.hex_count, bread.count) == (14, 6)
    assert "The party used 14 rations of food, and has 6 left." in entry.story["remarks"]
    assert len(order(cast.party, cast.player, (9, 5)).days) == 1


def test_orders_are_judged_again_and_the_gm_is_told_of_a_change(cast):
    order(cast.party, cast.player, (6, 2))
    _, form = preview(cast)
    anvil = cast.ash.items.create(name="Anvil", load=10)
    assert "have changed. Check this again." in confirm(cast, form).text
    anvil.count = 2
    anvil.save()
    assert "Ash is overloaded" in confirm(cast, form).text
    assert not Entry.objects.exists()


def test_a_preview_of_changed_orders_does_not_accept_them_for_the_gm(cast):
    order(cast.party, cast.player, (6, 2), message="East.")
    _, form = preview(cast, stop="step 1")
    order(cast.party, cast.player, (1, 5), message="South.")
    answer = as_user(cast.gm).post(reverse("preview-turn", args=[cast.party.id]), form, headers=HTMX)
    assert "Check this again" in answer.text
    assert "South." in answer.text
    assert answer.context["ruling"].stop_after_steps is None
    form = hidden(answer.text)
    confirm(cast, hidden(confirm(cast, form).text))
    assert not Entry.objects.filter(is_rewound=False).exists()
    confirm(cast, form | {"checked": answer.context["basis"], "stop": "step 2"})
    assert cast.party.hex == (1, 4)


def test_a_stop_outlasts_a_change_that_leaves_the_route_alone(cast):
    order(cast.party, cast.player, (1, 5))
    _, form = preview(cast, stop="step 1")
    order(cast.party, cast.player, (1, 5), message="Quietly.")
    confirm(cast, form | {"checked": confirm(cast, form).context["basis"]})
    assert cast.party.hex == (1, 3)


def test_later_edits_change_no_past_entry(cast):
    order(cast.party, cast.player, (6, 2), (1, 2))
    resolve(cast.party, cast.gm)

    def log():
        return (
            as_user(cast.player).get(reverse("export-log", args=[cast.party.id]), {"format": "csv", "download": 1}).text
        )

    before = log()
    cast.map.places.update(name="Elsewhere")
    cast.map.revision += 1
    cast.map.save()
    cast.party.sheets.filter(name="Ash").update(name="Oak", kind="halfling")
    settle(cast, leftover=Leftover.CARRIED)
    assert "Home" in before
    assert log() == before


def test_a_crash_half_way_leaves_the_turn_undone(cast, monkeypatch):
    settle(cast, has_supplies=True)
    bread = cast.ash.items.create(name="Bread", count=9, load=0, supply="food")
    order(cast.party, cast.player, (6, 2))
    monkeypatch.setattr(resolving, "reveal", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        resolve(cast.party, cast.gm)
    for row in (cast.party, bread, cast.ash):
        row.refresh_from_db()
    assert (cast.party.hex, cast.party.day, bread.count, cast.ash.days_spent) == ((1, 2), 0, 9, 0)
    assert (open_orders(cast.party).status, Entry.objects.count()) == ("waiting", 0)


def test_many_confirmations_at_once_resolve_one_turn(transactional_db):
    cast = Cast()
    order(cast.party, cast.player, nights=30)
    _, form = preview(cast)

    def press(client):
        try:
            return client.post(reverse("confirm-turn", args=[cast.party.id]), form).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(press, [as_user(cast.gm) for _ in range(6)])) <= {200, 302}
    order(cast.party, cast.player, nights=23)
    confirm(cast, form)
    assert (Entry.objects.count(), cast.party.day) == (1, 7)


def test_players_resolve_their_own_turns_only_where_allowed(cast):
    order(cast.party, cast.player, (6, 2))
    client, address = as_user(cast.player), reverse("resolve-own-turn", args=[cast.party.id])
    form = {"revision": cast.party.revision, "speed": 500}
    assert client.post(address, form).status_code == 403
    settle(cast, players_resolve=True)
    for _ in range(2):
        client.post(address, form)
    assert Entry.objects.get().day_count == 2

import pytest
from django.urls import reverse

from planner.core.map.hexes import Hex
from planner.models import Party, Sheet
from planner.queries.fog.knowledge import knowledge_of
from planner.services.maps.adding import add_map
from tests.cast import as_user
from tests.making import hexmap
from tests.parties.sheet_pages import fresh, look, refusal, send


def test_the_gm_creates_a_party_once(cast):
    typed = {"name": "Owls", "map": cast.map.id, "at": "farhold"}
    assert send(cast.player, "create-party", cast.campaign, **typed).status_code == 403
    send(cast.gm, "create-party", cast.campaign, **typed)
    assert "already a party" in refusal(send(cast.gm, "create-party", cast.campaign, **typed))
    assert Party.objects.get(name="Owls").hex == Hex(13, 1)


def test_a_party_that_is_given_no_hex_starts_at_the_first_place(cast):
    send(cast.gm, "create-party", cast.campaign, name="Owls", map=cast.map.id, at="")
    assert Party.objects.get(name="Owls").hex == Hex(1, 2)


def test_a_party_put_on_another_map_looks_around(cast):
    isle = add_map(cast.campaign, hexmap("....."))
    send(cast.gm, "put-party", cast.party, map=isle.id, at="2,0")
    assert (fresh(cast.party).map, fresh(cast.party).hex) == (isle, Hex(2, 0))
    assert knowledge_of(isle, cast.party).hex_count == 3


@pytest.mark.parametrize(("at", "cause"), [("99,99", "off the map"), ("Farhld", "Farhold"), ("\0", "required")])
def test_a_bad_place_is_refused(cast, at, cause):
    assert cause in refusal(send(cast.gm, "put-party", cast.party, map=cast.map.id, at=at))


def test_a_refused_form_comes_back_as_typed_without_htmx(cast):
    page = as_user(cast.gm).post(reverse("put-party", args=[cast.party.id]), {"map": "\0", "at": "Nowhere"})
    assert "Map:" in refusal(page)
    assert 'value="Nowhere"' in page.text


def test_the_address_of_corrections_leads_to_manage(cast):
    assert look(cast.gm, "corrections", cast.party).url == reverse("manage-party", args=[cast.party.id])


def test_renaming(cast):
    assert "already a party" in refusal(send(cast.gm, "rename-party", cast.party, name="The Crows"))
    send(cast.gm, "rename-party", cast.party, name="The\nLamps")
    assert fresh(cast.party).name == "The Lamps"


def test_deleting_needs_the_tick(cast):
    assert "Tick" in refusal(send(cast.gm, "delete-party", cast.party))
    send(cast.gm, "delete-party", cast.party, sure="on")
    assert list(Sheet.objects.all()) == [cast.corvin]


@pytest.mark.parametrize(
    "action", ["rename-party", "put-party", "split-party", "move-sheets", "merge-party", "delete-party"]
)
def test_a_player_manages_nothing(cast, action):
    assert send(cast.player, action, cast.party).status_code == 403

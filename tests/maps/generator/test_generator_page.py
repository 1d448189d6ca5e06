import pytest
from django.urls import reverse

from planner.core.cache import MAPS
from planner.models import Campaign
from planner.queries.maps.true_maps import true_map
from tests.cast import as_user

HTMX = {"HX-Request": "true"}
SMALL = {"seed": 7, "columns": 20, "rows": 14}


@pytest.fixture
def address(cast):
    return reverse("generate-map", args=[cast.campaign.id])


def preview(user, address, **typed):
    return as_user(user).get(address, {**SMALL, **typed}, headers=HTMX)


def test_what_was_previewed_is_added_once(cast, address):
    shown = preview(cast.gm, address, size="6 km").context
    MAPS.clear()
    first, second = (as_user(cast.gm).post(address, shown["kept"]) for _ in range(2))
    stored = cast.campaign.maps.exclude(id=cast.map.id).get()
    assert first.url == second.url == reverse("edit-map", args=[stored.id])
    added, seen = true_map(stored), shown["map"]
    assert (added.name, str(added.size)) == (seen.name, "6 km")
    assert (added.terrain == seen.terrain).all()
    assert {place.name for place in added.places} == {place.name for place in seen.places}
    as_user(cast.gm).post(address, preview(cast.gm, address, size="6 km").context["kept"])
    assert cast.campaign.maps.count() == 3


def test_a_player_may_not(cast, address):
    kept = preview(cast.gm, address).context["kept"]
    assert preview(cast.player, address).status_code == as_user(cast.player).post(address, kept).status_code == 403


@pytest.mark.parametrize(
    ("typed", "cause"),
    [({"columns": 2000, "rows": 2000}, "the most is 1,000,000"), ({"seed": "\0"}, "Seed:"), ({"sea": 100}, "Sea,")],
)
def test_bad_choices_are_explained(cast, address, typed, cause):
    client, kept = as_user(cast.gm), {**preview(cast.gm, address).context["kept"], **typed}
    assert cause in preview(cast.gm, address, **typed).text
    assert cause in client.post(address, kept).text
    assert client.get(reverse("generated-drawing"), kept).status_code == 400
    assert cast.campaign.maps.count() == 1


def test_add_a_map_leads_here(cast, address):
    typed = {"source": "generated", "map_name": "Far Isles"}
    page = as_user(cast.gm).post(reverse("add-map", args=[cast.campaign.id]), typed, follow=True)
    assert page.redirect_chain == [(f"{address}?map_name=Far+Isles", 302)]
    assert preview(cast.gm, address, map_name="Far Isles").context["map"].name == "Far Isles"


def test_a_new_campaign_is_made_once_and_only_when_its_map_is_chosen(cast):
    client, address = as_user(cast.stranger), reverse("generate-first-map")
    sent_on = client.post(reverse("new-campaign"), {"name": "South", "game": "arcadia", "source": "generated"})
    assert sent_on.url == f"{address}?name=South&game=arcadia"
    kept = preview(cast.stranger, address, name="South").context["kept"]
    assert not cast.stranger.memberships.exists()
    first, second = (client.post(address, kept) for _ in range(2))
    assert first.url == second.url == Campaign.objects.get(name="South").get_absolute_url()
    assert cast.stranger.memberships.get().is_gm

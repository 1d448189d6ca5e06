import pytest

from planner.core.map.hexes import Hex
from planner.models import Campaign, Party, User
from planner.queries.fog.knowledge import party_view
from tests.cast import as_user


def post(cast, action="settings/", user=None, **typed):
    response = as_user(user or cast.gm).post(f"/campaigns/{cast.campaign.id}/{action}", typed)
    cast.campaign = Campaign.objects.filter(id=cast.campaign.id).first()
    return response


def test_each_part_is_saved_alone(cast):
    post(cast, part="fog", sight_radius=0, parties_see_each_other="on")
    post(cast, part="name", name="Southern Reach")
    campaign = cast.campaign
    assert campaign.name == "Southern Reach"
    assert (campaign.has_fog, campaign.sight_radius, campaign.parties_see_each_other) == (False, 0, True)


def test_a_gm_does_not_save_over_what_another_has_changed_meanwhile(cast):
    post(cast, part="fog", has_fog="on", sight_radius=1)
    drawn = {"initial-has_fog": True, "initial-parties_see_each_other": False, "initial-sight_radius": 1}
    post(cast, part="fog", sight_radius=2, **drawn)
    post(cast, part="fog", has_fog="on", parties_see_each_other="on", sight_radius=1, **drawn)
    refused = post(cast, part="fog", has_fog="on", sight_radius=3, **drawn)
    assert "Sight radius: Another GM has just changed this too" in refused.text
    campaign = cast.campaign
    assert (campaign.has_fog, campaign.sight_radius, campaign.parties_see_each_other) == (False, 2, True)


def test_a_wider_radius_shows_more_at_once(cast):
    def sees_far():
        return party_view(Party.objects.get(id=cast.party.id)).map.is_known(Hex(4, 2))

    assert not sees_far()
    post(cast, part="fog", has_fog="on", sight_radius=3)
    assert sees_far()


@pytest.mark.parametrize("radius", ["-1", "21", "9" * 30, "far", ""])
def test_a_bad_radius_is_refused(cast, radius):
    assert "Sight radius:" in post(cast, part="fog", sight_radius=radius).text
    assert cast.campaign.has_fog


def test_an_archived_campaign_cannot_change_until_it_is_brought_back(cast):
    post(cast, "archive")
    assert post(cast, part="name", name="Other").status_code == 403
    post(cast, "bring-back")
    post(cast, part="name", name="Other")
    assert cast.campaign.name == "Other"


def test_deleting_takes_the_campaigns_name(cast):
    assert "nothing was deleted" in post(cast, "delete/", name="yes").text
    post(cast, "delete/", name="northern reach")
    assert (cast.campaign, Party.objects.count(), User.objects.count()) == (None, 0, 5)


@pytest.mark.parametrize("action", ["settings/", "archive", "bring-back", "delete/", "maps/new/"])
def test_only_a_gm_may(cast, action):
    assert post(cast, action, cast.player, name="Northern Reach").status_code == 403
    assert post(cast, action, cast.stranger, name="Northern Reach").status_code == 404

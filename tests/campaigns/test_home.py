from planner.models import Campaign
from planner.services.campaigns.invitations import invite_gms
from planner.services.campaigns.lifecycle import create_campaign
from tests.cast import as_user


def waiting(user):
    return [entry.text for _, entries in as_user(user).get("/campaigns/").context["current"] for entry in entries]


def test_a_new_gm_is_told_what_to_do_next(cast):
    assert "Northern Reach" not in as_user(cast.stranger).get("/campaigns/").text
    campaign = create_campaign("Fresh", "arcadia", cast.stranger)
    assert waiting(cast.stranger) == ["Nobody is invited yet", "There is no party yet"]
    invite_gms(campaign, 1)
    assert waiting(cast.stranger) == ["There is no party yet"]


def test_a_player_hears_only_of_their_own_party(cast):
    assert waiting(cast.player) == ["Ash has no gear yet"]
    cast.ash.items.create(name="Anvil", load=99)
    assert waiting(cast.player) == ["Ash is overloaded, so The Lanterns cannot set out"]
    assert waiting(cast.rival) == ["Corvin has no gear yet"]
    cast.corvin.delete()
    assert waiting(cast.rival) == ["You have no character yet"]


def test_archived_campaigns_are_apart(cast):
    Campaign.objects.update(is_archived=True)
    page = as_user(cast.player).get("/campaigns/")
    assert page.context["current"] == []
    assert "Northern Reach" in page.text


def test_queries_do_not_grow_with_the_campaigns(cast, django_assert_max_num_queries):
    for number in range(10):
        create_campaign(f"Another {number}", "arcadia", cast.player)
    player = as_user(cast.player)
    with django_assert_max_num_queries(11):
        player.get("/campaigns/")

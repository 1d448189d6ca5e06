import pytest

from planner.models import Draft
from tests.parties.sheet_pages import fresh, refusal, send
from tests.play import settle

SWITCHES = ["players_resolve", "players_step", "has_supplies", "is_by_post"]


def save(cast, user=None, **typed):
    return send(user or cast.gm, "campaign-settings", cast.campaign, part="turns", **typed)


@pytest.mark.parametrize("switch", SWITCHES)
def test_a_gm_sets_each_switch(cast, switch):
    assert save(cast, cast.player, **{switch: "on"}).status_code == 403
    save(cast, **{switch: "on"})
    assert [name for name in SWITCHES if getattr(fresh(cast.campaign), name)] == [switch]
    save(cast)
    assert not getattr(fresh(cast.campaign), switch)


def test_ending_play_by_post_drops_drafts_only_after_saying_so(cast):
    settle(cast, is_by_post=True)
    Draft.objects.create(party=cast.party, ruling={}, outcome={}, carries_out_orders=False)
    assert "would drop 1 unpublished result" in refusal(save(cast))
    save(cast, is_by_post="on", drops_drafts="on")
    assert (fresh(cast.campaign).is_by_post, Draft.objects.count()) == (True, 1)
    save(cast, drops_drafts="on")
    assert (fresh(cast.campaign).is_by_post, Draft.objects.count()) == (False, 0)

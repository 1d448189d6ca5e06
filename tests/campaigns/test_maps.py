from planner.models import CampaignMap
from planner.queries.maps.true_maps import true_map
from tests.cast import as_user


def test_adding_and_deleting_a_map(cast):
    gm = as_user(cast.gm)
    page = gm.post(f"/campaigns/{cast.campaign.id}/maps/new/", {"source": "blank", "columns": 3, "rows": 3}).url
    assert "cannot be undone" in gm.get(f"{page}delete/").text
    assert as_user(cast.player).post(f"{page}delete/").status_code == 404
    assert cast.campaign.maps.count() == 2
    gm.post(f"{page}delete/")
    assert cast.campaign.maps.get() == cast.map


def test_a_map_stays_while_a_party_stands_on_it_or_it_is_the_last(cast):
    gm, url = as_user(cast.gm), f"/campaign-maps/{cast.map.id}/delete/"
    assert "The Lanterns stands on this map" in gm.post(url).text
    cast.campaign.parties.all().delete()
    assert "only map" in gm.post(url).text
    assert cast.campaign.maps.exists()


def test_a_new_name_reaches_the_cached_map(cast):
    url = f"/campaign-maps/{cast.map.id}/setup/"
    typed = {"part": "describe", "size": cast.map.size, "numbering": cast.map.numbering}
    assert true_map(cast.map).name == "The Vale"
    as_user(cast.gm).post(url, typed | {"name": "The Dale"})
    assert as_user(cast.player).post(url, typed | {"name": "Mine"}).status_code == 404
    assert true_map(CampaignMap.objects.get()).name == "The Dale"

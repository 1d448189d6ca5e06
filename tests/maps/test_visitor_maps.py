from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from planner.models import VisitorMap
from planner.services.maps import visitor_maps
from tests.making import map_json

pytestmark = pytest.mark.django_db
VALE = map_json("......", name="Hidden Vale", size="10 mi")


def upload(client, content=VALE, name="vale.json", **fields):
    return client.post("/maps/", {"file": SimpleUploadedFile(name, content), **fields})


def test_a_visitor_plans_on_their_own_map(client):
    url = upload(client).url
    assert "kept for another 6" in client.get(url).text
    assert "3 days, 1 turn, 50 miles" in client.get(url + "?from=0,0&to=5,0&name=Ash&kind=human").text
    assert b"Hidden Vale" in client.get(url + "drawing").content
    assert "Hidden Vale" in client.get("/maps/").text


@pytest.mark.parametrize("has_a_map_too", [False, True])
def test_anyone_else_is_told_that_it_is_private(client, has_a_map_too):
    url, stranger = upload(client).url, Client()
    if has_a_map_too:
        upload(stranger, map_json("."))
    for response in (stranger.get(url), stranger.get(url + "drawing"), stranger.post(url + "delete")):
        assert response.status_code == 403
        assert "private" in response.text
        assert "Hidden Vale" not in response.text
    assert "Hidden Vale" not in stranger.get("/maps/").text


def test_an_expired_map_is_gone_at_once_and_deleted_by_the_next_upload(client):
    url = upload(client).url
    VisitorMap.objects.update(expires=timezone.now() - timedelta(seconds=1))
    response = client.get(url)
    assert (response.status_code, "no longer kept" in response.text) == (404, True)
    upload(client)
    assert VisitorMap.objects.count() == 1


def test_the_owner_can_delete_it(client):
    client.post(upload(client).url + "delete")
    assert not VisitorMap.objects.exists()


def test_a_broken_file_names_its_line(client):
    page = upload(client, b'{\n"rows": ["x"],\n"legend": {}}').text
    assert "vale.json: Line 2" in page
    assert not VisitorMap.objects.exists()


def test_visitors_cannot_fill_the_disk(client, monkeypatch):
    upload(client)
    monkeypatch.setattr(visitor_maps, "MAX_BYTES_FOR_ALL_VISITORS", len(VisitorMap.objects.get().packed_file) + 9)
    assert "no room" in upload(client).text


def test_a_game_with_chases_offers_them(client):
    pages = [client.get(upload(client, game=game).url).text for game in ("rogue-planet", "5e")]
    assert ["Dash and chase" in page for page in pages] == [True, False]

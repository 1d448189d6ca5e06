"""PostgreSQL refuses what SQLite takes: a NUL in text, and text that is longer than its column."""

import pytest
from django.urls import reverse

from planner.formats.maps.pictures import read
from planner.services.campaigns.stand_ins import add_stand_in
from planner.services.maps import pictures
from tests.cast import as_user
from tests.maps.pictures.gallery import file_of, noise
from tests.parties.sheet_pages import send


@pytest.mark.parametrize("typed", [{"username": "ß" * 150}, {"username": "g\0m"}, {"password": "\0"}, {"next": "\0"}])
def test_a_strange_log_in_is_just_refused(cast, client, typed):
    assert client.post(reverse("login"), {"username": "gm", "password": "wrong", **typed}).status_code == 200


@pytest.mark.parametrize("key", ["map", "campaign"])
def test_a_picture_cannot_go_to_an_id_with_a_nul(cast, key):
    picture = pictures.keep(read(file_of(noise(cast.map.grid, 0))), "Scan", cast.gm)
    assert as_user(cast.gm).get(reverse("line-up-picture", args=[picture.id]), {key: "a\0b"}).status_code == 404


def test_no_member_has_an_id_with_a_nul(cast):
    stand_in = add_stand_in(cast.campaign.id, "ann")
    assert send(cast.gm, "fill-place", cast.campaign, stand_in, member="a\0b").status_code == 404

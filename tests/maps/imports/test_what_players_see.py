from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from tests.cast import Cast, as_user
from tests.log_desk import words
from tests.making import along, hexmap, map_json
from tests.maps.imports.hands import Review

pytestmark = pytest.mark.django_db

VALE = map_json(
    "......",
    "....ff",
    ways=[along("road", 0, 3), along("path", 0, 2, row=1, secret=True)],
    places=[
        {"name": "Wick", "hex": [0, 0], "notes": "Beds.", "gm_notes": "A spy."},
        {"name": "Tomb", "hex": [1, 0], "secret": True, "notes": "Cold."},
        {"name": "Goldhall", "hex": [2, 0], "secret": True, "rumour": True},
        {"name": "Elfhome", "hex": [5, 1]},
    ],
    labels=[{"text": "The Vale", "hex": [1, 1]}, {"text": "The Weald", "hex": [4, 1]}],
    secret_ground=[[4, 1], [5, 1]],
)
COUNTS = [
    "As they explore, players will see 1 place, 1 note, 3 hexes of road or other way and 1 label.",
    "They will hear of 1 place by rumour.",
    "Kept secret: 3 places, 2 notes, 2 hexes of road or other way, 1 label and 2 hexes of ground.",
]


@pytest.fixture
def review():
    cast = Cast()
    return Review(as_user(cast.gm), reverse("add-map", args=[cast.campaign.id]), VALE, source="file")


def test_the_preview_and_convert_count_alike(review, tmp_path):
    assert " ".join(COUNTS) in words(review.page)
    (source := tmp_path / "vale.json").write_bytes(VALE)
    call_command("convert", source, tmp_path / "out.json", stderr=(said := StringIO()))
    assert said.getvalue().splitlines() == COUNTS


def test_the_preview_shows_the_map_as_players_will_see_it(review):
    address = review.page.context["drawing_url"]
    cards = review.page.context["card_url"] + "?" + "&".join(f"at={x},{y}" for x in range(6) for y in range(2))
    whole, theirs = (
        b"".join(review.client.get(one + more).content for one in (address, cards)) for more in ("", "&as_players")
    )
    for secret in (b"A spy", b"Tomb", b"Elfhome", b"Weald", b"forest"):
        assert secret in whole
        assert secret not in theirs
    assert all(word in theirs for word in (b"Wick", b"Goldhall", b"The Vale"))


def test_a_gm_is_warned_before_secret_ground_is_replaced():
    cast = Cast(hexmap("...f", secret_ground=[[3, 0]]), (0, 0), (1, 0))
    review = Review.over(cast, map_json("...f"))
    assert "The ground is no longer secret in 1 hex." in words(review.page)
    assert "Kept secret: 1 hex of ground." in words(review.send(manner="lay-over"))

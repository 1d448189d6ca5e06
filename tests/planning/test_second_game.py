"""The planners that need no account, in Rogue Planet."""

import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.making import map_json

pytestmark = pytest.mark.django_db
ROGUE = "/?game=rogue-planet"
HTMX = {"HX-Request": "true"}


@pytest.fixture
def plain(client):
    """Ten steps of 6 km, which take 100 minutes each at a walk."""
    file = SimpleUploadedFile("plain.json", map_json("." * 11, size="6 km"))
    return client.post("/maps/", {"file": file, "game": "rogue-planet"}).url + "?from=0,0&to=10,0&"


def test_it_opens_on_its_own_map_with_a_route_in_its_own_words(client):
    page = client.get(ROGUE).text
    assert "<caption>Itinerary</caption>" in page
    assert "The Landfall Claim" in page
    assert not re.findall(r"\b(?:MP|ENC|miles)\b|was not used", page)
    assert b"Landfall" in client.get(re.search(r'<hex-map src="(.+?)"', page)[1]).content


@pytest.mark.parametrize("question", ["", "&from=Landfall&to="])
def test_links_and_exports_keep_the_game(client, question):
    response = client.get(ROGUE + question, headers=HTMX)
    assert parse_qs(urlsplit(response.headers["HX-Push-Url"]).query)["game"] == ["rogue-planet"]
    export = client.get(unescape(re.search(r'href="(/sample/export/.+?)"', response.text)[1])).text
    assert "The Landfall Claim" in export
    assert re.search(r'href="/\?[^"]*game=rogue-planet', export)


def test_an_unknown_game_is_named(client):
    response = client.get("/?game=rogue-plant")
    assert (response.status_code, "rogue-planet" in response.text) == (404, True)


def test_the_other_games_figures_are_not_silently_dropped(client):
    assert "Part of this link was not used" in client.get(f"{ROGUE}&name=Ash&kind=person&bonus=2").text


def test_a_visitors_map_keeps_its_game_through_the_preview(client):
    file = SimpleUploadedFile("plain.json", map_json("..."))
    review = client.post("/maps/", {"file": file, "game": "rogue-planet", "previews": "on"}).url
    form = client.get(review).context["form"]
    typed = {field.html_name: field.value() for field in form if field.value() is not None}
    assert "Load (kg)" in client.post(review, typed | {"import": ""}, follow=True).text


@pytest.mark.parametrize(
    ("party", "expected"),
    [
        ("strength=11&load=25.5", ["lightly encumbered", "3.5 kg", "3 days"]),
        ("strength=11&load=22", ["unencumbered", "3 days"]),
        ("strength=11&load=66.01", ["heavily encumbered", "0.01 kg", "5 days"]),
        ("strength=11&load=133", ["overloaded by 1 kg"]),
        ("strength=0", ["strength is 0"]),
        ("stamina=lots", ["the stamina of ash"]),
    ],
)
def test_a_persons_load_sets_the_pace(client, plain, party, expected):
    page = client.get(f"{plain}name=Ash&kind=person&{party}").text.lower()
    assert [words for words in expected if words not in page] == []


@pytest.mark.parametrize(("body", "load"), [("", "85"), ("60,5", "70.5")])
def test_a_passenger_adds_body_and_load_to_the_vehicle(client, plain, body, load):
    page = client.get(f"{plain}name=Ash&kind=person&body={body}&load=10&rides=1&name=B&kind=bike&body=&load=0&rides=")
    assert f"{load} of 720 kg" in page.text
    assert "1 day," in page.text


def test_a_vehicle_is_added_without_a_persons_figures(client):
    response = client.get(f"{ROGUE}&name=Ash&kind=person&strength=12&do=add-member+vehicle", headers=HTMX)
    asked = parse_qs(urlsplit(response.headers["HX-Push-Url"]).query, keep_blank_values=True)
    assert (asked["kind"], asked["strength"]) == (["person", "bike"], ["12", ""])

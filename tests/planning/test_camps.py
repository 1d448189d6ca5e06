from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.making import map_json

PLACES = [
    {"name": "The Bell", "hex": [4, 0], "kind": "tavern"},
    {"name": "Barrow", "hex": [6, 0], "kind": "ruin"},
    {"name": "Farby", "hex": [13, 0], "kind": "town"},
]
ASH = "name=Ash&kind=human&bonus=0&load=0&rides="


@pytest.fixture
def ask(client, db):
    """Along a strip of plains, five hexes a day. Gives the page's words and its stops between the ends."""
    upload = SimpleUploadedFile("strip.json", map_json("." * 20 + "~", places=PLACES))
    url = client.post("/maps/", {"file": upload}).headers["Location"]

    def ask(query):
        response = client.get(f"{url}?from=0,0&to=18,0&{ASH}&{query}", headers={"HX-Request": "true"})
        asked = parse_qs(urlsplit(response.headers["HX-Push-Url"]).query, keep_blank_values=True)
        return unescape(response.text), list(zip(asked.get("via", []), asked.get("via_nights", []), strict=True))

    return ask


def test_settlements_and_inns_near_a_camp_are_offered(ask):
    text, _ = ask("")
    assert 'data-do="camp 1 4,0" title="Camp there instead">The Bell</button> (tavern, 5 miles)' in text
    assert 'data-do="camp 3 13,0" title="Camp there instead">Farby</button> (town, 10 miles)' in text
    assert "camp 1 6,0" not in text
    assert "Move camp 3" in text
    assert "Move camp 4" not in text


@pytest.mark.parametrize(
    ("query", "vias", "words"),
    [
        ("do=camp 1 4,0", [("The Bell", "1")], "Day 1 now ends at The Bell (4,0). The journey takes no longer."),
        ("do=camp 1 2,0", [("2,0", "1")], "The journey takes 1 day more."),
        ("do=camp 1 7,0", [("7,0", "1")], "7,0 cannot be reached on day 1. The party camps there on day 2."),
        ("do=camp 2 3,0", [("3,0", "1")], "3,0 is reached sooner than day 2. The party camps there on day 1."),
        ("via=2,0&via=16,0&do=camp 2 9,0", [("2,0", ""), ("9,0", "1"), ("16,0", "")], "Day 2 now ends at 9,0"),
        ("via=9,0&do=camp 2 8,0", [("8,0", "1"), ("9,0", "")], "Day 2 now ends at 8,0"),
        ("via=11,0&do=camp 2 12,0", [("11,0", ""), ("12,0", "1")], "cannot be reached on day 2"),
        ("via=9,0&do=camp 2 9,0", [("9,0", "1")], "Day 2 now ends at 9,0"),
        ("via=4,0&via_nights=1&do=camp 1 3,0", [("3,0", "1")], "Day 1 now ends at 3,0"),
        ("via=4,0&via_nights=1&do=camp 2 4,0", [("The Bell", "1"), ("The Bell", "1")], "Day 2 now ends at The Bell"),
        ("via=8,0&via=1,0&do=camp 3 3,0", [("8,0", ""), ("3,0", "1"), ("1,0", "")], "Day 3 now ends at 3,0"),
        ("rest_every=1&do=camp 3 9,0", [("9,0", "1")], "Day 3 now ends at 9,0"),
        ("do=camp 1 20,0", [], "The camp stays where it was. There is no route"),
        ("do=camp 3 18,0", [], "18,0 is the goal."),
        ("do=camp 9 3,0", [], "no longer there"),
        ("do=camp", [], "no longer there"),
    ],
)
def test_a_moved_camp_becomes_a_stop_with_one_night(ask, query, vias, words):
    text, stops = ask(query)
    assert stops == vias
    assert words in text
    assert "<caption>Itinerary</caption>" in text

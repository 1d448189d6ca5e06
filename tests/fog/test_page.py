from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from planner.core.map.hexes import Hex
from planner.models import KnowledgeChange
from planner.services.campaigns.lifecycle import create_campaign
from planner.services.maps.adding import add_map
from planner.services.parties.management import create_party
from tests.cast import as_user, vale
from tests.fog.fog_page import FogPage, map_of


def open_page(cast, user=None, **query):
    return as_user(user or cast.gm).get(reverse("fog", args=[cast.campaign.id]), query)


def test_the_address_chooses_map_and_audience(cast):
    other = add_map(cast.campaign, vale())
    settlers = create_party(other, "Settlers", Hex(0, 0), cast.gm)
    for query, expected in [
        ({}, (cast.map, None)),
        ({"party": settlers.id}, (other, settlers)),
        ({"map": other.id, "party": cast.party.id}, (other, cast.party)),
    ]:
        audience = open_page(cast, **query).context["audience"]
        assert (audience.map, audience.party) == expected
    assert open_page(cast, map="\0").status_code == 404


def test_it_is_for_gms(cast):
    assert [open_page(cast, user).status_code for user in (cast.player, cast.stranger)] == [403, 404]


def test_a_campaign_with_no_map_says_so(cast):
    cast.campaign = create_campaign("Empty", "arcadia", cast.gm)
    assert "no map" in open_page(cast).text


def test_looking_shows_the_truth_with_the_partys_sight_and_changes_nothing(cast):
    before, fog_page = KnowledgeChange.objects.count(), FogPage(cast, cast.party)
    open_page(cast, party=cast.party.id)
    drawing = fog_page.get("fog-drawing").content
    assert b"Barrow" in drawing
    assert drawing.endswith(map_of(cast.party).sight.tobytes())
    assert KnowledgeChange.objects.count() == before


def test_the_history_has_the_partys_changes_and_common_ones_newest_first(cast):
    fog_page = FogPage(cast, cast.party)
    for column in range(15):
        fog_page.ground("reveal", "brush", f"{column},0")
    FogPage(cast, None).ground("hide", "all")
    FogPage(cast, cast.rivals).ground("reveal", "all")
    first, second = (fog_page.get("fog-history", page=page) for page in (1, 2))
    assert "96 hexes · for everyone · gm" in first.text
    assert first.context["changes"][0][0].cause == "Hid the whole map"
    assert [(change.cause, hexes) for change, hexes in second.context["changes"]] == [
        ("Revealed a stroke at 0,0", 1),
        ("The party starts here", 7),
    ]


def test_more_parties_take_no_more_queries(cast):
    def count():
        fog_page = FogPage(cast, None)
        with CaptureQueriesContext(connection) as queries:
            fog_page.client.get(reverse("fog", args=[cast.campaign.id]))
            fog_page.ground("hide", "all")
            fog_page.get("fog-history")
            fog_page.get("fog-secrets")
        return len(queries)

    count()
    few = count()
    for number in range(10):
        create_party(cast.map, f"Band {number}", Hex(0, 0), cast.gm)
    assert count() == few

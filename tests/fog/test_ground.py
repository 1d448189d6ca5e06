from base64 import b64decode

import pytest

from planner.core.map.hexes import Hex
from planner.models import KnowledgeChange
from planner.services.parties.management import create_party
from tests.fog.fog_page import FogPage, hexes_known_to, map_of


@pytest.mark.parametrize(
    ("asked", "news", "cause"),
    [
        (("brush", "8,0 9,0", 0), {(8, 0), (9, 0)}, "a stroke from 8,0 to 9,0"),
        (("brush", "15,0", 1), {(15, 0), (14, 0), (14, 1), (15, 1)}, "a stroke at 15,0"),
        (("area", "9,1 8,0"), {(8, 0), (9, 0), (8, 1), (9, 1)}, "the area from 9,1 to 8,0"),
        (("circle", "farhold"), {(13, 1)}, "Farhold (13,1)"),
    ],
)
def test_each_shape_is_one_change_for_one_party(cast, asked, news, cause):
    before, rivals, changes = hexes_known_to(cast.party), hexes_known_to(cast.rivals), KnowledgeChange.objects.count()
    fog_page = FogPage(cast, cast.party)
    answer = fog_page.ground("reveal", *asked).json()
    assert hexes_known_to(cast.party) == before | news
    assert hexes_known_to(cast.rivals) == rivals
    assert b64decode(answer["sight"]) == map_of(cast.party).sight.tobytes()
    assert [(one.cause, one.by) for one in KnowledgeChange.objects.all()[changes:]] == [(f"Revealed {cause}", cast.gm)]
    fog_page.ground("hide", *asked)
    assert hexes_known_to(cast.party) == before


def test_common_knowledge_reaches_parties_yet_to_come(cast):
    FogPage(cast, None).ground("reveal", "all")
    assert len(hexes_known_to(create_party(cast.map, "Latecomers", Hex(0, 0), cast.gm))) == 96


def test_hiding_spares_the_hex_underfoot_and_common_knowledge(cast):
    FogPage(cast, None).ground("reveal", "area", "8,0 9,0")
    said = FogPage(cast, cast.party).ground("hide", "all").json()["said"]
    assert hexes_known_to(cast.party) == {(1, 2), (8, 0), (9, 0)}
    assert said.startswith("Hid 6 hexes. The hex that the party stands on stays in view. Common knowledge keeps 2")


def test_hiding_common_knowledge_leaves_each_party_its_own_and_no_trace_of_the_others(cast):
    before, fog_page = hexes_known_to(cast.party), FogPage(cast, None)
    fog_page.ground("reveal", "all")
    assert "stays in view for 2 parties" in fog_page.ground("hide", "all").json()["said"]
    assert hexes_known_to(cast.party) == before
    assert fog_page.ground("hide", "brush", "8,0").json()["said"] == "No hex was hidden."


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        (("brush", "8,0 " * 2001), "2,000 hexes at most"),
        (("brush", "8,0", 13), "12 hexes at most"),
        (("brush", "8,0 99,0"), "not on this map"),
        (("brush", "8,0\0"), "Null"),
        (("brush", " "), "Give a hex"),
        (("area", "8,0"), "two corners"),
        (("circle", "Farhald"), "Did you mean “Farhold”"),
        (("circle", "99,99"), "off the map"),
        (("circle", "1,1", 10**30), "Radius"),
        (("star", "1,1"), "Shape"),
    ],
)
def test_bad_input_is_refused_with_its_cause(cast, asked, cause):
    before = KnowledgeChange.objects.count()
    response = FogPage(cast, cast.party).ground("reveal", *asked)
    assert (response.status_code, KnowledgeChange.objects.count()) == (422, before)
    assert cause in response.text


def test_a_change_for_a_party_that_has_gone_is_not_made_for_everyone(cast):
    fog_page, before = FogPage(cast, cast.rivals), hexes_known_to(cast.party)
    cast.rivals.delete()
    assert fog_page.ground("reveal", "all").status_code == 404
    assert hexes_known_to(cast.party) == before


def test_only_a_gm_of_a_live_campaign_may(cast):
    assert FogPage(cast, cast.party, cast.player).ground("reveal", "all").status_code == 404
    cast.campaign.is_archived = True
    cast.campaign.save()
    assert FogPage(cast, cast.party).ground("reveal", "all").status_code == 403
    assert len(hexes_known_to(cast.party)) == 7

import pytest
from django.urls import reverse

from planner.queries.rules.campaign_rules import rules_of
from planner.services.maps.adding import add_map
from tests.cast import as_user
from tests.making import hexmap
from tests.maps.editing.hands import Editor


def get(user, name, stored, **query):
    return as_user(user).get(reverse(name, args=[stored.id]), query)


@pytest.mark.parametrize("name", ["edit-map", "editor-drawing", "editor-records"])
def test_only_a_gm_sees_the_editor(cast, name):
    assert [get(user, name, cast.map, at="\0").status_code for user in (cast.gm, cast.player)] == [200, 404]


def test_records_have_their_ids_and_the_palette_has_every_terrain(cast):
    Editor(cast.gm, cast.map)("add", table="label", id="a" * 16, fields={"name": "The Deep", "hex": [14, 3]})
    listed = get(cast.gm, "editor-records", cast.map).json()
    assert listed["records"]["label"] == [{"id": "a" * 16, "name": "The Deep", "hex": [14, 3]}]
    assert {one["id"] for one in listed["records"]["secret"]} == {row.id for row in cast.map.secrets.all()}
    assert [one["name"] for one in listed["terrains"]] == list(rules_of(cast.campaign).terrains)
    assert listed["standing"]["undo"].startswith("Added the label")


def test_the_palette_has_the_maps_own_terrains(cast):
    own = {"moor": {"like": "heath", "colour": "#123456"}}
    stored = add_map(cast.campaign, hexmap("x.", legend={"x": "moor", ".": "plains"}, terrains=own))
    palette = get(cast.gm, "editor-records", stored).json()["terrains"]
    assert [one["colour"] for one in palette if one["name"] == "moor"] == ["#123456"]


def test_the_fog_list_says_that_a_rumoured_place_is_heard_of(cast):
    assert "Heard of" not in get(cast.gm, "fog-secrets", cast.map).text
    Editor(cast.gm, cast.map)("amend", table="place", id=cast.map.places.get(name="Barrow").id, fields={"rumour": True})
    assert "Heard of" in get(cast.gm, "fog-secrets", cast.map).text

import json

import pytest
from django.urls import reverse

from planner.core.errors import Refused
from planner.core.fog.known_map import UNEXPLORED, without_secret_ground
from planner.core.fog.lore import lore_of
from planner.core.map.beginnings import starting_hex
from planner.core.map.hexes import Hex
from planner.formats.maps import map_file
from planner.queries.fog.knowledge import mark_of, party_view
from planner.queries.maps.true_maps import true_map
from planner.services.turns import live_play
from tests.cast import Cast, as_user
from tests.copies import copy_of
from tests.log_desk import read, rewind, step, travel, words
from tests.making import RULES, hexmap, read_json
from tests.maps.editing.hands import Editor
from tests.play import settle

pytestmark = pytest.mark.django_db


def valley():
    return hexmap(
        "..fs.~......d",
        ".............",
        secret_ground=[[2, 0], [3, 0], [5, 0], [12, 0]],
        places=[{"name": "Elfhome", "hex": [3, 0], "notes": "Lamps."}, {"name": "Home", "hex": [0, 0]}],
        labels=[{"text": "The Weald", "hex": [2, 0]}],
    )


@pytest.fixture(params=[True, False], ids=["fog", "no fog"])
def cast(request):
    cast = Cast(valley(), start=(1, 0), rivals_start=(1, 1))
    settle(cast, has_fog=request.param, sight_radius=3)
    travel(cast, (1, 1), (1, 0))
    return cast


def terrain(party, column):
    return party_view(party).map.terrain_at(Hex(column, 0)).name


def patch_at(cast, column):
    return next(lore for lore in lore_of(true_map(cast.map)) if lore.name == "Ground" and (column, 0) in lore.hexes)


def tell(cast, column, action="tell"):
    url = reverse("fog-tell", args=[cast.map.id]) + f"?party={cast.party.id}"
    return as_user(cast.gm).post(url, {"about": patch_at(cast, column).id, "fact": "revealed", "action": action})


def test_in_plain_sight_it_is_unexplored_with_all_that_is_on_it(cast):
    assert [terrain(cast.party, column) for column in (2, 3, 4)] == [UNEXPLORED, UNEXPLORED, "plains"]
    sent = as_user(cast.player).get(reverse("party-drawing", args=[cast.party.id])).content.decode("latin-1")
    assert "Home" in sent
    for word in ("forest", "swamp", "Elfhome", "Weald"):
        assert word not in sent + read(cast.player, cast.party)


def test_a_party_learns_each_hex_that_it_enters_until_that_is_rewound(cast):
    step(cast, 2, 0)
    assert [terrain(cast.party, 2), terrain(cast.party, 3), terrain(cast.rivals, 2)] == ["forest", *[UNEXPLORED] * 2]
    assert "Elfhome" not in read(cast.player, cast.party)
    rewind(cast)
    assert terrain(cast.party, 2) == UNEXPLORED
    travel(cast, (3, 0))
    assert "Elfhome (at 3,0)" in read(cast.player, cast.party)


def test_a_party_learns_the_hex_that_halts_it(cast):
    for at in [(1, 1), (2, 1), (3, 1), (4, 0)]:
        step(cast, *at)
    assert terrain(cast.party, 5) == UNEXPLORED
    live_play.step(cast.party, cast.party.revision, Hex(5, 0), cast.gm)
    assert (cast.party.hex, terrain(cast.party, 5)) == ((4, 0), "sea")
    with pytest.raises(Refused):
        live_play.step(cast.party, cast.party.revision, Hex(5, 0), cast.gm)
    copied = copy_of(cast).party
    assert [terrain(copied, 3), terrain(copied, 5)] == [UNEXPLORED, "sea"]


def test_a_gm_reveals_a_patch_and_takes_it_back(cast):
    assert "Ground secret terrain 2,0 and 1 more hex" in words(
        as_user(cast.gm).get(reverse("fog-secrets", args=[cast.map.id]))
    )
    assert tell(cast, 2).status_code == 200
    assert [terrain(cast.party, 2), terrain(cast.party, 3), terrain(cast.rivals, 2)] == ["forest", "swamp", UNEXPLORED]
    tell(cast, 2, "take-back")
    assert terrain(cast.party, 2) == UNEXPLORED


def test_an_open_page_follows_edits_to_revealed_ground_far_away(cast):
    tell(cast, 12)
    before = mark_of(cast.party)
    Editor(cast.gm, cast.map).paint("hills", [0, 12, 12])
    cast.party.map.refresh_from_db()
    assert terrain(cast.party, 12) == "hills"
    assert mark_of(cast.party) != before


def test_a_gm_reveals_it_in_a_turn_that_passes_it(cast):
    travel(cast, (2, 1), reveals=frozenset([patch_at(cast, 2).id]))
    assert "Hidden ground at 2,0 and 1 more hex" in read(cast.player, cast.party)
    assert terrain(cast.party, 3) == "swamp"


def test_the_editor_makes_it_ordinary(cast):
    Editor(cast.gm, cast.map)("delete", table="secret", id=patch_at(cast, 2).id)
    cast.party.map.refresh_from_db()
    assert terrain(cast.party, 2) == "forest"


def test_it_is_kept_in_the_map_file():
    content = map_file.write(valley()).content
    assert json.loads(content)["secret_ground"] == [[2, 0], [3, 0], [5, 0], [12, 0]]
    assert read_json(content).secrets == valley().secrets


def test_no_party_begins_on_it_unasked():
    assert starting_hex(valley(), RULES) == (0, 0)


def test_where_it_cannot_be_kept_secret_it_is_void():
    rest = without_secret_ground(valley())
    assert ([terrain.name for terrain in rest.terrains], rest.terrain_at(Hex(2, 0))) == (["plains"], None)
    assert ([place.name for place in rest.places if not place.secret], rest.labels) == (["Home"], ())

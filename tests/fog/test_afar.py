import json
from base64 import b64decode
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from planner.core.day.belief import believed_knowledge, believed_world
from planner.core.day.state import LEFT, Astray
from planner.core.fog.discovery import Learned, View, discoveries
from planner.core.fog.knowledge import Knowledge, Sight
from planner.core.fog.known_map import known_map
from planner.core.map.hexes import Hex
from planner.core.map.pictures.stencil import Stencil
from planner.formats.maps import drawing
from planner.formats.packed import pack_knowledge, unpack_knowledge
from planner.services.parties.management import create_party
from planner.services.turns.rewinding import rewind
from tests.cast import Cast
from tests.day.switches import set_day
from tests.fog.fog_page import FogPage, map_of
from tests.making import RULES, along, hexmap, journey
from tests.parties.sheet_pages import fresh, look
from tests.table_top import walk


def looking(truth, *hexes, radius=1):
    return Learned(visited=hexes, views=tuple(View(at, radius, sees_afar=True) for at in hexes))


def known_from(truth, *hexes):
    return known_map(truth, looking(truth, *hexes).knowledge(truth, RULES), "plains")


def sent(known):
    return drawing.write(known, RULES, known.sight)


def with_landmarks(truth, **distances):
    return replace(truth, places=tuple(replace(one, landmark=distances.get(one.name, 0)) for one in truth.places))


@pytest.mark.parametrize(
    ("row", "sight"),
    [("........", "21000000"), ("h.......", "21400000"), ("m.......", "21440000"), ("...mm...", "21040000"),
     ("m....MM.", "21440400")],
)  # fmt: skip
def test_high_ground_sees_further_and_mountains_are_seen_further(row, sight):
    assert "".join(map(str, known_from(hexmap(row), Hex(0, 0)).sight[0])) == sight


@pytest.mark.parametrize("layout", ["odd-r", "even-q"])
def test_each_hex_is_seen_as_the_rule_has_it(layout):
    dice, sees, is_seen = Random(layout), {"hills": 1, "mountains": 2}, {"mountains": 2}
    truth = hexmap(*("".join(dice.choices("...hm", k=30)) for _ in range(24)), layout=layout, origin=[-5, -3])
    hexes = [truth.grid.hex_at(*index) for index in np.ndindex(truth.grid.shape)]
    viewpoints = [hexes[0], hexes[-1], *dice.sample(hexes, 4)]
    known = unpack_knowledge(pack_knowledge(looking(truth, *viewpoints, radius=2).knowledge(truth, RULES)))
    for at in hexes:
        far = [(truth.grid.layout.distance(at, on), sees.get(truth.terrain_at(on).name, 0)) for on in viewpoints]
        further = is_seen.get(truth.terrain_at(at).name, 0)
        assert known.knows_terrain(at) == any(distance <= 2 + more + further for distance, more in far)
        assert known.has_seen(at) == any(distance <= 2 for distance, _ in far)


def test_two_worlds_that_look_alike_from_afar_are_sent_alike():
    tower = {"name": "Tower", "hex": [7, 0], "kind": "castle"}
    plain = with_landmarks(hexmap("m.ff.....", places=[tower]), Tower=7)
    busy = hexmap(
        "m.ffsds.f",
        ways=[along("road", 2, 8)],
        rivers=[{"hexes": [[2, 0], [3, 0], [4, 0]]}],
        barriers=[{"kind": "cliff", "between": [[2, 0], [3, 0]]}],
        labels=[{"text": "Mirk", "hex": [3, 0]}],
        places=[
            tower | {"notes": "Empty.", "gm_notes": "Not empty."},
            {"name": "Hamlet", "hex": [2, 0], "kind": "village"},
            {"name": "Spire", "hex": [5, 0], "kind": "ruin", "secret": True},
            {"name": "Stone", "hex": [6, 0], "kind": "ruin"},
        ],
    )
    busy = with_landmarks(busy, Tower=7, Spire=9, Stone=5)
    known = known_from(busy, Hex(0, 0))
    assert sent(known) == sent(known_from(plain, Hex(0, 0)))
    assert [place.name for place in known.places] == ["Tower"]
    assert list(Stencil.of(None, Hex(0, 0), known.sight).seen) == [1, 1, 0, 0, 0, 0, 0, 0, 0]
    assert [place.notes for place in known_from(busy, Hex(0, 0), Hex(8, 0)).places if place.name == "Tower"] == [
        "Empty."
    ]


def test_a_route_is_priced_by_terrain_seen_from_afar():
    truth = hexmap("m.ff", ways=[along("road", 2, 3)])
    days = [journey(one).clock for one in (known_from(truth, Hex(0, 0)), hexmap("m.ff"), truth)]
    assert days[0] == days[1] > days[2]


def test_a_landmark_is_discovered_once_and_goes_with_its_hex():
    truth = with_landmarks(hexmap("........", places=[{"name": "Tower", "hex": [5, 0]}]), Tower=4)
    far, nearer = (looking(truth, Hex(column, 0)).knowledge(truth, RULES) for column in (0, 1))
    assert [place.name for place, _ in discoveries(truth, far, nearer)] == ["Tower"]
    assert not list(discoveries(truth, nearer, nearer.plus(Knowledge.around(truth.grid, [Hex(5, 0)], 0))))
    assert not known_map(truth, nearer.minus(Knowledge.around(truth.grid, [Hex(5, 0)], 0)), "plains").places


def test_the_clearer_sight_is_kept_in_either_order():
    order = [Sight.UNKNOWN, Sight.AFAR, Sight.SEEN, Sight.VISITED]
    across = np.array([order] * 4, np.uint8)
    merged = Knowledge(sight=across).plus(Knowledge(sight=across.T)).sight
    assert merged.tolist() == [[order[max(row, column)] for column in range(4)] for row in range(4)]


def test_a_lost_party_sees_far_things_where_it_believes_them_to_be():
    pivot = Hex(15, 15)
    astray = Astray(hexmap(".").grid.layout, pivot, LEFT, since=1)
    step, peak, tower = Hex(16, 15), Hex(19, 15), Hex(29, 15)

    def world(turn):
        rows = [["."] * 32 for _ in range(32)]
        for at, letter in ((turn(peak), "M"), (turn(tower), "f")):
            rows[at.row][at.column] = letter
        places = [{"name": "Tower", "hex": list(turn(tower))}]
        return with_landmarks(hexmap(*map("".join, rows), places=places), Tower=13)

    truth, unturned = world(astray.true), world(lambda at: at)
    before, lost = looking(truth, pivot).knowledge(truth, RULES), astray.learning(looking(truth, astray.true(step)))
    believed = believed_world(truth, before, lost)
    known = known_map(believed, believed_knowledge(believed, RULES, before, lost), "plains")
    assert sent(known) == sent(known_from(unturned, pivot, step))
    assert [known.terrain_at(at).name for at in (peak, known.places[0].hex)] == ["peaks", "forest"]


def known_row(party):
    return "".join(map(str, map_of(party).sight[0]))


@pytest.fixture
def heights(db):
    return Cast(hexmap(".h.ff.m...", "." * 10, secret_ground=[[3, 0]]), (0, 0), (9, 1))


def test_a_party_sees_from_afar_as_it_walks_and_a_rewind_takes_that_back(heights):
    cast = heights
    set_day(cast, "sight")
    assert (known_row(cast.party), known_row(cast.rivals)) == ("2100000000", "0000000001")
    walk(cast.gm, cast.party, (1, 0), (2, 0), (2, 1), (3, 1), (4, 1))
    assert known_row(cast.party) == "2220114000"
    assert "seen from afar" in look(cast.player, "export-plan", cast.party, file="svg").text
    rewind(fresh(cast.party), fresh(cast.party).revision, cast.gm)
    assert known_row(cast.party) == "2100000000"


def test_parties_look_around_when_sight_comes_on_and_when_they_are_placed(heights):
    cast = heights
    before = create_party(cast.map, "Before", Hex(6, 0), cast.gm)
    assert known_row(before) == "0000012100"
    set_day(cast, "sight")
    after = create_party(fresh(cast.map), "After", Hex(6, 0), cast.gm)
    assert known_row(before) == known_row(after) == "0000412144"

    fog_page = FogPage(cast, after)
    answer = fog_page.ground("reveal", "brush", "8,0").json()
    assert ("Revealed 1 hex." in json.dumps(answer), b64decode(answer["sight"])[8]) == (True, Sight.SEEN)
    fog_page.ground("hide", "brush", "9,0")
    assert known_row(after) == "0000412110"
    fog_page.undo(), fog_page.undo()
    assert known_row(after) == "0000412144"

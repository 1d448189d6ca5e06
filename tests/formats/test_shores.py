import json

import pytest

from planner import builtin
from planner.core.errors import Refused
from planner.core.map.hexes import Hex, Layout
from planner.core.map.hexmap import Barrier, Label, Way
from planner.formats.maps.map_files import read_map
from planner.formats.reading import Corrections

HEXES = {
    f"q{q}_r{r}": {"q": q, "r": r} | ({} if word == "plains" else {"terrain": word})
    for r, row in enumerate(["water plains plains plains", "water plains water rocks", "water plains plains mountain"])
    for q, word in enumerate(row.split())
}
HEXES["q1_r1"]["town"] = {"name": "Wick", "type": "village", "info": "Poor.", "seed": 1}
HEXES["q3_r2"]["danger"] = {"name": "Black Tower"}
REGION = {
    "name": "Far Isle",
    "layout": "even-r",
    "hexes": HEXES,
    "roads": {"a": ["q1_r1", "q1_r2", "q2_r2"], "astray": ["q1_r0", "q3_r2", "q9_r9"]},
    "searoutes": {"b": ["q1_r1", "q0_r1"]},
    "rivers": {"c": {"parent": None, "channel": ["q1_r0:q2_r0"]}},
    "features": [{"name": "Black Tower", "hexes": ["q3_r2"]}, {"name": "Lea", "hexes": ["q1_r0", "q2_r0", "q3_r0"]}],
}


def read(region=REGION, encoding="utf-8", **corrections):
    return read_map(
        json.dumps(region).encode(encoding), "isle.json", builtin.rules().terrains, Corrections(**corrections)
    )


def crossing(hexmap, layer, start, end):
    return layer[hexmap.grid.index(Hex(*start))][hexmap.grid.layout.side_towards(Hex(*start), Hex(*end))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_region_comes_in_whole(encoding):
    reading = read(encoding=encoding)
    hexmap = reading.hexmap
    assert (hexmap.name, hexmap.grid.layout) == ("Far Isle", Layout.EVEN_R)
    assert [hexmap.terrain_at(Hex(q, 1)).name for q in range(4)] == ["sea", "plains", "lake", "hills"]
    places = [(place.name, place.kind, place.gm_notes, place.secret) for place in hexmap.places]
    assert places == [("Wick", "village", "Poor.", False), ("Black Tower", "tower", "", True)]
    assert hexmap.labels == (Label("Lea", Hex(2, 0)),)
    assert crossing(hexmap, hexmap.ways, (1, 2), (2, 2)) == Way.ROAD
    assert crossing(hexmap, hexmap.ways, (1, 1), (0, 1)) == Way.FERRY
    assert crossing(hexmap, hexmap.barriers, (1, 0), (2, 0)) == Barrier.STREAM
    assert "road astray" in " ".join(reading.remarks)


def test_the_gm_can_show_the_dangers_and_do_without_ferries():
    hexmap = read(answers={question.key: "no" for question in read().questions}).hexmap
    assert not any(place.secret for place in hexmap.places)
    assert not crossing(hexmap, hexmap.ways, (1, 1), (0, 1))


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"layout": "warped"}, "layout"), ({"hexes": {**HEXES, "far": {"q": 9000, "r": 9000}}}, "1,000,000")],
)
def test_a_refusal_names_its_cause(change, cause):
    with pytest.raises(Refused, match=cause):
        read(REGION | change)

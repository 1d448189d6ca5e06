import pytest

from planner.core.fog.knowledge import Fact, Knowledge
from planner.formats.planning.itinerary_file import as_text
from planner.queries.fog.knowledge import ground_underfoot, party_view
from planner.services.fog.knowledge import reveal
from tests.cast import Cast
from tests.making import along, hexmap, journey
from tests.play import settle


def river_bank(barriers=(), ways=(), **place):
    places = [{"name": "Stones", "hex": [1, 0], **place}]
    return hexmap("...", "...", rivers=[{"hexes": [[1, 0], [1, 1]]}], places=places, barriers=barriers, ways=ways)


def sums(the_map):
    return as_text(journey(the_map, stops=[(0, 0), (1, 0)]), with_sums=True)


@pytest.mark.parametrize("kind", ["ford", "bridge", "Ford"])
def test_a_ford_or_bridge_spares_the_river_crossing_and_says_so(kind):
    assert "river +5 = 15" in sums(river_bank(kind="village"))
    assert f"no river crossing at the {kind.lower()}, plains 10" in sums(river_bank(kind=kind))
    assert "+5" not in sums(river_bank(kind=kind))


def test_a_ford_is_no_help_over_a_stream_and_is_not_spoken_of_on_a_road():
    assert "stream +5 = 15" in sums(river_bank([{"kind": "stream", "between": [[0, 0], [1, 0]]}], kind="ford"))
    assert "no river crossing" not in sums(river_bank(ways=[along("road", 0, 1)], kind="ford"))


@pytest.mark.parametrize("has_fog", [True, False])
def test_a_secret_ford_helps_only_the_party_that_it_is_revealed_to(db, has_fog):
    cast = Cast(river_bank(kind="ford", secret=True, rumour=True), (0, 0), (0, 0))
    settle(cast, has_fog=has_fog)

    def wades(party):
        grounds = (party_view(party).ground, ground_underfoot(party))
        return [ground.steps[ground.kind(party.hex, cast.map.places.get().hex)].fords_river for ground in grounds]

    assert wades(cast.party) == [True, True]
    told = Knowledge(facts=frozenset([Fact.REVEALED.about(cast.map.places.get().id)]))
    reveal(cast.map, cast.party, told, "Told of the ford", cast.gm)
    assert wades(cast.party) == [False, False]
    assert wades(cast.rivals) == [True, True]

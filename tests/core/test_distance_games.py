"""The games that count a distance a day, on hexes of 6 miles."""

import json
from fractions import Fraction

import pytest

from planner import builtin
from planner.core.errors import Refused
from planner.core.travel.itinerary_text import ItineraryText
from planner.core.travel.travel_mode import TravelMode
from planner.formats.rules import rules_file
from planner.formats.rules.game_files import game_text
from tests.making import along, hexmap, journey, mover


def character(load=0, **more):
    return mover("character", load, **more)


def trip(game, row, *party, way=None, options=None, size="6 mi", **parts):
    rules = builtin.rules(game) if isinstance(game, str) else game
    the_map = hexmap(row, size=size, ways=[along(way, 0, len(row) - 1)] if way else [], **parts)
    return journey(the_map, *(party or [character()]), rules=rules, mode=TravelMode(options=options or {}))


def miles_a_day(game, terrain, *party, **more):
    return 6 / trip(game, "." + terrain, *party, **more).clock


@pytest.mark.parametrize(
    ("terrain", "way", "options", "miles"),
    [
        (".", None, {}, 24),
        ("m", None, {}, 18),
        (".", None, {"pace": "fast"}, 30),
        ("f", None, {"pace": "fast"}, 24),
        ("f", "road", {"pace": "fast"}, 30),
        ("f", "trail", {"pace": "fast"}, 24),
        ("M", "path", {}, 18),
        ("M", "road", {"pace": "fast"}, 24),
        (".", None, {"hours": "10"}, 30),
        ("m", None, {"hours": "10", "pace": "fast"}, 22),
    ],
)
def test_a_fifth_edition_day(terrain, way, options, miles):
    assert miles_a_day("5e", terrain, way=way, options=options) == miles


def test_exhaustion_slows_and_then_stops_a_walker_but_no_rider():
    assert [miles_a_day("5e", ".", character(exhaustion=level)) for level in (2, 3)] == [24, 18]
    with pytest.raises(Refused, match="too exhausted to walk"):
        trip("5e", "..", character(speed=25, exhaustion=5))
    assert miles_a_day("5e", ".", character(speed=25, exhaustion=5, rides="Horse"), mover("horse")) == 24


def test_a_load_slows_nobody_up_to_its_limit_and_a_rider_s_body_counts():
    assert miles_a_day("5e", ".", character(150)) == 24
    for party, excess in (([character("150.01")], "0.01"), ([character(56, rides="Pony"), mover("pony")], "1")):
        with pytest.raises(Refused, match=f"overloaded by {excess} lb"):
            trip("5e", "..", *party)


def test_each_whole_hour_past_eight_calls_for_a_save():
    itinerary = trip("5e", "." * 11, options={"hours": "11"})
    first, second = map(ItineraryText(itinerary).checks, itinerary.days)
    assert (first.endswith("DC 11, DC 12, DC 13."), second.endswith("hours: DC 11.")) == (True, True)


@pytest.mark.parametrize(
    ("terrain", "way", "party", "miles"),
    [
        (".", None, [character(400)], 24),
        (".", None, [character(500)], 18),
        ("f", None, [character(500)], 12),
        ("f", "road", [character(500)], 27),
        ("M", "trail", [character()], 16),
        (".", "path", [character()], 24),
        (".", None, [character(500, rides="Horse"), mover("horse")], 48),
        ("d", None, [character(rides="Camel"), mover("camel")], 30),
    ],
)
def test_an_old_school_day(terrain, way, party, miles):
    assert miles_a_day("old-school", terrain, *party, way=way) == miles


def test_old_school_rests_after_six_days_and_between_forced_marches():
    assert len(trip("old-school", "." * 31, character(500)).days) == 11
    forced = trip("old-school", "." * 19, options={"forced_march": "yes"})
    assert [day.kind for day in forced.days] == ["travel", "rest", "travel", "rest", "travel"]


@pytest.mark.parametrize(
    ("game", "options", "hour"),
    [("5e", {"hours": "10"}, 10), ("old-school", {}, 8), ("old-school", {"forced_march": "yes"}, 12)],
)
def test_a_crossing_takes_an_hour(game, options, hour):
    stream = [{"kind": "stream", "between": [[0, 0], [1, 0]]}]
    wet, dry = (trip(game, "..", options=options, barriers=barriers).clock for barriers in (stream, []))
    assert wet - dry == Fraction(1, hour)


@pytest.mark.parametrize("game", ["5e", "old-school", "custom"])
def test_a_cart_needs_open_ground_or_a_road(game):
    party = character(), mover("cart")
    assert trip(game, ".f", *party, way="road").days
    with pytest.raises(Refused, match="Cart cannot enter forest"):
        trip(game, ".f", *party, way="trail")


@pytest.mark.parametrize("game", builtin.GAMES)
def test_a_sheet_s_own_speed_holds_in_every_game(game):
    race = builtin.rules(game).races[0]
    slow, quick = (trip(game, "..", mover(race, own_speed=speed), size="100 m").clock for speed in (20, 40))
    assert float(slow / quick) == pytest.approx(2, rel=0.05)


def test_speeds_can_be_in_hexes_and_loads_can_be_off():
    data = json.loads(game_text("custom")) | {"speed_unit": "hex"}
    rules = rules_file.read(json.dumps(data).encode())
    assert {trip(rules, "..", character(5000), size=size).clock for size in ("1 km", "24 mi")} == {Fraction(1, 24)}


@pytest.mark.parametrize("game", builtin.GAMES)
def test_a_game_s_file_is_whole_and_comes_back_from_an_export(game):
    rules = builtin.rules(game)
    assert rules.system == game
    assert rules_file.read(rules_file.write(rules).encode()) == rules
    assert {item for one in rules.sample.demo for item in one.gear} <= {item.name for item in rules.equipment}
    assert all(builtin.sample_map(game).find(end) for end in rules.sample.journey)

import re

import pytest

from planner import builtin
from planner.core.errors import Refused
from planner.core.map.hexmap import Way
from planner.core.rules.daily_range import daily_reach
from planner.core.rules.own_game import own_game
from planner.core.rules.values import values, with_value
from planner.formats.planning.itinerary_file import as_text
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.rules.rule_cells import RuleCells
from tests.cast import as_user
from tests.making import along, hexmap, journey, mover

ANSWERS = {
    "game_name": "Mörk & Mire: " + "é" * 180,
    "unit": "km",
    "distance": "40",
    "rough": "1/2",
    "very_rough": "1/4",
    "road": "3/2",
    "has_loads": "on",
    "load_unit": "kg",
    "most_load": "30",
    "has_mounts": "on",
    "mounted": "70",
}


def answer(cast, **changes):
    typed = {"name": "Mine", "game": "custom", "source": "sample", **ANSWERS, **changes}
    return as_user(cast.stranger).post("/campaigns/new/", typed)


def made(cast, **changes):
    answer(cast, **changes)
    return rules_of(cast.stranger.memberships.get().campaign)


def test_the_page_says_what_each_game_is(cast):
    page = as_user(cast.stranger).get("/campaigns/new/").text
    assert all(rules.about and rules.about in page for rules in map(builtin.rules, builtin.GAMES))


def test_a_day_goes_as_was_answered(cast):
    rules = made(cast)
    walker, horse = rules.unburdened("character"), rules.unburdened("horse")
    assert [daily_reach(rules, walker, terrain, None) for terrain in ("plains", "forest", "swamp")] == [40, 20, 10]
    assert (daily_reach(rules, walker, "swamp", Way.ROAD), daily_reach(rules, horse, "plains", None)) == (60, 70)
    assert (str(rules.ship_range), rules.load_unit, rules.kinds["character"].most_load) == ("80 km", "kg", 30)
    assert next(str(item.load) for item in rules.equipment if item.name == "Tent") == "9.07"


def test_questions_that_do_not_apply_are_passed_over(cast):
    rules = made(cast, unit="hex", distance="2,5", road="0", has_loads="", most_load="x", has_mounts="", mounted="x")
    assert not rules.has_loads
    assert daily_reach(rules, rules.unburdened("horse"), "forest", Way.ROAD) == 1.25


def test_only_later_edits_count_as_changes(cast):
    edited = with_value(made(cast), ("kinds", "horse", "speed"), "80")
    cells = (RuleCells(edited).cell(*path) for path in values(edited))
    assert [(cell.text, cell.original) for cell in cells if cell.is_changed] == [("80", "70")]


def test_the_data_file_agrees_with_its_own_answers():
    model = builtin.rules("custom")
    assert values(own_game(model, model.answers)) == values(model)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"distance": ""}, "Say how far a party walks"),
        ({"distance": "0"}, "greater than or equal to 0.1"),
        ({"most_load": ""}, "Say how much"),
        ({"very_rough": "1"}, "cannot be quicker"),
    ],
)
def test_a_bad_answer_makes_nothing(cast, typed, message):
    assert message in answer(cast, **typed).text
    assert not cast.stranger.memberships.exists()


@pytest.mark.parametrize("size", ["1 km", "24 mi"])
def test_a_game_in_hexes_counts_hexes_by_land_and_water_on_any_map(cast, size):
    rules = made(cast, unit="hex", distance="1", has_loads="")
    ferry = hexmap("..~.", size=size, ways=[along("ferry", 1, 3)])
    itinerary = journey(ferry, mover("character"), rules=rules)
    first, second = as_text(itinerary, with_sums=True).split("Day 2")
    assert itinerary.clock == 2
    assert re.search(r"2 days, 3 hexes\n.*plains, 1 hex\..*Night falls as the party reaches 1,0\.", first, re.S)
    assert "by ferry, a hex at 2 hexes a day = 4 h" in second
    assert rules.figures[-1].unit == "hexes a day"
    assert str(with_value(rules, ("ship_range",), "1,5 Hexes").ship_range) == "1.5 hexes"
    with pytest.raises(Refused, match="more than 0"):
        with_value(rules, ("ship_range",), "0 hexes")

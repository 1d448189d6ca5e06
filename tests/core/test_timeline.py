from dataclasses import replace

from planner.core.map.hexes import Hex
from planner.core.travel.itinerary import DayKind
from planner.core.turns.story import LoggedDay
from planner.core.turns.timeline import whole_days


def step(column, terrain, **more):
    here, there, name = Hex(column - 1, 0), Hex(column, 0), f"{column},0"
    return LoggedDay(1, 1, DayKind.TRAVEL, here, name, terrain, entered=(there,), hexes=name, distance="2.5", **more)


def test_the_parts_of_a_day_are_joined_and_other_days_left_alone():
    parts = [step(1, "plains"), step(2, "plains", discoveries=("A well",)), step(3, "forest"), step(4, "plains")]
    camp = LoggedDay(1, 1, DayKind.TRAVEL, Hex(4, 0), "4,0", "", ending="The party camps.")
    second = replace(step(5, "hills"), number=2)
    whole, after = whole_days([*parts, camp, second])
    assert (whole.start, whole.hexes, whole.camp) == (Hex(0, 0), "1,0 2,0 3,0 4,0", "4,0")
    assert (whole.terrain, whole.distance) == ("plains ×2, forest, plains", "10")
    assert (whole.discoveries, whole.ending, after) == (("A well",), "The party camps.", second)

"""The way on for a party that has found where it is."""

from planner.core.fog.knowledge import Knowledge
from planner.core.fog.known_map import known_map
from planner.core.travel.course import Course, stops_of
from planner.core.travel.party import Mover
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Trip
from planner.core.turns.situation import TurnSituation


def reroute(situation: TurnSituation, knowledge: Knowledge, party: tuple[Mover, ...], course: Course) -> Course:
    """Through the course's stops, by what the party knows. Refuses if it knows of no way."""
    rules, stops = situation.rules, tuple(stops_of(course))
    ground = StepGrid(known_map(situation.truth, knowledge, rules.unexplored_like), rules)
    avoid = situation.avoid - {stop.hex for stop in stops}
    return plan(ground, Trip(party, stops, avoid, leftover=situation.leftover, mode=situation.mode)).course

"""The way on for a party that has found where it is."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from planner.core.errors import Refused
from planner.core.fog.knowledge import Knowledge
from planner.core.fog.known_map import known_map
from planner.core.map.hexes import Hex
from planner.core.travel.cost_table import CostTable
from planner.core.travel.course import Course, Waypoint, stops_of
from planner.core.travel.party import Mover
from planner.core.travel.planning import plan
from planner.core.travel.routing.cheapest import Sweep, sweeps
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Trip
from planner.core.turns.situation import TurnSituation


def reroute(situation: TurnSituation, knowledge: Knowledge, party: tuple[Mover, ...], course: Course) -> Course:
    """Through the course's stops, by what the party knows. Refuses if it knows of no way."""
    rules, stops = situation.rules, tuple(stops_of(course))
    ground = StepGrid(known_map(situation.truth, knowledge, rules.unexplored_like), rules)
    avoid = situation.avoid - {stop.hex for stop in stops}
    return plan(ground, Trip(party, stops, avoid, leftover=situation.leftover, mode=situation.mode)).course


class WaysOn:
    """For the odds, which find a plan's way again from thousands of hexes. One sweep for each stop serves them all."""

    def __init__(self, costs: CostTable, course: Course, avoid: Collection[Hex]) -> None:
        ends = [index for index, point in enumerate(course) if point.is_stop]
        self._legs = [
            _Leg(sweeps(costs, course[start].hex, course[goal].hex, avoid), course[goal:])
            for start, goal in pairwise(ends)
        ]

    def through(self, course: Course) -> Course:
        """From its first hex through the rest, which are the plan's last stops. Refuses if there is no way."""
        here, stop = course[:2]
        onward = self._legs[1 - len(course)].from_hex(here.hex)
        return (here._replace(nights=here.nights + stop.nights) if here.hex == stop.hex else here, *onward[1:])


class _Leg:
    def __init__(self, widening: Iterator[Sweep], from_goal: Course) -> None:
        self._widening, self._past_goal = widening, from_goal[1:]
        self._courses: dict[Hex, Course] = {from_goal[0].hex: from_goal[:1]}
        self._sweep: Sweep | None = None

    def from_hex(self, start: Hex) -> Course:
        if start not in self._courses:
            fresh: list[Hex] = []
            for at in self._sweep_from(start).path(start):
                if known := self._courses.get(at):
                    for before in reversed(fresh):
                        known = self._courses[before] = (Waypoint(before), *known)
                    break
                fresh.append(at)
        return (*self._courses[start], *self._past_goal)

    def _sweep_from(self, start: Hex) -> Sweep:
        while not (self._sweep and self._sweep.leads_from(start)):
            if not (wider := next(self._widening, None)):
                raise Refused("The party knows of no way on.")
            self._sweep = wider
        return self._sweep

"""Whether a boat would help, where no route exists."""

from contextlib import suppress
from dataclasses import replace

from planner.core.errors import Refused
from planner.core.travel.cost_table import cost_table_of
from planner.core.travel.routing.obstacles import NoRoute, obstacles
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.steps import CUT_OFF
from planner.core.travel.travel_mode import Boat
from planner.core.travel.trip import Trip


def boat_hint(ground: StepGrid, trip: Trip, failure: NoRoute) -> str:
    if CUT_OFF not in str(failure):
        return ""
    for boat in Boat:
        # A canoe refuses a party with animals.
        with suppress(Refused):
            if boat is not trip.mode.boat:
                costs = cost_table_of(ground, trip.party, replace(trip.mode, boat=boat), trip.leftover)
                if not obstacles(costs, failure.start, failure.goal, trip.avoid):
                    return f"A {boat} would open a way: choose it as the boat."
    return "A ship needs a port on each shore."

"""Turns with dice, with no database."""

from dataclasses import replace

from planner import builtin
from planner.core.day.rolls import Due, Purpose, Roller, RollOverride, keyed
from planner.core.day.settings import DaySettings, Part
from planner.core.fog.knowledge import Knowledge, Sight
from planner.core.fog.known_map import underfoot
from planner.core.travel.course import Waypoint
from planner.core.travel.itinerary import TurnClock
from planner.core.travel.party import Mover
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.travel_mode import USUAL_MODE
from planner.core.turns.calendar import Calendar
from planner.core.turns.situation import TurnSituation

OLD_SCHOOL = builtin.rules("old-school")


def situation(truth, here, *parts, rules=OLD_SCHOOL, secret="", chosen=(), **more):
    """`chosen` has the total of a roll for each (day, purpose) or (day, purpose, about)."""
    rules = rules.model_copy(update={"has_turns": True})
    choices = {
        Due(day, Purpose(purpose), *about): RollOverride(total=total)
        for (day, purpose, *about), total in dict(chosen).items()
    }
    knowledge = Knowledge.around(truth.grid, [here], 1, Sight.VISITED)
    usual = TurnSituation(
        truth=truth,
        underfoot=StepGrid(underfoot(truth, knowledge), rules),
        knowledge=knowledge,
        sight_radius=1,
        calendar=Calendar(),
        party=(Mover("Ash", rules.races[0]),),
        mode=USUAL_MODE,
        here=here,
        day=0,
        turn_clock=TurnClock(7),
        last_turn=None,
        settings=DaySettings(tuple(map(Part, parts))),
        roller=Roller(keyed(secret, lambda day: "party"), choices),
    )
    return replace(usual, **more)


def after(before, outcome):
    knowledge = before.knowledge.plus(outcome.learned.knowledge(before.truth, before.rules))
    party = tuple(
        replace(one, figures={**one.figures, "exhaustion": outcome.exhaustion[one.name]})
        if one.name in outcome.exhaustion
        else one
        for one in before.party
    )
    return replace(
        before,
        knowledge=knowledge,
        party=party,
        here=outcome.ahead[0].hex,
        day=before.day + outcome.new_days,
        turn_clock=outcome.onward,
        state=outcome.state,
    )


def straight(layout, start, side, steps):
    hexes = [start]
    for _ in range(steps):
        hexes.append(layout.neighbour(hexes[-1], side))
    return tuple(Waypoint(at, is_stop=at in (start, hexes[-1])) for at in hexes)

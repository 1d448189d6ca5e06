"""A plan played many times with dice, on the ground, the chances and the tables that the viewer knows."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from statistics import fmean

from planner.core.day.journeys.trial import Trial, TrialGround
from planner.core.day.rolls import Roller
from planner.core.day.settings import DaySettings, Part
from planner.core.day.tables import Tables
from planner.core.errors import Refused
from planner.core.fog.knowledge import Knowledge
from planner.core.fog.known_map import KnownMap
from planner.core.text.figures import counted
from planner.core.travel.course import has_more
from planner.core.travel.itinerary import Itinerary, Momentum, TurnClock
from planner.core.travel.trip import Trip
from planner.core.turns.calendar import Calendar
from planner.core.turns.situation import TurnSituation

MAX_RUNS, MAX_DAYS_IN_ALL = 100_000, 2_000_000
# A run that takes so many times as long as the plan, and so many days more, is given up.
_TIMES_AS_LONG, _DAYS_MORE = 10, 30
_MOST_TRIPS = Fraction(4, 5)


@dataclass(frozen=True)
class Conditions:
    """What is rolled, and how things stand as the party sets out. It has no way to a campaign's own dice."""

    settings: DaySettings
    tables: Tables
    calendar: Calendar = Calendar()
    days_before: int = 0
    momentum: Momentum = Momentum()
    sight_radius: int = 0


@dataclass(frozen=True)
class Odds:
    """`days` and `food` count the runs that arrived: by their length, and by the days of food for one that they had
    to set out with. The means are of all runs. `risk` is a steadier estimate of `encounters`."""

    parts: tuple[Part, ...]
    planned: int
    eaters: int
    runs: int
    days: Mapping[int, int]
    food: Mapping[int, int]
    encounters: float
    risk: float
    lost_days: float
    runs_with_an_encounter: int
    runs_lost: int

    @property
    def unfinished(self) -> int:
        return self.runs - sum(self.days.values())

    @property
    def usual_days(self) -> int | None:
        """Within which four trips in five arrive, if so many do."""
        return self._enough_for_most(self.days)

    @property
    def usual_food(self) -> int | None:
        return self._enough_for_most(self.food)

    def _enough_for_most(self, counts: Mapping[int, int]) -> int | None:
        so_far = 0
        for figure in sorted(counts):
            if (so_far := so_far + counts[figure]) >= _MOST_TRIPS * self.runs:
                return figure
        return None


def check_runs(runs: int) -> None:
    if not 1 <= runs <= MAX_RUNS:
        raise Refused(f"The odds take from 1 to {MAX_RUNS:,} runs, and {runs:,} were asked for.")


def odds_of(
    trip: Trip,
    itinerary: Itinerary,
    conditions: Conditions,
    runs: int,
    seed: int | str = 0,
    may_go_on: Callable[[], bool] = lambda: True,
) -> Odds:
    """When it may not go on, it answers from the runs that it has made."""
    planned, rules = len(itinerary.days), itinerary.costs.ground.rules
    check_runs(runs)
    if runs * planned > MAX_DAYS_IN_ALL:
        raise Refused(
            f"{runs:,} runs of {counted(planned, 'day')} are too many: the most is {MAX_DAYS_IN_ALL:,} days in all."
            f" Ask for {MAX_DAYS_IN_ALL // planned:,} runs or fewer."
        )
    chance, eaters = Random(str(seed)), sum(mover.kind in rules.races for mover in trip.party)
    country = TrialGround(_situation(trip, itinerary, conditions, chance), itinerary.course, chance)
    days: Counter[int] = Counter()
    food: Counter[int] = Counter()
    encounters: list[int] = []
    lost_days: list[int] = []
    risks: list[float] = []
    while len(risks) < runs and (not risks or may_go_on()):
        trial = Trial(country, eaters)
        trial.travel(itinerary.course, trip.rest_every, _TIMES_AS_LONG * planned + _DAYS_MORE)
        trial.end_day()
        encounters.append(trial.encounters)
        lost_days.append(trial.lost_days)
        risks.append(trial.risk)
        if not has_more(trial.ahead):
            days[trial.day - conditions.days_before] += 1
            food[trial.food] += 1
    return Odds(
        parts=conditions.settings.parts,
        planned=planned,
        eaters=eaters,
        runs=len(risks),
        days=dict(sorted(days.items())),
        food=food,
        encounters=fmean(encounters),
        risk=fmean(risks),
        lost_days=fmean(lost_days),
        runs_with_an_encounter=sum(map(bool, encounters)),
        runs_lost=sum(map(bool, lost_days)),
    )


def _situation(trip: Trip, itinerary: Itinerary, conditions: Conditions, chance: Random) -> TurnSituation:
    """The viewer's map is taken for the truth."""
    ground = itinerary.costs.ground
    hexmap, grid = ground.hexmap, ground.hexmap.grid
    return TurnSituation(
        truth=hexmap,
        underfoot=ground,
        knowledge=Knowledge(grid.origin, hexmap.sight)
        if isinstance(hexmap, KnownMap)
        else Knowledge().without_fog(grid),
        sight_radius=conditions.sight_radius,
        calendar=conditions.calendar,
        party=trip.party,
        mode=trip.mode,
        here=itinerary.course[0].hex,
        day=conditions.days_before,
        turn_clock=TurnClock(ground.rules.turn_days, momentum=conditions.momentum),
        last_turn=None,
        settings=conditions.settings,
        tables=conditions.tables,
        roller=Roller(lambda due, rerolls: chance),
        avoid=trip.avoid,
        leftover=trip.leftover,
    )

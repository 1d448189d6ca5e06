"""A journey that is only tried, for the odds. It throws its dice in any order, and keeps only a few counts."""

from collections.abc import Callable
from functools import cache
from random import Random

from planner.core.day import dawn
from planner.core.day.checks import Check, kept
from planner.core.day.dice import Dice, dice
from planner.core.day.encounters import Timed, encounter_check
from planner.core.day.exhaustion import Night, night
from planner.core.day.journeys.going import Going
from planner.core.day.journeys.journey import FAIR, Journey
from planner.core.day.noticing import Lookout
from planner.core.day.rerouting import WaysOn
from planner.core.day.state import LEFT, RIGHT
from planner.core.day.tables import Effect, TableRow
from planner.core.map.hexes import Hex
from planner.core.rules.mechanics.exhaustion import LEVEL
from planner.core.travel.course import Course
from planner.core.turns.situation import TurnSituation
from planner.core.work import spend

_DAY_WORK, _LANE_WORK, _STEP_WORK, _SAVE_WORK, _LOOK_WORK = 20, 3, 3, 25, 50


class TrialGround:
    """What all the trials of one plan share. The party learns nothing on the way, since all is known that can be."""

    def __init__(self, situation: TurnSituation, course: Course, chance: Random) -> None:
        self.situation, self.chance, self.going = situation, chance, Going(situation)
        self.day_work = _DAY_WORK + _LANE_WORK * len(self.going.usual.clock.lane_shifts)
        self.ways_on = WaysOn(self.going.usual, course, situation.avoid)
        self.lookout = Lookout(situation.truth, situation.knowledge, situation.truth)
        self.amiss: dict[tuple[Hex, Hex, int, bool, int | None], str] = {}
        self.encounter_check = cache(lambda at: encounter_check(situation.truth, situation.rules, at))
        self.region_at, self.weather = cache(situation.truth.region_at), cache(self._weather)
        self.foraging_check = cache(self._foraging_check)
        self.timed = cache(Timed.at)
        self.is_fresh = cache(lambda going: not any(one.figures.get(LEVEL) for one in going.party))

    def _weather(self, day: int, region: str) -> tuple[Dice, Callable[[int], TableRow]] | None:
        table = dawn.weather_table(self.situation, day, region)
        return (dice(table.dice), cache(table.row_for)) if table else None

    def _foraging_check(self, going: Going, at: Hex) -> Check | None:
        terrain = self.situation.truth.terrain_at(at)
        return going.foraging_check(terrain) if terrain else None


class Trial(Journey):
    """`food` is the most that the party has eaten beyond its finds, in days for one: what it had to set out with.

    `risk` sums the chances of its encounter checks. It has the same mean as `encounters`, and varies far less.
    """

    def __init__(self, country: TrialGround, eaters: int) -> None:
        super().__init__(country.going, country.situation.turn_clock.momentum)
        self._country, self._chance, self._eaters = country, country.chance, eaters
        self._trodden.add(self.true_here)
        self.encounters = self.lost_days = self.food = self._eaten = self._steps_counted = 0
        self.risk = 0.0
        self._was_lost = False

    def _roll_weather(self, believed: Hex) -> Effect:
        country = self._country
        if not (weather := country.weather(self.day, country.region_at(believed))):
            return FAIR
        row = weather[1](weather[0].roll(self._chance))
        return self.situation.tables.read(row, self._chance)[1] if "[[" in row.text else row.effect

    def _roll_time(self, number: int) -> Timed:
        return self._country.timed(1 + int(24 * self._chance.random()), number)

    def _roll_way(self, day: int, check: Check) -> bool:
        is_passed = self._passes(check)
        self._was_lost |= not is_passed
        return is_passed

    def _roll_hours_lost(self, day: int) -> int:
        return dice(self.situation.rules.day.lost_hours).roll(self._chance)

    def _roll_side(self, day: int) -> int:
        return LEFT if self._chance.random() < 0.5 else RIGHT

    def _roll_encounter(self, day: int, timed: Timed) -> Effect:
        if check := self._country.encounter_check(self.true_here):
            self.encounters += self._passes(check)
            self.risk += check.chance / 6
        return FAIR

    def _forage(self) -> None:
        if (check := self._country.foraging_check(self.going, self.true_here)) and self._passes(check):
            self._eaten -= max(dice(self.situation.rules.day.finds).roll(self._chance), 0)

    def _sleep(self, day: int, saves: tuple[int, ...]) -> Night | None:
        self.lost_days += self._was_lost or self.astray is not None
        self._was_lost = False
        spend(self._country.day_work + _STEP_WORK * (self.steps - self._steps_counted))
        self._steps_counted = self.steps
        self._eaten += self._eaters
        self.food = max(self.food, self._eaten)
        if self._parts and (saves or not self._country.is_fresh(self.going)):
            spend(_SAVE_WORK * (1 + len(saves)) * self._eaters)
            return night(self.situation, self.going.party, day, saves)
        return None

    def _lookout(self) -> Lookout:
        return self._country.lookout

    def _look_round(self, believed: Hex, has_entered: bool) -> str:
        if not (astray := self.astray):
            return ""
        self._was_lost |= has_entered
        seen = believed, self.true_here, astray.side, has_entered, self._weather.sight
        if (why := self._country.amiss.get(seen)) is None:
            spend(_LOOK_WORK)
            why = self._country.amiss[seen] = self._country.lookout.amiss(astray, self._view(), believed, has_entered)
        return why

    def _come_up_against(self, there: Hex) -> str:
        return "The way is blocked."

    def _reroute(self, course: Course) -> Course:
        spend(len(self._course) // 10)
        return self._country.ways_on.through(course)

    def _passes(self, check: Check) -> bool:
        total = check.dice.roll(self._chance)
        if check.edge:
            total = kept(check.edge, total, check.dice.roll(self._chance))
        return check.is_passed(total)

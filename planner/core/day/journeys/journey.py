"""The order of a party's days with the dice in play. Orders, the table and the odds all take this one step at a time.

The odds take some 100,000 steps while a user waits, so nothing here makes an object or a word that it can do without.
"""

from abc import ABC, abstractmethod
from dataclasses import replace
from fractions import Fraction

from planner.core.day import noticing
from planner.core.day.checks import Check
from planner.core.day.encounters import Timed
from planner.core.day.exhaustion import Night
from planner.core.day.journeys.going import Going
from planner.core.day.journeys.march import March
from planner.core.day.settings import Part
from planner.core.day.state import Astray, DayState, Today
from planner.core.day.tables import Effect
from planner.core.errors import Refused
from planner.core.fog.discovery import View
from planner.core.map.hexes import Hex
from planner.core.travel.course import Course, Waypoint
from planner.core.travel.itinerary import DayKind, Momentum
from planner.core.travel.walking import is_rest_due

FAIR, _WHOLE_DAY = Effect(), 48


class Journey(ABC):
    """A subclass throws the dice, and keeps what it needs of what happens.

    `ahead` and `momentum` are in the hexes that the party believes in.
    """

    def __init__(self, going: Going, momentum: Momentum, *, is_one_move: bool = False) -> None:
        situation = self.situation = going.situation
        self.going, self.day, self.astray = going, situation.day, situation.state.astray
        self.true_here = situation.state.true(situation.here)
        self.steps = 0
        # Why it went no further, if not for want of days.
        self.halt = ""
        self.is_blocked = False
        self._is_one_move, self._is_over = is_one_move, False
        self._parts, self._speed = frozenset(situation.settings.parts), 100
        self.follow((Waypoint(situation.here),))
        # In true hexes: where it knows that it has been, and where it has been since it strayed.
        self._trodden: set[Hex] = set()
        self._strayed_through = set(map(self.astray.true, self.astray.trodden) if self.astray else ())
        self._days_in_a_row, self._heading_for = momentum.days_in_a_row, momentum.heading_for
        self._paid, self._paid_of = momentum.paid.as_integer_ratio()
        today = situation.state.today or (Today(self.day) if momentum.spent else None)
        self._today = today.number if today else None
        today = today or Today(0)
        self._weather, self._met, self._saves = today.weather, today.met, today.saves
        self._checks = [Timed(*check) for check in today.checks]
        self._is_way_checked = today.is_way_checked
        # A party that cannot travel can still camp, so a day under way is priced only when it is needed.
        self._march: March | None = None
        self._under_way = momentum if momentum.spent else None

    @abstractmethod
    def _roll_weather(self, believed: Hex) -> Effect: ...

    @abstractmethod
    def _roll_time(self, number: int) -> Timed: ...

    @abstractmethod
    def _roll_way(self, day: int, check: Check) -> bool | None:
        """Whether it is passed. One that is dropped is neither passed nor failed."""

    @abstractmethod
    def _roll_hours_lost(self, day: int) -> int: ...

    @abstractmethod
    def _roll_side(self, day: int) -> int: ...

    @abstractmethod
    def _roll_encounter(self, day: int, timed: Timed) -> Effect: ...

    @abstractmethod
    def _forage(self) -> None: ...

    @abstractmethod
    def _sleep(self, day: int, saves: tuple[int, ...]) -> Night | None: ...

    @abstractmethod
    def _lookout(self) -> noticing.Lookout:
        """With what a lost party knew when it strayed."""

    @abstractmethod
    def _look_round(self, believed: Hex, has_entered: bool) -> str:
        """What shows a lost party that it is lost, if anything does."""

    @abstractmethod
    def _come_up_against(self, there: Hex) -> str:
        """Why that true hex cannot be entered."""

    @abstractmethod
    def _reroute(self, course: Course) -> Course:
        """Through its stops. Refuses if the party knows of no way."""

    def _on_dawn(self, kind: DayKind) -> None:
        return

    def _on_step(self, march: March, there: Hex, kind: int, ended: int, until: int) -> None:
        """Before the march goes on `until` a moment, which is short of the step's end if night falls first."""
        return

    @property
    def ahead(self) -> Course:
        return Waypoint(self._course[self._index].hex, self._nights, is_stop=True), *self._course[self._index + 1 :]

    @property
    def state(self) -> DayState:
        if self._today is None:
            return DayState(self.astray)
        checks = tuple((hours, number) for hours, number in self._checks)
        today = Today(self._today, self._weather, self._is_way_checked, checks, self._saves_due(), self._met)
        return DayState(self.astray, today)

    @property
    def momentum(self) -> Momentum:
        so_far = self._under_way or Momentum()
        spent, on_land = so_far.spent, so_far.on_land
        if march := self._march:
            spent, on_land = march.shares, Fraction(march.on_land, march.costs.day_ticks)
        return Momentum(self._days_in_a_row, self._heading_for, Fraction(self._paid, self._paid_of), spent, on_land)

    def idle(self, kind: DayKind, days: int) -> None:
        for _ in range(days):
            self._begin_day(kind)
            self.end_day()

    def travel(
        self,
        course: Course,
        rest_every: int | None,
        days: int,
        steps: int | None = None,
        speed: int = 100,
        stop_day: int = 0,
    ) -> None:
        """A day that is still open at the outset does not count toward `days`. `steps` wait for `stop_day`."""
        self.follow(course)
        self._speed, last_day = speed, self.day + days
        while not self._is_over:
            is_far_enough = steps is not None and self.steps >= steps and self.day >= stop_day
            if is_far_enough and (steps or stop_day):
                return
            if self._nights:
                if self._today is None:
                    if self.day >= last_day:
                        return
                    self._begin_day(DayKind.STAY)
                self._nights -= 1
                self.end_day()
                continue
            if self._index == self._last or is_far_enough:
                return
            meant = self._course[self._index + 1]
            there = self.astray.true(meant.hex) if self.astray else meant.hex
            if (kind := self.going.kinds.get((self.true_here, there))) is None:
                self._size_up(there)
            elif kind in self.going.usual.blocked:
                self._be_blocked(there)
            elif self._today is not None:
                self._step(meant, there, kind)
            elif self.day >= last_day:
                return
            elif is_rest_due(self.going.usual, rest_every, self._days_in_a_row):
                self.idle(DayKind.REST, 1)
            else:
                self._begin_day(DayKind.TRAVEL)

    def end_day(self) -> None:
        if (today := self._today) is None:
            return
        saves = self._saves_due()
        for timed in self._checks:
            self._roll_encounter(today, timed)
        self._today = self._march = self._under_way = None
        self._weather = self._met = FAIR
        if rested := self._sleep(today, saves):
            self.going = self.going.of(rested.party)
            if rested.dying:
                self._stop(f"The party can go no further, with {', '.join(rested.dying)} at death’s door.")

    def notice(self, why: str, *, has_just_entered: bool = False) -> None:
        """It makes for the same stops by what it now knows, and for the one that it thought it had just reached."""
        assert self.astray is not None
        stops = [point for point in self._course[self._index + (not has_just_entered) :] if point.is_stop]
        self._heading_for = self._heading_for and self.astray.true(self._heading_for)
        self._trodden |= self._strayed_through
        self.astray = None
        course = (Waypoint(self.true_here, self._nights, is_stop=True), *(() if self._is_one_move else stops))
        self._is_over |= self._is_one_move
        try:
            self.follow(self._reroute(course) if len(course) > 1 else course)
        except Refused as refusal:
            self.follow(course)
            self.is_blocked = True
            self._stop(str(refusal))

    def follow(self, course: Course) -> None:
        self._course, self._index, self._last, self._nights = course, 0, len(course) - 1, course[0].nights

    def _begin_day(self, kind: DayKind) -> None:
        parts, believed, travels = self._parts, self._course[self._index].hex, kind is DayKind.TRAVEL
        self._today = self.day = self.day + 1
        self._days_in_a_row = self._days_in_a_row + 1 if travels else 0
        self._is_way_checked, self._saves, self._checks = False, (), []
        self._on_dawn(kind)
        weather = self._weather = self._roll_weather(believed) if Part.WEATHER in parts else FAIR
        if Part.ENCOUNTERS in parts:
            self._checks = sorted(map(self._roll_time, range(1, self.situation.settings.encounter_checks + 1)))
        if travels:
            march = self._march = March(self.going.costs(weather.speed or 100, self._speed, 100))
            if hours := _hours_taken(weather):
                march.lose(hours)
            if Part.FORAGING in parts:
                self._forage()
        if why := self._look_round(believed, False):
            self.notice(why)

    def _size_up(self, there: Hex) -> None:
        going = self.going
        try:
            going.kinds[self.true_here, there] = going.usual.ground.kind(self.true_here, there)
        except Refused as refusal:
            if going.party == self.situation.party:
                raise
            self._stop(str(refusal))

    def _be_blocked(self, there: Hex) -> None:
        why = self._come_up_against(there)
        if self.astray:
            self.notice(noticing.BLOCKED)
        else:
            self.is_blocked = True
            self._stop(why)

    def _step(self, meant: Waypoint, there: Hex, kind: int) -> None:
        """As much of it as fits in today, unless a roll first changes the rest of the day."""
        march = self._march or self._resume()
        costs, began = march.costs, march.moment
        if self._paid and self._heading_for == meant.hex:
            price = max(costs.ticks[kind])
            paid = price * self._paid // self._paid_of
            ended = march.clock.running_on(began, price - paid)
        else:
            paid, ended = 0, march.clock.after(began, kind)
        arrives = ended <= costs.nightfall
        progress = 0 if arrives else march.left_for_a_long_step()
        if arrives or progress:
            until = ended if arrives else costs.nightfall
            if not self._is_way_checked and self._check_the_way(march, meant.hex, there):
                return
            if self._checks and self._checks[0][0] * costs.hour_ticks < costs.day_ticks and self._meet(march, until):
                return
        else:
            until = began
        self._on_step(march, there, kind, ended, until)
        march.go_on(kind, until)
        if arrives:
            self._arrive(meant, there)
            return
        self._paid, self._paid_of = paid + progress, max(costs.ticks[kind])
        self._heading_for = meant.hex if self._paid else None
        self.end_day()
        if self._is_one_move and not progress and self.day > self.situation.day:
            self._stop("The day is gone before the party can set out.")

    def _resume(self) -> March:
        assert self._under_way is not None
        costs = self.going.costs(self._weather.speed or 100, self._speed, self._met.speed or 100)
        self._march = March.resumed(costs, self._under_way)
        return self._march

    def _arrive(self, meant: Waypoint, there: Hex) -> None:
        self.true_here, self._heading_for, self._paid = there, None, 0
        self.steps += 1
        self._index += 1
        why = self._look_round(meant.hex, True)
        if self.astray:
            self._strayed_through.add(there)
            if why or meant.is_stop:
                self.notice(why or noticing.NO_STOP, has_just_entered=True)
        else:
            self._trodden.add(there)
            if meant.nights:
                self._nights = meant.nights - 1
                self.end_day()

    def _check_the_way(self, march: March, meant: Hex, there: Hex) -> bool:
        """True if that has changed the party's course or its hours."""
        if Part.LOST not in self._parts or meant in self._trodden or (self.astray and there in self._strayed_through):
            return False
        is_mapped = self.astray is not None and self._lookout().known.knows_terrain(meant)
        if not (check := self.going.way_check(self.true_here, there, meant, is_mapped)):
            return False
        day = self._today
        assert day is not None
        self._is_way_checked, is_passed = True, self._roll_way(day, check)
        if self.astray and is_passed:
            self.notice(noticing.BEARINGS)
        elif self.astray or is_passed is not False:
            return False
        elif not self.situation.settings.lost_costs_hours:
            self.astray = Astray(self.situation.truth.grid.layout, self.true_here, self._roll_side(day), day)
            self._strayed_through = {self.true_here}
        elif (hours := self._roll_hours_lost(day)) > 0:
            march.lose(hours)
        return True

    def _meet(self, march: March, until: int) -> bool:
        """Make the checks that fall before that moment. True if one has changed the rest of the day."""
        assert self._today is not None
        checks, ticks = self._checks, march.spent_by(until)
        while checks and checks[0].hours_after_dawn * march.costs.hour_ticks < ticks:
            if (effect := self._roll_encounter(self._today, checks.pop(0))) is not FAIR and effect.changes():
                if hours := _hours_taken(effect):
                    march.lose(hours)
                self._met, self._under_way = self._met.plus(replace(effect, hours=0)), self.momentum
                self._resume()
                return True
        return False

    def _view(self) -> View:
        radius, most = self.situation.sight_radius, self._weather.plus(self._met).sight
        return View(
            self.true_here, radius if most is None else min(radius, most), most is None and Part.SIGHT in self._parts
        )

    def _saves_due(self) -> tuple[int, ...]:
        march = self._march
        if march and march.costs.has_saves:
            return march.costs.travellers[0].saves_after(Fraction(march.on_land, march.costs.day_ticks))
        return self._saves

    def _stop(self, why: str) -> None:
        self.halt, self._is_over = why, True


def _hours_taken(effect: Effect) -> int:
    """With no speed at all, the day's hours are gone instead."""
    return effect.hours if effect.speed else _WHOLE_DAY

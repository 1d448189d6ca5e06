"""A party's days with the dice in play. Orders, the table and the odds all take the same one step at a time."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

from planner.core.day import dawn, noticing
from planner.core.day.dice import dice
from planner.core.day.encounters import Timed, check_for_encounter, time_check
from planner.core.day.exhaustion import night
from planner.core.day.noticing import Lookout
from planner.core.day.rerouting import reroute
from planner.core.day.rolls import Due, Purpose, Roll
from planner.core.day.settings import Part
from planner.core.day.state import LEFT, RIGHT, Astray, DayState, Today
from planner.core.day.tables import Effect
from planner.core.errors import Refused
from planner.core.fog.discovery import Learned, View, learn
from planner.core.fog.knowledge import Knowledge
from planner.core.fog.secret_ground import in_view
from planner.core.map.hexes import Hex
from planner.core.text.figures import counted
from planner.core.travel.cost_table import CostTable, cost_table_of
from planner.core.travel.course import Course, Waypoint
from planner.core.travel.itinerary import DayKind, Itinerary, Momentum, Stride, TurnClock
from planner.core.travel.itinerary_text import ItineraryText
from planner.core.travel.walking import days_ahead, walk
from planner.core.turns.situation import TurnSituation


@dataclass
class LivedDay:
    """A day, or the part of it that falls in this journey, in true hexes. It began after so many `steps`."""

    number: int
    turn: int
    kind: DayKind
    start: Hex
    steps: int
    costs: CostTable | None = None
    strides: list[Stride] = field(default_factory=list)
    unfinished: Stride | None = None
    on_land: int = 0
    on_land_before: int = 0
    was_lost: bool = False


@dataclass(frozen=True)
class Noticed:
    day: int
    why: str
    astray: Astray


class Journey:
    """`ahead` and the momentum of `turn_clock` are in the hexes that the party believes in."""

    def __init__(self, situation: TurnSituation, turn_clock: TurnClock, *, is_one_move: bool = False) -> None:
        self.situation, self.turn_clock, self.day, self.party = situation, turn_clock, situation.day, situation.party
        self.astray, self.today = situation.state.astray, situation.state.today
        self.ahead: Course = (Waypoint(situation.here, is_stop=True),)
        self.days: list[LivedDay] = []
        self.rolls: list[Roll] = []
        self.noticed: list[Noticed] = []
        # By day: what the party may be told has befallen it, and the food that it found.
        self.events: list[tuple[int, str]] = []
        self.finds: dict[int, int] = {}
        self.learned = Learned()
        self.steps = 0
        # How many of those were taken before the party last strayed.
        self.steps_before_straying = 0
        # Why it went no further, if not for want of days.
        self.halt = ""
        self.is_blocked = False
        self._is_one_move, self._is_over = is_one_move, False
        self._parts, self._speed = situation.settings.parts, 100
        self._rest_every: int | None = None
        self._lookout: Lookout | None = None
        self._costs_by_speed: dict[int, CostTable] = {}
        if not turn_clock.is_mid_day:
            self.end_day()
        elif not self.today:
            self.today = Today(self.day)

    @property
    def state(self) -> DayState:
        return DayState(self.astray, self.today)

    @property
    def true_here(self) -> Hex:
        return self._true(self.ahead[0].hex)

    def knowledge(self) -> Knowledge:
        """Without what a lost party has seen since it strayed."""
        situation = self.situation
        return situation.knowledge.plus(self.learned.knowledge(situation.truth, situation.rules))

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
        self.ahead, self._rest_every, self._speed, last_day = course, rest_every, speed, self.day + days
        while not self._is_over:
            is_far_enough = steps is not None and self.steps >= steps and self.day >= stop_day
            if is_far_enough and (steps or stop_day):
                return
            if nights := self.ahead[0].nights:
                if self.day >= last_day:
                    return
                self.ahead = (self.ahead[0]._replace(nights=nights - 1), *self.ahead[1:])
                self.idle(DayKind.STAY, 1)
            elif len(self.ahead) == 1 or is_far_enough:
                return
            elif not self._is_stuck():
                if self.today:
                    self._step()
                elif self.day >= last_day:
                    return
                elif next(days_ahead(self._costs(), rest_every, self.turn_clock, 0))[0] is DayKind.REST:
                    self.idle(DayKind.REST, 1)
                else:
                    self._begin_day(DayKind.TRAVEL)

    def end_day(self) -> None:
        self.turn_clock = self.turn_clock.at_dawn()
        if not (today := self.today):
            return
        self._meet(before=Fraction(24))
        self.today, rested = None, night(self.situation, self.party, today.number, today.saves)
        self._keep(*rested.rolls)
        self.events += [(today.number, event) for event in rested.events]
        if rested.party != self.party:
            self.party, self._costs_by_speed = rested.party, {}
        if rested.dying:
            self._stop(f"The party can go no further, with {', '.join(rested.dying)} at death’s door.")

    def notice(self, why: str) -> None:
        """Its sightings move to their true hexes, and it makes for the same stops by what it now knows."""
        assert self.astray is not None
        here, stops = self.true_here, [point for point in self.ahead[1:] if point.is_stop]
        self.noticed.append(Noticed(self.today.number if self.today else self.day, why, self.astray))
        self.learned, self.astray, self._lookout = self.learned.plus(self.astray.learned), None, None
        self._set_momentum(heading_for=None, paid=Fraction(0))
        self.ahead = (Waypoint(here, self.ahead[0].nights, is_stop=True),)
        if self._is_one_move:
            self._is_over = True
        elif stops:
            try:
                self.ahead = reroute(self.situation, self.knowledge(), self.party, (*self.ahead, *stops))
            except Refused as refusal:
                self.ahead, self.is_blocked = (*self.ahead, *stops), True
                self._stop(str(refusal))

    def _begin_day(self, kind: DayKind) -> None:
        situation = self.situation
        self.day += 1
        self.turn_clock = self.turn_clock.a_day_later(kind, situation.rules.turn_days)
        self.days.append(
            LivedDay(self.day, self.turn_clock.turn, kind, self.true_here, self.steps, was_lost=bool(self.astray))
        )
        effect, checks = Effect(), []
        if Part.WEATHER in self._parts and (weather := dawn.weather(situation, self.day, self.ahead[0].hex)):
            effect = weather.effect
            self._keep(weather)
        for number in range(1, situation.settings.encounter_checks + 1) if Part.ENCOUNTERS in self._parts else ():
            timed, roll = time_check(situation, self.day, number)
            checks.append((timed.hours_after_dawn, timed.number))
            self._keep(roll)
        self.today = Today(self.day, effect, checks=tuple(sorted(checks)))
        if kind is DayKind.TRAVEL:
            self._set_momentum(spent={one.name: Fraction(0) for one in self._costs().travellers})
            self._lose_hours(effect.hours if effect.speed else 24)
            if Part.FORAGING in self._parts:
                rolls, self.finds[self.day] = dawn.forage(situation, self.party, self.day, self.true_here)
                self._keep(*rolls)
        view = self._view()
        self._learn(Learned(views=(view,)))
        if self.astray and (why := self._looking_out().on_looking(view)):
            self.notice(why)

    def _is_stuck(self) -> bool:
        """True if the next step cannot be taken, which either halts the party or shows it that it is lost."""
        try:
            costs = self._costs()
        except Refused as refusal:
            if self.party == self.situation.party:
                raise
            self._stop(str(refusal))
            return True
        if costs.ground.kind(self.true_here, self._true(self.ahead[1].hex)) not in costs.blocked:
            return False
        walked = self._try_step()
        self._learn(learn(self.situation.truth, walked, 0))
        if self.astray:
            self.notice(noticing.BLOCKED)
        else:
            self.is_blocked = True
            self._stop(ItineraryText(walked).halt())
        return True

    def _try_step(self) -> Itinerary:
        """Within today. A step that is longer than a day can begin only at dawn, so `walk` is left to begin the day."""
        momentum = self.turn_clock.momentum
        is_dawn = not any(momentum.spent.values())
        heading_for = momentum.heading_for and self._true(momentum.heading_for)
        clock = TurnClock(
            1, 1, Momentum(0, heading_for, momentum.paid, {} if is_dawn else momentum.spent, momentum.on_land)
        )
        course = Waypoint(self.true_here), Waypoint(self._true(self.ahead[1].hex))
        return walk(self._costs(), course, None, clock, most_days=int(is_dawn))

    def _step(self) -> None:
        assert self.today is not None
        walked, there, before = self._try_step(), self.ahead[1], self.turn_clock.momentum
        day, after = walked.days[0], walked.onward.momentum
        stride = day.strides[0] if day.strides else day.unfinished
        assert stride is not None
        paid = before.paid if before.heading_for == there.hex else 0
        has_moved = bool(day.strides) or after.paid > paid
        if has_moved and self._needs_a_check(stride):
            self._check_the_way(stride)
            return
        spent = max(after.spent.values(), default=Fraction(1))
        if self._meet(before=spent * self._hours if has_moved else Fraction(0)):
            return
        self.today = replace(
            self.today, saves=walked.costs.travellers[0].saves_after(Fraction(day.on_land, walked.costs.day_ticks))
        )
        lived = self._lived_today()
        if lived.costs is None:
            lived.costs, lived.on_land_before = walked.costs, day.on_land_before
        lived.on_land = day.on_land
        self._set_momentum(
            heading_for=there.hex if after.paid else None, paid=after.paid, spent=after.spent, on_land=after.on_land
        )
        self._learn(learn(self.situation.truth, walked, 0))
        if day.strides:
            lived.strides.append(stride)
            self._arrive()
        else:
            lived.unfinished = stride
            self.end_day()
            if self._is_one_move and not has_moved and lived.number > self.situation.day:
                self._stop("The day is gone before the party can set out.")

    def _arrive(self) -> None:
        there, self.steps = self.ahead[1], self.steps + 1
        self.ahead = (Waypoint(there.hex, is_stop=True), *self.ahead[2:])
        view = self._view()
        self._learn(Learned(views=(view,)))
        if self.astray and (
            why := self._looking_out().on_entering(view) or (noticing.NO_STOP if there.is_stop else "")
        ):
            self.ahead = (self.ahead[0], there, *self.ahead[1:])
            self.notice(why)
        elif there.nights:
            self.ahead = (self.ahead[0]._replace(nights=there.nights - 1), *self.ahead[1:])
            self.end_day()

    def _needs_a_check(self, stride: Stride) -> bool:
        assert self.today is not None
        if (
            Part.LOST not in self._parts
            or self.today.is_way_checked
            or not self._costs().is_across_country(stride.kind)
        ):
            return False
        there = self.ahead[1].hex
        trodden = (*self.learned.visited, *(self.astray.trodden if self.astray else ()))
        if there in trodden or self.situation.knowledge.has_visited(there):
            return False
        return not self.situation.truth.river_joins(self.true_here, stride.hex)

    def _check_the_way(self, stride: Stride) -> None:
        assert self.today is not None
        situation, costs, day = self.situation, self._costs(), self.today.number
        self.today = replace(self.today, is_way_checked=True)
        check = situation.rules.way_check(costs.ground.steps[stride.kind].terrain, self.party, costs.travellers)
        roll, is_passed = situation.roller.check(Due(day, Purpose.WAY), check)
        if self.astray:
            words = "The party notices that it is lost." if is_passed else "The party is still lost."
        else:
            words = "The party loses its way." if is_passed is False else "The party keeps its way."
        self._keep(replace(roll, result=words, hex=self.true_here, is_mishap=is_passed is False))
        if self.astray and is_passed:
            self.notice(noticing.BEARINGS)
        elif not self.astray and is_passed is False:
            self._lived_today().was_lost = True
            self._stray(day)

    def _stray(self, day: int) -> None:
        situation = self.situation
        if situation.settings.lost_costs_hours:
            roll = situation.roller.roll(Due(day, Purpose.HOURS), dice(situation.rules.day.lost_hours))
            if not roll.choice.is_dropped:
                hours = counted(roll.total, "hour")
                self._lose_hours(roll.total)
                self.events.append((day, f"The party loses its way, and {hours} in finding it again."))
                roll = replace(roll, result=f"That costs {hours}.")
        else:
            roll = situation.roller.roll(Due(day, Purpose.SIDE), dice("1d6"))
            side, word = (LEFT, "left") if roll.total <= 3 else (RIGHT, "right")
            self.astray = Astray(situation.truth.grid.layout, self.true_here, side, day)
            self.steps_before_straying = self.steps
            roll = replace(
                roll, working=f"{roll.working}, with 1 to 3 for the left", result=f"It strays to the {word}."
            )
        self._keep(roll)

    def _meet(self, before: Fraction) -> bool:
        """Make the checks that fall before so many hours after dawn. True if that has changed the rest of the day."""
        assert self.today is not None
        while self.today.checks and self.today.checks[0][0] < before:
            timed, self.today = Timed(*self.today.checks[0]), replace(self.today, checks=self.today.checks[1:])
            rolls = check_for_encounter(self.situation, self.today.number, timed, self.true_here)
            self._keep(*rolls)
            if rolls and rolls[-1].effect.hours and self.turn_clock.is_mid_day and self.situation.encounters_take_time:
                self._lose_hours(rolls[-1].effect.hours)
                return True
        return False

    def _lose_hours(self, hours: int) -> None:
        if hours > 0:
            spent = self.turn_clock.momentum.spent.items()
            self._set_momentum(spent={name: min(share + hours / self._hours, Fraction(1)) for name, share in spent})

    @property
    def _hours(self) -> Fraction:
        return self._costs().travellers[0].hours

    def _costs(self) -> CostTable:
        # With no speed at all, the day's hours are gone instead.
        weather = (self.today and self.today.weather.speed) or 100
        if weather not in self._costs_by_speed:
            situation, speed = self.situation, Fraction(weather * self._speed, 100)
            self._costs_by_speed[weather] = cost_table_of(
                situation.underfoot, self.party, situation.mode, situation.leftover, speed
            )
        return self._costs_by_speed[weather]

    def _lived_today(self) -> LivedDay:
        if not self.days:
            self.days.append(LivedDay(self.day, self.turn_clock.turn, DayKind.TRAVEL, self.true_here, self.steps))
        return self.days[-1]

    def _view(self) -> View:
        radius, most = self.situation.sight_radius, self.today.weather.sight if self.today else None
        return View(
            self.true_here, radius if most is None else min(radius, most), most is None and Part.SIGHT in self._parts
        )

    def _looking_out(self) -> Lookout:
        assert self.astray is not None
        if not self._lookout:
            known = in_view(self.situation.truth, self.knowledge())
            # What it sees on its way from here on must not count as known beforehand.
            astray = self.situation.state.astray if not self.noticed else None
            self._lookout = Lookout(
                self.situation.underfoot.hexmap, known, astray or replace(self.astray, learned=Learned())
            )
        return self._lookout

    def _learn(self, more: Learned) -> None:
        if self.astray:
            self.astray = self.astray.learning(more)
        else:
            self.learned = self.learned.plus(more)

    def _true(self, believed: Hex) -> Hex:
        return self.astray.true(believed) if self.astray else believed

    def _set_momentum(self, **changes: object) -> None:
        self.turn_clock = replace(self.turn_clock, momentum=replace(self.turn_clock.momentum, **changes))  # type: ignore[arg-type]

    def _keep(self, *rolls: Roll) -> None:
        self.rolls += [replace(roll, steps=self.steps) for roll in rolls]

    def _stop(self, why: str) -> None:
        self.halt, self._is_over = why, True

"""A turn in the making, with dice: a `Journey`, put into words as the party takes it to have gone."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction

from planner.core.day.belief import believed_knowledge, believed_world, with_notes
from planner.core.day.journeys.logged import LivedDay, LoggedJourney, Noticed
from planner.core.day.rolls import Purpose
from planner.core.fog.known_map import underfoot
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap
from planner.core.rules.mechanics.exhaustion import LEVEL
from planner.core.travel.course import Course, Waypoint
from planner.core.travel.itinerary import Day, DayKind, Itinerary, Stride, TurnClock
from planner.core.travel.step_grid import StepGrid
from planner.core.turns.situation import Outcome, Ruling, TurnSituation
from planner.core.turns.story import LoggedDay, Story, Told, Trails
from planner.core.turns.timeline import whole_days
from planner.core.turns.turn import IDLE_WORDS, Turn


class RolledTurn(Turn):
    def __init__(self, situation: TurnSituation, turn_clock: TurnClock, *, is_one_move: bool = False) -> None:
        super().__init__(situation, turn_clock, is_one_move=is_one_move)
        self._journey = LoggedJourney(situation, turn_clock, is_one_move=is_one_move)
        self._drawn_on: HexMap | None = None
        self._goal = situation.here

    def end_day(self) -> None:
        with self._going_on() as journey:
            journey.end_day()

    def idle(self, kind: DayKind, days: int) -> None:
        with self._going_on() as journey:
            journey.idle(kind, days)

    def travel(
        self, course: Course, rest_every: int | None, days: int, steps: int | None = None, speed: int = 100
    ) -> None:
        self._goal = course[-1].hex
        with self._going_on() as journey:
            journey.travel(course, rest_every, days, steps, speed, self.stop_day)
        if speed != 100 and len(course) > 1:
            self.remarks.append(f"The GM left the party {speed}% of its speed.")
        self.is_blocked, self.is_halted = journey.is_blocked, bool(journey.halt)

    def tell_it_is_lost(self, why: str, course: Course) -> None:
        with self._going_on() as journey:
            journey.follow(course)
            journey.notice(why)
        self.is_blocked = journey.is_blocked

    def outcome(self, ruling: Ruling) -> Outcome:
        situation, journey, truth, rules = self.situation, self._journey, self.situation.truth, self.situation.rules
        self.remarks += filter(None, [journey.halt])
        known, astray = journey.knowledge(), journey.astray
        path = [stride.hex for day in journey.days for stride in day.strides] or [journey.true_here]
        secrets, told = self._secrets(
            known.plus(astray.learned.knowledge(truth, rules)) if astray else known, path, ruling
        )
        world, before, learned = truth, situation.knowledge, journey.learned
        if astray:
            astray = astray.learning(told)
            world = believed_world(truth, known, astray)
            after = believed_knowledge(world, rules, known, astray)
            astray, self._drawn_on = with_notes(astray, truth, known, after), underfoot(world, after)
            if situation.state.astray and not journey.noticed:
                before = believed_knowledge(world, rules, before, situation.state.astray)
        else:
            learned, after = learned.plus(told), known.plus(told.knowledge(truth, rules))
        self.parts = [*map(self._part, journey.days), *self.parts]
        levels = (
            (was, rules.figure(now, LEVEL)) for was, now in zip(situation.party, journey.going.party, strict=True)
        )
        return Outcome(
            story=self._with_events(self._story(world, before, after, ruling)),
            ahead=self.ahead,
            onward=self.turn_clock,
            new_days=self.day - situation.day,
            learned=learned,
            secrets=secrets,
            is_blocked=self.is_blocked,
            rolls=tuple(journey.rolls),
            state=replace(journey.state, astray=astray),
            exhaustion={mover.name: level for mover, level in levels if level != rules.figure(mover, LEVEL)},
        )

    @contextmanager
    def _going_on(self) -> Iterator[LoggedJourney]:
        self._journey.turn_clock = self.turn_clock
        yield self._journey
        self.turn_clock, self.day, self.ahead = self._journey.turn_clock, self._journey.day, self._journey.ahead

    def _ground(self, names: HexMap) -> StepGrid:
        return self.situation.underfoot.drawn_on(self._drawn_on) if self._drawn_on else self.situation.underfoot

    def _shown(self, true: Hex, steps: int) -> Hex:
        """Where the party takes itself to have been, after so many steps. Once it has noticed, that is the truth."""
        astray = self._journey.astray
        return astray.believed(true) if astray and steps >= self._journey.steps_before_straying else true

    def _part(self, lived: LivedDay) -> LoggedDay | tuple[Itinerary, int]:
        start, astray = self._shown(lived.start, lived.steps), self._journey.astray
        if lived.costs is None:
            words = {DayKind.REST: "Rest day", DayKind.TRAVEL: "On the way"} | IDLE_WORDS
            ending = "It has not left this hex." if lived.kind is DayKind.TRAVEL else ""
            return LoggedDay(lived.number, lived.turn, lived.kind, start, "", words[lived.kind], ending=ending)

        def shown(stride: Stride, steps: int) -> Stride:
            is_before = astray and lived.number < astray.since
            return stride if is_before else replace(stride, hex=self._shown(stride.hex, steps))

        strides = [shown(stride, steps) for steps, stride in enumerate(lived.strides, lived.steps)]
        unfinished = lived.unfinished and shown(lived.unfinished, lived.steps + len(strides))
        day = Day(1, lived.turn, False, lived.kind, start, strides, unfinished, lived.on_land, lived.on_land_before)
        costs = lived.costs.drawn_on(self._drawn_on) if self._drawn_on else lived.costs
        goal = Waypoint(self._goal)
        ahead = (goal,) if day.camp == self._goal else (Waypoint(day.camp), goal)
        return Itinerary(
            costs, (Waypoint(start), goal), [day], Fraction(0), ahead, None, self.turn_clock
        ), lived.number - 1

    def _is_one_step(self, walked: Itinerary, day: Day) -> bool:
        return self.is_one_move and not day.unfinished

    def _with_events(self, story: Story) -> Story:
        """What falls on a day that this story has no part of becomes a remark."""
        journey, days, remarks = self._journey, {day.number: day for day in whole_days(story.days)}, []
        label = self.situation.truth.numbering.label
        events = [*((one.day, _in_words(one, label)) for one in journey.noticed), *journey.events]
        for number, event in events:
            if day := days.get(number):
                days[number] = replace(day, events=(*day.events, event))
            else:
                remarks.append(event)
        for roll in journey.rolls:
            if (day := days.get(roll.due.day)) and roll.due.purpose is Purpose.WEATHER and not roll.choice.is_dropped:
                days[day.number] = replace(day, weather=roll.result)
        for number, found in journey.finds.items():
            days[number] = replace(days[number], food_found=found)
        return replace(
            story,
            days=tuple(days.values()),
            remarks=(*remarks, *story.remarks),
            told=tuple(Told(roll.due.day, roll.choice.told) for roll in journey.rolls if roll.is_told),
            trails=tuple(Trails(one.astray.believed_trail, one.astray.true_trail) for one in journey.noticed),
        )


def _in_words(noticed: Noticed, label: Callable[[Hex], str]) -> str:
    astray = noticed.astray
    if len(astray.true_trail) == 1:
        return f"The party sets off the wrong way from {label(astray.pivot)}, and turns back when {noticed.why}."
    believed, true = (" ".join(map(label, trail[1:])) for trail in (astray.believed_trail, astray.true_trail))
    return (
        f"The party finds that it is lost when {noticed.why}."
        f" It strayed at {label(astray.pivot)} on day {astray.since}."
        f" It thought that it went by {believed}, but it went by {true}."
    )

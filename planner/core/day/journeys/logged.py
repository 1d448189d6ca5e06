"""A journey that really happens: on the campaign's dice, with every roll, stride and sighting kept."""

from copy import copy
from dataclasses import dataclass, field, replace
from fractions import Fraction

from planner.core.day import dawn
from planner.core.day.checks import Check
from planner.core.day.dice import dice
from planner.core.day.encounters import Timed, check_for_encounter, time_check
from planner.core.day.exhaustion import Night, night
from planner.core.day.journeys.going import Going
from planner.core.day.journeys.journey import FAIR, Journey
from planner.core.day.journeys.march import March
from planner.core.day.noticing import Lookout
from planner.core.day.rerouting import reroute
from planner.core.day.rolls import Due, Purpose, Roll
from planner.core.day.state import LEFT, RIGHT, Astray
from planner.core.day.tables import Effect
from planner.core.fog.discovery import Learned, learn
from planner.core.fog.knowledge import Knowledge
from planner.core.fog.secret_ground import in_view
from planner.core.map.hexes import Hex
from planner.core.text.figures import counted
from planner.core.travel.cost_table import CostTable
from planner.core.travel.course import Course, Waypoint
from planner.core.travel.itinerary import Day, DayKind, Itinerary, Momentum, Stride, TurnClock
from planner.core.travel.itinerary_text import ItineraryText
from planner.core.travel.walking import walk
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


@dataclass(frozen=True)
class Noticed:
    day: int
    why: str
    astray: Astray


class LoggedJourney(Journey):
    def __init__(self, situation: TurnSituation, turn_clock: TurnClock, *, is_one_move: bool = False) -> None:
        super().__init__(Going(situation), turn_clock.momentum, is_one_move=is_one_move)
        self._turn_clock = turn_clock
        self.days: list[LivedDay] = []
        self.rolls: list[Roll] = []
        self.noticed: list[Noticed] = []
        # By day: what the party may be told has befallen it, and the food that it found.
        self.events: list[tuple[int, str]] = []
        self.finds: dict[int, int] = {}
        self.learned = Learned()
        # What it knew when that was last worked out, and what it has learned since.
        self._known, self._news = situation.knowledge, Learned()
        # How many steps were taken before the party last strayed.
        self.steps_before_straying = 0
        self._since_straying: Lookout | None = None
        self._larder, self._fed_to = situation.open_larder and situation.open_larder(), situation.day
        if not turn_clock.is_mid_day:
            self.end_day()

    @property
    def turn_clock(self) -> TurnClock:
        return replace(self._turn_clock, momentum=self.momentum)

    @turn_clock.setter
    def turn_clock(self, turn_clock: TurnClock) -> None:
        """For its turn and its days. The momentum is the journey's own."""
        self._turn_clock = turn_clock

    def knowledge(self) -> Knowledge:
        """Without what a lost party has seen since it strayed."""
        if self._news != Learned():
            self._known = self._known.plus(self._news.knowledge(self.situation.truth, self.situation.rules))
            self._news = Learned()
        return self._known

    def notice(self, why: str, *, has_just_entered: bool = False) -> None:
        """Its sightings move to their true hexes."""
        assert self.astray is not None
        self.noticed.append(Noticed(self.day if self._today is None else self._today, why, self.astray))
        self._know(self.astray.learned)
        self._since_straying = None
        super().notice(why, has_just_entered=has_just_entered)

    def _roll_weather(self, believed: Hex) -> Effect:
        if not (roll := dawn.weather(self.situation, self.day, believed)):
            return FAIR
        self._keep(roll)
        return roll.effect

    def _roll_time(self, number: int) -> Timed:
        timed, roll = time_check(self.situation, self.day, number)
        self._keep(roll)
        return timed

    def _roll_way(self, day: int, check: Check) -> bool | None:
        roll, is_passed = self.situation.roller.check(Due(day, Purpose.WAY), check)
        if self.astray:
            words = "The party notices that it is lost." if is_passed else "The party is still lost."
        else:
            words = "The party loses its way." if is_passed is False else "The party keeps its way."
        self._keep(replace(roll, result=words, hex=self.true_here, is_mishap=is_passed is False))
        self._lived_today()
        return is_passed

    def _roll_hours_lost(self, day: int) -> int:
        roll = self.situation.roller.roll(Due(day, Purpose.HOURS), dice(self.situation.rules.day.lost_hours))
        if roll.choice.is_dropped:
            self._keep(roll)
            return 0
        hours = counted(roll.total, "hour")
        self.events.append((day, f"The party loses its way, and takes {hours} to find it again."))
        self._keep(replace(roll, result=f"That costs {hours}."))
        return roll.total

    def _roll_side(self, day: int) -> int:
        roll = self.situation.roller.roll(Due(day, Purpose.SIDE), dice("1d6"))
        side, word = (LEFT, "left") if roll.total <= 3 else (RIGHT, "right")
        self.steps_before_straying = self.steps
        working = f"{roll.working}, with 1 to 3 for the left"
        self._keep(replace(roll, working=working, result=f"It strays to the {word}."))
        return side

    def _roll_encounter(self, day: int, timed: Timed) -> Effect:
        rolls = check_for_encounter(self.situation, day, timed, self.true_here)
        self._keep(*rolls)
        return rolls[-1].effect if rolls else FAIR

    def _forage(self) -> None:
        rolls, self.finds[self.day] = dawn.forage(self.situation, self.going.party, self.day, self.true_here)
        self._keep(*rolls)

    def _sleep(self, day: int, saves: tuple[int, ...]) -> Night:
        rested = night(self.situation, self.going.party, day, saves)
        self._keep(*rested.rolls)
        self.events += [(day, event) for event in rested.events]
        if self._larder and self.situation.ends_a_turn(day):
            self._larder.eat([self.finds.get(number, 0) for number in range(self._fed_to + 1, day + 1)])
            loads, self._fed_to = zip(rested.party, self._larder.loads(), strict=True), day
            rested.party = tuple(replace(mover, load=load) for mover, load in loads)
        return rested

    def _lookout(self) -> Lookout:
        if not self._since_straying:
            known = in_view(self.situation.truth, self.knowledge())
            self._since_straying = Lookout(self.situation.underfoot.hexmap, known, self.situation.truth)
        return self._since_straying

    def _look_round(self, believed: Hex, has_entered: bool) -> str:
        view, why = self._view(), ""
        if self.astray:
            why = self._lookout().amiss(self.astray, view, believed, has_entered)
        self._learn(Learned(views=(view,)))
        return why

    def _come_up_against(self, there: Hex) -> str:
        walked = walk(self.going.usual, (Waypoint(self.true_here), Waypoint(there)), None, TurnClock(1))
        self._learn(learn(self.situation.truth, walked, 0))
        return ItineraryText(walked).halt()

    def _reroute(self, course: Course) -> Course:
        return reroute(self.situation, self.knowledge(), self.going.party, course)

    def _on_dawn(self, kind: DayKind) -> None:
        self._turn_clock = self._turn_clock.a_day_later(kind, self.situation.rules.turn_days)
        self.days.append(LivedDay(self.day, self._turn_clock.turn, kind, self.true_here, self.steps))

    def _on_step(self, march: March, there: Hex, kind: int, ended: int, until: int) -> None:
        lived, stride, later = self._lived_today(), Stride(there, kind, march.moment, ended), copy(march)
        if lived.costs not in (None, march.costs):
            # An encounter has changed the day's speed, and with it the clock that strides are timed by.
            self.days.append(lived := LivedDay(lived.number, lived.turn, lived.kind, self.true_here, self.steps))
        later.go_on(kind, until)
        if lived.costs is None:
            lived.costs, lived.on_land_before = march.costs, march.on_land
        lived.on_land = later.on_land
        course, day = (Waypoint(self.true_here), Waypoint(there)), Day(1, 1, False, DayKind.TRAVEL, self.true_here)
        if until == ended:
            lived.strides.append(stride)
            day.strides.append(stride)
        else:
            lived.unfinished = stride
        onward = TurnClock(1, momentum=Momentum(heading_for=there if march.moment < until < ended else None))
        walked = Itinerary(self.going.usual, course, [day], Fraction(0), course[len(day.strides) :], None, onward)
        self._learn(learn(self.situation.truth, walked, 0))

    def _lived_today(self) -> LivedDay:
        if not self.days:
            self.days.append(LivedDay(self.day, self._turn_clock.turn, DayKind.TRAVEL, self.true_here, self.steps))
        return self.days[-1]

    def _learn(self, more: Learned) -> None:
        if self.astray:
            self.astray = self.astray.learning(more)
        else:
            self._know(more)

    def _know(self, more: Learned) -> None:
        self.learned, self._news = self.learned.plus(more), self._news.plus(more)

    def _keep(self, *rolls: Roll) -> None:
        self.rolls += [replace(roll, steps=self.steps) for roll in rolls]

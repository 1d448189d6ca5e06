"""What happens when a party's orders, or its steps at the table, meet the true map. Nothing here is stored."""

from dataclasses import dataclass, replace

from planner.core.errors import Refused
from planner.core.fog.discovery import Learned, SecretPassed, discoveries, learn, secrets_passed
from planner.core.fog.knowledge import Fact, Knowledge
from planner.core.fog.known_map import known_places
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap, Place, Secret
from planner.core.text.figures import counted
from planner.core.travel.clock import MAX_DAYS
from planner.core.travel.cost_table import cost_table_of
from planner.core.travel.course import Course, Waypoint, has_more
from planner.core.travel.itinerary import DayKind, Itinerary, TurnClock
from planner.core.travel.itinerary_text import ItineraryText
from planner.core.travel.party import Mover
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.travel_mode import TravelMode
from planner.core.travel.voyage import is_afloat
from planner.core.travel.walking import walk
from planner.core.turns.calendar import Calendar
from planner.core.turns.story import LoggedDay, Story, logged

_IDLE_WORDS = {DayKind.STAY: "Stay", DayKind.DELAY: "Delayed", DayKind.WAIT: "Waiting"}


@dataclass(frozen=True)
class TurnSituation:
    """All that a turn depends on. `day` counts the party's days that have begun; none may begin after `last_turn`."""

    truth: HexMap
    underfoot: StepGrid
    knowledge: Knowledge
    sight_radius: int
    calendar: Calendar
    party: tuple[Mover, ...]
    mode: TravelMode
    here: Hex
    day: int
    turn_clock: TurnClock
    last_turn: int | None

    @property
    def may_begin_a_turn(self) -> bool:
        return self.last_turn is None or self.turn_clock.turn < self.last_turn

    @property
    def days_open(self) -> int:
        if self.last_turn is None:
            return MAX_DAYS
        turns_ahead = max(self.last_turn - self.turn_clock.turn, 0)
        return max(self.turn_clock.days_left, 0) + turns_ahead * self.underfoot.rules.turn_days


@dataclass(frozen=True)
class Ruling:
    """What the GM changes. A delay follows a stop, and otherwise comes first."""

    stop_after_days: int | None = None
    stop_after_steps: int | None = None
    delay: int = 0
    speed: int = 100
    reveals: tuple[str, ...] = ()
    narration: str = ""


@dataclass(frozen=True)
class Outcome:
    """`ahead` begins where the party ends. `secrets` is for the GM; the `story` is for all."""

    story: Story
    ahead: Course
    onward: TurnClock
    new_days: int
    learned: Learned
    secrets: tuple[SecretPassed, ...]
    is_blocked: bool

    @property
    def has_more(self) -> bool:
        return has_more(self.ahead)


def resolve(
    situation: TurnSituation, course: Course, rest_every: int | None, ruling: Ruling, *, fills_the_turn: bool
) -> Outcome:
    """Walk a course for what is left of the turn. It begins at a dawn and ends at a nightfall.

    In a game without turns, the turn that is counted unseen runs on for as long as the course does.
    """
    turn = _Turn(situation, situation.turn_clock.at_dawn())
    if situation.may_begin_a_turn:
        turn.turn_clock = turn.turn_clock.rolled_over(situation.underfoot.rules.turn_days)
    turn.check_has_a_day()
    overrun = 0 if situation.underfoot.rules.has_turns else MAX_DAYS
    turn.turn_clock = turn.turn_clock.lengthened(overrun)
    is_stopped = ruling.stop_after_days is not None or ruling.stop_after_steps is not None
    if not is_stopped:
        turn.delay(ruling.delay)
    days = min(turn.turn_clock.days_left, MAX_DAYS if ruling.stop_after_days is None else ruling.stop_after_days)
    turn.travel(course, rest_every, days, ruling.stop_after_steps, ruling.speed)
    turn.turn_clock = turn.turn_clock.at_dawn()
    if is_stopped:
        turn.remarks.append(f"The GM stopped the party at {situation.truth.numbering.label(turn.ahead[0].hex)}.")
        turn.delay(ruling.delay)
    turn.turn_clock = turn.turn_clock.lengthened(-overrun)
    if fills_the_turn:
        turn.idle(DayKind.WAIT, turn.turn_clock.days_left)
    return turn.outcome(ruling)


def step(situation: TurnSituation, there: Hex, rest_every: int | None) -> Outcome:
    """Enter a neighbouring hex at once, camping first if need be, and leave the day open."""
    grid = situation.truth.grid
    if there not in grid or grid.layout.distance(situation.here, there) != 1:
        raise Refused("Pick a hex next to the party.")
    turn = _Turn(situation, situation.turn_clock, is_one_move=True)
    if not situation.turn_clock.is_mid_day:
        turn.check_has_a_day()
    turn.travel((Waypoint(situation.here), Waypoint(there)), rest_every, situation.days_open)
    if len(turn.ahead) > 1 and not turn.is_blocked:
        turn.remarks.append("The turn ends before the party reaches the next hex.")
    return turn.outcome(Ruling())


def camp(situation: TurnSituation) -> Outcome:
    if not situation.turn_clock.is_mid_day:
        raise Refused("It is dawn, and the party has not set out. To let a day pass, wait a day.")
    turn = _Turn(situation, situation.turn_clock.at_dawn())
    ending = (
        "The party spends the night afloat." if is_afloat(situation.underfoot, situation.here) else "The party camps."
    )
    turn.parts.append(
        LoggedDay(situation.day, situation.turn_clock.turn, DayKind.TRAVEL, situation.here, "", "", ending=ending)
    )
    return turn.outcome(Ruling())


def wait_a_day(situation: TurnSituation) -> Outcome:
    turn = _Turn(situation, situation.turn_clock.at_dawn())
    turn.check_has_a_day()
    turn.idle(DayKind.STAY, 1)
    return turn.outcome(Ruling())


class _Turn:
    """Days are put into words last, once it is known which places the party may be told the names of."""

    def __init__(self, situation: TurnSituation, turn_clock: TurnClock, *, is_one_move: bool = False) -> None:
        self.is_one_move = is_one_move
        self.situation, self.turn_clock, self.day = situation, turn_clock, situation.day
        self.ahead: Course = (Waypoint(situation.here, is_stop=True),)
        self.parts: list[LoggedDay | tuple[Itinerary, int]] = []
        self.remarks: list[str] = []
        self.learned = Learned()
        self.is_blocked = False

    def check_has_a_day(self) -> None:
        if self.turn_clock.days_left <= 0 and not self.situation.may_begin_a_turn:
            raise Refused(f"The party has used all its days of turn {self.turn_clock.turn}. It must wait for the next.")

    def delay(self, days: int) -> None:
        if days := min(days, self.turn_clock.days_left):
            self.remarks.append(f"The GM delayed the party by {counted(days, 'day')}.")
            self.idle(DayKind.DELAY, days)

    def idle(self, kind: DayKind, days: int) -> None:
        for _ in range(days):
            self.turn_clock = self.turn_clock.a_day_later(kind, self.situation.underfoot.rules.turn_days)
            self.day += 1
            self.parts.append(LoggedDay(self.day, self.turn_clock.turn, kind, self.ahead[0].hex, "", _IDLE_WORDS[kind]))

    def travel(
        self, course: Course, rest_every: int | None, days: int, steps: int | None = None, speed: int = 100
    ) -> None:
        if len(course) == 1:
            # A stay asks nothing of the party, so even an overloaded one can make it.
            stayed = min(days, course[0].nights)
            self.idle(DayKind.STAY, stayed)
            self.ahead = (course[0]._replace(nights=course[0].nights - stayed),)
            return
        costs = cost_table_of(self.situation.underfoot, self.situation.party, self.situation.mode, speed=speed)
        walked = walk(costs, course, rest_every, self.turn_clock, days, steps)
        days_before = self.day - self.turn_clock.is_mid_day
        self.parts.append((walked, days_before))
        self.day, self.turn_clock, self.ahead = days_before + len(walked.days), walked.onward, walked.ahead
        self.learned = learn(self.situation.truth, walked, self.situation.sight_radius)
        self.is_blocked = walked.blocked is not None
        if speed != 100:
            self.remarks.append(f"The weather left the party {speed}% of its speed.")
        if walked.blocked:
            self.remarks.append(ItineraryText(walked).halt())

    def outcome(self, ruling: Ruling) -> Outcome:
        situation, truth = self.situation, self.situation.truth
        known = situation.knowledge.plus(self.learned.knowledge(truth.grid))
        secrets = tuple(secrets_passed(truth, known, self.learned.visited or [situation.here], situation.sight_radius))
        told = [Fact.REVEALED.about(secret.id) for secret in secrets if secret.id in ruling.reveals]
        known = known.plus(Knowledge(facts=frozenset(told)))
        days = self._days(replace(truth, places=tuple(known_places(truth, known))))
        for found, words in discoveries(truth, situation.knowledge, known):
            self._note(days, found, words)
        new_days, distance = self.day - situation.day, truth.size * len(self.learned.visited)
        story = Story(
            unit=truth.size.unit_name,
            days=tuple(days),
            remarks=tuple(self.remarks),
            actual=f"{counted(new_days, 'day')}, {distance.in_words}",
            narration=ruling.narration,
        )
        learned = replace(self.learned, facts=(*self.learned.facts, *told))
        return Outcome(story, self.ahead, self.turn_clock, new_days, learned, secrets, self.is_blocked)

    def _days(self, names: HexMap) -> list[LoggedDay]:
        days = []
        for part in self.parts:
            if isinstance(part, LoggedDay):
                afloat = is_afloat(self.situation.underfoot, part.start)
                days.append(replace(part, camp=names.describe(part.start), is_afloat=afloat))
                continue
            walked, days_before = part
            wording = ItineraryText(walked, names, is_one_move=self.is_one_move)
            for day in walked.days:
                if day.strides or day.unfinished or day.kind is not DayKind.TRAVEL:
                    days.append(logged(day, wording, names, days_before))
                    if day.unfinished and day.unfinished.hex not in self.learned.visited:
                        # The price of a step that was never taken could give away unseen ground or a secret.
                        days[-1] = replace(days[-1], ending="Night falls before the next hex is reached.")
                    elif day is walked.days[-1] and walked.onward.is_mid_day and len(walked.course) == 2:
                        days[-1] = replace(days[-1], ending="")
        return [replace(day, date=self.situation.calendar.date(day.number)) for day in days]

    def _note(self, days: list[LoggedDay], found: Place | Secret, words: str) -> None:
        """A place belongs to the first day that came in sight of it; a way or a barrier to the day that got there."""
        if not days:
            self.remarks.append(f"Discovered: {words}.")
            return
        layout = self.situation.truth.grid.layout
        hexes, radius = ((found.hex,), self.situation.sight_radius) if isinstance(found, Place) else (found.hexes, 0)
        first_days = [
            next((n for n, day in enumerate(days) if any(layout.distance(at, on) <= radius for on in day.entered)), -1)
            for at in hexes
        ]
        index = max(first_days)
        days[index] = replace(days[index], discoveries=(*days[index].discoveries, words))

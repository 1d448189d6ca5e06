"""A turn in the making, with no dice."""

from collections.abc import Sequence
from dataclasses import replace

from planner.core.day.settings import Part
from planner.core.errors import Refused
from planner.core.fog.afar import stands_out
from planner.core.fog.discovery import Learned, SecretPassed, discoveries, learn, secrets_passed
from planner.core.fog.knowledge import Fact, Knowledge
from planner.core.fog.known_map import known_places
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap, Place, Secret
from planner.core.text.figures import counted
from planner.core.travel.cost_table import cost_table_of
from planner.core.travel.course import Course, Waypoint
from planner.core.travel.itinerary import Day, DayKind, Itinerary, TurnClock
from planner.core.travel.itinerary_text import ItineraryText
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.voyage import is_afloat
from planner.core.travel.walking import walk
from planner.core.turns.situation import Outcome, Ruling, TurnSituation
from planner.core.turns.story import LoggedDay, Story, logged

IDLE_WORDS = {DayKind.STAY: "Stay", DayKind.DELAY: "Delayed", DayKind.WAIT: "Waiting"}


class Turn:
    """Days are put into words last, once it is known which places the party may be told the names of."""

    def __init__(self, situation: TurnSituation, turn_clock: TurnClock, *, is_one_move: bool = False) -> None:
        self.is_one_move = is_one_move
        self.situation, self.turn_clock, self.day = situation, turn_clock, situation.day
        self.ahead: Course = (Waypoint(situation.here, is_stop=True),)
        self.parts: list[LoggedDay | tuple[Itinerary, int]] = []
        self.remarks: list[str] = []
        self.learned = Learned()
        self.is_blocked = self.is_halted = False
        # The day of the encounter that the GM stops it at. It must dawn, though the party may have got there before.
        self.stop_day = 0

    def check_has_a_day(self) -> None:
        if self.turn_clock.days_left <= 0 and not self.situation.may_begin_a_turn:
            raise Refused(f"The party has used all its days of turn {self.turn_clock.turn}. It must wait for the next.")

    def delay(self, days: int) -> None:
        if days := min(days, self.turn_clock.days_left):
            self.remarks.append(f"The GM delayed the party by {counted(days, 'day')}.")
            self.idle(DayKind.DELAY, days)

    def end_day(self) -> None:
        self.turn_clock = self.turn_clock.at_dawn()

    def camp(self) -> None:
        self.parts.append(LoggedDay(self.day, self.turn_clock.turn, DayKind.TRAVEL, self.ahead[0].hex, "", ""))

    def idle(self, kind: DayKind, days: int) -> None:
        for _ in range(days):
            self.turn_clock = self.turn_clock.a_day_later(kind, self.situation.underfoot.rules.turn_days)
            self.day += 1
            self.parts.append(LoggedDay(self.day, self.turn_clock.turn, kind, self.ahead[0].hex, "", IDLE_WORDS[kind]))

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
        self.is_blocked = self.is_halted = walked.blocked is not None
        if speed != 100:
            self.remarks.append(f"The weather left the party {speed}% of its speed.")
        if walked.blocked:
            self.remarks.append(ItineraryText(walked).halt())

    def outcome(self, ruling: Ruling) -> Outcome:
        situation, truth = self.situation, self.situation.truth
        known = situation.knowledge.plus(self.learned.knowledge(truth, situation.rules))
        secrets, told = self._secrets(known, self.learned.visited or [situation.here], ruling)
        story = self._story(truth, situation.knowledge, known.plus(told.knowledge(truth, situation.rules)), ruling)
        new_days = self.day - situation.day
        return Outcome(story, self.ahead, self.turn_clock, new_days, self.learned.plus(told), secrets, self.is_blocked)

    def _secrets(
        self, known: Knowledge, path: Sequence[Hex], ruling: Ruling
    ) -> tuple[tuple[SecretPassed, ...], Learned]:
        """Those that the party passes, and those of them that the GM reveals."""
        secrets = tuple(secrets_passed(self.situation.truth, known, path, self.situation.sight_radius))
        return secrets, Learned(facts=tuple(Fact.REVEALED.about(one.id) for one in secrets if one.id in ruling.reveals))

    def _story(self, world: HexMap, before: Knowledge, after: Knowledge, ruling: Ruling) -> Story:
        days = self._days(replace(world, places=tuple(known_places(world, after))))
        for found, words in discoveries(world, before, after):
            self._note(days, found, words)
        distance = self.situation.rules.measure_of(world.size) * sum(len(day.entered) for day in days)
        return Story(
            unit=distance.unit_name,
            days=tuple(days),
            remarks=tuple(self.remarks),
            actual=f"{counted(self.day - self.situation.day, 'day')}, {distance.in_words}",
            narration=ruling.narration,
        )

    def _days(self, names: HexMap) -> list[LoggedDay]:
        days, ground = [], self._ground(names)
        entered = {at for part in self.parts if not isinstance(part, LoggedDay) for at in part[0].path[1:]}
        for part in self.parts:
            if isinstance(part, LoggedDay):
                afloat, ending = is_afloat(ground, part.start), ""
                if part.kind is DayKind.TRAVEL:
                    ending = "The party spends the night afloat." if afloat else "The party camps."
                days.append(
                    replace(part, camp=names.describe(part.start), is_afloat=afloat, ending=part.ending or ending)
                )
                continue
            walked, days_before = part
            wording = ItineraryText(walked, names, is_one_move=self.is_one_move)
            for day in walked.days:
                if day.strides or day.unfinished or day.kind is not DayKind.TRAVEL:
                    days.append(logged(day, wording, names, days_before))
                    if day.unfinished and day.unfinished.hex not in entered:
                        # The price of a step that was never taken could give away unseen ground or a secret.
                        days[-1] = replace(days[-1], ending="Night falls before the next hex is reached.")
                    elif self._is_one_step(walked, day):
                        days[-1] = replace(days[-1], ending="")
        return [replace(day, date=self.situation.calendar.date(day.number)) for day in days]

    def _is_one_step(self, walked: Itinerary, day: Day) -> bool:
        return day is walked.days[-1] and walked.onward.is_mid_day and len(walked.course) == 2

    def _ground(self, names: HexMap) -> StepGrid:
        return self.situation.underfoot

    def _note(self, days: list[LoggedDay], found: Place | Secret, words: str) -> None:
        """A place belongs to the first day that came in sight of it; a way or a barrier to the day that got there."""
        if not days:
            self.remarks.append(f"Discovered: {words}.")
            return
        layout = self.situation.truth.grid.layout
        hexes, radius = ((found.hex,), self.situation.sight_radius) if isinstance(found, Place) else (found.hexes, 0)
        if isinstance(found, Place) and stands_out(found) and Part.SIGHT in self.situation.settings.parts:
            radius = max(radius, found.landmark)
        first_days = [
            next((n for n, day in enumerate(days) if any(layout.distance(at, on) <= radius for on in day.entered)), -1)
            for at in hexes
        ]
        index = max(first_days)
        days[index] = replace(days[index], discoveries=(*days[index].discoveries, words))

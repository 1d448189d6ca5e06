"""What goes into a turn, and what comes out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from planner.core.day.rolls import Roll, Roller, keyed
from planner.core.day.settings import DaySettings, Season
from planner.core.day.state import DayState
from planner.core.day.tables import Tables
from planner.core.fog.discovery import Learned, SecretPassed
from planner.core.fog.knowledge import Knowledge
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap
from planner.core.rules.parts import Leftover
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.clock import MAX_DAYS
from planner.core.travel.course import Course, has_more
from planner.core.travel.itinerary import TurnClock
from planner.core.travel.party import Mover
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.travel_mode import TravelMode
from planner.core.turns.calendar import Calendar
from planner.core.turns.story import LoggedDay, Story
from planner.core.turns.supplies import Larder

# At the table: a step into that hex, or a pause.
Move = Hex | Literal["camp", "wait"]


@dataclass(frozen=True)
class TurnSituation:
    """All that a turn depends on. `day` counts the party's days that have begun; none may begin after `last_turn`.

    `here` is where the party believes that it is.
    """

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
    settings: DaySettings = DaySettings()
    state: DayState = DayState()
    tables: Tables = Tables()
    roller: Roller = Roller(keyed("", str))
    # What a party that has been lost keeps away from, in finding a new route.
    avoid: frozenset[Hex] = frozenset()
    leftover: Leftover | None = None
    # Where supplies are counted. Each call gives them as they stand.
    open_larder: Callable[[], Larder] | None = None

    @property
    def rules(self) -> Ruleset:
        return self.underfoot.rules

    @property
    def has_dice(self) -> bool:
        return bool(self.settings.parts) or self.state != DayState()

    def season_on(self, day: int) -> Season:
        return self.settings.season_on(day, self.calendar)

    def ends_a_turn(self, day: int) -> bool:
        """Even one that is only counted, and not shown."""
        days_past = day - self.day - max(self.turn_clock.days_left, 0)
        return days_past >= 0 and days_past % self.rules.turn_days == 0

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
    """What the GM changes. A delay follows a stop, and otherwise comes first. An encounter's stop has both counts."""

    stop_after_days: int | None = None
    stop_after_steps: int | None = None
    delay: int = 0
    speed: int = 100
    reveals: tuple[str, ...] = ()
    narration: str = ""


@dataclass(frozen=True)
class Outcome:
    """`ahead` begins where the party believes that it ends. `secrets`, `rolls` and `state` are for the GM."""

    story: Story
    ahead: Course
    onward: TurnClock
    new_days: int
    learned: Learned
    secrets: tuple[SecretPassed, ...]
    is_blocked: bool
    rolls: tuple[Roll, ...] = ()
    state: DayState = DayState()
    # By name, those whose level has changed.
    exhaustion: Mapping[str, int] = field(default_factory=dict)
    move: Move | None = None

    @property
    def has_more(self) -> bool:
        return has_more(self.ahead)

    @property
    def true_days(self) -> Sequence[LoggedDay]:
        """For the GM: the story's days, in the hexes that the party really goes by."""
        return self.state.true_days(self.story.days)

    @property
    def true_path(self) -> list[Hex]:
        days = self.true_days
        return (
            [days[0].start, *(at for day in days for at in day.entered)]
            if days
            else [self.state.true(self.ahead[0].hex)]
        )

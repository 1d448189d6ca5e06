"""What the dice leave standing between one move and the next. It is for GMs only."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from planner.core.day.settings import DaySettings, Part
from planner.core.day.tables import Effect
from planner.core.fog.discovery import Learned
from planner.core.map.hexes import Hex, Layout
from planner.core.turns.story import LoggedDay

LEFT, RIGHT = 1, -1


@dataclass(frozen=True)
class Astray:
    """A lost party's true course is its believed one, turned to one `side` about the `pivot`.

    What it has `learned` since is in true hexes, and is kept out of its knowledge until it notices. The first
    `brought` of those that it has visited were walked by others, who have joined it since.

    It has `charted` believed hexes that were blank on its map, and has `passed` secrets without finding them, by
    their ids. Whatever a GM reveals of those stays where the party believes it to be.
    """

    layout: Layout
    pivot: Hex
    side: int
    since: int
    learned: Learned = Learned()
    brought: int = 0
    charted: tuple[Hex, ...] = ()
    passed: tuple[str, ...] = ()
    # The keys of those who have joined it, and had strayed alike on another day.
    other_keys: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """Tells this straying from others."""
        return f"{self.pivot.column} {self.pivot.row} {self.side} {self.since}"

    def true(self, believed: Hex) -> Hex:
        return self.layout.turned(believed, self.pivot, self.side)

    def believed(self, true: Hex) -> Hex:
        return self.layout.turned(true, self.pivot, -self.side)

    @property
    def true_trail(self) -> tuple[Hex, ...]:
        return self.pivot, *self.learned.visited[self.brought :]

    @property
    def believed_trail(self) -> tuple[Hex, ...]:
        return tuple(map(self.believed, self.true_trail))

    @property
    def trodden(self) -> tuple[Hex, ...]:
        """In believed hexes."""
        return self.pivot, *map(self.believed, self.learned.visited)

    def true_days(self, days: Sequence[LoggedDay]) -> list[LoggedDay]:
        """Of days that were logged as the party believes, and that end where it now stands."""
        turned, steps = [], len(self.true_trail) - 1
        for day in reversed(days):
            path = day.start, *day.entered
            kept = max(len(path) - steps, 0)
            start, *entered = *path[:kept], *map(self.true, path[kept:])
            turned.append(replace(day, start=start, entered=tuple(entered)))
            steps = max(steps - len(entered), 0)
        return turned[::-1]

    def is_turned_like(self, other: "Astray") -> bool:
        return (self.pivot, self.side) == (other.pivot, other.side)

    def joined_by(self, other: "Astray") -> "Astray":
        """With what another has seen that `is_turned_like` it."""
        ours, theirs = self.learned, other.learned
        more = Learned(
            tuple(at for at in theirs.visited if at not in ours.visited),
            theirs.sight_radius,
            tuple(at for at in theirs.seen if at not in ours.seen),
            tuple(fact for fact in theirs.facts if fact not in ours.facts),
            tuple(view for view in theirs.views if view not in ours.views),
        )
        keys = tuple(sorted({*self.other_keys, other.key, *other.other_keys} - {self.key}))
        joined = replace(self, learned=more.plus(ours), brought=self.brought + len(more.visited), other_keys=keys)
        return joined.noting(other.charted, other.passed)

    def noting(self, charted: Iterable[Hex], passed: Iterable[str]) -> "Astray":
        return replace(
            self, charted=tuple(sorted({*self.charted, *charted})), passed=tuple(sorted({*self.passed, *passed}))
        )

    def has_sighted(self, true: Hex) -> bool:
        return any(self.layout.distance(view.hex, true) <= view.radius for view in self.learned.views)

    def learning(self, more: Learned) -> "Astray":
        return replace(self, learned=self.learned.plus(more))


@dataclass(frozen=True)
class Today:
    """A day that has dawned and has not ended. `checks` are those for encounters that are yet to fall, each as its
    hours after dawn and its number. `saves` are the DCs that its march has called for so far."""

    number: int
    weather: Effect = Effect()
    is_way_checked: bool = False
    checks: tuple[tuple[int, int], ...] = ()
    saves: tuple[int, ...] = ()
    # What its encounters have done to the speed and the sight, for the rest of the day.
    met: Effect = Effect()


@dataclass(frozen=True)
class DayState:
    astray: Astray | None = None
    today: Today | None = None

    def true(self, believed: Hex) -> Hex:
        return self.astray.true(believed) if self.astray else believed

    def true_days(self, days: Sequence[LoggedDay]) -> Sequence[LoggedDay]:
        return self.astray.true_days(days) if self.astray else days

    def under(self, settings: DaySettings) -> "DayState":
        """A part that was switched off in the middle of a day has no say in the rest of it."""
        if not (self.today and (settings.parts or self.astray)):
            return DayState(self.astray)
        most = settings.encounter_checks if Part.ENCOUNTERS in settings.parts else 0
        checks = tuple((hours, number) for hours, number in self.today.checks if number <= most)
        weather = self.today.weather if Part.WEATHER in settings.parts else Effect()
        met = self.today.met if most else Effect()
        return DayState(self.astray, replace(self.today, weather=weather, checks=checks, met=met))

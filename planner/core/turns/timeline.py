"""Days as they are read, however they were played."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import groupby, pairwise
from operator import attrgetter

from planner.core.map.hexes import Hex
from planner.core.text.figures import day_range, in_runs
from planner.core.travel.itinerary import DayKind
from planner.core.turns.story import LoggedDay, Trails


@dataclass(frozen=True)
class Spell:
    """One line of a log: a day of travel, or a run of days that were spent in one place in the same way."""

    days: tuple[LoggedDay, ...]

    @property
    def day(self) -> LoggedDay:
        """The first, for all that they have in common."""
        return self.days[0]

    @property
    def is_long(self) -> bool:
        return len(self.days) > 1

    @property
    def numbers(self) -> list[int]:
        return [day.number for day in self.days]

    @property
    def title(self) -> str:
        return day_range(self.numbers)

    @property
    def date(self) -> str:
        return f"{self.day.date} to {self.days[-1].date}" if self.is_long and self.day.date else self.day.date

    @property
    def terrain(self) -> str:
        return f"{self.day.terrain}, {len(self.days):,} days" if self.is_long else self.day.terrain

    @property
    def discoveries(self) -> list[str]:
        dated = "{} (day {})" if self.is_long else "{}"
        return [dated.format(found, day.number) for day in self.days for found in day.discoveries]

    @property
    def checks(self) -> str:
        return " ".join(self.day_by_day(lambda day: [day.checks]))

    @property
    def happenings(self) -> list[str]:
        return self.day_by_day(lambda day: day.happenings)

    def day_by_day(self, words_of: Callable[[LoggedDay], Iterable[str]]) -> list[str]:
        """Among several days, each remark is led by its own."""
        dated = "Day {1}: {0}" if self.is_long else "{0}"
        return [dated.format(words, day.number) for day in self.days for words in words_of(day) if words]


def spells(days: Iterable[LoggedDay]) -> list[Spell]:
    runs: list[list[LoggedDay]] = []
    for day in whole_days(days):
        if runs and _goes_on(runs[-1][-1], day):
            runs[-1].append(day)
        else:
            runs.append([day])
    return [Spell(tuple(run)) for run in runs]


def _goes_on(day: LoggedDay, next_day: LoggedDay) -> bool:
    is_idle = day.kind is not DayKind.TRAVEL and not (day.entered or next_day.entered)
    manner = attrgetter("turn", "kind", "start", "camp", "planned_camp", "terrain", "ending", "is_afloat")
    return is_idle and next_day.number == day.number + 1 and manner(day) == manner(next_day)


def whole_days(days: Iterable[LoggedDay]) -> list[LoggedDay]:
    """Each run of parts with one number, as the table writes them, becomes one day."""
    return [_joined(list(parts)) for _, parts in groupby(days, key=lambda day: day.number)]


def _joined(parts: Sequence[LoggedDay]) -> LoggedDay:
    first, last = parts[0], parts[-1]
    if len(parts) == 1:
        return first
    return replace(
        first,
        camp=last.camp,
        is_afloat=last.is_afloat,
        terrain=in_runs(part.terrain for part in parts if part.entered) or first.terrain,
        entered=tuple(at for part in parts for at in part.entered),
        hexes=" ".join(part.hexes for part in parts if part.hexes),
        distance=f"{sum((Decimal(part.distance) for part in parts), Decimal(0)).normalize():f}",
        steps=tuple(step for part in parts for step in part.steps),
        ending=last.ending,
        checks=_all_checks(parts),
        discoveries=tuple(found for part in parts for found in part.discoveries),
        planned_camp=last.planned_camp,
        weather=first.weather or last.weather,
        food_found=sum(part.food_found for part in parts),
        events=tuple(event for part in parts for event in part.events),
    )


def _all_checks(parts: Sequence[LoggedDay]) -> str:
    """Each part says "What for: this, that." Those that are for the same thing make one sentence."""
    said = (part.checks.removesuffix(".").rpartition(": ") for part in parts if part.checks)
    runs = groupby(said, key=lambda pieces: pieces[0] + pieces[1])
    return " ".join(f"{lead}{', '.join(rolls for *_, rolls in run)}." for lead, run in runs)


def days_lived(begun: Iterable[tuple[str, int]]) -> int:
    """Each day that began is given as its party and its number.

    A day that several parties lived before they joined counts once. One that a party lived again, after its date was
    set back, counts again.
    """
    most: dict[int, int] = {}
    for (_, number), times in Counter(begun).items():
        most[number] = max(most.get(number, 0), times)
    return sum(most.values())


def trail_of(days: Iterable[LoggedDay], strayings: Sequence[Trails]) -> list[list[Hex]]:
    """In stretches, since a party can be put somewhere else. Where it was lost, this is the way that it really went."""
    stretches: list[list[Hex]] = []
    imagined = {step for trails in strayings for step in pairwise(trails.believed)}
    for step in (step for day in days for step in pairwise((day.start, *day.entered))):
        if step in imagined:
            continue
        if stretches and stretches[-1][-1] == step[0]:
            stretches[-1].append(step[1])
        else:
            stretches.append(list(step))
    return stretches + [list(trails.true) for trails in strayings if len(trails.true) > 1]

"""Where a party was on each day of its log: as it believed, and in truth."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from planner.core.day.state import Astray
from planner.core.map.hexes import Hex
from planner.core.turns.story import Story, Trails

NOTICED = "noticed"


@dataclass
class LoggedStep:
    """Into a hex, or a stay in one, or the hex that an entry starts from.

    One that was made while lost has a `straying`: the `Astray.key` of the time, or `NOTICED` if that was over.
    """

    entry: str
    first_day: int
    last_day: int
    believed: Hex
    true: Hex
    is_start: bool = False
    straying: str = ""

    @property
    def columns(self) -> dict[str, Any]:
        """As it is stored."""
        return {
            "entry_id": self.entry,
            "first_day": self.first_day,
            "last_day": self.last_day,
            "column": self.true.column,
            "row": self.true.row,
            "believed_column": self.believed.column,
            "believed_row": self.believed.row,
            "is_start": self.is_start,
            "straying": self.straying,
        }


def steps_of(stories: Iterable[tuple[str, Story]], astray: Astray | None) -> list[LoggedStep]:
    """Of one party's entries, by id and in order, after which it was still `astray` or not."""
    steps: list[LoggedStep] = []
    for entry, story in stories:
        steps += _as_logged(entry, story)
        for trails in story.trails:
            _put_right(steps, trails, NOTICED)
    if astray:
        _put_right(steps, Trails(astray.believed_trail, astray.true_trail), astray.key)
    return steps


def _as_logged(entry: str, story: Story) -> Iterator[LoggedStep]:
    stay = None
    for day in story.days:
        if day is story.days[0] and day.entered:
            yield LoggedStep(entry, day.number, day.number, day.start, day.start, is_start=True)
        if day.entered:
            stay = None
            yield from (LoggedStep(entry, day.number, day.number, at, at) for at in day.entered)
        elif stay and stay.believed == day.start:
            stay.last_day = day.number
        else:
            yield (stay := LoggedStep(entry, day.number, day.number, day.start, day.start))


def _put_right(steps: list[LoggedStep], trails: Trails, straying: str) -> None:
    """Follows the believed trail back from the last step at its end, and moves each step to the true one."""
    believed, along = trails.believed, len(trails.believed) - 1
    last = next((index for index in reversed(range(len(steps))) if steps[index].true == believed[along]), -1)
    for step in reversed(steps[: last + 1]):
        if along and step.true != believed[along]:
            along -= 1
        if not along or step.true != believed[along]:
            return
        step.true, step.straying = trails.true[along], straying

"""The ground that a chase is run over. Distances are in millimetres, in which every speed is whole."""

from collections.abc import Sequence
from dataclasses import dataclass

from planner.core.errors import Refused, unknown
from planner.core.map.hexmap import MapTerrain, Way
from planner.core.rules.mechanics.chases import Chases

MM = 1000
MAX_STRETCHES = 30


@dataclass(frozen=True)
class Stretch:
    """The GM's own `percent` stands in for the rules', on foot and on wheels."""

    metres: int
    terrain: str
    way: Way | None = None
    percent: int | None = None


@dataclass(frozen=True)
class Wire:
    """A line across the course. It halts for good, unless the GM allows so many `turns` to get through."""

    turns: int | None = None


@dataclass(frozen=True)
class ChaseGoing:
    """A stretch or a wire, as one kind of mover finds it. One with no `end` runs on."""

    name: str
    start: int
    end: int | None
    percent: int = 0
    is_slippery: bool = False
    wire: Wire | None = None


Course = Sequence[Stretch | Wire]


def check_course(course: Course, rules: Chases) -> None:
    if len(course) > MAX_STRETCHES:
        raise Refused(f"A course has {MAX_STRETCHES} stretches at most.")
    if not course or isinstance(course[-1], Wire):
        raise Refused("The course must end in a stretch of ground. Add one.")
    for part in course:
        if isinstance(part, Stretch) and part.terrain not in rules.terrains:
            raise Refused(unknown("ground", part.terrain, rules.terrains))


def length_of(course: Course) -> int:
    return MM * sum(part.metres for part in course if isinstance(part, Stretch))


def goings(course: Course, kind: str, rules: Chases, *, has_finish: bool) -> list[ChaseGoing]:
    found, start = [], 0
    for number, part in enumerate(course, 1):
        if isinstance(part, Wire):
            found.append(ChaseGoing("wire", start, start, wire=part))
            continue
        terrain, end = MapTerrain(part.terrain), start + part.metres * MM
        way = part.way if part.way and part.way.word in rules.kinds[kind].ways else None
        percent = rules.percent(kind, terrain, way) if part.percent is None else part.percent
        is_slippery = not way and rules.kinds[kind].role == "character" and rules.is_slippery(terrain)
        runs_on = number == len(course) and not has_finish
        found.append(ChaseGoing(part.terrain, start, None if runs_on else end, percent, is_slippery))
        start = end
    return found

"""What a log entry holds. It is all words and numbers, so that no later change to a map, rule or sheet can alter it."""

from dataclasses import dataclass

from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap
from planner.core.text.figures import counted
from planner.core.travel.itinerary import Day, DayKind
from planner.core.travel.itinerary_text import ItineraryText, StepAccount


@dataclass(frozen=True)
class LoggedDay:
    """`number` is the party's day. A day that was played at the table comes in several parts of one number."""

    number: int
    turn: int
    kind: DayKind
    start: Hex
    camp: str
    terrain: str
    date: str = ""
    entered: tuple[Hex, ...] = ()
    hexes: str = ""
    distance: str = "0"
    steps: tuple[StepAccount, ...] = ()
    ending: str = ""
    discoveries: tuple[str, ...] = ()
    planned_camp: str = ""
    is_afloat: bool = False
    checks: str = ""
    # Markdown.
    weather: str = ""
    food_found: int = 0
    events: tuple[str, ...] = ()

    @property
    def night(self) -> str:
        return "Night afloat" if self.is_afloat else "Camp"

    @property
    def happenings(self) -> tuple[str, ...]:
        found = (
            [f"The party forages enough to feed one of them for {counted(self.food_found, 'day')}."]
            if self.food_found
            else []
        )
        return *found, *self.events


@dataclass(frozen=True)
class Told:
    """What a GM has told the party of one of a day's rolls, in Markdown."""

    day: int
    text: str


@dataclass(frozen=True)
class Trails:
    """Of a party that has found that it was lost, from the hex where it strayed."""

    believed: tuple[Hex, ...]
    true: tuple[Hex, ...]


@dataclass(frozen=True)
class Story:
    """Everything in it may be shown to the party. `planned_camp`, in a day, is given only where it was not reached."""

    party: str = ""
    unit: str = ""
    days: tuple[LoggedDay, ...] = ()
    remarks: tuple[str, ...] = ()
    planned: str = ""
    actual: str = ""
    message: str = ""
    reply: str = ""
    narration: str = ""
    told: tuple[Told, ...] = ()
    trails: tuple[Trails, ...] = ()

    @property
    def against_the_plan(self) -> str:
        return f"Planned, in all: {self.planned}. Actual: {self.actual}." if self.planned else ""


def logged(day: Day, wording: ItineraryText, names: HexMap, days_before: int = 0) -> LoggedDay:
    return LoggedDay(
        number=days_before + day.number,
        turn=day.turn,
        kind=day.kind,
        start=day.start,
        camp=names.describe(day.camp),
        terrain=wording.terrain(day),
        entered=tuple(day.entered),
        hexes=" ".join(map(names.numbering.label, day.entered)),
        distance=wording.distance(day),
        steps=tuple(wording.steps(day)),
        ending=wording.ending(day),
        is_afloat=wording.ends_afloat(day),
        checks=wording.checks(day),
    )

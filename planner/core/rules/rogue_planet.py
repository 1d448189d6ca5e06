"""Rogue Planet: a load sets the top gait, and the ground and tiredness slow it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from math import ceil
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from planner.core.errors import Refused
from planner.core.fields import Count, Name, Positive, Record, Weight
from planner.core.figures import duration, figure
from planner.core.hexmap import MapTerrain, Way
from planner.core.lengths import Length
from planner.core.means import OVERLAND_GAITS, Gait
from planner.core.party import Mover
from planner.core.rules.parts import Equipment, Kind, Loading, Stat, Terrain, Words
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.traveller import Traveller
from planner.core.steps import Price
from planner.core.supplies import Supply

COMBAT_TURN = 10
DIE = 20
CATEGORY_NAMES = {
    Gait.SPRINT: "unencumbered",
    Gait.JOG: "lightly encumbered",
    Gait.WALK: "encumbered",
    Gait.SHUFFLE: "heavily encumbered",
}
_PERSON_STATS = (
    Stat("strength", "Strength", 1),
    Stat("stamina", "Stamina", 0),
    Stat("agility", "Agility", 0),
    Stat("agility_adjustment", "Agility adjustment", -9),
    Stat("body", "Body weight", Decimal("0.01")),
)


class Category(Record):
    """A load up to `times_strength` allows its gait, of so many `metres` a combat turn, more for an agile person."""

    times_strength: Positive
    metres: Positive
    per_adjustment: Count


class Categories(Record):
    """By their top gaits."""

    sprint: Category
    jog: Category
    walk: Category
    shuffle: Category


class LeastPercent(Record):
    foot: Count
    wheeled: Count


class WayPercents(Record):
    road: LeastPercent
    trail: LeastPercent
    path: LeastPercent


class RogueTerrain(Terrain):
    slippery: bool = False


class RogueEquipment(Equipment):
    load: Weight


class RogueKind(Kind):
    """A vehicle has a `strength`, and `speeds` in metres a combat turn, from the lightest category on."""

    role: Literal["character", "vehicle"]
    column: Literal["foot", "wheeled"]
    strength: Positive | None = None
    speeds: tuple[Positive, Positive, Positive, Positive] | None = None

    @model_validator(mode="after")
    def _check_has_figures(self) -> Self:
        if self.role == "vehicle" and not (self.strength and self.speeds):
            raise ValueError("A vehicle needs a strength and four speeds.")
        return self


@dataclass(frozen=True)
class Encumbrance(Loading):
    """One who is overloaded counts as heavily encumbered here, and has an `excess`."""

    strength: int
    top_gait: Gait

    @property
    def category(self) -> str:
        return CATEGORY_NAMES[self.top_gait]


class RoguePlanetRules(Ruleset):
    """`costs` are percentages of speed. `check_seconds` are for the top gait, and for one and two gaits below it."""

    words: ClassVar[Words] = Words("kind", "vehicle", "a vehicle", "vehicles", "kind of person")
    diets: ClassVar[Mapping[str, Supply]] = {"character": Supply.FOOD}
    load_unit: ClassVar[str] = "kg"
    gaits: ClassVar[tuple[Gait, ...]] = OVERLAND_GAITS
    fixed_columns: ClassVar[tuple[str, ...]] = ("foot", "wheeled")
    worst_cost: ClassVar[int] = 0

    system: Literal["rogue-planet"]
    day_seconds: Annotated[int, Field(ge=1, le=86_400)]
    crossing_seconds: Count
    check_seconds: tuple[Positive, Positive, Positive]
    rest_seconds: Count
    slip_check_seconds: Positive
    body: Positive
    categories: Categories
    ways: WayPercents
    equipment: tuple[RogueEquipment, ...]
    kinds: Mapping[Name, RogueKind]
    terrains: Mapping[Name, RogueTerrain]

    def __hash__(self) -> int:
        return id(self)

    @model_validator(mode="after")
    def _check_categories_rise(self) -> Self:
        if any(one.times_strength >= other.times_strength for (_, one), (_, other) in pairwise(self.categories)):
            raise ValueError("Each category must allow a greater load than the one before it.")
        return self

    def stats(self, kind: str) -> tuple[Stat, ...]:
        return _PERSON_STATS if self.kinds[kind].role == "character" else ()

    def category(self, gait: Gait) -> Category:
        found: Category = getattr(self.categories, gait)
        return found

    def burden(self, mover: Mover, party: Sequence[Mover]) -> Encumbrance:
        is_person = self.kind_of(mover).role == "character"
        for stat in self.stats(mover.kind):
            if (value := getattr(mover, stat.key)) is not None and value < stat.least:
                raise Refused(f"{mover.name}'s {stat.label.lower()} is {value}. It must be {stat.least} or more.")
        strength = mover.strength if is_person else self.kinds[mover.kind].strength or 0
        riders = [rider for rider in party if rider.rides == mover.name]
        load = mover.load + sum(rider.load + (rider.body or Decimal(self.body)) for rider in riders)
        allowed = (gait for gait in CATEGORY_NAMES if load <= self.category(gait).times_strength * strength)
        return Encumbrance(
            load, self.categories.shuffle.times_strength * strength, strength, next(allowed, Gait.SHUFFLE)
        )

    def load_limits(self, mover: Mover) -> list[Decimal]:
        strength = self.burden(mover, []).strength
        return [Decimal(category.times_strength * strength) for _, category in self.categories]

    def metres(self, mover: Mover, gait: Gait) -> int:
        """In a combat turn, on good ground. For a vehicle, `gait` is that of its category."""
        kind = self.kinds[mover.kind]
        if kind.role == "vehicle" and kind.speeds:
            return kind.speeds[Gait.SPRINT.rank - gait.rank]
        category = self.category(gait)
        return max(category.metres + category.per_adjustment * mover.agility_adjustment, 1)

    def seconds_between_checks(self, gait: Gait, top_gait: Gait) -> int | None:
        """None where a person never tires."""
        below = top_gait.rank - gait.rank
        return self.check_seconds[below] if below < len(self.check_seconds) else None

    def percent(self, kind: str, terrain: MapTerrain, way: Way | None) -> int:
        """What the ground leaves of a speed. 0 is impassable."""
        column = self.kinds[kind].column
        return max(self.cost(terrain, column) or 0, getattr(getattr(self.ways, way.word), column) if way else 0)

    def time_in_words(self, days: Fraction) -> str:
        return duration(days * self.day_seconds)

    def is_slippery(self, terrain: MapTerrain) -> bool:
        slippery = self.own_traits(terrain).slippery
        return self.terrains[self.name_for(terrain)].slippery if slippery is None else slippery

    def _traveller(self, mover: Mover, party: Sequence[Mover], gait: Gait | None) -> Traveller:
        top = self.burden(mover, party).top_gait
        if self.kinds[mover.kind].role == "vehicle":
            return _Goer(mover.name, mover.kind, CATEGORY_NAMES[top], self.metres(mover, top), self)
        kept = min(gait or Gait.WALK, top, key=lambda one: one.rank)
        between = self.seconds_between_checks(kept, top)
        resting = chance_to_fail(mover.stamina) * self.rest_seconds / between if between else Fraction(0)
        slipping = chance_to_fail(mover.agility) * COMBAT_TURN / self.slip_check_seconds
        return _Goer(mover.name, mover.kind, kept, self.metres(mover, kept), self, resting, slipping)


def chance_to_fail(score: int) -> Fraction:
    return Fraction(min(max(DIE - score, 0), DIE), DIE)


@dataclass(frozen=True)
class _Goer(Traveller):
    """`resting` and `slipping` are the time that is expected to be lost to each, as a share of the time on the move."""

    name: str
    kind: str
    manner: str
    metres: int
    rules: RoguePlanetRules
    resting: Fraction = Fraction(0)
    slipping: Fraction = Fraction(0)

    def uses(self, way: Way) -> bool:
        return way.word in self.rules.kinds[self.kind].ways

    def price_over_land(
        self, terrain: MapTerrain, way: Way | None, crossings: Sequence[str], size: Length
    ) -> Price | None:
        rules = self.rules
        if not (percent := rules.percent(self.kind, terrain, way)):
            return None
        moving = size.metres * COMBAT_TURN * 100 / (self.metres * percent)
        ground = f"{terrain.name} by {way.word}" if way else terrain.name
        working = f"{self.manner}, {self.metres} m a combat turn, {ground} {percent}%: {figure(moving)} s"
        losses = {"rests": self.resting, "slips": self.slipping if not way and rules.is_slippery(terrain) else 0}
        working += "".join(f", {name} +{figure(100 * share)}%" for name, share in losses.items() if share)
        working += "".join(f", {crossing} +{rules.crossing_seconds} s" for crossing in crossings)
        seconds = ceil(moving * (1 + sum(losses.values()))) + rules.crossing_seconds * len(crossings)
        return Price(Fraction(seconds, rules.day_seconds), f"{working} = {seconds} s ({duration(seconds)})")

    def amount(self, share: Fraction) -> str:
        return self.rules.time_in_words(share)

    def remainder(self, share: Fraction) -> str:
        return f"{self.amount(share)} of {duration(self.rules.day_seconds)} left"

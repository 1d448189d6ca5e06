"""Gaits: a load sets the top gait, and the ground and tiredness slow it. Time is counted in seconds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from math import ceil
from typing import Annotated, ClassVar, Literal, Self, cast

from pydantic import Field, model_validator

from planner.core.errors import Refused
from planner.core.fields import Count, Name, Positive, Record
from planner.core.map.hexmap import Cost, MapTerrain, Way
from planner.core.map.lengths import Length
from planner.core.rules.layout import RulesLayout
from planner.core.rules.mechanics.bodies import Bodies
from planner.core.rules.mechanics.gait import CATEGORY_NAMES, OVERLAND_GAITS, Gait
from planner.core.rules.mechanics.gait_layout import lay_out_tables, lay_out_values
from planner.core.rules.parts import Choice, Kind, Loading, Option, Terrain, Words
from planner.core.rules.traveller import Traveller
from planner.core.text.figures import duration, figure
from planner.core.travel.party import Mover
from planner.core.travel.steps import Price
from planner.core.travel.travel_mode import TravelMode

COMBAT_TURN = 10
DIE = 20


_HEX = Length.parse("8.04672 km")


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


class GaitTerrain(Terrain):
    slippery: bool = False


class GaitKind(Kind):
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


class Gaits(Bodies):
    """`costs` are percentages of speed. `check_seconds` are for the top gait, and for one and two gaits below it."""

    decides: ClassVar[tuple[str, ...]] = ("speed", "load", "ground")
    needs_figures: ClassVar[tuple[str, ...]] = ("strength", "stamina", "agility", "agility_adjustment")
    option_key: ClassVar[str] = "gait"

    day_seconds: Annotated[int, Field(ge=1, le=86_400)]
    crossing_seconds: Count
    check_seconds: tuple[Positive, Positive, Positive]
    rest_seconds: Count
    slip_check_seconds: Positive
    categories: Categories
    ways: WayPercents
    kinds: Mapping[Name, GaitKind]
    terrains: Mapping[Name, GaitTerrain]
    costs: Mapping[Name, Mapping[Name, Count]]

    @model_validator(mode="after")
    def _check_categories_rise(self) -> Self:
        if any(one.times_strength >= other.times_strength for (_, one), (_, other) in pairwise(self.categories)):
            raise ValueError("Each category must allow a greater load than the one before it.")
        return self

    @classmethod
    def lay_out(cls, layout: RulesLayout, words: Words) -> None:
        super().lay_out(layout, words)
        layout.pages |= {"kinds": f"People and {words.carriers}", "loads": "Loads and checks"}
        layout.parts["loads"] = ["categories", "loads", "checks"]
        lay_out_values(layout)
        lay_out_tables(layout, words.load_unit)

    def _options(self) -> Iterator[Option]:
        yield from super()._options()
        gaits = {gait.value: Choice(gait.capitalize(), f"at a {gait}", f"Going at a {gait}") for gait in OVERLAND_GAITS}
        yield Option("gait", "Gait", gaits, Gait.WALK.value)

    @property
    def usual_size(self) -> Length:
        return _HEX

    def read_cost(self, cell: Cost) -> Cost | None:
        if not isinstance(cell, int):
            raise Refused(f"A percentage cannot be {cell}.")
        return cell or None

    def cost_rank(self, cost: Cost | None) -> float:
        return cost if isinstance(cost, int) else 0

    def category(self, gait: Gait) -> Category:
        found: Category = getattr(self.categories, gait)
        return found

    def burden(self, mover: Mover, party: Sequence[Mover]) -> Encumbrance:
        return cast(Encumbrance, super().burden(mover, party))

    def _loading(self, mover: Mover, load: Decimal) -> Encumbrance:
        kind = self.kinds[mover.kind]
        strength = self.figure(mover, "strength") if kind.role == "character" else kind.strength or 0
        allowed = (gait for gait in CATEGORY_NAMES if load <= self.category(gait).times_strength * strength)
        most = self.categories.shuffle.times_strength * strength
        return Encumbrance(load, most, strength, next(allowed, Gait.SHUFFLE))

    def load_limits(self, mover: Mover) -> list[Decimal]:
        strength = self.burden(mover, []).strength
        return [Decimal(category.times_strength * strength) for _, category in self.categories]

    def metres(self, mover: Mover, gait: Gait) -> int:
        """In a combat turn, on good ground. For a vehicle, `gait` is that of its category."""
        kind = self.kinds[mover.kind]
        if kind.role == "vehicle" and kind.speeds:
            metres, usual = kind.speeds[Gait.SPRINT.rank - gait.rank], kind.speeds[0]
        else:
            category, usual = self.category(gait), self.categories.walk.metres
            metres = category.metres + category.per_adjustment * self.figure(mover, "agility_adjustment")
        return max(metres * self.own_speed(mover, usual) // usual, 1)

    def seconds_between_checks(self, gait: Gait, top_gait: Gait) -> int | None:
        """None where a person never tires."""
        below = top_gait.rank - gait.rank
        return self.check_seconds[below] if below < len(self.check_seconds) else None

    def percent(self, kind: str, terrain: MapTerrain, way: Way | None) -> int:
        """What the ground leaves of a speed. 0 is impassable."""
        column = self.kinds[kind].column
        return max(int(self.cost(terrain, column) or 0), getattr(getattr(self.ways, way.word), column) if way else 0)

    def is_slippery(self, terrain: MapTerrain) -> bool:
        slippery = self.own_traits(terrain).slippery
        return self.terrains[self.name_for(terrain)].slippery if slippery is None else slippery

    def _traveller(self, mover: Mover, party: Sequence[Mover], mode: TravelMode) -> Traveller:
        top = self.burden(mover, party).top_gait
        if self.kinds[mover.kind].role == "vehicle":
            return _Goer(mover.name, mover.kind, CATEGORY_NAMES[top], self.metres(mover, top), self)
        kept = min(Gait(self.chosen(mode, "gait")), top, key=lambda one: one.rank)
        between = self.seconds_between_checks(kept, top)
        resting = (
            chance_to_fail(self.figure(mover, "stamina")) * self.rest_seconds / between if between else Fraction(0)
        )
        slipping = chance_to_fail(self.figure(mover, "agility")) * COMBAT_TURN / self.slip_check_seconds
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
    rules: Gaits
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
        return self.time(share)

    def time(self, days: Fraction) -> str:
        return duration(days * self.rules.day_seconds)

    def remainder(self, share: Fraction) -> str:
        return f"{self.amount(share)} of {duration(self.rules.day_seconds)} left"

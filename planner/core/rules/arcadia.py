"""Lands of Arcadia: movement points by race, lowered by burden."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from planner.core.errors import Refused
from planner.core.fields import Count, LengthField, Name, Positive, Record
from planner.core.figures import figure
from planner.core.hexmap import MapTerrain, Way
from planner.core.lengths import Length
from planner.core.means import Gait
from planner.core.party import Mover
from planner.core.rules.parts import Kind, Loading, Stat, Words
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.traveller import Traveller
from planner.core.steps import Price
from planner.core.supplies import Supply

MAX_POINTS = 20


class ArcadiaKind(Kind):
    role: Literal["character", "animal", "cart"]
    base_mp: Positive
    base_enc: Positive


class WayCost(Record):
    percent: Positive
    at_most: Positive


class WayCosts(Record):
    road: WayCost
    trail: WayCost
    path: WayCost


@dataclass(frozen=True)
class Burden(Loading):
    percent: int
    daily_mp: int
    action_penalty: int


class ArcadiaRules(Ruleset):
    """`costs` are MP for a hex of `hex_size`."""

    words: ClassVar[Words] = Words("race", "mount", "an animal or a cart", "animals and carts", "race")
    diets: ClassVar[Mapping[str, Supply]] = {"character": Supply.FOOD, "animal": Supply.FODDER, "cart": Supply.FODDER}
    load_unit: ClassVar[str] = "ENC"
    load_decimals: ClassVar[int] = 2
    worst_cost: ClassVar[int] = 100

    system: Literal["arcadia"]
    hex_size: LengthField
    crossing_mp: Count
    burden_curve: Annotated[tuple[tuple[Count, Count], ...], Field(min_length=1)]
    ways: WayCosts
    kinds: Mapping[Name, ArcadiaKind]
    costs: Mapping[Name, Mapping[Name, Positive]]

    def __hash__(self) -> int:
        return id(self)

    @model_validator(mode="after")
    def _check_curve(self) -> Self:
        if any(left >= right for (left, _), (right, _) in pairwise(self.burden_curve)):
            raise ValueError("The points of the burden curve must be in order of rising burden.")
        if len(self.burden_curve) > MAX_POINTS:
            raise ValueError(f"The rules can have {MAX_POINTS} points on the burden curve at most.")
        return self

    def stats(self, kind: str) -> tuple[Stat, ...]:
        return (Stat("strength_bonus", "Strength bonus"),)

    @property
    def usual_size(self) -> Length:
        return self.hex_size

    @property
    def free_burden(self) -> int:
        """The burden up to which a load costs nothing."""
        return self.burden_curve[0][0]

    def burden(self, mover: Mover, party: Sequence[Mover]) -> Burden:
        self.kind_of(mover)
        kind = self.kinds[mover.kind]
        max_enc = kind.base_enc + mover.strength_bonus
        if max_enc <= 0:
            raise Refused(
                f"{mover.name}'s strength bonus of {mover.strength_bonus} leaves a max ENC of {max_enc}."
                " It must leave more than 0."
            )
        load = mover.load + sum(rider.load for rider in party if rider.rides == mover.name)
        percent = floor(100 * Fraction(load) / max_enc)
        daily_mp = max(1, floor(kind.base_mp * self._percent_of_mp(percent) / 100))
        return Burden(load, max_enc, percent, daily_mp, action_penalty=max(0, percent - self.free_burden))

    def load_limits(self, mover: Mover) -> list[Decimal]:
        most = self.burden(mover, []).most
        first = min(self.free_burden + 1, 100)
        return [*(Decimal(percent * most - 1) / 100 for percent in range(first, 101)), Decimal(most)]

    def _percent_of_mp(self, burden: int) -> Fraction:
        """The curve: straight between its points, and level beyond its ends."""
        for (left, high), (right, low) in pairwise(self.burden_curve):
            if burden <= right:
                return high + Fraction(low - high, right - left) * max(0, burden - left)
        return Fraction(self.burden_curve[-1][1])

    def _traveller(self, mover: Mover, party: Sequence[Mover], gait: Gait | None) -> Traveller:
        return _Walker(mover.name, self.kinds[mover.kind], self.burden(mover, party).daily_mp, self)


@dataclass(frozen=True)
class _Walker(Traveller):
    name: str
    kind: ArcadiaKind
    daily_mp: int
    rules: ArcadiaRules

    def uses(self, way: Way) -> bool:
        return way.word in self.kind.ways

    def price_over_land(
        self, terrain: MapTerrain, way: Way | None, crossings: Sequence[str], size: Length
    ) -> Price | None:
        rules = self.rules
        cell = rules.cost(terrain, self.kind.column)
        working = f"{terrain.name} {cell or 'impassable'}"
        if way is not None:
            eased: WayCost = getattr(rules.ways, way.word)
            cell = min(ceil(Fraction(cell * eased.percent, 100)), eased.at_most) if cell else eased.at_most
            working += f", by {way.word} {cell}"
        if cell is None:
            return None
        cost = cell * (size / rules.hex_size)
        if cost != cell:
            working += f", for a {size} hex {figure(cost)}"
        if crossings:
            cost += rules.crossing_mp * len(crossings)
            working += "".join(f", {crossing} +{rules.crossing_mp}" for crossing in crossings) + f" = {figure(cost)}"
        return Price(cost / self.daily_mp, working)

    def amount(self, share: Fraction) -> str:
        return f"{figure(share * self.daily_mp)} MP"

    def remainder(self, share: Fraction) -> str:
        return f"{figure(share * self.daily_mp)} of {self.daily_mp} MP left"

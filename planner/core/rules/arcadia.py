"""Lands of Arcadia: movement points by race, lowered by burden."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from planner.core.errors import Refused, quoted, unknown
from planner.core.fields import Count, LengthField, Name, Positive, Record
from planner.core.figures import counted, figure
from planner.core.hexmap import MAX_TERRAINS, MapTerrain, Traits, Way
from planner.core.lengths import Length
from planner.core.party import Mover, check_names
from planner.core.rules.ruleset import Ruleset, Traveller
from planner.core.steps import Price

WayName = Literal["road", "trail", "path"]
MAX_KINDS, MAX_EQUIPMENT, MAX_POINTS = 60, 1000, 20


class Kind(Record):
    role: Literal["character", "animal", "cart"]
    base_mp: Positive
    base_enc: Positive
    column: Name
    seats: Count
    ways: tuple[WayName, ...]
    was: Name | None = None


class WayCost(Record):
    percent: Positive
    at_most: Positive


class WayCosts(Record):
    road: WayCost
    trail: WayCost
    path: WayCost


@dataclass(frozen=True)
class Burden:
    """How one mover stands under its load, which takes in the loads of its riders."""

    load: Decimal
    max_enc: int
    percent: int
    daily_mp: int
    action_penalty: int

    @property
    def excess(self) -> Decimal:
        return max(self.load - self.max_enc, Decimal(0))


class ArcadiaRules(Ruleset):
    system: Literal["arcadia"]
    hex_size: LengthField
    crossing_mp: Count
    burden_curve: Annotated[tuple[tuple[Count, Count], ...], Field(min_length=1)]
    ways: WayCosts
    kinds: dict[Name, Kind]
    costs: dict[Name, dict[Name, Positive]]

    def __hash__(self) -> int:
        return id(self)

    @model_validator(mode="after")
    def _check_tables_agree(self) -> Self:
        # A kind that pays by another's column may keep its own, to go back to.
        columns = {*self.columns, *self.kinds}
        for terrain, cells in self.costs.items():
            if terrain not in self.terrains:
                raise ValueError(unknown("terrain", terrain, self.terrains))
            for column in cells.keys() - columns:
                raise ValueError(unknown("cost column", column, sorted(columns)))
        if self.unexplored_like not in self.terrains:
            raise ValueError(unknown("terrain", self.unexplored_like, self.terrains))
        if any(left >= right for (left, _), (right, _) in pairwise(self.burden_curve)):
            raise ValueError("The points of the burden curve must be in order of rising burden.")
        return self

    @model_validator(mode="after")
    def _check_is_playable(self) -> Self:
        items = [item.name for item in self.equipment]
        for what, count, most in (
            ("terrains", len(self.terrains), MAX_TERRAINS),
            ("races and mounts", len(self.kinds), MAX_KINDS),
            ("items of equipment", len(items), MAX_EQUIPMENT),
            ("points on the burden curve", len(self.burden_curve), MAX_POINTS),
        ):
            if count > most:
                raise ValueError(f"The rules can have {most:,} {what} at most.")
        if not all([self.name, *self.terrains, *self.kinds, *self.columns, *items]):
            raise ValueError("A name cannot be empty.")
        if twice := [name for name, count in Counter(items).items() if count > 1]:
            raise ValueError(f"The equipment list has {quoted(twice[0])} twice.")
        races = {kind.column for kind in self.kinds.values() if kind.role == "character"}
        if not races:
            raise ValueError("The rules need at least one race.")
        guess = self.unexplored_like
        if self.terrains[guess].water or races.isdisjoint(self.costs.get(guess, {})):
            raise ValueError(
                f"Unexplored ground is guessed to be {quoted(guess)}, so that must be land that some race can enter."
            )
        return self

    @property
    def columns(self) -> list[str]:
        """Those of the cost table."""
        return list(dict.fromkeys(kind.column for kind in self.kinds.values()))

    def cost(self, terrain: MapTerrain, column: str) -> int | None:
        usual = self.costs.get(self.name_for(terrain), {}).get(column)
        return dict(self.own_traits(terrain).costs).get(column, usual) if terrain.own else usual

    def traits(self, terrain: MapTerrain) -> Traits:
        """All that is known of a terrain, with no need of these rules any more."""
        look, costs = self.look(terrain), {column: self.cost(terrain, column) for column in self.columns}
        return Traits(
            look.colour, look.glyph, look.water, tuple((dict(self.own_traits(terrain).costs) | costs).items())
        )

    def unburdened(self, kind: str) -> Traveller:
        return _Walker(kind, self.kinds[kind], self.burden(Mover(kind, kind), []).daily_mp, self)

    @property
    def free_burden(self) -> int:
        """The burden up to which a load costs nothing."""
        return self.burden_curve[0][0]

    def kind_of(self, mover: Mover) -> Kind:
        if mover.kind not in self.kinds:
            raise Refused(f"{mover.name}: {unknown('kind', mover.kind, self.kinds)}")
        return self.kinds[mover.kind]

    def burden(self, mover: Mover, party: Sequence[Mover]) -> Burden:
        kind = self.kind_of(mover)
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

    def _percent_of_mp(self, burden: int) -> Fraction:
        """The curve: straight between its points, and level beyond its ends."""
        for (left, high), (right, low) in pairwise(self.burden_curve):
            if burden <= right:
                return high + Fraction(low - high, right - left) * max(0, burden - left)
        return Fraction(self.burden_curve[-1][1])

    def travellers(self, party: Sequence[Mover]) -> tuple[Traveller, ...]:
        check_names(party)
        if "character" not in [self.kind_of(mover).role for mover in party]:
            raise Refused("The party has no character. Add one: animals and carts do not travel alone.")
        for mover in party:
            self.check_seats(mover, party)
        walkers = []
        for mover in party:
            burden = self.burden(mover, party)
            if mover.rides is not None:
                continue
            if burden.excess:
                raise Refused(
                    f"{mover.name} is overloaded by {burden.excess:.2f} ENC:"
                    f" {burden.load:.2f} carried, and {burden.max_enc} is the most."
                )
            walkers.append(_Walker(mover.name, self.kind_of(mover), burden.daily_mp, self))
        return tuple(walkers)

    def check_seats(self, mover: Mover, party: Sequence[Mover]) -> None:
        kind = self.kind_of(mover)
        if mover.rides is not None and kind.role != "character":
            raise Refused(f"{mover.name} cannot ride {mover.rides}: only a character can ride.")
        riders = [rider.name for rider in party if rider.rides == mover.name]
        if len(riders) > (0 if mover.rides else kind.seats):
            raise Refused(
                f"{mover.name} has {counted(kind.seats, 'seat')}, but {counted(len(riders), 'rider')}:"
                f" {', '.join(riders)}."
            )


@dataclass(frozen=True)
class _Walker(Traveller):
    name: str
    kind: Kind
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

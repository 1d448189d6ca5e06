"""What the mechanics share that count a distance a day, and not points or seconds."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from planner.core.fields import Count, LengthField, Name, Weight
from planner.core.map.hexmap import MapTerrain, Way
from planner.core.map.lengths import HEX, UNIT_NAMES, Length, Measure
from planner.core.rules.layout import CROSSING, RulesLayout, Single
from planner.core.rules.parts import Terrain, Words
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.traveller import Traveller
from planner.core.text.figures import duration, figure, with_unit
from planner.core.travel.party import Mover
from planner.core.travel.steps import Price
from planner.core.travel.travel_mode import TravelMode

UNITS = {unit: UNIT_NAMES[unit] for unit in ("mi", "km", HEX)}


def _above_zero(distance: Decimal) -> Decimal:
    if not distance:
        raise ValueError("It must be more than 0.")
    return distance


Distance = Annotated[Weight, AfterValidator(_above_zero)]


class MarchTerrain(Terrain):
    carts: bool = False


class Marching(Ruleset):
    """Speeds are in `speed_unit`s a day. Off a way, a cart enters only ground that is marked for `carts`."""

    has_turns: bool = False
    hex_size: LengthField
    speed_unit: Literal["mi", "km", "hex"]
    day_hours: Annotated[int, Field(ge=1, le=24)]
    crossing_hours: Count
    terrains: Mapping[Name, MarchTerrain]

    @classmethod
    def lay_out(cls, layout: RulesLayout, words: Words) -> None:
        super().lay_out(layout, words)
        layout.groups["days"] = {
            "speed_unit": Single("Speeds are counted in", "Changing this converts no figure."),
            "day_hours": Single("Hours of travel in a day"),
            "hex_size": Single("Hex size of a new map"),
        } | layout.groups["days"]
        layout.groups["crossings"]["crossing_hours"] = Single("Hours for a crossing", CROSSING)
        layout.tables["terrains"].columns["carts"] = "Carts"
        layout.tables["terrains"].lead += " Off a road, a cart enters only ground that is marked for carts."
        layout.fields["carts"], layout.widgets["carts"] = "Cart mark", "tick"
        layout.choices["speed_unit"] = {key: f"{name.capitalize()} a day" for key, name in UNITS.items()}

    @property
    def usual_size(self) -> Length:
        return self.hex_size

    @property
    def unit_name(self) -> str:
        return UNITS[self.speed_unit]

    def in_units(self, distance: Fraction) -> str:
        return with_unit(figure(distance), self.unit_name)

    def measure_of(self, size: Length) -> Measure:
        return Measure(Decimal(1), HEX) if self.speed_unit == HEX else size

    @abstractmethod
    def marcher(self, mover: Mover, party: Sequence[Mover], mode: TravelMode) -> "Marcher":
        """The mechanic that decides speed makes it, and others may then change it."""

    @abstractmethod
    def speed_over(self, marcher: "Marcher", terrain: MapTerrain, way: Way | None) -> tuple[Fraction, str] | None:
        """How far a day takes it, with the sum that gives that; or None if it cannot enter the ground."""

    def distance_across(self, size: Length) -> Fraction:
        return Fraction(1) if self.speed_unit == HEX else size / Length(Decimal(1), self.speed_unit)

    def takes_carts(self, terrain: MapTerrain) -> bool:
        carts = self.own_traits(terrain).carts
        return self.terrains[self.name_for(terrain)].carts if carts is None else carts

    def _traveller(self, mover: Mover, party: Sequence[Mover], mode: TravelMode) -> Traveller:
        return self.marcher(mover, party, mode)


@dataclass(frozen=True)
class Marcher(Traveller):
    """`speed` is its day on open ground, and `reasons` say what made it so. `pace` is for games that have paces.

    Each hour that it goes past those of a usual day calls for a save against one of `saves`.
    """

    name: str
    kind: str
    rules: Marching
    speed: Fraction
    hours: Fraction
    reasons: tuple[str, ...] = ()
    pace: str = ""
    rest_every: int | None = None
    saves: tuple[int, ...] = ()
    save_name: str = ""

    def uses(self, way: Way) -> bool:
        return way.word in self.rules.kinds[self.kind].ways

    def price_over_land(
        self, terrain: MapTerrain, way: Way | None, crossings: Sequence[str], size: Length
    ) -> Price | None:
        rules = self.rules
        if way is None and rules.kinds[self.kind].role == "cart" and not rules.takes_carts(terrain):
            return None
        if (over := rules.speed_over(self, terrain, way)) is None:
            return None
        (speed, working), distance = over, rules.distance_across(size)
        share, ground = distance / speed, f"{terrain.name} by {way.word}" if way else terrain.name
        across = "a hex" if rules.speed_unit == HEX else rules.in_units(distance)
        working = f"{', '.join([ground, *self.reasons, working])}, so {across} in {self.time(share)}"
        if crossings:
            share += rules.crossing_hours * len(crossings) / self.hours
            working += "".join(f", {crossing} +{rules.crossing_hours} h" for crossing in crossings)
            working += f" = {self.time(share)}"
        return Price(share, working)

    def amount(self, share: Fraction) -> str:
        return self.time(share)

    def remainder(self, share: Fraction) -> str:
        return f"{self.time(share)} of {self.time(Fraction(1))} left"

    def time(self, days: Fraction) -> str:
        return duration(days * self.hours * 3600)

    def saves_after(self, share: Fraction) -> tuple[int, ...]:
        return self.saves[: max(int(share * self.hours) - self.rules.day_hours, 0)]

    def checks(self, before: Fraction, after: Fraction) -> str:
        if not (due := [f"DC {save}" for save in self.saves_after(after)[len(self.saves_after(before)) :]]):
            return ""
        return f"{self.save_name}s for marching past {self.rules.day_hours} hours: {', '.join(due)}."

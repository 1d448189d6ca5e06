"""What every game has. A game is a subclass of `Ruleset`, with a `Traveller` of its own."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from planner.core.errors import Overloaded, Refused, quoted, unknown
from planner.core.fields import Count, LengthField, Name, Positive, Record
from planner.core.figures import counted, figure
from planner.core.hexmap import MAX_TERRAINS, MapTerrain, Traits
from planner.core.lengths import Length
from planner.core.means import USUAL_MEANS, Boat, Gait, Means
from planner.core.party import Mover, check_names
from planner.core.rules.parts import Equipment, Kind, Leftover, Loading, Stat, Terrain, Words
from planner.core.rules.traveller import Prices, Traveller, quickest
from planner.core.steps import Passage, Step
from planner.core.supplies import Supply

MAX_KINDS, MAX_EQUIPMENT = 60, 1000
_FIVE_MILES = Length.parse("8.04672 km")


class Ruleset(Record, ABC):
    """A game's figures. Those whose paths are in `book` are the game's own; all others are house values.

    `costs` has each terrain's figure in each column, in the game's own measure. One that is left out is impassable.
    """

    words: ClassVar[Words]
    diets: ClassVar[Mapping[str, Supply]]  # By role. One that is left out eats nothing.
    load_unit: ClassVar[str]
    load_decimals: ClassVar[int] = 6
    gaits: ClassVar[tuple[Gait, ...]] = ()
    # With none, each kind may have a column of its own.
    fixed_columns: ClassVar[tuple[str, ...]] = ()
    # The figure that impassable ground is most like.
    worst_cost: ClassVar[int]

    format: Literal["arcadia-rules"]
    version: Literal[1]
    system: str
    name: Name
    book: tuple[str, ...]
    leftover: Leftover
    turn_days: Annotated[int, Field(ge=1, le=7)]
    rest_every: Positive | None = None
    ferry_range: LengthField
    ship_range: LengthField
    canoe_range: LengthField
    downstream_range: LengthField
    upstream_range: LengthField
    unexplored_like: Name
    equipment: tuple[Equipment, ...]
    kinds: Mapping[Name, Kind]
    terrains: Mapping[Name, Terrain]
    costs: Mapping[Name, Mapping[Name, Count]]

    def __hash__(self) -> int:
        return id(self)

    @abstractmethod
    def stats(self, kind: str) -> tuple[Stat, ...]:
        """The figures that the game asks of a mover of this kind."""

    @abstractmethod
    def burden(self, mover: Mover, party: Sequence[Mover]) -> Loading:
        """Refuses a mover whose figures the game does not allow."""

    @abstractmethod
    def load_limits(self, mover: Mover) -> list[Decimal]:
        """Rising to its maximum: each load above which a mover's speed may change."""

    @abstractmethod
    def _traveller(self, mover: Mover, party: Sequence[Mover], gait: Gait | None) -> Traveller: ...

    @model_validator(mode="after")
    def _check_tables_agree(self) -> Self:
        # A kind that pays by another's column may keep its own, to go back to.
        columns = set(self.fixed_columns or (*self.columns, *self.kinds))
        for terrain, cells in self.costs.items():
            if terrain not in self.terrains:
                raise ValueError(unknown("terrain", terrain, self.terrains))
            for column in cells.keys() - columns:
                raise ValueError(unknown("cost column", column, sorted(columns)))
        if self.unexplored_like not in self.terrains:
            raise ValueError(unknown("terrain", self.unexplored_like, self.terrains))
        return self

    @model_validator(mode="after")
    def _check_is_playable(self) -> Self:
        items = [item.name for item in self.equipment]
        for what, count, most in (
            ("terrains", len(self.terrains), MAX_TERRAINS),
            (f"kinds ({self.words.race_in_full} or {self.words.mount})", len(self.kinds), MAX_KINDS),
            ("items of equipment", len(items), MAX_EQUIPMENT),
        ):
            if count > most:
                raise ValueError(f"The rules can have {most:,} {what} at most.")
        if not all([self.name, *self.terrains, *self.kinds, *self.columns, *items]):
            raise ValueError("A name cannot be empty.")
        if twice := [name for name, count in Counter(items).items() if count > 1]:
            raise ValueError(f"The equipment list has {quoted(twice[0])} twice.")
        if not self.races:
            raise ValueError(f"The rules need at least one {self.words.race_in_full}.")
        guess = self.unexplored_like
        if self.terrains[guess].water or not any(
            self.cost(MapTerrain(guess), self.kinds[race].column) for race in self.races
        ):
            raise ValueError(
                f"Unexplored ground is guessed to be {quoted(guess)},"
                f" so that must be land that some {self.words.race_in_full} can enter."
            )
        return self

    @property
    def supplies(self) -> list[Supply]:
        return list(dict.fromkeys(self.diets.values()))

    @property
    def meals(self) -> str:
        fodder = ", and an animal one of fodder" if Supply.FODDER in self.supplies else ""
        return f"Each day, a character eats one item of food{fodder}."

    @property
    def races(self) -> list[str]:
        return [name for name, kind in self.kinds.items() if kind.role == "character"]

    @property
    def columns(self) -> list[str]:
        """Those of the cost table."""
        return list(self.fixed_columns or dict.fromkeys(kind.column for kind in self.kinds.values()))

    @property
    def usual_size(self) -> Length:
        """Of a hex, in the game's own unit, for figures that go with no map."""
        return _FIVE_MILES

    def is_in_book(self, path: Sequence[str | int]) -> bool:
        """Whether `book` names the value, or what holds it."""
        dotted = ".".join(map(str, path)) + "."
        return any(dotted.startswith(f"{entry}.") for entry in self.book)

    def name_for(self, terrain: MapTerrain) -> str:
        """The terrain of these rules that prices and draws a map's terrain."""
        if terrain.name in self.terrains and not terrain.is_guess:
            return terrain.name
        if terrain.like and terrain.like in self.terrains:
            return terrain.like
        raise Refused(unknown("terrain", terrain.like or terrain.name, self.terrains))

    def own_traits(self, terrain: MapTerrain) -> Traits:
        """What the map says of a terrain counts only if these rules lack it, and its costs only in their own game."""
        own = terrain.own if terrain.own and terrain.name not in self.terrains else Traits()
        return replace(own, costs=()) if own.costs and own.system != self.system else own

    def look(self, terrain: MapTerrain) -> Terrain:
        """The row that it would have among these rules' terrains."""
        model, own = self.terrains[self.name_for(terrain)], self.own_traits(terrain)
        stated = {key: value for key, _ in model if (value := getattr(own, key, None)) not in (None, "")}
        return model.model_copy(update=stated | {"was": None})

    def is_water(self, terrain: MapTerrain) -> bool:
        water = self.own_traits(terrain).water
        return self.terrains[self.name_for(terrain)].water if water is None else water

    def is_calm(self, terrain: MapTerrain) -> bool:
        return self.is_water(terrain) and self.look(terrain).calm

    def cost(self, terrain: MapTerrain, column: str) -> int | None:
        usual = self.costs.get(self.name_for(terrain), {}).get(column) or None
        return dict(self.own_traits(terrain).costs).get(column, usual) if terrain.own else usual

    def traits(self, terrain: MapTerrain) -> Traits:
        """All that is known of a terrain, with no need of these rules any more."""
        look, own = self.look(terrain), self.own_traits(terrain)
        costs = dict(own.costs) | {column: self.cost(terrain, column) for column in self.columns}
        return replace(own, **look.model_dump(exclude={"was"}), costs=tuple(costs.items()), system=self.system)

    def kind_of(self, mover: Mover) -> Kind:
        if mover.kind not in self.kinds:
            raise Refused(f"{mover.name}: {unknown('kind', mover.kind, self.kinds)}")
        return self.kinds[mover.kind]

    def unburdened(self, kind: str, gait: Gait | None = None) -> Traveller:
        return self.alone(Mover(kind, kind), gait)

    def alone(self, mover: Mover, gait: Gait | None = None) -> Traveller:
        """With its own load and no rider."""
        return self._traveller(mover, [], gait)

    def travellers(self, party: Sequence[Mover], means: Means = USUAL_MEANS) -> tuple[Traveller, ...]:
        """Those of the party who are not riding. Refuses a party that cannot set out."""
        check_names(party)
        others = [mover for mover in party if self.kind_of(mover).role != "character"]
        if len(others) == len(party):
            raise Refused(f"The party has no character. Add one: {self.words.carriers} do not travel alone.")
        if means.boat is Boat.CANOE and others:
            raise Refused(f"A canoe cannot take {others[0].name}: {self.words.carriers} do not fit in one.")
        if means.gait and means.gait not in self.gaits:
            raise Refused(unknown("gait", means.gait, self.gaits) if self.gaits else self.has_no_use_for("gait"))
        for mover in party:
            self.check_seats(mover, party)
        for mover in party:
            burden = self.burden(mover, party)
            if burden.excess and mover.rides is None:
                places = max(2, -int(burden.load.normalize().as_tuple().exponent))
                raise Overloaded(
                    f"{mover.name} is overloaded by {burden.excess:.{places}f} {self.load_unit}:"
                    f" {burden.load:.{places}f} carried, and {burden.most} is the most."
                )
        return tuple(self._traveller(mover, party, means.gait) for mover in party if mover.rides is None)

    def has_no_use_for(self, key: str) -> str:
        return f"{self.name} has no use for {quoted(key)}. Leave it out."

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

    def time_in_words(self, days: Fraction) -> str:
        return f"{figure(days)} days" if days > 1 else f"{figure(days)} of a day"

    def range_of(self, passage: Passage) -> Length:
        """How far it goes in a day."""
        found: Length = getattr(self, f"{passage.name.lower()}_range")
        return found

    def price(self, travellers: Sequence[Traveller], step: Step, size: Length) -> Prices:
        return quickest(travellers, step, size, self.range_of, is_water=self.is_water(step.terrain))

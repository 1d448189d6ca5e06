"""What every game has. The rest comes from the mechanics that its file names, each a subclass of `Ruleset`."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, replace
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from planner.core.day.checks import Check, InSix
from planner.core.errors import Overloaded, Refused, quoted, unknown
from planner.core.fields import MeasureField, Name, Positive, Record, one_line
from planner.core.map.hexmap import MAX_TERRAINS, Cost, MapTerrain, Traits
from planner.core.map.lengths import Length, Measure
from planner.core.rules.answers import Answers
from planner.core.rules.chances import Chances, DayRules
from planner.core.rules.layout import RulesLayout, common_layout
from planner.core.rules.parts import Equipment, Kind, Leftover, Loading, Option, Sample, Stat, Terrain, Words
from planner.core.rules.traveller import Prices, Traveller, quickest
from planner.core.text.figures import counted, with_unit
from planner.core.travel.party import Mover, check_names
from planner.core.travel.steps import Step, WaterMode
from planner.core.travel.travel_mode import USUAL_MODE, Boat, TravelMode
from planner.core.turns.supplies import Supply

MAX_KINDS, MAX_EQUIPMENT = 60, 1000
OWN_SPEED = "own_speed"
# By role. One that is left out eats nothing.
DIETS = {"character": Supply.FOOD, "animal": Supply.FODDER, "cart": Supply.FODDER}
# Those of a mover, a sheet or a planner's address that are no figure of a game's.
_TAKEN_KEYS = {"name", "kind", "load", "rides", "items", "owner", "from", "to", "via", "avoid", "boat", "do", "game"}


class Ruleset(Record, ABC):
    """A game's figures. Those whose paths are in `book` are the game's own; all others are house values.

    `system` is the built-in game that they began as, and `answers` are what a GM said to make it their own.
    `costs` has each terrain's figure in each column, in the game's own measure. One that is left out is impassable.
    """

    # Which of a load's, the ground's and a mover's own part in speed this mechanic decides. A game needs one for each.
    decides: ClassVar[tuple[str, ...]] = ()
    needs_figures: ClassVar[tuple[str, ...]] = ()
    # Those that tell on nothing but a load.
    load_figures: ClassVar[tuple[str, ...]] = ()
    option_key: ClassVar[str] = ""

    format: Literal["arcadia-rules"]
    version: Literal[1]
    system: Name
    mechanics: tuple[str, ...]
    name: Name
    about: Name = ""
    answers: Answers | None = None
    credit: Annotated[str, Field(max_length=2000), AfterValidator(one_line)] | None = None
    book: tuple[Name, ...]
    words: Words
    figures: Annotated[tuple[Stat, ...], Field(max_length=20)]
    sample: Sample
    has_loads: bool = True
    load_decimals: Literal[2, 6] = 2
    # With none, each kind may have a cost column of its own.
    fixed_columns: tuple[Name, ...] = ()
    leftover: Leftover
    # Without them, turns are still counted, to page the log by. None is shown, and none cuts orders short.
    has_turns: bool = True
    turn_days: Annotated[int, Field(ge=1, le=7)]
    rest_every: Positive | None = None
    ferry_range: MeasureField
    ship_range: MeasureField
    canoe_range: MeasureField
    downstream_range: MeasureField
    upstream_range: MeasureField
    unexplored_like: Name
    equipment: tuple[Equipment, ...]
    kinds: Mapping[Name, Kind]
    terrains: Mapping[Name, Terrain]
    costs: Mapping[Name, Mapping[Name, Any]]
    day: DayRules = DayRules()
    chances: Mapping[Name, Chances] = {}

    def __hash__(self) -> int:
        return id(self)

    @property
    @abstractmethod
    def usual_size(self) -> Length:
        """Of a hex, in the game's own unit, for figures that go with no map."""

    @abstractmethod
    def read_cost(self, cell: Cost) -> Cost | None:
        """A cell of the cost table as it is stored, or None for impassable. Refuses what it cannot be."""

    @abstractmethod
    def cost_rank(self, cost: Cost | None) -> float:
        """A number by which like ground lies near, for finding the terrain that is most like another."""

    @abstractmethod
    def load_limits(self, mover: Mover) -> list[Decimal]:
        """Rising to its maximum: each load above which a mover's speed may change."""

    @abstractmethod
    def _loading(self, mover: Mover, load: Decimal) -> Loading: ...

    @abstractmethod
    def _traveller(self, mover: Mover, party: Sequence[Mover], mode: TravelMode) -> Traveller: ...

    @classmethod
    def lay_out(cls, layout: RulesLayout, words: Words) -> None:
        """Each mechanic adds its tables and values, after those of the others."""

    def _options(self) -> Iterator[Option]:
        return iter(())

    def speed_notes(self, mover: Mover) -> Iterator[str]:
        """What a sheet says of a mover's speed, besides what its load does."""
        return iter(())

    def cost_choices(self) -> dict[str, str]:
        """All that a cell of the cost table can be, if that is a short list."""
        return {}

    def choices_of(self, field: str) -> list[str]:
        """All that a mechanic's own value can be, if that is a short list which the rules themselves hold."""
        return []

    def lists_in_words(self) -> dict[str, str]:
        """By its title, each list that is edited as a whole."""
        return {}

    @model_validator(mode="after")
    def _check_figures(self) -> Self:
        keys = [stat.key for stat in self.figures]
        taken = _TAKEN_KEYS | self.options.keys()
        for stat in self.figures:
            if keys.count(stat.key) > 1 or taken & {stat.key, stat.in_links}:
                raise ValueError(f"The key {quoted(stat.key)} is in use already. Give that figure another.")
        whole = {stat.key for stat in self.figures if stat.is_whole}
        for key in (key for mechanic in type(self).mro() for key in vars(mechanic).get("needs_figures", ())):
            if key not in whole:
                raise ValueError(f"These mechanics need a figure with the key {quoted(key)}, and its usual value.")
        if any(stat.key == OWN_SPEED and (stat.least <= 0 or stat.is_whole) for stat in self.figures):
            raise ValueError(f"The figure {quoted(OWN_SPEED)} has no usual value, and its least is above 0.")
        for item in self.equipment:
            if item.load != round(item.load, self.load_decimals):
                raise ValueError(f"{self.load_unit} of {item.name} is {item.load}. A load has two decimals at most.")
        return self

    @model_validator(mode="after")
    def _check_tables_agree(self) -> Self:
        # A kind that pays by another's column may keep its own, to go back to.
        columns = set(self.fixed_columns or (*self.columns, *self.kinds))
        for terrain, cells in self.costs.items():
            if terrain not in self.terrains:
                raise ValueError(unknown("terrain", terrain, self.terrains))
            for column in cells.keys() - columns:
                raise ValueError(unknown("cost column", column, sorted(columns)))
        for kind in self.kinds.values():
            if kind.column not in columns:
                raise ValueError(unknown("cost column", kind.column, sorted(columns)))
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
        if not all([self.name, *self.terrains, *self.kinds, *self.columns, *items, *dict(self.words).values()]):
            raise ValueError("A name or a word cannot be empty.")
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
        eaten = {DIETS.get(kind.role) for kind in self.kinds.values()}
        return [supply for supply in Supply if supply in eaten]

    @property
    def load_unit(self) -> str:
        return self.words.load_unit

    @property
    def unit_name(self) -> str:
        """What a day's travel is counted in."""
        return self.usual_size.unit_name

    def measure_of(self, size: Length) -> Measure:
        """What one hex of that size adds to a journey, as it is told."""
        return size

    def distance_across(self, size: Length) -> Fraction:
        """Of a hex, in that unit."""
        return size / Length(Decimal(1), self.usual_size.unit)

    @property
    def layout(self) -> RulesLayout:
        return layout_of(type(self), self.words)

    @property
    def options(self) -> dict[str, Option]:
        return {option.key: option for option in self._options()}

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

    def is_in_book(self, path: Sequence[str | int]) -> bool:
        """Whether `book` names the value, or what holds it. A row that is named "*" stands for every row."""
        dotted = [".".join(map(str, one)) + "." for one in (path, [*path[:1], "*", *path[2:]])]
        return any(one.startswith(f"{entry}.") for entry in self.book for one in dotted)

    @property
    def requires_turns(self) -> bool:
        return self.is_in_book(["turn_days"])

    def day_length(self, mode: TravelMode) -> Fraction:
        """Of a day of travel, as a multiple of the usual one."""
        return Fraction(1)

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
        try:
            costs = tuple((column, cost and self.read_cost(cost)) for column, cost in own.costs)
        except Refused:
            costs = ()
        return replace(own, costs=costs if own.system == self.system else ()) if own.costs else own

    def look(self, terrain: MapTerrain) -> Terrain:
        """The row that it would have among these rules' terrains."""
        model, own = self.terrains[self.name_for(terrain)], self.own_traits(terrain)
        stated = {key: value for key, _ in model if (value := getattr(own, key, None)) not in (None, "")}
        unshared = {} if terrain.name in self.terrains else {"description": ""}
        return model.model_copy(update=unshared | stated | {"was": None})

    def is_water(self, terrain: MapTerrain) -> bool:
        water = self.own_traits(terrain).water if terrain.own else None
        return self.terrains[self.name_for(terrain)].water if water is None else water

    def is_calm(self, terrain: MapTerrain) -> bool:
        return self.is_water(terrain) and self.look(terrain).calm

    def cost(self, terrain: MapTerrain, column: str) -> Cost | None:
        usual = self.costs.get(self.name_for(terrain), {}).get(column) or None
        return dict(self.own_traits(terrain).costs).get(column, usual) if terrain.own else usual

    def traits(self, terrain: MapTerrain) -> Traits:
        """All that is known of a terrain, with no need of these rules any more."""
        look, own = self.look(terrain), self.own_traits(terrain)
        costs = dict(own.costs) | {column: self.cost(terrain, column) for column in self.columns}
        return replace(
            own,
            **look.model_dump(include={field.name for field in fields(Traits)}),
            costs=tuple(costs.items()),
            system=self.system,
        )

    def chances_on(self, terrain: MapTerrain) -> Chances:
        """A terrain that was given none has those of the one that is most like it."""
        name = self.name_for(terrain)
        if name in self.chances:
            return self.chances[name]

        def unlikeness(other: str) -> tuple[bool, ...]:
            one, two = self.terrains[name], self.terrains[other]
            return one.water != two.water, one.glyph != two.glyph, self.costs.get(name) != self.costs.get(other)

        return self.chances[min(self.chances, key=unlikeness)] if self.chances else Chances()

    def way_check(self, terrain: MapTerrain, party: Sequence[Mover], travellers: Sequence[Traveller]) -> Check:
        return InSix(self.chances_on(terrain).lost_in_6, is_mishap=True)

    def foraging_check(self, terrain: MapTerrain, party: Sequence[Mover]) -> Check:
        return InSix(self.day.foraging_in_6)

    def d20_bonus(self, mover: Mover, key: str) -> int:
        return self.figure(mover, key)

    def kind_of(self, mover: Mover) -> Kind:
        if mover.kind not in self.kinds:
            raise Refused(f"{mover.name}: {unknown('kind', mover.kind, self.kinds)}")
        return self.kinds[mover.kind]

    def stats(self, kind: str) -> tuple[Stat, ...]:
        """The figures that the game asks of a mover of this kind."""
        return tuple(stat for stat in self.figures if stat.for_all or self.kinds[kind].role == "character")

    def shows(self, stat: Stat) -> bool:
        return self.has_loads or stat.key not in self.load_figures

    def preset(self, key: str) -> int | None:
        """What a new sheet shows for a figure."""
        return next((stat.usual for stat in self.figures if stat.key == key), None)

    def usual(self, key: str) -> int | None:
        """What holds for a figure that is left empty."""
        return self.preset(key)

    def figures_of(self, mover: Mover) -> list[tuple[Stat, int | Decimal | None]]:
        return [(stat, mover.figures.get(stat.key, stat.usual)) for stat in self.stats(mover.kind)]

    def _given(self, mover: Mover, key: str, otherwise: Any) -> Any:
        """A sheet keeps a figure that the rules no longer ask for, in case of an undo, but it does not count."""
        return mover.figures.get(key, otherwise) if any(stat.key == key for stat in self.figures) else otherwise

    def figure(self, mover: Mover, key: str) -> int:
        """A whole one, or 0 if the game has none of that key."""
        return int(self._given(mover, key, self.usual(key) or 0))

    def own_speed(self, mover: Mover, usual: Fraction | int) -> Fraction:
        """What a sheet says of its own speed with no load, which all its other speeds keep in proportion to."""
        return Fraction(self._given(mover, OWN_SPEED, usual))

    def body_of(self, rider: Mover) -> Decimal:
        """What it adds to a mount, besides its load."""
        return Decimal(self._given(rider, "body", self.usual("body") or 0))

    def burden(self, mover: Mover, party: Sequence[Mover]) -> Loading:
        """Refuses a mover whose figures the game does not allow."""
        self.kind_of(mover)
        for stat in self.stats(mover.kind):
            if (value := mover.figures.get(stat.key)) is not None and not stat.least <= value <= stat.most:
                limit = f"{stat.least} or more" if value < stat.least else f"{stat.most:,} or less"
                raise Refused(f"{mover.name}'s {stat.label.lower()} is {value}. It must be {limit}.")
        riders = (rider.load + self.body_of(rider) for rider in party if rider.rides == mover.name)
        return self._loading(mover, sum(riders, mover.load) if self.has_loads else Decimal(0))

    def chosen(self, mode: TravelMode, key: str) -> str:
        return mode.options.get(key) or self.options[key].usual

    def check_mode(self, mode: TravelMode) -> None:
        for key, value in mode.options.items():
            if not (option := self.options.get(key)):
                raise Refused(self.has_no_use_for(key))
            if value not in option.choices:
                raise Refused(f"{quoted(key)} cannot be {quoted(value)}. The choices are: {', '.join(option.choices)}.")

    def still_offered(self, chosen: Mapping[str, str]) -> dict[str, str]:
        """Those of a party's choices that it could make now."""
        options = self.options
        return {key: value for key, value in chosen.items() if key in options and value in options[key].choices}

    def check_kinds_can_go(self) -> None:
        """With usual figures and no load."""
        for kind in self.kinds:
            try:
                self.burden(Mover(kind, kind), [])
                self.unburdened(kind)
            except Refused as refusal:
                raise Refused(f"A new sheet of the kind {quoted(kind)} could not travel. {refusal}") from None

    def mode_in_words(self, mode: TravelMode) -> list[str]:
        chosen = (option.choices.get(mode.options.get(key, "")) for key, option in self.options.items())
        return [f"with a {mode.boat}"] * bool(mode.boat) + [one.phrase for one in chosen if one and one.phrase]

    def unburdened(self, kind: str, mode: TravelMode = USUAL_MODE) -> Traveller:
        return self.alone(Mover(kind, kind), mode)

    def alone(self, mover: Mover, mode: TravelMode = USUAL_MODE) -> Traveller:
        """With its own load and no rider."""
        return self._traveller(mover, [], mode)

    def travellers(self, party: Sequence[Mover], mode: TravelMode = USUAL_MODE) -> tuple[Traveller, ...]:
        """Those of the party who are not riding. Refuses a party that cannot set out."""
        check_names(party)
        others = [mover for mover in party if self.kind_of(mover).role != "character"]
        if len(others) == len(party):
            raise Refused(f"The party has no character. Add one: {self.words.carriers} do not travel alone.")
        if mode.boat is Boat.CANOE and others:
            raise Refused(f"A canoe cannot take {others[0].name}: {self.words.carriers} do not fit in one.")
        self.check_mode(mode)
        for mover in party:
            self.check_seats(mover, party)
        for mover in party:
            burden = self.burden(mover, party)
            if burden.excess and mover.rides is None:
                decimals = -int(burden.load.normalize().as_tuple().exponent)
                places = max(2, decimals) if decimals > 0 or burden.excess % 1 else 0
                excess = with_unit(f"{burden.excess:,.{places}f}", self.load_unit)
                raise Overloaded(
                    f"{mover.name} is overloaded by {excess}:"
                    f" {burden.load:,.{places}f} carried, and {burden.most:,} is the most."
                )
        return tuple(self._traveller(mover, party, mode) for mover in party if mover.rides is None)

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

    def range_of(self, passage: WaterMode) -> Measure:
        """How far it goes in a day."""
        found: Measure = getattr(self, f"{passage.name.lower()}_range")
        return found

    def price(self, travellers: Sequence[Traveller], step: Step, size: Length) -> Prices:
        return quickest(travellers, step, size, self.range_of, is_water=self.is_water(step.terrain))


@lru_cache(maxsize=64)
def layout_of(game: type[Ruleset], words: Words) -> RulesLayout:
    layout = common_layout(words)
    game.lay_out(layout, words)
    return layout

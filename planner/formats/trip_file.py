"""A trip file: the question that the `plan` command answers. See docs/commands.md."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field, PlainValidator

from planner.core.advice.changes import Stack
from planner.core.errors import Refused, quoted
from planner.core.fields import Count, Name, Positive, Record, Weight, Whole, hex_from_pair
from planner.core.hexes import Hex
from planner.core.hexmap import HexMap
from planner.core.means import Boat, Gait, Means
from planner.core.party import MAX_MOVERS, Mover
from planner.core.rules.parts import Leftover
from planner.core.rules.ruleset import Ruleset
from planner.core.trip import MAX_STOPS, Stop, Trip, check_on_map
from planner.formats.json_file import JsonFile

_Where = Annotated[Hex | str, PlainValidator(lambda value: value if isinstance(value, str) else hex_from_pair(value))]


_SHARED_KEYS = {"name", "kind", "rides", "items"}


class _Item(Record):
    name: Name = ""
    load: Weight
    count: Count = 1


class _Mover(Record):
    name: Name
    kind: Name
    rides: Name | None = None
    items: list[_Item] = Field([], fail_fast=True)
    strength_bonus: Whole | None = None
    strength: Whole | None = None
    stamina: Whole | None = None
    agility: Whole | None = None
    agility_adjustment: Whole | None = None
    body: Weight | None = None

    def as_mover(self, rules: Ruleset) -> Mover:
        stats = {key: value for key, value in self if key not in _SHARED_KEYS and value is not None}
        load = sum((item.count * item.load for item in self.items), Decimal(0))
        mover = Mover(self.name, self.kind, load, rides=self.rides, **stats)
        rules.kind_of(mover)
        for key in sorted(stats.keys() - {stat.key for stat in rules.stats(self.kind)}):
            raise Refused(f"{self.name}, a {self.kind}: {rules.has_no_use_for(key)}")
        for item in self.items:
            if item.load != round(item.load, rules.load_decimals):
                raise Refused(f"“load” of {quoted(self.name)} is {item.load}. A load has two decimals at most.")
        return mover


class _Stop(Record):
    at: _Where
    nights: Count = 0


class _TripFile(Record):
    map: Annotated[str, Field(min_length=1)]
    rules: Annotated[str, Field(min_length=1)] = "arcadia"
    party: list[_Mover] = Field(max_length=MAX_MOVERS)
    stops: list[_Stop] = Field(max_length=MAX_STOPS)
    avoid: list[_Where] = Field([], fail_fast=True)
    rest_every: Positive | None = None
    leftover: Leftover | None = None
    boat: Boat | None = None
    gait: Gait | None = None


class TripFile:
    """Its stops can be read only once the map that it names is at hand."""

    def __init__(self, content: bytes) -> None:
        self._source = JsonFile(content)
        self._file = self._source.read(_TripFile)
        self.map, self.rules = self._file.map, self._file.rules

    def stacks(self) -> list[Stack]:
        party = self._file.party
        return [Stack(one.name, item.name or "item", item.load, item.count) for one in party for item in one.items]

    def trip(self, hexmap: HexMap, rules: Ruleset) -> Trip:
        file = self._file
        party, stops, avoid = [], [], set()
        for index, stop in enumerate(file.stops):
            with self._source.at("stops", index):
                stops.append(Stop(_find(stop.at, hexmap), stop.nights))
                check_on_map(stops[-1].hex, hexmap)
        for index, where in enumerate(file.avoid):
            with self._source.at("avoid", index):
                avoid.add(_find(where, hexmap))
        for index, mover in enumerate(file.party):
            with self._source.at("party", index):
                party.append(mover.as_mover(rules))
        means = Means(file.boat, file.gait)
        return Trip(tuple(party), tuple(stops), frozenset(avoid), file.rest_every, file.leftover, means)


def _find(where: Hex | str, hexmap: HexMap) -> Hex:
    return hexmap.find(where) if isinstance(where, str) else where

"""A trip file: the question that the `plan` command answers. See docs/commands.md."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field, PlainValidator

from planner.core.fields import Count, Load, Name, Positive, Record, Whole, hex_from_pair
from planner.core.hexes import Hex
from planner.core.hexmap import HexMap
from planner.core.party import MAX_MOVERS, Mover
from planner.core.rules.ruleset import Leftover
from planner.core.trip import MAX_STOPS, Stop, Trip, check_on_map
from planner.formats.json_file import JsonFile

_Where = Annotated[Hex | str, PlainValidator(lambda value: value if isinstance(value, str) else hex_from_pair(value))]


class _Item(Record):
    name: Name = ""
    load: Load
    count: Count = 1


class _Mover(Record):
    name: Name
    kind: Name
    strength_bonus: Whole = 0
    rides: Name | None = None
    items: list[_Item] = Field([], fail_fast=True)

    def as_mover(self) -> Mover:
        load = sum((item.count * item.load for item in self.items), Decimal(0))
        return Mover(self.name, self.kind, load, self.strength_bonus, self.rides)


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


class TripFile:
    """Its stops can be read only once the map that it names is at hand."""

    def __init__(self, content: bytes) -> None:
        self._source = JsonFile(content)
        self._file = self._source.read(_TripFile)
        self.map, self.rules = self._file.map, self._file.rules

    def trip(self, hexmap: HexMap) -> Trip:
        file = self._file
        stops, avoid = [], set()
        for index, stop in enumerate(file.stops):
            with self._source.at("stops", index):
                stops.append(Stop(_find(stop.at, hexmap), stop.nights))
                check_on_map(stops[-1].hex, hexmap)
        for index, where in enumerate(file.avoid):
            with self._source.at("avoid", index):
                avoid.add(_find(where, hexmap))
        party = tuple(mover.as_mover() for mover in file.party)
        return Trip(party, tuple(stops), frozenset(avoid), file.rest_every, file.leftover)


def _find(where: Hex | str, hexmap: HexMap) -> Hex:
    return hexmap.find(where) if isinstance(where, str) else where

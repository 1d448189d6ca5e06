"""A trip file: the question that the `plan` command answers. See docs/commands.md."""

from decimal import Decimal
from functools import lru_cache
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field, create_model

from planner.core.day.settings import DaySettings, Part, Season
from planner.core.errors import Refused, quoted
from planner.core.fields import Count, Name, Record, Weight, Whole
from planner.core.map.hexmap import HexMap
from planner.core.rules.parts import Leftover, Stat
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.advice.changes import Stack
from planner.core.travel.party import MAX_MOVERS, Mover
from planner.core.travel.travel_mode import Boat, TravelMode
from planner.core.travel.trip import Trip
from planner.formats.json_file import JsonFile
from planner.formats.planning.journey import TripKeys
from planner.formats.rules.game_files import DEFAULT_GAME


class _Item(Record):
    name: Name = ""
    load: Weight
    count: Count = 1


class _Mover(Record):
    name: Name
    kind: Name
    rides: Name | None = None
    items: list[_Item] = Field([], fail_fast=True)

    def as_mover(self, rules: Ruleset) -> Mover:
        load = sum((item.count * item.load for item in self.items), Decimal(0))
        figures = {key: value for key, value in self if key not in _Mover.model_fields and value is not None}
        mover = Mover(self.name, self.kind, load, self.rides, figures)
        rules.kind_of(mover)
        for key in sorted(figures.keys() - {stat.key for stat in rules.stats(self.kind)}):
            raise Refused(f"{self.name}, a {self.kind}: {rules.has_no_use_for(key)}")
        for item in self.items:
            if item.load != round(item.load, rules.load_decimals):
                raise Refused(f"“load” of {quoted(self.name)} is {item.load}. A load has two decimals at most.")
        return mover


class _Heading(BaseModel):
    """What must be read before the rest can be."""

    map: Annotated[str, Field(min_length=1)]
    rules: Annotated[str, Field(min_length=1)] | None = None


class _Trip(TripKeys):
    party: list[_Mover]
    leftover: Leftover | None = None
    boat: Boat | None = None


class _TripFile(_Trip, _Heading):
    checks: list[Part] | None = Field(None, fail_fast=True)
    season: Season = Season.SUMMER


_Shape = TypeVar("_Shape", bound=_Trip)


@lru_cache(maxsize=16)
def _model(shape: type[_Shape], figures: tuple[Stat, ...]) -> type[_Shape]:
    """With the keys of a game's figures."""
    stats: dict[str, Any] = {stat.key: (Whole | None if stat.is_whole else Weight | None, None) for stat in figures}
    mover: Any = create_model("Mover", __base__=_Mover, **stats)
    return create_model("Trip", __base__=shape, party=(list[mover], Field(max_length=MAX_MOVERS)))


def read_trip(source: JsonFile, hexmap: HexMap, rules: Ruleset, shape: type[_Trip] = _Trip) -> Trip:
    """By default, of a trip file that names no map and no rules."""
    file = source.read(_model(shape, rules.figures))
    stops, avoid = file.located(hexmap, source.at)
    party = []
    for index, mover in enumerate(file.party):
        with source.at("party", index):
            party.append(mover.as_mover(rules))
    return Trip(tuple(party), stops, avoid, file.rest_every, file.leftover, TravelMode(file.boat, file.options))


class TripFile:
    """Its party and its stops can be read only once the rules and the map that it names are at hand."""

    def __init__(self, content: bytes) -> None:
        self._source = JsonFile(content)
        data = self._source.data
        if isinstance(data, dict) and "map" not in data:
            # Most likely the key is misspelt, which the whole file's check says.
            self._source.read(_model(_TripFile, ()))
        heading = self._source.read(_Heading)
        self.map, self.rules = heading.map, heading.rules or DEFAULT_GAME

    def stacks(self, rules: Ruleset) -> list[Stack]:
        party = self._source.read(_model(_TripFile, rules.figures)).party
        return [Stack(one.name, item.name or "item", item.load, item.count) for one in party for item in one.items]

    def day_settings(self, rules: Ruleset) -> DaySettings:
        file = self._source.read(_model(_TripFile, rules.figures))
        return DaySettings(rules.day.parts if file.checks is None else tuple(file.checks), file.season)

    def trip(self, hexmap: HexMap, rules: Ruleset) -> Trip:
        return read_trip(self._source, hexmap, rules, _TripFile)

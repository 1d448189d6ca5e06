"""A trip file: the question that the `plan` command answers. See docs/commands.md."""

from decimal import Decimal
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BaseModel, Field, PlainValidator, create_model

from planner.core.day.settings import DaySettings, Part, Season
from planner.core.errors import Refused, quoted
from planner.core.fields import Count, Name, Positive, Record, Weight, Whole, hex_from_pair
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap
from planner.core.rules.composing import OPTION_KEYS
from planner.core.rules.parts import Leftover, Stat
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.advice.changes import Stack
from planner.core.travel.party import MAX_MOVERS, Mover
from planner.core.travel.travel_mode import Boat, TravelMode
from planner.core.travel.trip import MAX_STOPS, Stop, Trip, check_on_map
from planner.formats.json_file import JsonFile
from planner.formats.rules.game_files import DEFAULT_GAME

_Where = Annotated[Hex | str, PlainValidator(lambda value: value if isinstance(value, str) else hex_from_pair(value))]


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


class _Stop(Record):
    at: _Where
    nights: Count = 0


class _Heading(BaseModel):
    """What must be read before the rest can be."""

    map: Annotated[str, Field(min_length=1)]
    rules: Annotated[str, Field(min_length=1)] | None = None


class _TripFile(Record, _Heading):
    party: list[_Mover]
    stops: list[_Stop] = Field(max_length=MAX_STOPS)
    avoid: list[_Where] = Field([], fail_fast=True)
    rest_every: Positive | None = None
    leftover: Leftover | None = None
    boat: Boat | None = None
    checks: list[Part] | None = Field(None, fail_fast=True)
    season: Season = Season.SUMMER


def _choice(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value).removesuffix(".0")


@lru_cache(maxsize=16)
def _model(figures: tuple[Stat, ...]) -> type[_TripFile]:
    """With the keys of a game's figures, and of every game's options."""
    stats: dict[str, Any] = {stat.key: (Whole | None if stat.is_whole else Weight | None, None) for stat in figures}
    mover = create_model("Mover", __base__=_Mover, **stats)
    keys: dict[str, Any] = dict.fromkeys(OPTION_KEYS, (Annotated[str, PlainValidator(_choice)], ""))
    keys["party"] = list[mover], Field(max_length=MAX_MOVERS)
    return create_model("Trip", __base__=_TripFile, **keys)


class TripFile:
    """Its party and its stops can be read only once the rules and the map that it names are at hand."""

    def __init__(self, content: bytes) -> None:
        self._source = JsonFile(content)
        data = self._source.data
        if isinstance(data, dict) and "map" not in data:
            # Most likely the key is misspelt, which the whole file's check says.
            self._source.read(_model(()))
        heading = self._source.read(_Heading)
        self.map, self.rules = heading.map, heading.rules or DEFAULT_GAME

    def stacks(self, rules: Ruleset) -> list[Stack]:
        party = self._source.read(_model(rules.figures)).party
        return [Stack(one.name, item.name or "item", item.load, item.count) for one in party for item in one.items]

    def day_settings(self, rules: Ruleset) -> DaySettings:
        file = self._source.read(_model(rules.figures))
        return DaySettings(rules.day.parts if file.checks is None else tuple(file.checks), file.season)

    def trip(self, hexmap: HexMap, rules: Ruleset) -> Trip:
        file = self._source.read(_model(rules.figures))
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
        mode = TravelMode(file.boat, {key: value for key in OPTION_KEYS if (value := getattr(file, key))})
        return Trip(tuple(party), tuple(stops), frozenset(avoid), file.rest_every, file.leftover, mode)


def _find(where: Hex | str, hexmap: HexMap) -> Hex:
    return hexmap.find(where) if isinstance(where, str) else where

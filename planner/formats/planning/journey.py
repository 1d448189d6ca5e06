"""Where a party is to go, and how: the keys that a trip file and the API share."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Annotated, Any

from pydantic import Field, PlainValidator, WithJsonSchema, create_model

from planner.core.fields import Count, Positive, Record, hex_from_pair
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap
from planner.core.rules.composing import OPTION_KEYS
from planner.core.travel.trip import MAX_STOPS, Stop, check_on_map

Where = Annotated[
    Hex | str,
    PlainValidator(lambda value: value if isinstance(value, str) else hex_from_pair(value)),
    WithJsonSchema(
        {
            "description": "A hex as [column, row], a hex's number as it is typed, or a place's name.",
            "anyOf": [
                {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2},
                {"type": "string"},
            ],
        }
    ),
]


def _choice(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value).removesuffix(".0")


_Option = Annotated[
    str,
    PlainValidator(_choice),
    WithJsonSchema({"type": "string", "description": "Only in a game that has this among its `options`."}),
]
_option_fields: dict[str, Any] = dict.fromkeys(OPTION_KEYS, (_Option, ""))
_Options = create_model("Options", __base__=Record, **_option_fields)


class JourneyStop(Record):
    at: Where
    nights: Count = Field(0, description="One ends the day there, and each further night is a full day's stay.")


class TripKeys(_Options):
    stops: list[JourneyStop] = Field(max_length=MAX_STOPS)
    avoid: list[Where] = Field([], fail_fast=True, description="Hexes that the route must not enter.")
    rest_every: Positive | None = Field(None, description="Rest for a day after this many days of travel.")

    @property
    def options(self) -> dict[str, str]:
        return {key: value for key in OPTION_KEYS if (value := getattr(self, key))}

    def located(
        self, hexmap: HexMap, blaming: Callable[[str, int], AbstractContextManager[None]] = lambda *_: nullcontext()
    ) -> tuple[tuple[Stop, ...], frozenset[Hex]]:
        """The stops, and the hexes to avoid."""
        stops, avoid = [], set()
        for index, stop in enumerate(self.stops):
            with blaming("stops", index):
                stops.append(Stop(_find(stop.at, hexmap), stop.nights))
                check_on_map(stops[-1].hex, hexmap)
        for index, where in enumerate(self.avoid):
            with blaming("avoid", index):
                avoid.add(_find(where, hexmap))
        return tuple(stops), frozenset(avoid)


def _find(where: Hex | str, hexmap: HexMap) -> Hex:
    return hexmap.find(where) if isinstance(where, str) else where

"""The checked types that rulesets, map files and trip files are made of."""

import re
from decimal import Decimal
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, model_validator

from planner.core.errors import Refused, unknown
from planner.core.map.hexes import MAX_HEX_NUMBER, MAX_HEXES, Hex
from planner.core.map.hexmap import MAX_LANDMARK
from planner.core.map.lengths import Length, Measure

MAX_NAME = 200
MAX_NOTES = 100_000
MAX_NUMBER = 1_000_000


class UnknownKey(ValueError):
    def __init__(self, key: str, known: list[str]) -> None:
        super().__init__(unknown("key", key, known))
        self.key = key


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: Any) -> Any:
        """A key whose value is null counts as left out."""
        if isinstance(given, dict):
            known = cls.model_fields
            for key in given:
                if key not in known:
                    raise UnknownKey(key, list(known))
            return {key: value for key, value in given.items() if value is not None}
        return given


def one_line(text: str) -> str:
    """A name with no control characters, so that it stays text in a terminal, a header or a line-based file."""
    return " ".join(text.translate(_CONTROLS).split())


_CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), *range(0xD800, 0xE000)], " ")


def _not_a_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("It must be a number.")
    if isinstance(value, Decimal) and value.adjusted() > 20:
        raise ValueError("The number is too large.")
    return value


def _hundredths(load: Decimal) -> Decimal:
    if load != load.quantize(Decimal("0.01")):
        raise ValueError("A load has two decimals at most.")
    return abs(load.quantize(Decimal("0.01")))


def hex_from_pair(value: object) -> Hex:
    match value:
        case [int(column), int(row)] if all(type(n) is int and abs(n) <= MAX_HEX_NUMBER for n in (column, row)):
            return Hex(column, row)
        case [column, row] if all(re.fullmatch(r"-?\d{1,6}(\.0*)?", str(n)) for n in (column, row)):
            return Hex(int(Decimal(str(column))), int(Decimal(str(row))))
    raise ValueError(f"A hex is two whole numbers, [column, row], each within {MAX_HEX_NUMBER:,} of 0.")


def _measured(kind: type[Measure], value: object) -> Measure:
    try:
        return kind.parse(str(value))
    except Refused as refusal:
        raise ValueError(str(refusal)) from None


Name = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(one_line)]
Notes = Annotated[str, Field(max_length=MAX_NOTES), AfterValidator(lambda text: text.replace("\0", ""))]
Whole = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER), BeforeValidator(_not_a_truth_value)]
Count = Annotated[int, Field(ge=0, le=MAX_NUMBER), BeforeValidator(_not_a_truth_value)]
Positive = Annotated[int, Field(ge=1, le=MAX_NUMBER), BeforeValidator(_not_a_truth_value)]
Load = Annotated[Decimal, Field(ge=0, le=MAX_NUMBER), AfterValidator(_hundredths)]
Weight = Annotated[
    Decimal,
    Field(ge=0, le=MAX_NUMBER, decimal_places=6),
    AfterValidator(lambda kg: abs(Decimal(f"{kg.normalize():f}"))),
]
HexField = Annotated[Hex, PlainValidator(hex_from_pair)]
# Each is [row, first column, last column].
Runs = Annotated[list[tuple[Whole, Whole, Whole]], Field(max_length=MAX_HEXES, fail_fast=True)]
Landmark = Annotated[int, Field(ge=0, le=MAX_LANDMARK), BeforeValidator(_not_a_truth_value)]
LengthField = Annotated[Length, PlainValidator(lambda value: _measured(Length, value))]
MeasureField = Annotated[Measure, PlainValidator(lambda value: _measured(Measure, value))]

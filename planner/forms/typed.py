"""Reading what was typed into the planner, whose fields repeat and live in the address bar."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import zip_longest
from typing import TypeVar

from django.http import QueryDict
from pydantic import TypeAdapter, ValidationError

from planner.core.errors import Refused
from planner.core.fields import Count, Load, Positive, Weight, Whole
from planner.core.rules.ruleset import Ruleset
from planner.core.text.figures import plain_number
from planner.core.text.validation import broken_rule

Value = TypeVar("Value")

COUNT, POSITIVE, WHOLE, LOAD = TypeAdapter(Count), TypeAdapter(Positive), TypeAdapter(Whole), TypeAdapter(Load)
_WEIGHT = TypeAdapter(Weight)


def number(kind: TypeAdapter[Value], text: str, subject: str) -> Value:
    """An empty field is 0."""
    tidy = plain_number(text, subject)
    try:
        return kind.validate_python(tidy or "0")
    except ValidationError as error:
        raise Refused(broken_rule(error.errors()[0], subject)) from None


def load_in(rules: Ruleset, text: str, subject: str) -> Decimal:
    load = number(_WEIGHT, text, subject)
    if load != round(load, rules.load_decimals):
        raise Refused(f"{subject} is {load}. A load has two decimals at most.")
    return load


def revision_of(posted: QueryDict, key: str = "revision") -> int:
    """The party's revision when the page was drawn. One that is missing or mangled matches none."""
    text = posted.get(key, "")
    return int(text) if re.fullmatch(r"[0-9]{1,9}", text) else -1


def rows(query: QueryDict, keys: Sequence[str]) -> tuple[list[tuple[str, ...]], bool]:
    """Repeated keys as the rows of a table, and whether the table is whole. A key may be left out altogether."""
    columns = [query.getlist(key) for key in keys]
    is_whole = all(len(column) in (0, len(columns[0])) for column in columns)
    return list(zip_longest(*columns, fillvalue="")), is_whole


def position(text: str, length: int) -> int:
    if text not in map(str, range(length)):
        raise Refused("That part of the plan is no longer there.")
    return int(text)

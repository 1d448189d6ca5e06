"""What a GM says of a game of their own."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from planner.core.fields import Name, Record
from planner.core.rules.mechanics.shares import Share

LEAST_DISTANCE, MOST_DISTANCE, MOST_LOAD = Decimal("0.1"), 1000, 20_000
DailyDistance = Annotated[Decimal, Field(ge=LEAST_DISTANCE, le=MOST_DISTANCE, decimal_places=2)]


class Answers(Record):
    """Loads count if there is a `most_load`, and mounts if there is a `mounted` distance.

    `road` is the least share of a day's distance that a road leaves.
    """

    name: Name
    unit: Literal["mi", "km", "hex"]
    distance: DailyDistance
    rough: Share
    very_rough: Share
    road: Share
    load_unit: Literal["lb", "kg", "stone", "coins", "slots"] = "lb"
    most_load: Annotated[int, Field(ge=1, le=MOST_LOAD)] | None = None
    mounted: DailyDistance | None = None

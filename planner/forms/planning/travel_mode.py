"""A boat and a game's options, as they are written in an address or a form."""

from collections.abc import Mapping

from django.http import QueryDict

from planner.core.errors import Refused, unknown
from planner.core.rules.composing import OPTION_KEYS
from planner.core.travel.travel_mode import Boat, TravelMode

# A party's address that says nothing of a boat means the one that it last used.
NO_BOAT = "none"


def typed_options(typed: QueryDict) -> dict[str, str]:
    """Whether they suit the game is for its rules to say."""
    return {key: value for key in OPTION_KEYS if (value := typed.get(key, "").strip())}


def typed_mode(boat: str, options: Mapping[str, str]) -> TravelMode:
    if boat not in ("", NO_BOAT, *Boat):
        raise Refused(unknown("boat", boat, Boat))
    return TravelMode(None if boat in ("", NO_BOAT) else Boat(boat), dict(options))

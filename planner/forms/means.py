"""A boat and a gait, as they are written in an address or a form."""

from planner.core.errors import Refused, unknown
from planner.core.means import OVERLAND_GAITS, Boat, Gait, Means

# A party's address that says nothing of a boat means the one that it last used.
NO_BOAT = "none"


def typed_means(boat: str, gait: str) -> Means:
    if boat not in ("", NO_BOAT, *Boat):
        raise Refused(unknown("boat", boat, Boat))
    if gait not in ("", *OVERLAND_GAITS):
        raise Refused(unknown("gait", gait, OVERLAND_GAITS))
    return Means(None if boat in ("", NO_BOAT) else Boat(boat), Gait(gait) if gait else None)

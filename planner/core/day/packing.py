"""Who carries the food that a party has found."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from planner.core.rules.ruleset import Ruleset
from planner.core.travel.party import Mover


def carrier_of(load: Decimal, party: Sequence[Mover], rules: Ruleset) -> Mover | None:
    """Whoever has the most to spare before they, or their mount, would slow down. None if it would overload anyone."""
    by_name = {mover.name: mover for mover in party}
    spare: dict[str, Decimal] = {}
    for mover in party:
        heavier = [replace(mover, load=mover.load + load) if one is mover else one for one in party]
        bearer = next(one for one in heavier if one.name == (mover.rides or mover.name))
        if not (burden := rules.burden(bearer, heavier)).excess:
            limits = (limit for limit in rules.load_limits(bearer) if limit >= burden.load - load)
            spare[mover.name] = next(limits, burden.load) - burden.load
    return by_name[max(spare, key=spare.__getitem__)] if spare else None

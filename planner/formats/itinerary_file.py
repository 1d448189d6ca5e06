"""An itinerary as the `plan` command prints it."""

import json
from collections.abc import Iterator

from planner.core.account import Account
from planner.core.course import stops_of
from planner.core.itinerary import Itinerary


def as_json(itinerary: Itinerary) -> str:
    days = [
        {"day": day.number, "turn": day.turn, "kind": day.kind, "entered": day.entered, "camp": day.camp}
        for day in itinerary.days
    ]
    return json.dumps(
        {
            "days": len(days),
            "turns": itinerary.turns,
            "clock": str(itinerary.clock),
            "path": itinerary.path,
            "itinerary": days,
        }
    )


def as_text(itinerary: Itinerary, *, with_sums: bool) -> str:
    return "\n".join(_lines(itinerary, with_sums))


def _lines(itinerary: Itinerary, with_sums: bool) -> Iterator[str]:
    account, hexmap = Account(itinerary), itinerary.pace.ground.hexmap
    yield " to ".join(hexmap.describe(stop.hex) for stop in stops_of(itinerary.course)) + f": {account.summary()}"
    turn = 0
    for day in itinerary.days:
        if day.turn != turn:
            turn = day.turn
            yield f"Turn {turn}"
        distance = f", {account.distance(day)} {hexmap.size.unit_name}" if day.strides else ""
        yield f"  Day {day.number}: {account.terrain(day)}{distance}. Camp: {hexmap.describe(day.camp)}"
        if with_sums:
            for step in account.steps(day):
                yield f"    {step.heading}"
                yield from (f"      {line}" for line in step.sums)
            yield f"    {account.ending(day)}"
        elif day.strides:
            yield "    " + "  ".join(map(hexmap.numbering.label, day.entered))

"""An itinerary as the `plan` command prints it."""

import json
from collections.abc import Iterator
from typing import Any

from planner.core.travel.course import stops_of
from planner.core.travel.itinerary import Day, Itinerary
from planner.core.travel.itinerary_text import ItineraryText
from planner.core.travel.voyage import is_afloat, transfers
from planner.core.turns.story import logged


def as_json(itinerary: Itinerary, **more: Any) -> str:
    wording = ItineraryText(itinerary)
    days = [
        {"day": day.number, "turn": day.turn, "kind": day.kind, "entered": day.entered, "camp": day.camp}
        | _on_water(itinerary, day)
        | ({"checks": checks} if (checks := wording.checks(day)) else {})
        for day in itinerary.days
    ]
    changes = [
        {"hex": transfer.hex, "vessel": transfer.vessel, "kind": "board" if transfer.boards else "land"}
        for transfer in transfers(itinerary)
    ]
    return json.dumps(
        {
            "days": len(days),
            "turns": itinerary.turns,
            "clock": str(itinerary.clock),
            "path": itinerary.path,
            "itinerary": days,
        }
        | ({"transfers": changes} if changes else {})
        | more
    )


def _on_water(itinerary: Itinerary, day: Day) -> dict[str, Any]:
    """Nothing for a day that is all on land."""
    passages = [itinerary.costs.passage(stride.kind) for stride in day.strides]
    afloat = is_afloat(itinerary.costs.ground, day.camp)
    by = [passage.words.removeprefix("by ") if passage else "land" for passage in passages]
    return {"by": by, "afloat": afloat} if afloat or any(passages) else {}


def as_text(itinerary: Itinerary, *, with_sums: bool) -> str:
    return "\n".join(_lines(itinerary, with_sums))


def _lines(itinerary: Itinerary, with_sums: bool) -> Iterator[str]:
    wording, hexmap = ItineraryText(itinerary), itinerary.costs.ground.hexmap
    yield " to ".join(hexmap.describe(stop.hex) for stop in stops_of(itinerary.course)) + f": {wording.summary()}"
    turn = 0
    for day in itinerary.days:
        if day.turn != turn and itinerary.costs.ground.rules.has_turns:
            turn = day.turn
            yield f"Turn {turn}"
        distance = f", {(wording.measure * len(day.strides)).in_words}" if day.strides else ""
        told = logged(day, wording, hexmap)
        yield f"  Day {day.number}: {told.terrain}{distance}. {told.night}: {told.camp}"
        if told.checks:
            yield f"    {told.checks}"
        if with_sums:
            for step in told.steps:
                yield f"    {step.heading}"
                yield from (f"      {line}" for line in step.sums)
            yield f"    {told.ending}"
        elif day.strides:
            yield "    " + "  ".join(map(hexmap.numbering.label, day.entered))

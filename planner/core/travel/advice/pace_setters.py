from collections import Counter

from planner.core.rules.parts import Leftover
from planner.core.travel.itinerary import Itinerary


def pace_setters(itinerary: Itinerary) -> list[tuple[str | None, int]]:
    """Who sets the pace, and on how many days of travel, the most first. None stands for a boat or a ferry.

    Under `lost` that is whoever ends the day, or has spent most of it; otherwise, the slowest for most of it.
    """
    costs = itinerary.costs
    days: Counter[str | None] = Counter()
    for day in itinerary.days:
        strides = day.strides or ([day.unfinished] if day.unfinished else [])
        if not strides:
            continue
        held: Counter[str | None] = Counter()
        for stride in strides:
            ticks = costs.ticks[stride.kind]
            slowest = costs.travellers[ticks.index(max(ticks))].name
            held[None if costs.passage(stride.kind) else slowest] += max(ticks)
        ((setter, _),) = held.most_common(1)
        if setter and costs.leftover is Leftover.LOST and day.strides:
            spent = costs.clock.spent(day.strides[-1].ended)
            if day.unfinished:
                spent = [one + price for one, price in zip(spent, costs.ticks[day.unfinished.kind], strict=True)]
            if len(set(spent)) > 1:
                setter = costs.travellers[spent.index(max(spent))].name
        days[setter] += 1
    return days.most_common()


def is_evenly_matched(itinerary: Itinerary) -> bool:
    """Whether several walk the whole way, and every step costs each of them the same."""
    costs = itinerary.costs
    kinds = {stride.kind for day in itinerary.days for stride in day.strides}
    is_even = all(len(set(costs.ticks[kind])) == 1 and not costs.passage(kind) for kind in kinds)
    return len(costs.travellers) > 1 and is_even

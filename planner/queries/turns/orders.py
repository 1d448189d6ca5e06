from planner.core.map.hexmap import HexMap
from planner.core.rules.ruleset import Ruleset
from planner.core.text.figures import counted
from planner.core.travel.course import stops_of
from planner.models import Orders


def orders_in_words(orders: Orders, names: HexMap, rules: Ruleset) -> str:
    """Such as "Stay 2 days, then to Hollin (49,19), then to 50,12 for 1 night, with a ship"."""
    start, *stops = stops_of(orders.course)
    parts = [f"stay {counted(start.nights, 'day')}"] if start.nights else []
    for stop in stops:
        parts.append(
            f"to {names.describe(stop.hex)}" + (f" for {counted(stop.nights, 'night')}" if stop.nights else "")
        )
    text = ", ".join([", then ".join(parts), *(rules.mode_in_words(orders.mode) if stops else [])])
    return text[:1].upper() + text[1:]

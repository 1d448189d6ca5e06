"""The odds of a plan, shaped for a sentence and a small chart. They are asked for as advice is."""

from collections import Counter
from collections.abc import Callable
from math import ceil
from typing import Any

from planner.core.day import odds_text
from planner.core.day.odds import Conditions, Odds, odds_of
from planner.core.day.settings import DaySettings, Part
from planner.core.travel.advice.replanner import Replanner

RUNS, _DAYS_IN_ALL, _LEAST_RUNS = 1000, 20_000, 20
_MOST_BARS = 12
# One run in this many, at the slow end, goes into the last bar, so that a rare disaster does not squash the rest.
_TAIL = 100


def offer(settings: DaySettings, conditions: Callable[[], Conditions]) -> dict[str, Any]:
    """For a planner's context. The tables are read only when the odds are asked for. Sight alone rolls no dice."""
    return {"odds_conditions": conditions, "has_odds": True} if set(settings.parts) - {Part.SIGHT} else {}


def shown(replanner: Replanner, conditions: Conditions) -> dict[str, Any]:
    runs = max(min(_DAYS_IN_ALL // len(replanner.present.days), RUNS), _LEAST_RUNS)
    odds = odds_of(replanner.trip, replanner.present, conditions, runs, may_go_on=replanner.may_go_on)
    return {
        "odds": {
            "headline": odds_text.headline(odds),
            "food": odds_text.food(odds),
            "unfinished": odds_text.unfinished(odds),
            "runs": f"{odds.runs:,}",
            "bars": _bars(odds) if len(odds.days) > 1 else [],
        }
    }


def _bars(odds: Odds) -> list[dict[str, Any]]:
    lengths = sorted(Counter(odds.days).elements())
    first, last = lengths[0], lengths[-1 - len(lengths) // _TAIL]
    width = ceil((last - first + 1) / _MOST_BARS)
    starts = range(first, last + 1, width)
    counts = Counter(starts[min((days - first) // width, len(starts) - 1)] for days in lengths)

    def label(start: int) -> str:
        if start == starts[-1] and lengths[-1] >= start + width:
            return f"{start}+"
        return f"{start}–{start + width - 1}" if width > 1 else str(start)

    return [
        {
            "days": label(start),
            "percent": f"{counts[start] / odds.runs:.0%}"
            if 200 * counts[start] > odds.runs or not counts[start]
            else "<1%",
            "height": ceil(100 * counts[start] / max(counts.values())),
            "is_late": odds.usual_days is not None and start > odds.usual_days,
        }
        for start in starts
    ]

"""The odds as `plan --odds` prints them."""

from math import ceil
from typing import Any

from planner.core.day import odds_text
from planner.core.day.odds import Odds
from planner.core.text.figures import counted

_WIDEST_BAR = 40


def as_keys(odds: Odds) -> dict[str, Any]:
    figures = {
        "runs": odds.runs,
        "days": odds.days,
        "encounters": round(odds.encounters, 4),
        "lost_days": round(odds.lost_days, 4),
    }
    return {"odds": figures | ({"unfinished": odds.unfinished} if odds.unfinished else {})}


def as_text(odds: Odds) -> str:
    most = max(odds.days.values(), default=1)
    lines = [
        odds_text.food(odds),
        odds_text.unfinished(odds),
        *(
            f"{counted(days, 'day'):>10} {runs / odds.runs:6.1%} {'#' * ceil(_WIDEST_BAR * runs / most)}"
            for days, runs in odds.days.items()
        ),
    ]
    return "\n  ".join([f"Odds, from {counted(odds.runs, 'run')}: {odds_text.headline(odds)}", *filter(None, lines)])

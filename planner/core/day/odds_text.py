"""The odds in a player's words."""

from math import ceil

from planner.core.day.odds import Odds
from planner.core.day.settings import Part
from planner.core.text.figures import counted


def headline(odds: Odds) -> str:
    within = odds.usual_days
    clauses = [
        f"{counted(odds.planned, 'day')} as planned",
        "fewer than 4 trips in 5 arrive" if within is None else f"4 trips in 5 arrive within {counted(within, 'day')}",
    ]
    if Part.ENCOUNTERS in odds.parts:
        clauses.append(_about(odds.risk, "encounter", "no encounter", "an encounter"))
    if Part.LOST in odds.parts and odds.lost_days:
        clauses.append(_about(odds.lost_days, "day", "", "lost", " lost"))
    return f"{'; '.join(clauses)}."


def food(odds: Odds) -> str:
    if (needed := odds.usual_food) is None or not odds.planned:
        return ""
    found = ", with what is found on the way" if Part.FORAGING in odds.parts else ""
    if not needed:
        return "What is found on the way feeds the party on 4 trips in 5."
    each = counted(ceil(needed / odds.eaters), "day")
    amount = f"{each} each ({needed:,} in all)" if odds.eaters > 1 else each
    return f"Food for {amount} lasts 4 trips in 5{found}."


def unfinished(odds: Odds) -> str:
    if not odds.unfinished:
        return ""
    return f"In {odds.unfinished:,} of {counted(odds.runs, 'run')} the party is worn out or held up, and never arrives."


def _about(mean: float, noun: str, never: str, seldom: str, after: str = "") -> str:
    """
    >>> [_about(mean, "encounter", "no encounter", "an encounter") for mean in (0, 0.2, 1.9)]
    ['no encounter', 'an encounter on about 1 trip in 5', 'about 2 encounters']
    """
    if mean >= 2 / 3:
        return f"about {counted(round(mean), noun)}{after}"
    return f"{seldom} on about 1 trip in {round(1 / mean):,}" if mean else never

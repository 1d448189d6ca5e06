"""The odds in a player's words."""

from math import ceil

from planner.core.day.odds import Odds
from planner.core.day.settings import Part
from planner.core.text.figures import counted


def headline(odds: Odds) -> str:
    within = odds.usual_days
    clauses = [
        f"{counted(odds.planned, 'day')} as planned",
        "fewer than 4 trips in 5 arrive" if within is None else f"4 trips in 5 arrive by day {within:,}",
    ]
    if odds.risk >= 1:
        clauses.append(f"about {counted(round(odds.risk), 'encounter')}")
    elif Part.ENCOUNTERS in odds.parts:
        met = odds.runs_with_an_encounter
        clauses.append(_now_and_then("an encounter", met, odds) if met else "no encounter")
    if odds.lost_days >= 1:
        clauses.append(f"about {counted(round(odds.lost_days), 'day')} lost")
    elif odds.runs_lost:
        clauses.append(_now_and_then("lost", odds.runs_lost, odds))
    return f"{'; '.join(clauses)}."


def food(odds: Odds) -> str:
    if (needed := odds.usual_food) is None or not odds.planned:
        return ""
    found = ", with what is found on the way" if Part.FORAGING in odds.parts else ""
    if not needed:
        return "What is found on the way feeds the party on 4 trips in 5."
    each = counted(ceil(needed / odds.eaters), "day")
    amount = f"{each} each ({needed:,} in all)" if odds.eaters > 1 else each
    return f"On 4 trips in 5, food for {amount} is enough{found}."


def unfinished(odds: Odds) -> str:
    if not odds.unfinished:
        return ""
    return f"In {odds.unfinished:,} of {counted(odds.runs, 'run')} the party is worn out or held up, and never arrives."


def _now_and_then(what: str, runs: int, odds: Odds) -> str:
    return f"{what} on {max(runs / odds.runs, 0.01):.0%} of trips"

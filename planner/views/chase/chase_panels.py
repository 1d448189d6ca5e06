"""What each part of the chase page shows."""

from statistics import median_low
from typing import Any

from planner.core.chase import telling
from planner.core.chase.odds import ChaseOdds
from planner.core.chase.play import ChaseTurn, Play, clock, metres
from planner.core.chase.runner import Fate
from planner.core.chase.terms import Side
from planner.core.rules.mechanics.chases import Chases
from planner.core.rules.mechanics.gait import Gait
from planner.core.text.figures import counted
from planner.formats.reports.markdown_text import escaped
from planner.forms.chase.chase_progress import ChaseProgress
from planner.forms.chase.chase_setup import WAYS, Setup
from planner.forms.notes import MAX_NOTE
from planner.views.chase.chase_plot import plot

_LATEST_TURNS = 60


def setup_panel(setup: Setup, rules: Chases, play: Play | None) -> dict[str, Any]:
    vehicle_kinds = [kind for kind in rules.kinds if kind not in rules.races]
    veterans = {str(key) for key in play.earlier[max(play.earlier)].by_key} if play and play.earlier else set()
    cards = [
        {
            "index": str(index),
            "typed": typed,
            "is_vehicle": typed.kind in vehicle_kinds,
            "is_newcomer": typed.key not in veterans if veterans else bool(typed.joins),
            "kinds": vehicle_kinds if typed.kind in vehicle_kinds else rules.races,
        }
        for index, typed in enumerate(setup.entrants)
    ]
    return {
        "setup": setup,
        "cards": cards,
        "vehicles": [card for card in cards if card["is_vehicle"]],
        "vehicle_kinds": vehicle_kinds,
        "sides": list(Side),
        "gaits": list(reversed(Gait)),
        "ways": WAYS,
        "grounds": {
            name: {column: rules.costs.get(name, {}).get(column, 0) for column in ("foot", "wheeled")}
            for name in rules.terrains
        },
        "starters": play and play.present,
    }


def play_panel(play: Play) -> dict[str, Any]:
    older, latest = play.turns[:-_LATEST_TURNS], play.turns[-_LATEST_TURNS:]
    eventful = [turn for turn in older if telling.events(turn)]
    return {
        "headline": telling.headline(play),
        "outcome": telling.outcome(play),
        "latest": _row(play.turns[-1], play) if play.turns else None,
        "standings": [_standing(play, key) for key in play.terms.by_key],
        "rows": [_row(turn, play) for turn in reversed([*eventful, *latest])],
        "left_out": len(older) - len(eventful),
        "plot": plot(play),
    }


def odds_panel(odds: ChaseOdds, play: Play) -> dict[str, Any]:
    def share(count: int) -> str:
        percent = round(100 * count / odds.runs)
        return "<1%" if count and not percent else ">99%" if count < odds.runs and percent == 100 else f"{percent}%"

    def times(name: str) -> list[str]:
        found = odds.times.get(name)
        return [clock(round(pick(found))) for pick in (min, median_low, max)] if found else ["never"] * 3

    rows = [
        {
            "name": name,
            "away": share(fates[Fate.ESCAPED] + fates[Fate.FINISHED]),
            "caught": share(fates[Fate.CAUGHT]),
            "undecided": share(fates[None]),
            "times": times(name),
        }
        for name, fates in odds.fates.items()
    ]
    return {"play": play, "odds": odds, "all_away": share(odds.all_away), "rows": rows}


def note_text(play: Play, progress: ChaseProgress) -> str:
    dice = "dice rolled at the table" if progress.is_by_hand else f"dice from seed {progress.seed}"
    heading, *lines = map(escaped, telling.report(play, dice))
    text = f"**{heading}**\n"
    for place, line in enumerate(lines):
        if len(text) + len(line) > MAX_NOTE - 100:
            return f"{text}\n- And {counted(len(lines) - place, 'more line')}."
        text += f"\n- {line}"
    return text


def _row(turn: ChaseTurn, play: Play) -> dict[str, Any]:
    positions = [turn.positions.get(runner.key) for runner in play.runners]
    return {
        "number": turn.number,
        "time": clock(turn.seconds),
        "cells": [position and (metres(position.at), position.doing) for position in positions],
        "lead": "" if turn.lead is None else metres(max(turn.lead, 0)),
        "events": telling.events(turn),
        "news": [line for line in telling.events(turn) if line not in turn.fates],
    }


def _standing(play: Play, key: int) -> dict[str, Any]:
    runner, mover = play.carrier(key), play.terms.by_key[key].mover
    return {
        "key": key,
        "mover": mover,
        "runner": runner,
        "at": metres(runner.at),
        "items": play.items_left(key),
        "gaits": [gait for gait in reversed(Gait) if gait is not runner.gait],
    }

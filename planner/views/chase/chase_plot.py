"""Distance against time, laid out for an SVG."""

from itertools import count
from math import ceil
from typing import Any

from planner.core.chase.course import MM
from planner.core.chase.play import Play
from planner.core.chase.runner import Exact, Runner
from planner.core.rules.mechanics.gaits import COMBAT_TURN

WIDTH, HEIGHT = 300, 220
_LINE = 12
_DASHES = ("none", "7 3", "2 3", "9 3 2 3")
_TIME_STEPS = (10, 20, 30, 60, 120, 300, 600, 1200, 1800)


def plot(play: Play) -> dict[str, Any]:
    seconds = max(len(play.turns), 6) * COMBAT_TURN
    reach = max(*(runner.at / MM for runner in play.runners), 50)
    step: int = next(size * 10**power for power in count(1) for size in (1, 2, 5) if size * 10**power * 6 >= reach)
    top: int = step * ceil(reach / step)
    tick = next(size for size in _TIME_STEPS if size * 6 >= seconds)

    def x(time: int) -> float:
        return round(WIDTH * time / seconds, 1)

    def y(millimetres: Exact) -> float:
        return round(HEIGHT * (1 - float(millimetres) / MM / top), 1)

    def line(number: int, runner: Runner) -> dict[str, Any]:
        ran = [turn for turn in play.turns if runner.key in turn.positions]
        ats = [runner.began_at, *(turn.positions[runner.key].at for turn in ran)]
        times = [runner.turns_before * COMBAT_TURN, *(turn.seconds for turn in ran)]
        points = [(x(time), y(at)) for time, at in zip(times, ats, strict=True)]
        failed = [
            point
            for point, turn in zip(points[1:], ran, strict=True)
            if any(check.is_failed and check.due.entrant == runner.key for check, _ in turn.checks)
        ]
        bends = (
            n
            for n in range(1, len(ran))
            if 2 * ats[n] != ats[n - 1] + ats[n + 1] or times[n + 1] - times[n - 1] > 2 * COMBAT_TURN
        )
        corners = [points[n] for n in (0, *bends, -1)]
        return {
            "runner": runner,
            "number": number + 1,
            "points": " ".join(f"{across},{up}" for across, up in corners),
            "end": points[-1],
            "label_y": points[-1][1],
            "failed": failed,
            "dashes": _DASHES[number % len(_DASHES)],
        }

    lines = [line(number, runner) for number, runner in enumerate(play.runners)]
    placed: list[dict[str, Any]] = []
    for one in sorted(lines, key=lambda one: one["label_y"]):
        near = [other["label_y"] + _LINE for other in placed if abs(other["end"][0] - one["end"][0]) < _LINE]
        one["label_y"] = max([one["label_y"], *near])
        placed.append(one)
    goings = [going for going in next(iter(play.terms.goings.values())) if going.start < top * MM]
    bands = [(going, y(going.start), y(min(going.end or top * MM, top * MM))) for going in goings if not going.wire]
    unit, per_unit = ("Minutes", 60) if tick >= 60 else ("Seconds", 1)
    return {
        "lines": lines,
        "bands": [
            {"name": going.name * (low - high >= _LINE), "y": high, "height": round(low - high, 1)}
            for going, low, high in bands
        ],
        "wires": [y(going.start) for going in goings if going.wire],
        "up": {metres: y(metres * MM) for metres in range(0, top + 1, step)},
        "across": {time // per_unit: x(time) for time in range(0, seconds + 1, tick)},
        "unit": unit,
    }

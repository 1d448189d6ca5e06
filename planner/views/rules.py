from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from planner import access
from planner.core.rules.arcadia import ArcadiaRules
from planner.core.rules.burden_curve import burden_at
from planner.queries.rulebook import Rulebook
from planner.queries.rules import rules_of

_SAMPLE_BURDENS = (0, 60, 75, 90, 100)
_PLOT_WIDTH, _PLOT_HEIGHT = 300, 200


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.seat(request, campaign_id)
    rules = rules_of(seat.campaign)
    context: dict[str, Any] = {"seat": seat, "book": Rulebook(rules)}
    if isinstance(rules, ArcadiaRules):
        percents = sorted({*_SAMPLE_BURDENS, min(rules.free_burden, 100)})
        samples = {percent: [burden_at(rules, race, percent) for race in rules.races] for percent in percents}
        context |= {"samples": samples, "plot": plot(rules)}
    return render(request, f"rules/{rules.system}.html", context)


def plot(rules: ArcadiaRules) -> dict[str, Any]:
    """Daily MP against burden, a line for each race. Its origin is the plot's top left corner."""
    curves = {race: [burden_at(rules, race, percent).daily_mp for percent in range(101)] for race in rules.races}
    top = max((max(curve) for curve in curves.values()), default=1)

    def point(percent: int, mp: int) -> tuple[int, int]:
        return _PLOT_WIDTH * percent // 100, _PLOT_HEIGHT - _PLOT_HEIGHT * mp // top

    return {
        "lines": {race: [point(*pair) for pair in enumerate(curve)] for race, curve in curves.items()},
        "across": {percent: point(percent, 0)[0] for percent in range(0, 101, 25)},
        "up": {mp: point(0, mp)[1] for mp in (top * third // 3 for third in range(4))},
    }

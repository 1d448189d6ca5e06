from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from planner import access
from planner.queries.rulebook import Rulebook
from planner.queries.rules import rules_of

_SAMPLE_BURDENS = (0, 60, 75, 90, 100)
_PLOT_WIDTH, _PLOT_HEIGHT = 300, 200


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.seat(request, campaign_id)
    book = Rulebook(rules_of(seat.campaign))
    percents = sorted({*_SAMPLE_BURDENS, min(book.rules.free_burden, 100)})
    samples = {percent: [book.burden_at(race, percent) for race in book.races] for percent in percents}
    return render(request, "rules/page.html", {"seat": seat, "book": book, "samples": samples, "plot": plot(book)})


def plot(book: Rulebook) -> dict[str, Any]:
    """Daily MP against burden, a line for each race. Its origin is the plot's top left corner."""
    curves = {race: [book.burden_at(race, percent).daily_mp for percent in range(101)] for race in book.races}
    top = max((max(curve) for curve in curves.values()), default=1)

    def point(percent: int, mp: int) -> tuple[int, int]:
        return _PLOT_WIDTH * percent // 100, _PLOT_HEIGHT - _PLOT_HEIGHT * mp // top

    return {
        "lines": {race: [point(*pair) for pair in enumerate(curve)] for race, curve in curves.items()},
        "across": {percent: point(percent, 0)[0] for percent in range(0, 101, 25)},
        "up": {mp: point(0, mp)[1] for mp in (top * third // 3 for third in range(4))},
    }

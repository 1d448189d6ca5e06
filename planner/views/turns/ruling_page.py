"""The page where a GM rules on a turn beside its preview, whether to resolve it or to save it as a draft."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from planner.access import Viewer
from planner.core.errors import Refused
from planner.core.turns.situation import Outcome
from planner.forms.turns.ruling_case import RulingCase
from planner.forms.turns.rulings import RulingForm
from planner.models import Party
from planner.queries.day.day_sheet import preview_sheet
from planner.queries.day.lost import trails_to_draw
from planner.views.htmx import wants_fragment


@dataclass(frozen=True)
class RulingPage:
    case_of: Callable[[Party], RulingCase]
    template: str
    update_template: str

    def show(self, request: HttpRequest, viewer: Viewer, party: Party, **more: str) -> HttpResponse:
        typed = request.POST if request.method == "POST" else None
        try:
            context = _preview(party, self.case_of(party), typed)
        except Refused as refusal:
            context = {"refusal": str(refusal), "form": RulingForm(typed), "route": {}}
            context["course"] = request.POST.get("course", "")
        if typed is not None:
            # Only the GM's tick accepts a change. If an answer did, a click already under way would confirm it unseen.
            context |= {"seen": typed.get("seen", ""), "checked": typed.get("checked")}
        context |= {"viewer": viewer, "party": party, **more}
        return render(request, self.update_template if wants_fragment(request) else self.template, context)


def _preview(party: Party, case: RulingCase, typed: QueryDict | None) -> dict[str, Any]:
    form = case.form(typed)
    ruling = form.ruling() if form.is_valid() else case.saved
    outcome = case.outcome_of(ruling)
    marks = {"seen": case.basis, "basis": case.basis, "course": case.course}
    shown = {"day_sheet": preview_sheet(party, outcome, form.stops_at(outcome.rolls)), "route": _route(party, outcome)}
    return case.context | marks | shown | {"form": form, "ruling": ruling, "outcome": outcome}


def _route(party: Party, outcome: Outcome) -> dict[str, Any]:
    """The way that the party really goes."""
    days, astray = outcome.true_days, outcome.state.astray
    path = outcome.true_path
    return {
        "stops": [{"hex": path[0], "role": "start", "fixed": True}, {"hex": path[-1], "role": "goal", "fixed": True}],
        "legs": [path],
        "lost": [trails_to_draw(party, trails) for trails in (*outcome.story.trails, astray) if trails],
        "days": [
            {
                "number": day.number,
                "turn": day.turn,
                "hexes": [day.start, *day.entered],
                "camp": (day.start, *day.entered)[-1],
                "isAfloat": day.is_afloat,
            }
            for day in days
        ],
    }

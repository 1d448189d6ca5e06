"""Each planner's answer as a report. The query string is that planner's own."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import access
from planner.core.calendar import Calendar
from planner.core.ground import Ground
from planner.formats.reports.report import Part, Report, Row, Section
from planner.forms.journey import Journey
from planner.forms.roster import Roster
from planner.queries import public
from planner.queries.knowledge import outlook
from planner.queries.parties import movers, sheets_of
from planner.queries.turns import calendar_of, next_dawn
from planner.views.downloads import export_page
from planner.views.planning import Answer, answer


@require_safe
def of_party(request: HttpRequest, party_id: str) -> HttpResponse:
    seat, party = access.party(request, party_id)
    known, sheets = outlook(party), sheets_of(party)
    journey = Journey.of_party(request.GET, known.map.address(party.hex))
    answered = answer(request.GET, known.ground, journey, lambda: movers(sheets), next_dawn(party, sheets), party.day)
    calendar = calendar_of(seat.campaign)
    return _export(request, answered, party.name, reverse("party", args=[party.id]), calendar, seat=seat, tab="party")


@require_safe
def on_sample(request: HttpRequest) -> HttpResponse:
    return _of_typed_party(request, public.sample_ground(), reverse("planner"))


@require_safe
def on_visitor_map(request: HttpRequest, map_id: UUID) -> HttpResponse:
    kept = access.visitor_map(request, map_id)
    return _of_typed_party(request, public.visitor_ground(kept.id), kept.get_absolute_url())


def _of_typed_party(request: HttpRequest, ground: Ground, planner: str) -> HttpResponse:
    answered = answer(request.GET, ground, Journey.from_query(request.GET), Roster.from_query(request.GET).party)
    return _export(request, answered, ground.hexmap.name, planner, Calendar())


def _export(
    request: HttpRequest, answered: Answer, subject: str, planner: str, calendar: Calendar, **context: Any
) -> HttpResponse:
    question = request.GET.copy()
    for key in ("format", "download"):
        question.pop(key, None)
    context["back"] = f"{planner}?{question.urlencode()}"
    if not (answered.itinerary and answered.itinerary.days):
        return render(request, "exports/no_plan.html", context | {"refusal": answered.context.get("refusal")})
    table, path = answered.context["itinerary"], answered.itinerary.path
    start, goal = map(answered.ground.hexmap.describe, (path[0], path[-1]))
    turns: dict[int, Section] = {}
    for day in table["days"]:
        section = turns.setdefault(day.turn, Section(f"Turn {day.turn}", day.turn, [Part()]))
        section.parts[0].rows.append(Row(replace(day, date=calendar.date(day.number)), table["unit"]))
    report = Report(f"{subject}: a plan from {start} to {goal}", table["summary"], list(turns.values()))
    return export_page(request, report, context)

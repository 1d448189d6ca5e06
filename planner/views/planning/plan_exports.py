"""Each planner's map as a file, and its answer as a report. The query string is that planner's own."""

from dataclasses import replace
from itertools import groupby
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import access
from planner.access import Viewer
from planner.core.map.hexmap import HexMap
from planner.core.text.figures import day_range
from planner.core.travel.itinerary import Itinerary
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.voyage import transfers
from planner.core.turns.calendar import Calendar
from planner.core.turns.timeline import spells
from planner.formats.maps.chart import Chart, Route
from planner.formats.reports.report import DayRow, Report, ReportPart, Section
from planner.forms.maps.map_export import MapExportForm
from planner.forms.planning.party_trip import trip_form_of
from planner.forms.planning.roster import Roster
from planner.forms.planning.trip import TripForm
from planner.queries.day.settings import true_hex
from planner.queries.fog.knowledge import party_view
from planner.queries.maps import public
from planner.queries.maps.pictures import gm_face, party_face
from planner.queries.maps.true_maps import gm_ground, true_map
from planner.queries.parties.sheets import movers, sheets_of
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import calendar_of, next_dawn
from planner.views.callers import caller
from planner.views.downloads import export_page
from planner.views.maps.map_exports import map_export_page
from planner.views.planning import sample
from planner.views.planning.answering import PlanAnswer, answer


@require_safe
def of_party(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    known, sheets = party_view(party), sheets_of(party)
    trip_form = trip_form_of(party, request.GET, known.map)
    answered = answer(request.GET, known.ground, trip_form, lambda: movers(sheets), next_dawn(party, sheets), party.day)
    chart = Chart(known.map, known.rules, f"As known to {party.name}", parties=[(party.name, party.hex)])
    page = {
        "viewer": viewer,
        "calendar": calendar_of(viewer.campaign),
        "face": party_face(party),
        "other_views": _other_views(viewer),
    }
    return _export(request, answered, chart, known.map, party.name, reverse("party", args=[party.id]), page)


@require_safe
def on_campaign_map(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    ground = gm_ground(stored, rules_of(viewer.campaign))
    parties = [(party.name, true_hex(party)) for party in viewer.parties if party.map_id == stored.id]
    chart = Chart(ground.hexmap, ground.rules, "The GM’s view", parties=parties)
    page = {
        "viewer": viewer,
        "map": stored,
        "face": gm_face(stored),
        "other_views": _other_views(viewer),
    }
    planner = reverse("campaign-map", args=[stored.id])
    return _export(request, _typed_answer(request, ground), chart, true_map(stored), stored.name, planner, page)


@require_safe
def on_sample(request: HttpRequest) -> HttpResponse:
    ground = sample.ground_of(request)
    return _in_public(request, ground, ground.hexmap, reverse("planner"))


@require_safe
def on_visitor_map(request: HttpRequest, map_id: UUID) -> HttpResponse:
    kept = access.visitor_map(caller(request), map_id)
    return _in_public(request, public.visitor_ground(kept.id), public.visitor_map(kept.id), kept.get_absolute_url())


def _in_public(request: HttpRequest, ground: StepGrid, whole: HexMap, planner: str) -> HttpResponse:
    chart = Chart(ground.hexmap, ground.rules)
    return _export(request, _typed_answer(request, ground), chart, whole, whole.name, planner, {})


def _typed_answer(request: HttpRequest, ground: StepGrid) -> PlanAnswer:
    roster = Roster.from_query(request.GET, ground.rules)
    return answer(request.GET, ground, TripForm.from_query(request.GET), roster.party)


def _other_views(viewer: Viewer) -> list[tuple[str, str]]:
    views = [(party.name, reverse("export-plan", args=[party.id])) for party in viewer.parties if party != viewer.party]
    if viewer.is_gm and viewer.party:
        views.insert(0, ("The GM’s", reverse("export-map", args=[viewer.party.map_id])))
    return views


def _export(
    request: HttpRequest,
    answered: PlanAnswer,
    chart: Chart,
    whole: HexMap,
    subject: str,
    planner: str,
    page: dict[str, Any],
) -> HttpResponse:
    question = request.GET.copy()
    for key in ("format", "download", *MapExportForm.base_fields):
        question.pop(key, None)
    page |= {"back": f"{planner}?{question.urlencode()}", "question": question}
    itinerary, trip = answered.itinerary, answered.trip
    if itinerary and itinerary.days and trip:
        calendar = page.get("calendar", Calendar())
        report = page["report"] = _report(answered.context["itinerary"], itinerary, subject, calendar)
        camps = [(day["number"], day["camp"]) for day in answered.context["route"]["days"]]
        chart = replace(
            chart,
            route=Route(itinerary.path, [stop.hex for stop in trip.stops], camps, report, list(transfers(itinerary))),
        )
    elif question:
        page["refusal"] = answered.context.get("refusal")
    if request.GET.get("format") == "map" or "file" in request.GET:
        return map_export_page(request, chart, whole, page)
    if not chart.route:
        return render(request, "log/exports/no_plan.html", page)
    return export_page(request, chart.route.itinerary, page)


def _report(table: dict[str, Any], itinerary: Itinerary, subject: str, calendar: Calendar) -> Report:
    start, goal = map(itinerary.costs.ground.hexmap.describe, (itinerary.path[0], itinerary.path[-1]))
    days = (replace(day, date=calendar.date(day.number)) for day in table["days"])
    rows = [DayRow(spell, table["unit"]) for spell in spells(days)]
    if table["has_turns"]:
        turns = groupby(rows, key=lambda row: row.day.turn)
        sections = [Section(f"Turn {turn}", turn, [ReportPart(list(days))]) for turn, days in turns]
    else:
        sections = [Section(day_range([row.day.number for row in rows]), parts=[ReportPart(rows)])]
    return Report(f"{subject}: a plan from {start} to {goal}", table["summary"], sections, table["has_turns"])

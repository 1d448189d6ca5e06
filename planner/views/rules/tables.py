"""The GM's tables: the list, the editor of one, and rolling by hand."""

from random import Random

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.core.day.rolls import Due, Purpose, Roll, Roller
from planner.core.day.table_checks import check_tables
from planner.core.day.table_editing import with_table
from planner.core.day.tables import Use
from planner.core.errors import Refused, quoted
from planner.forms.tables import TableForm
from planner.forms.typed import revision_of
from planner.queries.day.table_pages import ShownTable, shown_to_gm
from planner.queries.day.tables import tables_of, usual_tables_lacking
from planner.queries.rules.campaign_rules import last_rule_edit
from planner.services.day import tables as service
from planner.views.callers import caller
from planner.views.form_pages import page_with_form, posted
from planner.views.htmx import go_to, wants_fragment
from planner.views.rules.rule_rows import back
from planner.views.rules.rules_editor import frame, undo_offer

_GROUPS = {Use.ENCOUNTERS: "Encounters", Use.WEATHER: "Weather", Use.OTHER: "Other tables"}


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    if "roll" in request.GET:
        shown = _find(viewer, request.GET["roll"])
        return render(request, "tables/rolled.html", {"roll": shown and _roll(shown)})
    tables = shown_to_gm(viewer.campaign)
    context = {
        "title": "Tables",
        "groups": [(title, [one for one in tables if one.table.use is use]) for use, title in _GROUPS.items()],
        "has_tables": bool(tables),
        "lacks_usual": bool(usual_tables_lacking(viewer.campaign)),
        "undo": undo_offer(last_rule_edit(viewer.campaign), viewer),
    }
    return render(request, "tables/list.html", frame(viewer, "tables") | context)


@page_with_form
def edit(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """A table that someone deletes meanwhile can still be saved, as a new one."""
    viewer, table_id = access.viewer(caller(request), campaign_id, gm=True), request.GET.get("table", "")
    shown, theirs = _find(viewer, table_id), None
    if table_id and not shown and request.method != "POST":
        return go_to(request, back(request, viewer, "tables", "That table has been deleted.", messages.ERROR))
    form = _form(request, viewer, shown)
    version = form["version"].value()
    if form.is_valid():
        try:
            table, _ = form.read()
            service.save_table(viewer.campaign, table, table_id, form.cleaned_data["version"] or 0, viewer.user)
            return go_to(request, back(request, viewer, "tables", f"{quoted(table.name)} is saved."))
        except Refused as refusal:
            form.add_error(None, f"Not saved. {refusal}")
            if isinstance(refusal, service.TableOvertaken):
                version, theirs = refusal.version, _find(viewer, table_id)
    context = {"title": shown.table.name if shown else "New table", "table_id": table_id, "version": version}
    context |= {"form": form, "shown": shown, "theirs": theirs}
    template = "tables/errors.html" if form.is_bound and wants_fragment(request) else "tables/edit.html"
    return render(request, template, frame(viewer, "tables") | context)


@require_POST
def preview(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """What is typed, as it would be saved."""
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    stored = _find(viewer, request.GET.get("table", ""))
    form = _form(request, viewer, stored)
    context: dict[str, object] = {"form": form}
    if form.is_valid() and form.cleaned_data["rows"].strip():
        try:
            table, context["remarks"] = form.read(unnamed="This table")
            tables = with_table(tables_of(viewer.campaign), table, stored.table.name if stored else "")
            check_tables(tables)
            shown = ShownTable(table, tables, form.chosen_map)
            context |= {"shown": shown, "roll": "roll" in request.POST and _roll(shown)}
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return render(request, "tables/preview.html", context | {"says_why": True})


@require_POST
def delete(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, version = access.viewer(caller(request), campaign_id, gm=True), revision_of(request.POST, "version")
    try:
        name = service.delete_table(viewer.campaign, request.POST.get("table", ""), version, viewer.user)
    except Refused as refusal:
        return go_to(request, back(request, viewer, "tables", str(refusal), messages.ERROR))
    return go_to(request, back(request, viewer, "tables", f"{quoted(name)} is deleted. Undo brings it back."))


@require_POST
def add_usual(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    try:
        service.add_usual_tables(viewer.campaign, viewer.user)
    except Refused as refusal:
        return go_to(request, back(request, viewer, "tables", str(refusal), messages.ERROR))
    return go_to(request, back(request, viewer, "tables", "The usual tables are added."))


def _find(viewer: access.Viewer, table_id: str) -> ShownTable | None:
    return next((one for one in shown_to_gm(viewer.campaign) if one.stored and one.stored.id == table_id), None)


def _form(request: HttpRequest, viewer: access.Viewer, shown: ShownTable | None) -> TableForm:
    table, version = (shown.table, shown.stored.version) if shown and shown.stored else (None, 0)
    return TableForm(posted(request), viewer.campaign, table, version)


def _roll(shown: ShownTable) -> Roll:
    """It has nothing to do with any party's dice."""
    return Roller(lambda *_: Random()).on_table(Due(0, Purpose.ENCOUNTER), shown.table, shown.among)

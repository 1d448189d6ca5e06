"""Rules that come from a spreadsheet or a file, and rules that go out as one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from planner import access
from planner.core.day import table_editing
from planner.core.errors import Refused
from planner.core.rules.rows import Amendment, differences, summary
from planner.core.rules.ruleset import Ruleset
from planner.core.text.figures import counted
from planner.formats.rules import rules_file
from planner.forms.rules import PastedCosts, PastedEquipment, Proposal, RulesUpload, mark
from planner.queries.day.tables import tables_for_file, tables_from_file, tables_of
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.rules.rule_uses import stranded
from planner.services.rules.amending import amend
from planner.views.callers import caller
from planner.views.downloads import json_file
from planner.views.form_pages import page_with_form, posted
from planner.views.htmx import go_to, wants_fragment
from planner.views.rules.rule_rows import back
from planner.views.rules.rules_editor import frame


@require_safe
def export(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id)
    campaign, tables = viewer.campaign, tables_for_file(viewer.campaign, is_gm=viewer.is_gm)
    return json_file(rules_file.write(rules_of(campaign), tables).encode(), f"{campaign.name[:45]} rules")


@page_with_form
def paste(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    rules = rules_of(viewer.campaign)
    if request.GET.get("table") == "equipment":
        form = PastedEquipment(posted(request), _equipment_example(rules))
        return _propose(request, viewer, form, "equipment", "Paste an equipment list")
    example = rules.layout.cost_example
    return _propose(request, viewer, PastedCosts(posted(request), example), "costs", "Paste a terrain table")


@page_with_form
def upload(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    return _propose(request, viewer, RulesUpload(posted(request), request.FILES or None), "file", "Export and import")


def _equipment_example(rules: Ruleset) -> str:
    rows = [("Item", rules.load_unit, "Price", "Supply"), ("Rope", "5", "1 gp", ""), ("Biscuit", "1", "2 sp", "food")]
    return "\n".join("\t".join([name, *[load] * rules.has_loads, *rest]) for name, load, *rest in rows)


def _propose(request: HttpRequest, viewer: access.Viewer, form: Proposal, page: str, title: str) -> HttpResponse:
    """Only the very changes that were shown are made. If they would now be others, those are shown in their place."""
    context = frame(viewer, page) | {"title": title, "form": form}
    if form.is_valid():
        old = rules_of(viewer.campaign)
        try:
            new, remarks = form.propose(old)
            changes, tables = differences(old, new), form.tables and tables_from_file(viewer.campaign, form.tables)
            if tables:
                changes += table_editing.differences(tables_of(viewer.campaign), tables)
            questions = [(use, form.replacement(use)) for use in stranded(viewer.campaign, new)]
            context |= {"changes": changes, "remarks": remarks, "questions": questions, "mark": mark(changes)}
            if form.was_shown(changes):
                successors: dict[str, dict[str, str]] = {"terrains": {}, "kinds": {}}
                for use, answer in questions:
                    successors[use.table][use.name] = answer
                words = f"{'Import' if page == 'file' else 'Paste'}: {summary(changes)}"
                amendment = Amendment(new, successors, words, tables)
                amend(viewer.campaign, viewer.user, lambda now: _unless_overtaken(old, now, amendment))
                done = f"{counted(len(changes), 'change')} saved."
                return go_to(request, back(request, viewer, "costs" if page == "file" else page, done))
            if "confirms" in form.data:
                raise Refused("Something has changed since the preview, so nothing is saved yet. Look it over again.")
        except Refused as refusal:
            form.add_error(None, str(refusal))
    is_fragment = form.is_bound and wants_fragment(request)
    return render(request, f"rules/edit/{'preview' if is_fragment else 'proposal'}.html", context)


def _unless_overtaken(seen: Ruleset, now: Ruleset, amendment: Amendment) -> Amendment:
    if now != seen:
        raise Refused("Someone else has just changed the rules, so nothing is saved yet. Try again.")
    return amendment

"""Adding, renaming and removing a terrain, a kind, an item or a point of the burden curve; and Undo."""

from collections.abc import Callable

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from planner import access, builtin
from planner.core.errors import Refused, quoted
from planner.core.rules import rows
from planner.core.rules.curve_editing import curved, with_curve, with_point
from planner.core.rules.ruleset import Ruleset
from planner.forms.naming import NameForm
from planner.forms.rules import NewRowForm, RemovalForm
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.rules.rule_uses import use_of
from planner.services.rules import amending as service
from planner.services.rules import rules_undo
from planner.views.callers import caller
from planner.views.form_pages import form_page, objection, page_with_form, posted
from planner.views.htmx import go_to, refusal_notice
from planner.views.rules.rules_editor import frame

_TEMPLATE = "rules/edit/row.html"


@page_with_form
def add(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, table = access.viewer(caller(request), campaign_id, gm=True), _table(request)
    rules = rules_of(viewer.campaign)
    form = NewRowForm(posted(request), rules, table)

    def save() -> str:
        name, like, has_own_column = (form.cleaned_data.get(key, "") for key in ("name", "like", "has_own_column"))
        service.add_row(viewer.campaign, table, name, like, bool(has_own_column), viewer.user)
        return back(request, viewer, table, f"{quoted(name)} is added.")

    title = f"Add {'an' if table == 'equipment' else 'a'} {rows.noun(rules, table)}"
    return form_page(request, _TEMPLATE, frame(viewer, table) | {"title": title, "button": "Add"}, form, save)


@page_with_form
def rename(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, table, name = (
        access.viewer(caller(request), campaign_id, gm=True),
        _table(request),
        request.GET.get("name", ""),
    )
    form = NameForm(posted(request), initial={"name": name})

    def save() -> str:
        service.rename_row(viewer.campaign, table, name, form.cleaned_data["name"], viewer.user)
        return back(request, viewer, table, f"{quoted(name)} is now {quoted(form.cleaned_data['name'])}.")

    context = {"title": f"Rename {quoted(name)}", "button": "Rename", "follows": table != "equipment"}
    return form_page(request, _TEMPLATE, frame(viewer, table) | context, form, save)


@page_with_form
def remove(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, table, name = (
        access.viewer(caller(request), campaign_id, gm=True),
        _table(request),
        request.GET.get("name", ""),
    )
    use = use_of(viewer.campaign, table, name)
    form = RemovalForm(posted(request), use)

    def save() -> str:
        replacement = form.cleaned_data.get("replacement", "")
        service.amend(viewer.campaign, viewer.user, lambda rules: rows.remove(rules, table, name, replacement))
        return back(request, viewer, table, f"{quoted(name)} is removed.")

    context = {"title": f"Remove {quoted(name)}", "button": "Remove", "follows": bool(use), "is_unused": not use}
    return form_page(request, _TEMPLATE, frame(viewer, table) | context, form, save)


@require_POST
def adopt(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, name = access.viewer(caller(request), campaign_id, gm=True), request.POST.get("name", "")
    done = f"{quoted(name)} is now in the rules."
    return _at_once(
        request, viewer, "terrains", done, lambda: service.adopt_terrain(viewer.campaign, name, viewer.user)
    )


@require_POST
def change_curve(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """A point to remove is named by its burden, which is its own."""
    viewer, typed = access.viewer(caller(request), campaign_id, gm=True), request.POST

    def work(stored: Ruleset) -> rows.Amendment:
        rules = curved(stored)
        if "reset" in typed:
            return with_curve(rules, list(curved(builtin.rules(rules.system)).burden_curve))
        if "remove" not in typed:
            return with_point(rules, typed.get("burden", ""), typed.get("percent", ""))
        points = [point for point in rules.burden_curve if str(point[0]) != typed["remove"]]
        if len(points) == len(rules.burden_curve):
            raise Refused("That point has just been moved or removed. Here is the curve as it is now.")
        return with_curve(rules, points)

    def save() -> None:
        service.amend(viewer.campaign, viewer.user, work)

    return _at_once(request, viewer, "burden", "The curve is saved.", save)


@require_POST
def undo(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """Refused or not, the page is drawn afresh, so that it offers what can now be undone."""
    viewer, page = access.viewer(caller(request), campaign_id, gm=True), request.POST.get("page", "")
    try:
        said, level = rules_undo.undo(viewer.campaign, request.POST.get("edit", ""), viewer.user), messages.SUCCESS
    except Refused as refusal:
        said, level = str(refusal), messages.ERROR
    page = page if page in (*rules_of(viewer.campaign).layout.pages, "tables") else "costs"
    return go_to(request, back(request, viewer, page, said, level))


def back(request: HttpRequest, viewer: access.Viewer, page: str, said: str, level: int = messages.SUCCESS) -> str:
    messages.add_message(request, level, said)
    if page == "tables":
        return reverse("tables", args=[viewer.campaign.id])
    return reverse("edit-rules", args=[viewer.campaign.id], query={"page": page})


def _at_once(
    request: HttpRequest, viewer: access.Viewer, page: str, done: str, work: Callable[[], None]
) -> HttpResponse:
    if reason := objection(work):
        return refusal_notice(reason)
    return go_to(request, back(request, viewer, page, done))


def _table(request: HttpRequest) -> str:
    table = request.GET.get("table", "terrains")
    if table not in rows.TABLES:
        raise Http404
    return table

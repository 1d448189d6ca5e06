from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from planner.access import Viewer
from planner.core.errors import Refused
from planner.forms.parties.sheets import edit, handed_count, item_fields, new_item, seen_count
from planner.models import Sheet
from planner.queries.parties.sheets import item_of
from planner.queries.rules.campaign_rules import rules_of
from planner.services.parties import items
from planner.views.htmx import wants_fragment
from planner.views.parties.sheet_cards import attempt, editable_sheet, fresh_cards


@require_POST
def add(request: HttpRequest, sheet_id: str) -> HttpResponse:
    viewer, sheet = editable_sheet(request, sheet_id)
    rules, once = rules_of(viewer.campaign), request.POST.get("once", "")
    return attempt(request, viewer, lambda: items.add_item(sheet, *new_item(request.POST, rules), viewer.user, once))


@require_POST
def change(request: HttpRequest, sheet_id: str, item_id: str) -> HttpResponse:
    viewer, sheet = editable_sheet(request, sheet_id)
    typed, fields = request.POST, item_fields(rules_of(viewer.campaign))
    return attempt(request, viewer, lambda: items.change_item(sheet, item_id, *edit(typed, fields), viewer.user))


@require_POST
def delete(request: HttpRequest, sheet_id: str, item_id: str) -> HttpResponse:
    viewer, sheet = editable_sheet(request, sheet_id)
    return attempt(request, viewer, lambda: items.delete_item(sheet, item_id, seen_count(request.POST), viewer.user))


@require_safe
def takers(request: HttpRequest, sheet_id: str, item_id: str) -> HttpResponse:
    return _ask_who_takes(request, *editable_sheet(request, sheet_id), item_id)


@require_POST
def hand_over(request: HttpRequest, sheet_id: str, item_id: str) -> HttpResponse:
    viewer, sheet = editable_sheet(request, sheet_id)
    typed = request.POST
    try:
        items.hand_over(sheet, item_id, seen_count(typed), handed_count(typed), typed.get("to", ""), viewer.user)
    except Refused as refusal:
        return _ask_who_takes(request, viewer, sheet, item_id, refusal)
    return fresh_cards(request, viewer)


def _ask_who_takes(
    request: HttpRequest, viewer: Viewer, sheet: Sheet, item_id: str, refusal: Refused | None = None
) -> HttpResponse:
    if not wants_fragment(request):
        return fresh_cards(request, viewer, refusal)
    try:
        item = item_of(sheet, item_id)
    except Refused as gone:
        return fresh_cards(request, viewer, gone)
    assert viewer.party
    context = {"sheet": sheet, "item": item, "takers": viewer.party.sheets.exclude(id=sheet.id), "refusal": refusal}
    return render(request, "parties/sheets/hand_over.html", context | {"count": request.POST.get("count", item.count)})

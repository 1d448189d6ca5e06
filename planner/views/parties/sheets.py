from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.core.errors import Refused
from planner.forms.parties.sheets import edit, sheet_fields
from planner.models.sheets import MAX_ITEMS
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.rules.rulebook import Rulebook
from planner.services.parties import sheets
from planner.views.callers import caller
from planner.views.htmx import go_to, wants_fragment
from planner.views.parties.sheet_cards import attempt, cards_context, editable_sheet, fresh_cards

CHANGES_A_PAGE = 50


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id, to_look=True)
    if wants_fragment(request):
        return fresh_cards(request, viewer)
    if party.has_returned:
        return go_to(request, party.get_absolute_url())
    context = cards_context(request, viewer, party)
    about = {"equipment": Rulebook(context["rules"]).equipment, "max_items": MAX_ITEMS}
    return render(request, "parties/sheets/page.html", context | about)


@require_POST
def add(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    name, kind, owner = (
        request.POST.get("name", ""),
        request.POST.get("kind", ""),
        None if viewer.is_gm else viewer.user,
    )
    return attempt(request, viewer, lambda: sheets.add_sheet(party, name, kind, owner, viewer.user))


@require_POST
def change(request: HttpRequest, sheet_id: str) -> HttpResponse:
    viewer, sheet = editable_sheet(request, sheet_id)
    if request.POST.get("field") == "owner" and not viewer.is_gm:
        raise PermissionDenied("Only a GM can give a character to someone else.")
    fields = sheet_fields(sheet.kind, rules_of(viewer.campaign))
    return attempt(request, viewer, lambda: sheets.change_sheet(sheet, *edit(request.POST, fields), viewer.user))


@require_POST
def delete(request: HttpRequest, sheet_id: str) -> HttpResponse:
    viewer, sheet = editable_sheet(request, sheet_id)
    party = sheet.party
    try:
        sheets.delete_sheet(sheet, viewer.user)
    except Refused as refusal:
        return fresh_cards(request, viewer, refusal)
    if access.viewer(caller(request), viewer.campaign.id).acts_for(party):
        return fresh_cards(request, viewer)
    return go_to(request, reverse("parties", args=[viewer.campaign.id]))


@require_safe
def history(request: HttpRequest, sheet_id: str) -> HttpResponse:
    viewer, sheet = access.sheet(caller(request), sheet_id, gm=True)
    changes = Paginator(sheet.changes.select_related("by").order_by("-created", "id"), CHANGES_A_PAGE)
    context = {"viewer": viewer, "sheet": sheet, "changes": changes.get_page(request.GET.get("page"))}
    return render(request, "parties/sheets/history.html", context)

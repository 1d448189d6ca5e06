"""Who changed what on a map, and going back to any of it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from planner import access
from planner.core.errors import Refused
from planner.forms.maps.map_tools import OnceForm
from planner.forms.maps.map_undo import UndoForm
from planner.models import CampaignMap, MapEdit, User
from planner.services.maps import editing
from planner.views.callers import caller
from planner.views.form_pages import form_page, page_with_form, posted
from planner.views.htmx import go_to

PAGE_SIZE = 50


@page_with_form
def history(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    if request.method == "POST":
        return go_to(request, reverse(_undo_or_redo(request, stored, viewer.user), args=[stored.id]))
    page = Paginator(_changes(stored).reverse(), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"viewer": viewer, "map": stored, "page": page}
    context["undo_forms"] = undo_forms(stored, viewer.user, "map-history")
    return render(request, "maps/tools/history.html", context)


@page_with_form
def restore(request: HttpRequest, map_id: str, edit_id: int) -> HttpResponse:
    """An `edit_id` of 0 is the map as it first was."""
    viewer, stored = access.campaign_map(caller(request), map_id)
    after = get_object_or_404(_changes(stored), id=edit_id) if edit_id else None
    form = OnceForm(posted(request))

    def save() -> str:
        text = editing.restore(stored, form.cleaned_data["request_id"], after, viewer.user)
        messages.success(request, f"{text}." if text else "The map is like that already.")
        return reverse("map-history", args=[stored.id])

    later = _changes(stored).filter(id__gt=edit_id).count()
    context = {"viewer": viewer, "map": stored, "edit": after, "later": later}
    return form_page(request, "maps/tools/restore.html", context, form, save)


def undo_forms(stored: CampaignMap, user: User, page: str) -> list[tuple[UndoForm, MapEdit]]:
    """What map_tools/undo.html offers on that page."""
    edits = {do: editing.next_to_reverse(stored, user, is_undo=do == "undo") for do in ("undo", "redo")}
    return [
        (UndoForm(initial={"do": do, "edit": edit.id, "page": page}, auto_id=False), edit)
        for do, edit in edits.items()
        if edit
    ]


def _undo_or_redo(request: HttpRequest, stored: CampaignMap, user: User) -> str:
    """The name of the page to go back to."""
    form = UndoForm(request.POST)
    try:
        if not form.is_valid():
            raise Refused("That page was out of date, so nothing was done.")
        asked = form.cleaned_data
        do = editing.undo if asked["do"] == "undo" else editing.redo
        messages.success(request, f"{do(stored, asked['request_id'], user, asked['edit'])}.")
    except Refused as refusal:
        messages.error(request, str(refusal))
    return str(form.cleaned_data.get("page", "map-history"))


def _changes(stored: CampaignMap) -> QuerySet[MapEdit]:
    return stored.edits.exclude(text="").select_related("by").defer("packed")

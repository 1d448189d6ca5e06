"""Who changed what on a map, and going back to any of it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import access
from planner.forms.map_tools import OnceForm
from planner.models import CampaignMap, MapEdit
from planner.services import editing
from planner.views.form_pages import form_page, page_with_form, posted

PAGE_SIZE = 50


@require_safe
def history(request: HttpRequest, map_id: str) -> HttpResponse:
    seat, stored = access.campaign_map(request, map_id)
    page = Paginator(_changes(stored).reverse(), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "map_tools/history.html", {"seat": seat, "tab": "edit-map", "map": stored, "page": page})


@page_with_form
def restore(request: HttpRequest, map_id: str, edit_id: int) -> HttpResponse:
    """An `edit_id` of 0 is the map as it first was."""
    seat, stored = access.campaign_map(request, map_id)
    after = get_object_or_404(_changes(stored), id=edit_id) if edit_id else None
    form = OnceForm(posted(request))

    def save() -> str:
        text = editing.restore(stored, form.cleaned_data["request_id"], after, seat.user)
        messages.success(request, f"{text}." if text else "The map is like that already.")
        return reverse("map-history", args=[stored.id])

    later = _changes(stored).filter(id__gt=edit_id).count()
    context = {"seat": seat, "tab": "edit-map", "map": stored, "edit": after, "later": later}
    return form_page(request, "map_tools/restore.html", context, form, save)


def _changes(stored: CampaignMap) -> QuerySet[MapEdit]:
    return stored.edits.exclude(text="").select_related("by").defer("packed")

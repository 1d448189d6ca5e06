"""Opening one's own map file and planning on it, with no account."""

from secrets import token_urlsafe
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from planner import access, builtin
from planner.core.errors import Refused
from planner.formats.reading import MAX_FILE_BYTES
from planner.forms.map_upload import MapUploadForm
from planner.queries import public
from planner.services import visitor_maps
from planner.views.free_planner import free_planner
from planner.views.htmx import go_to, wants_fragment
from planner.views.planning import map_drawing


def open_map(request: HttpRequest) -> HttpResponse:
    form = MapUploadForm(request.POST, request.FILES) if request.method == "POST" else MapUploadForm()
    if form.is_valid():
        try:
            reading = form.reading(builtin.rules().terrains)
            # Set on every upload, so that the session lasts at least as long as the newest map.
            visitor = request.session[access.VISITOR] = request.session.get(access.VISITOR) or token_urlsafe(32)
            return go_to(request, visitor_maps.keep(visitor, reading).get_absolute_url())
        except Refused as refusal:
            form.add_error(None, str(refusal))
    if wants_fragment(request):
        return render(request, "parts/form_errors.html", {"form": form})
    context = {"form": form, "maps": access.visitor_maps(request), "days": visitor_maps.KEPT_FOR.days}
    return render(request, "visitor_maps/open.html", {**context, "max_bytes": MAX_FILE_BYTES})


@require_safe
def page(request: HttpRequest, map_id: UUID) -> HttpResponse:
    kept = access.visitor_map(request, map_id)
    about = {
        "drawing_url": reverse("visitor-drawing", args=[map_id]),
        "kept": kept,
        "export_url": reverse("export-visitor-plan", args=[map_id]),
    }
    return free_planner(request, request.GET, public.visitor_ground(kept.id), "visitor_maps/planner.html", about)


@require_safe
def drawing(request: HttpRequest, map_id: UUID) -> HttpResponse:
    return map_drawing(public.visitor_ground(access.visitor_map(request, map_id).id))


@require_POST
def delete(request: HttpRequest, map_id: UUID) -> HttpResponse:
    visitor_maps.delete(access.visitor_map(request, map_id))
    return redirect("open-map")

"""Opening one's own map file and planning on it, with no account."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from planner import access, builtin
from planner.formats.reading import MAX_FILE_BYTES
from planner.forms.maps.map_upload import VisitorUploadForm
from planner.models import PendingImport
from planner.queries.maps import public
from planner.services.maps import visitor_maps
from planner.views.callers import caller
from planner.views.form_pages import form_page, page_with_form, posted
from planner.views.htmx import go_to
from planner.views.maps import imports
from planner.views.planning.answering import map_drawing
from planner.views.planning.free_planner import free_planner


@page_with_form
def open_map(request: HttpRequest) -> HttpResponse:
    form = VisitorUploadForm(posted(request), request.FILES or None, initial={"game": request.GET.get("game")})

    def save() -> str:
        pending = PendingImport(game=form.cleaned_data["game"] or builtin.DEFAULT_GAME)
        return imports.begin(request, form, pending, may_skip=not form.cleaned_data["previews"])

    context = {
        "maps": access.visitor_maps(caller(request)),
        "days": visitor_maps.KEPT_FOR.days,
        "max_bytes": MAX_FILE_BYTES,
    }
    return form_page(request, "maps/visitors/open.html", context, form, save)


@require_safe
def page(request: HttpRequest, map_id: UUID) -> HttpResponse:
    kept = access.visitor_map(caller(request), map_id)
    about = {
        "drawing_url": reverse("visitor-drawing", args=[map_id]),
        "kept": kept,
        "card_url": reverse("visitor-hex", args=[map_id]),
        "export_url": reverse("export-visitor-plan", args=[map_id]),
    }
    return free_planner(request, request.GET, public.visitor_ground(kept.id), "maps/visitors/planner.html", about)


@require_safe
def drawing(request: HttpRequest, map_id: UUID) -> HttpResponse:
    return map_drawing(public.visitor_ground(access.visitor_map(caller(request), map_id).id))


@require_POST
def delete(request: HttpRequest, map_id: UUID) -> HttpResponse:
    visitor_maps.delete(access.visitor_map(caller(request), map_id))
    return go_to(request, reverse("open-map"))

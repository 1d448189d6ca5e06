"""The planner on the sample map, for anyone."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner.queries import public
from planner.views.free_planner import free_planner
from planner.views.planning import map_drawing

_FIRST_JOURNEY = {"from": "Eastgate", "to": "Saltmere"}


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    query = request.GET.copy()
    if not query.keys() & _FIRST_JOURNEY.keys():
        query.update(_FIRST_JOURNEY)
    return free_planner(
        request,
        query,
        public.sample_ground(),
        "planner/page.html",
        {"drawing_url": reverse("sample-drawing"), "export_url": reverse("export-sample-plan")},
    )


@require_safe
def drawing(request: HttpRequest) -> HttpResponse:
    return map_drawing(public.sample_ground())

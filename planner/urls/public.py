from django.contrib.auth.decorators import login_not_required as public
from django.urls import path

from planner.views import health
from planner.views.maps import visitor_maps
from planner.views.planning import sample

urlpatterns = [
    path("", public(sample.page), name="planner"),
    path("sample/drawing", public(sample.drawing), name="sample-drawing"),
    path("maps/", public(visitor_maps.open_map), name="open-map"),
    path("maps/<uuid:map_id>/", public(visitor_maps.page), name="visitor-map"),
    path("maps/<uuid:map_id>/drawing", public(visitor_maps.drawing), name="visitor-drawing"),
    path("maps/<uuid:map_id>/delete", public(visitor_maps.delete), name="delete-visitor-map"),
    path("healthz", public(health.healthz), name="healthz"),
]

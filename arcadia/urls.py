from django.urls import path

from planner.views import errors, health, sample, visitor_maps

urlpatterns = [
    path("", sample.page, name="planner"),
    path("sample/drawing", sample.drawing, name="sample-drawing"),
    path("maps/", visitor_maps.open_map, name="open-map"),
    path("maps/<uuid:map_id>/", visitor_maps.page, name="visitor-map"),
    path("maps/<uuid:map_id>/drawing", visitor_maps.drawing, name="visitor-drawing"),
    path("maps/<uuid:map_id>/delete", visitor_maps.delete, name="delete-visitor-map"),
    path("healthz", health.healthz, name="healthz"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error

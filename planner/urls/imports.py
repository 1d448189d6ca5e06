from django.contrib.auth.decorators import login_not_required as public
from django.urls import path

from planner.views.maps import imports

urlpatterns = [
    path("campaign-maps/<id:map_id>/import/", imports.over_map, name="import-over-map"),
    path("imports/<id:import_id>/", public(imports.review), name="import"),
    path("imports/<id:import_id>/drawing", public(imports.drawing), name="import-drawing"),
    path("imports/<id:import_id>/hex", public(imports.card), name="import-hex"),
    path("imports/<id:import_id>/cancel", public(imports.cancel), name="cancel-import"),
]

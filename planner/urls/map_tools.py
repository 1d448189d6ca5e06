from django.urls import path

from planner.views.maps import hex_key, map_history, map_setup, suggested_lines

urlpatterns = [
    path("campaign-maps/<id:map_id>/history/", map_history.history, name="map-history"),
    path("campaign-maps/<id:map_id>/history/<int:edit_id>/restore/", map_history.restore, name="restore-map"),
    path("campaign-maps/<id:map_id>/key/", hex_key.key, name="hex-key"),
    path("campaign-maps/<id:map_id>/key/reach", hex_key.reach, name="check-reach"),
    path("campaign-maps/<id:map_id>/setup/", map_setup.setup, name="map-setup"),
    path("campaign-maps/<id:map_id>/setup/size", map_setup.preview_size, name="preview-size"),
    path("campaign-maps/<id:map_id>/suggest", suggested_lines.suggest_line, name="suggest-line"),
]

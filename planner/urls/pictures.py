from django.urls import path

from planner.views.log import shared_log
from planner.views.maps import picture_imports, picture_tiles, pictures

urlpatterns = [
    path("campaign-maps/<id:map_id>/picture/", pictures.page, name="map-picture"),
    path("campaign-maps/<id:map_id>/picture/remove", pictures.remove, name="remove-picture"),
    path("campaign-maps/<id:map_id>/picture/guess/", pictures.guess, name="guess-terrain"),
    path("campaign-maps/<id:map_id>/picture/guess/preview", pictures.preview_guess, name="preview-guess"),
    path("pictures/<id:picture_id>/line-up/", picture_imports.line_up, name="line-up-picture"),
    path("pictures/<id:picture_id>/tile", picture_tiles.gm_tile, name="picture-tile"),
    path("parties/<id:party_id>/picture", picture_tiles.party_tile, name="party-picture"),
    path("logs/<slug:token>/picture", shared_log.picture, name="shared-log-picture"),
]

from django.urls import path

from planner.views import fog, secrets

urlpatterns = [
    path("campaigns/<id:campaign_id>/fog/", fog.page, name="fog"),
    path("campaign-maps/<id:map_id>/fog/drawing", fog.drawing, name="fog-drawing"),
    path("campaign-maps/<id:map_id>/fog/ground", fog.change_ground, name="fog-ground"),
    path("campaign-maps/<id:map_id>/fog/standing", fog.standing, name="fog-standing"),
    path("campaign-maps/<id:map_id>/fog/undo", fog.undo_or_redo, name="fog-undo"),
    path("campaign-maps/<id:map_id>/fog/history", fog.history, name="fog-history"),
    path("campaign-maps/<id:map_id>/fog/secrets", secrets.listing, name="fog-secrets"),
    path("campaign-maps/<id:map_id>/fog/tell", secrets.tell, name="fog-tell"),
    path("campaign-maps/<id:map_id>/rumours/", secrets.add_rumour, name="add-rumour"),
    path("campaign-maps/<id:map_id>/rumours/<id:place_id>/delete", secrets.delete_rumour, name="delete-rumour"),
]

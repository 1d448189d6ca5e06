from django.urls import path

from planner.views.fog import fog_page, secrets

urlpatterns = [
    path("campaigns/<id:campaign_id>/fog/", fog_page.page, name="fog"),
    path("campaign-maps/<id:map_id>/fog/drawing", fog_page.drawing, name="fog-drawing"),
    path("campaign-maps/<id:map_id>/fog/ground", fog_page.change_ground, name="fog-ground"),
    path("campaign-maps/<id:map_id>/fog/standing", fog_page.undo_state, name="fog-standing"),
    path("campaign-maps/<id:map_id>/fog/undo", fog_page.undo_or_redo, name="fog-undo"),
    path("campaign-maps/<id:map_id>/fog/history", fog_page.history, name="fog-history"),
    path("campaign-maps/<id:map_id>/fog/secrets", secrets.listing, name="fog-secrets"),
    path("campaign-maps/<id:map_id>/fog/tell", secrets.tell, name="fog-tell"),
    path("campaign-maps/<id:map_id>/rumours/", secrets.add_rumour, name="add-rumour"),
    path("campaign-maps/<id:map_id>/rumours/<id:place_id>/delete", secrets.delete_rumour, name="delete-rumour"),
]

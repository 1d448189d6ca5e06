from django.urls import path

from planner.views import edits

urlpatterns = [
    path("campaign-maps/<id:map_id>/edit/", edits.standing, name="edit-map"),
    path("campaign-maps/<id:map_id>/edits", edits.submit, name="submit-edit"),
    path("campaign-maps/<id:map_id>/edits/standing", edits.standing, name="edit-standing"),
]

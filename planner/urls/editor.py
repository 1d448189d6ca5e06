from django.urls import path

from planner.views.maps import editor, edits

urlpatterns = [
    path("campaign-maps/<id:map_id>/edit/", editor.page, name="edit-map"),
    path("campaign-maps/<id:map_id>/edit/drawing", editor.drawing, name="editor-drawing"),
    path("campaign-maps/<id:map_id>/edit/records", editor.records, name="editor-records"),
    path("campaign-maps/<id:map_id>/edits", edits.submit, name="submit-edit"),
    path("campaign-maps/<id:map_id>/edits/standing", edits.undo_state, name="edit-standing"),
]

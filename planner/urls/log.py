from django.urls import path

from planner.views.log import log_exports, notes, party_log, shared_log

urlpatterns = [
    path("parties/<id:party_id>/log/", party_log.page, name="log"),
    path("parties/<id:party_id>/log/timeline", party_log.timeline, name="log-timeline"),
    path("parties/<id:party_id>/log/replay", party_log.replay, name="log-replay"),
    path("parties/<id:party_id>/log/read", party_log.mark_read, name="log-read"),
    path("parties/<id:party_id>/log/search", party_log.search, name="log-search"),
    path("parties/<id:party_id>/log/link", shared_log.make, name="make-log-link"),
    path("parties/<id:party_id>/log/link/revoke", shared_log.revoke, name="revoke-log-link"),
    path("parties/<id:party_id>/notes/", notes.add, name="add-note"),
    path("parties/<id:party_id>/notes/<id:note_id>/", notes.edit, name="edit-note"),
    path("parties/<id:party_id>/notes/<id:note_id>/delete", notes.delete, name="delete-note"),
    path("logs/<slug:token>/", shared_log.page, name="shared-log"),
    path("logs/<slug:token>/preview.png", shared_log.preview, name="shared-log-preview"),
    path("logs/<slug:token>/feed", shared_log.feed, name="shared-log-feed"),
    path("logs/<slug:token>/timeline", shared_log.timeline, name="shared-log-timeline"),
    path("logs/<slug:token>/replay", shared_log.replay, name="shared-log-replay"),
    path("logs/<slug:token>/drawing", shared_log.drawing, name="shared-log-drawing"),
    path("parties/<id:party_id>/export/log/", log_exports.log, name="export-log"),
    path("campaigns/<id:campaign_id>/reports.zip", log_exports.every_party, name="turn-reports"),
    path("logs/<slug:token>/picture", shared_log.picture, name="shared-log-picture"),
]

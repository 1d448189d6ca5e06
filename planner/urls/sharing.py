from django.urls import path

from planner.views.sharing import campaign_log, shares

urlpatterns = [
    path("parties/<id:party_id>/share/", shares.share, name="share-map"),
    path("shares/<id:share_id>/undo", shares.undo, name="undo-share"),
    path("campaigns/<id:campaign_id>/log/", campaign_log.page, name="campaign-log"),
    path("campaigns/<id:campaign_id>/log/drawing", campaign_log.drawing, name="campaign-log-drawing"),
]

from django.urls import path

from planner.views.parties import manage_page
from planner.views.turns import corrections, display, live_play, lost

urlpatterns = [
    path("parties/<id:party_id>/table/", live_play.page, name="table"),
    path("parties/<id:party_id>/table/panel", live_play.panel, name="table-panel"),
    path("parties/<id:party_id>/table/move", live_play.move, name="table-move"),
    path("parties/<id:party_id>/table/display", display.make, name="make-display-link"),
    path("parties/<id:party_id>/table/display/revoke", display.revoke, name="revoke-display-link"),
    path("display/<slug:token>/", display.page, name="display"),
    path("display/<slug:token>/feed", display.feed, name="display-feed"),
    path("display/<slug:token>/drawing", display.drawing, name="display-drawing"),
    path("display/<slug:token>/picture", display.picture, name="display-picture"),
    path("parties/<id:party_id>/tell-lost", lost.tell, name="tell-lost"),
    path("parties/<id:party_id>/corrections/", manage_page.former_address, name="corrections"),
    path("parties/<id:party_id>/corrections/rewind", corrections.rewind, name="rewind"),
    path("parties/<id:party_id>/corrections/date", corrections.date, name="correct-date"),
    path("parties/<id:party_id>/corrections/name-date", corrections.name_date, name="name-date"),
    path("parties/<id:party_id>/corrections/supply", corrections.supply, name="correct-supply"),
    path("parties/<id:party_id>/corrections/grant", corrections.grant, name="grant-days"),
]

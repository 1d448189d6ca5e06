from django.contrib.auth.decorators import login_not_required as public
from django.urls import path

from planner.views.hexes import cards, writing

urlpatterns = [
    path("parties/<id:party_id>/hex", cards.of_party, name="party-hex"),
    path("campaign-maps/<id:map_id>/hex", cards.of_map, name="map-hex"),
    path("parties/<id:party_id>/hex/note", writing.add_note, name="note-hex"),
    path("campaign-maps/<id:map_id>/hex/write", writing.write, name="write-hex"),
    path("campaign-maps/<id:map_id>/hex/cleared", writing.mark_cleared, name="mark-cleared"),
    path("logs/<slug:token>/hex", cards.of_link, name="shared-log-hex"),
    path("sample/hex", public(cards.of_sample), name="sample-hex"),
    path("maps/<uuid:map_id>/hex", public(cards.of_visitor_map), name="visitor-hex"),
]

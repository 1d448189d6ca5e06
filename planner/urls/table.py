from django.urls import path

from planner.views import corrections, table

urlpatterns = [
    path("parties/<id:party_id>/table/", table.page, name="table"),
    path("parties/<id:party_id>/table/panel", table.panel, name="table-panel"),
    path("parties/<id:party_id>/table/move", table.move, name="table-move"),
    path("parties/<id:party_id>/corrections/", corrections.page, name="corrections"),
    path("parties/<id:party_id>/corrections/rewind", corrections.rewind, name="rewind"),
    path("parties/<id:party_id>/corrections/date", corrections.date, name="correct-date"),
    path("parties/<id:party_id>/corrections/name-date", corrections.name_date, name="name-date"),
    path("parties/<id:party_id>/corrections/supply", corrections.supply, name="correct-supply"),
    path("parties/<id:party_id>/corrections/grant", corrections.grant, name="grant-days"),
]

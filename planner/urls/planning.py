from django.urls import path

from planner.views.planning import advice, gm_planner, home_planner, party_planner, saved_plans

urlpatterns = [
    path("campaign-maps/<id:map_id>/", gm_planner.page, name="campaign-map"),
    path("campaign-maps/<id:map_id>/drawing", gm_planner.drawing, name="campaign-map-drawing"),
    path("parties/<id:party_id>/", party_planner.page, name="party"),
    path("parties/<id:party_id>/drawing", party_planner.drawing, name="party-drawing"),
    path("parties/<id:party_id>/try-a-route", home_planner.page, name="try-route"),
    path("parties/<id:party_id>/advice", advice.apply, name="follow-advice"),
    path("parties/<id:party_id>/plans/", saved_plans.save, name="save-plan"),
    path("parties/<id:party_id>/plans/<id:plan_id>/delete", saved_plans.delete, name="delete-plan"),
]

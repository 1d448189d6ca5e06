from django.contrib.auth.decorators import login_not_required as public
from django.urls import path

from planner.views.planning import advice, gm_planner, home_planner, party_planner, plan_exports, sample, saved_plans

urlpatterns = [
    path("", public(sample.page), name="planner"),
    path("sample/drawing", public(sample.drawing), name="sample-drawing"),
    path("campaign-maps/<id:map_id>/", gm_planner.page, name="campaign-map"),
    path("campaign-maps/<id:map_id>/drawing", gm_planner.drawing, name="campaign-map-drawing"),
    path("parties/<id:party_id>/", party_planner.page, name="party"),
    path("parties/<id:party_id>/drawing", party_planner.drawing, name="party-drawing"),
    path("parties/<id:party_id>/try-a-route", home_planner.page, name="try-route"),
    path("parties/<id:party_id>/advice", advice.apply, name="follow-advice"),
    path("parties/<id:party_id>/plans/", saved_plans.save, name="save-plan"),
    path("parties/<id:party_id>/plans/<id:plan_id>/delete", saved_plans.delete, name="delete-plan"),
    path("sample/export/", public(plan_exports.on_sample), name="export-sample-plan"),
    path("maps/<uuid:map_id>/export/", public(plan_exports.on_visitor_map), name="export-visitor-plan"),
    path("campaign-maps/<id:map_id>/export/", plan_exports.on_campaign_map, name="export-map"),
    path("parties/<id:party_id>/export/plan/", plan_exports.of_party, name="export-plan"),
]

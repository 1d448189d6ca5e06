from django.contrib.auth.decorators import login_not_required as public
from django.urls import path

from planner.views.log import log_exports
from planner.views.planning import plan_exports

urlpatterns = [
    path("sample/export/", public(plan_exports.on_sample), name="export-sample-plan"),
    path("maps/<uuid:map_id>/export/", public(plan_exports.on_visitor_map), name="export-visitor-plan"),
    path("campaign-maps/<id:map_id>/export/", plan_exports.on_campaign_map, name="export-map"),
    path("parties/<id:party_id>/export/plan/", plan_exports.of_party, name="export-plan"),
    path("parties/<id:party_id>/export/log/", log_exports.log, name="export-log"),
    path("campaigns/<id:campaign_id>/reports.zip", log_exports.every_party, name="turn-reports"),
]

from django.urls import path
from django.views.generic import TemplateView

todo = TemplateView.as_view(template_name="error.html")
urlpatterns = [
    path("parties/<id:party_id>/export/plan/", todo, name="export-plan"),
    path("parties/<id:party_id>/export/log/", todo, name="export-log"),
    path("campaigns/<id:campaign_id>/reports.zip", todo, name="turn-reports"),
]

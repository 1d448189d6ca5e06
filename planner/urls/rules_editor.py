from django.urls import path
from django.views.generic import TemplateView

todo = TemplateView.as_view(template_name="error.html")
urlpatterns = [
    path("campaigns/<id:campaign_id>/rules/edit/", todo, name="edit-rules"),
    path("campaign-maps/<id:map_id>/download", todo, name="download-map"),
]

from django.urls import path
from django.views.generic import TemplateView

todo = TemplateView.as_view(template_name="error.html")
urlpatterns = [
    path("campaigns/<id:campaign_id>/maps/generate/", todo, name="generate-map"),
]

from django.urls import path
from django.views.generic import TemplateView

todo = TemplateView.as_view(template_name="error.html")
urlpatterns = [
    path("campaigns/", todo, name="home"),
    path("campaigns/<id:campaign_id>/members/", todo, name="members"),
    path("campaigns/<id:campaign_id>/settings/", todo, name="campaign-settings"),
]

from django.urls import path
from django.views.generic import TemplateView

todo = TemplateView.as_view(template_name="error.html")
urlpatterns = [
    path("campaigns/<id:campaign_id>/parties/", todo, name="parties"),
    path("campaigns/<id:campaign_id>/rules/", todo, name="rules"),
    path("parties/<id:party_id>/sheets/", todo, name="sheets"),
]

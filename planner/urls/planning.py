from django.urls import path
from django.views.generic import TemplateView

todo = TemplateView.as_view(template_name="error.html")
urlpatterns = [
    path("campaigns/<id:campaign_id>/", todo, name="campaign"),
    path("parties/<id:party_id>/", todo, name="party"),
    path("parties/<id:party_id>/drawing", todo, name="party-drawing"),
    path("campaign-maps/<id:map_id>/", todo, name="campaign-map"),
    path("campaign-maps/<id:map_id>/drawing", todo, name="campaign-map-drawing"),
]

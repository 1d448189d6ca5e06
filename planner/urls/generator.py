from django.urls import path

from planner.views.maps import generator

urlpatterns = [
    path("campaigns/<id:campaign_id>/maps/generate/", generator.for_campaign, name="generate-map"),
    path("campaigns/new/generate/", generator.for_new_campaign, name="generate-first-map"),
    path("generated-map/", generator.drawing, name="generated-drawing"),
]

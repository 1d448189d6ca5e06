from django.urls import path

from planner.views import generator

urlpatterns = [
    path("campaigns/<id:campaign_id>/maps/generate/", generator.page, name="generate-map"),
    path("campaigns/<id:campaign_id>/maps/generate/drawing/", generator.drawing, name="generated-drawing"),
]

from django.urls import path
from django.views.generic import TemplateView

from planner.views import suggested_lines

todo = TemplateView.as_view(template_name="error.html")
urlpatterns = [
    path("campaign-maps/<id:map_id>/history/", todo, name="map-history"),
    path("campaign-maps/<id:map_id>/key/", todo, name="hex-key"),
    path("campaign-maps/<id:map_id>/setup/", todo, name="map-setup"),
    path("campaign-maps/<id:map_id>/suggest", suggested_lines.suggest_line, name="suggest-line"),
]

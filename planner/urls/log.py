from django.urls import path
from django.views.generic import TemplateView

todo = TemplateView.as_view(template_name="error.html")
urlpatterns = [
    path("parties/<id:party_id>/log/", todo, name="log"),
]

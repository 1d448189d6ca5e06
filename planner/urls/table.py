from django.urls import path
from django.views.generic import TemplateView

todo = TemplateView.as_view(template_name="error.html")
urlpatterns = [
    path("parties/<id:party_id>/table/", todo, name="table"),
    path("parties/<id:party_id>/corrections/", todo, name="corrections"),
]

from django.urls import path
from django.views.generic import TemplateView

todo = TemplateView.as_view(template_name="error.html")
urlpatterns = [
    path("accounts/login/", todo, name="login"),
    path("accounts/", todo, name="account"),
]

from django.urls import path

from planner.views import resolving

urlpatterns = [
    path("parties/<id:party_id>/resolve/", resolving.page, name="resolve-turn"),
    path("parties/<id:party_id>/resolve/preview", resolving.preview, name="preview-turn"),
    path("parties/<id:party_id>/resolve/confirm", resolving.confirm, name="confirm-turn"),
    path("parties/<id:party_id>/resolve/own", resolving.resolve_own, name="resolve-own-turn"),
]

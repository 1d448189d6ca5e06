from django.contrib.auth.decorators import login_not_required
from django.urls import include, path

from planner.views import errors, health

_SUBJECTS = "planning accounts campaigns parties fog hexes turns chase log sharing maps rules api"
urlpatterns = [
    path("healthz", login_not_required(health.healthz), name="healthz"),
    *(path("", include(f"planner.urls.{subject}")) for subject in _SUBJECTS.split()),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error

from collections.abc import Callable
from functools import wraps

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path

from planner.api.app import api
from planner.api.errors import Code, error_response


def _served(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The API asks for its own token. Left to itself, it would answer a wrong method in plain text."""

    @login_not_required
    @wraps(view)
    def respond(request: HttpRequest, **ids: str) -> HttpResponse:
        response = view(request, **ids)
        if response.status_code != 405:
            return response
        refusal = error_response(Code.METHOD_NOT_ALLOWED, f"This address takes only {response['Allow']}.")
        refusal["Allow"] = response["Allow"]
        return refusal

    return respond


urlpatterns = [
    path(f"api/{found.pattern}", _served(found.callback), name=found.name)
    for found in api.urls[0]
    if isinstance(found, URLPattern) and found.name and found.name != "api-root"
]

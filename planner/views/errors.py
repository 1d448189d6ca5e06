"""Error pages. To htmx they are one sentence, which the page that asked shows as a notice."""

import sys

from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.defaultfilters import pluralize
from django.template.loader import render_to_string

from planner.access import Gone, Moved
from planner.api.errors import Code, error_response, is_for_api
from planner.services.storage_trouble import Trouble, trouble_behind
from planner.views.htmx import wants_fragment

_BAD_REQUESTS: dict[type[Exception], str] = {
    TooManyFieldsSent: "This link or form has too many parts. A trip has 50 stops and 50 travellers at most.",
    TooManyFilesSent: "That is too many files. The most is 100.",
    RequestDataTooBig: "What was sent is too large.",
    DisallowedHost: "Arcadia does not answer to this address. Its host can name it with --url, or in ARCADIA_HOSTS.",
}


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, 400, "That did not work", _BAD_REQUESTS.get(type(exception), "The request was damaged."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, 403, "Not for you to see", str(exception) or "You may not do that.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, Moved):
        return _forward(request, exception)
    message = str(exception) if isinstance(exception, Gone) else "There is no page here. Is the link complete?"
    if is_for_api(request.path):
        message = "The API has no such address. /api/openapi.json lists them, and none ends in a slash."
    return _error(request, 404, "Off the edge of the map", message)


def server_error(request: HttpRequest) -> HttpResponse:
    if trouble := trouble_behind(sys.exception()):
        return _storage_error(request, trouble)
    return _error(request, 500, "Something broke", "The fault is ours, and the server's log has the details.")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _error(request, 403, "That did not work", "This page is too old, or cookies are off. Reload it and retry.")


def too_many_requests(request: HttpRequest, reason: str, seconds: int) -> HttpResponse:
    response = _error(request, 429, "Rest a moment", f"{reason} Try again in {seconds} second{pluralize(seconds)}.")
    response["Retry-After"] = seconds
    return response


def _forward(request: HttpRequest, moved: Moved) -> HttpResponse:
    """What was meant for the old party is never done to the new one."""
    if request.method in ("GET", "HEAD") and not wants_fragment(request) and moved.former_id in request.path:
        return HttpResponseRedirect(request.get_full_path().replace(moved.former_id, moved.party.id))
    return _error(request, 404, "The party has changed", f"You are with {moved.party.name} now. Try again there.")


def _storage_error(request: HttpRequest, trouble: Trouble) -> HttpResponse:
    status, advice = 503, "Try again in a moment."
    if trouble is Trouble.FULL:
        status, advice = 507, "Ask whoever runs it to make room, then try again."
    unsaved = "Not saved. " if request.method == "POST" else ""
    return _error(request, status, "That did not work", f"{unsaved}{trouble} {advice}")


def _error(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    if is_for_api(request.path):
        return error_response(Code.of(status), message)
    if wants_fragment(request):
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    return HttpResponse(render_to_string("error.html", {"title": title, "message": message}), status=status)

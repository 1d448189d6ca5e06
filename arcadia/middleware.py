from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

View = Callable[[HttpRequest], HttpResponse]


class LoginRequired(LoginRequiredMiddleware):
    """Every view needs an account unless it says otherwise."""

    def handle_no_permission(self, request: HttpRequest, view_func: Any) -> Any:
        htmx = HtmxDetails(request)
        if not htmx:
            return super().handle_no_permission(request, view_func)
        # A plain redirect would put the log-in page inside the fragment, and lead back to the fragment afterwards.
        page = urlsplit(htmx.current_url or "/")._replace(scheme="", netloc="").geturl()
        return HttpResponseClientRedirect(redirect_to_login(page).url)


def never_store_by_default(get_response: View) -> View:
    """So that Back shows nothing after logging out, and no kept fragment brings its htmx headers back with it."""

    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if "Cache-Control" not in response:
            patch_cache_control(response, no_store=True)
        return response

    return respond

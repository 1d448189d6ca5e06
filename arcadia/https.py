from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.request import split_domain_port

from arcadia.addresses import is_this_computer_only
from arcadia.middleware import View


def https_from_afar(get_response: View) -> View:
    """With a public address, plain HTTP is only for the host's own browser, which gains no other right by it."""

    def respond(request: HttpRequest) -> HttpResponse:
        if not settings.SITE_URL or request.is_secure() or request.path == "/healthz":
            return get_response(request)
        if not _is_opened_here(request):
            # Browsers remember a permanent redirect, and a tunnel's address changes.
            return HttpResponseRedirect(settings.SITE_URL + request.get_full_path(), preserve_request=True)
        response = get_response(request)
        # Safari drops a secure cookie even from localhost.
        for cookie in response.cookies.values():
            cookie["secure"] = False
        return response

    return respond


def _is_opened_here(request: HttpRequest) -> bool:
    name = split_domain_port(request.headers.get("Host", ""))[0].strip("[]")
    return is_this_computer_only(name) and "X-Forwarded-Proto" not in request.headers

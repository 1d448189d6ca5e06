from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.cache import patch_vary_headers
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails


def wants_fragment(request: HttpRequest) -> bool:
    """On Back, htmx asks for the whole page and picks its part out of that."""
    htmx = HtmxDetails(request)
    return bool(htmx) and not htmx.history_restore_request


def varying_by_fragment(response: HttpResponse) -> HttpResponse:
    """Keeps a browser from showing a cached fragment in place of the page at the same address."""
    patch_vary_headers(response, ["HX-Request", "HX-History-Restore-Request"])
    return response


def refusal_notice(reason: str) -> HttpResponse:
    """The page shows it as a notice, and stays as it is."""
    return HttpResponse(reason, status=422, content_type="text/plain; charset=utf-8")


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    """A redirect of the whole window. htmx would follow a plain one and put the new page inside the old."""
    return HttpResponseClientRedirect(url) if HtmxDetails(request) else HttpResponseRedirect(url)

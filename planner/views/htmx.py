from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails


def wants_fragment(request: HttpRequest) -> bool:
    """On Back, htmx asks for the whole page and picks its part out of that."""
    htmx = HtmxDetails(request)
    return bool(htmx) and not htmx.history_restore_request


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    """A redirect of the whole window. htmx would follow a plain one and put the new page inside the old."""
    return HttpResponseClientRedirect(url) if HtmxDetails(request) else HttpResponseRedirect(url)

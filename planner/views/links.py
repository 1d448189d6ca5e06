from dataclasses import dataclass
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

from arcadia.addresses import is_every_interface, is_this_computer_only


@dataclass(frozen=True)
class Site:
    """The address that links for other people begin with: ARCADIA_URL, or the one that this page was opened by."""

    url: str
    is_local: bool


def site_of(request: HttpRequest) -> Site:
    url = settings.SITE_URL or f"{request.scheme}://{request.get_host()}"
    host = urlsplit(url).hostname or ""
    return Site(url, is_this_computer_only(host) or is_every_interface(host))

"""How much of a server process one caller may take. docs/server.md states these figures."""

from contextlib import suppress
from math import ceil
from time import thread_time

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve

from arcadia.addresses import is_this_computer_only
from arcadia.concurrency import (
    ALL_GUESTS,
    ALL_VISITORS,
    ONE_ADDRESS,
    ONE_USER,
    PATIENCE,
    ConcurrencyLimit,
    TimeQuotas,
    TooBusy,
)
from arcadia.middleware import View
from arcadia.throttling import client_address
from planner.views.errors import too_many_requests

# In seconds of the processor's time, which a crowded machine does not inflate.
BURST, RATE = 60, 0.25
LEAST_CHARGE, UPLOAD_CHARGE = 0.01, 2
BYTES_A_SECOND = 5 * 1024 * 1024
MOST_ADDRESSES = 10_000

# A whole table shares one address, and so may everyone behind a tunnel. Each of these ways in has its own allowance.
_ACCOUNT_PAGES = ("login", "logout", "sign-up", "make-owner", "reset-password")
_LINK_PAGES = ("join", "display", "display-feed", "display-drawing", "display-picture")


class Limits:
    def __init__(self, get_response: View) -> None:
        self._get_response = get_response
        self._turns = ConcurrencyLimit(PATIENCE)
        self._quotas = TimeQuotas(BURST, RATE, MOST_ADDRESSES)

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path == "/healthz":
            return self._get_response(request)
        if request.user.is_authenticated:
            with suppress(TooBusy), self._turns.take({f"user {request.user.pk}": ONE_USER}):
                return self._get_response(request)
            return too_many_requests(request, "The server is still working on what you asked before.", PATIENCE)
        way_in = _way_in(request)
        name = _name(request, way_in)
        if refusal := self._refusal_if_spent(request, name):
            return refusal
        everyone = {"guests": ALL_GUESTS} if way_in else {"visitors": ALL_VISITORS}
        with suppress(TooBusy), self._turns.take({name: ONE_ADDRESS, **everyone}):
            # Those that it waited behind may have spent the rest.
            return self._refusal_if_spent(request, name) or self._charged(request, name)
        return too_many_requests(request, "The server is busy with other visitors’ requests.", PATIENCE)

    def _refusal_if_spent(self, request: HttpRequest, name: str) -> HttpResponse | None:
        # Where hosts are named, what comes from this computer may come through a proxy.
        is_the_host = is_this_computer_only(client_address(request)) and not settings.HOSTS_ARE_NAMED
        if is_the_host or not (wait := self._quotas.wait(name)):
            return None
        reason = "Visitors at your address have used their share of this server. Players who are logged in can go on."
        return too_many_requests(request, reason, ceil(wait))

    def _charged(self, request: HttpRequest, name: str) -> HttpResponse:
        began = thread_time()
        response = self._get_response(request)
        seconds = max(thread_time() - began, LEAST_CHARGE) + (_length(request, response) / BYTES_A_SECOND)
        is_upload = request.content_type == "multipart/form-data"
        # Made-up links must not crowd the real ones out of memory.
        payer = _name(request) if response.status_code == 404 else name
        self._quotas.charge(payer, seconds + UPLOAD_CHARGE * is_upload)
        return response


def _name(request: HttpRequest, way_in: str = "") -> str:
    return f"{client_address(request)} {way_in}"


def _way_in(request: HttpRequest) -> str:
    """The account page that is asked for, or the link's token. For any other page, nothing."""
    try:
        found = resolve(request.path_info)
    except Resolver404:
        return ""
    if found.url_name in _LINK_PAGES:
        return f"link {found.kwargs['token']}"
    return found.url_name if found.url_name in _ACCOUNT_PAGES else ""


def _length(request: HttpRequest, response: HttpResponse) -> int:
    """Bodies are received before this middleware and compressed after it, where it cannot time the work."""
    lengths = request.headers.get("Content-Length", ""), response.headers.get("Content-Length", "")
    return sum(int(length) for length in lengths if length.isdecimal())

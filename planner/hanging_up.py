"""Work for a question stops when its asker hangs up. A write never does: whoever sent it may have closed the page."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse

from planner.core import work

View = Callable[..., HttpResponse]
# nginx's "client closed request". Only a log can show it.
HUNG_UP = 499


class _HungUp(BaseException):
    """Like `KeyboardInterrupt`, it passes the handlers that would report it as a fault."""


def stops_on_hang_up(view: View) -> View:
    """For a view that stores nothing."""

    @wraps(view)
    def respond(request: HttpRequest, *args: Any, **named: Any) -> HttpResponse:
        has_hung_up = request.META.get("waitress.client_disconnected", lambda: False)

        def check() -> None:
            if has_hung_up():
                raise _HungUp

        try:
            with work.checking(check):
                return view(request, *args, **named)
        except _HungUp:
            return HttpResponse(status=HUNG_UP)

    return respond


def stop_reads(get_response: View) -> View:
    """Middleware."""
    stopping = stops_on_hang_up(get_response)
    return lambda request: (stopping if request.method in ("GET", "HEAD") else get_response)(request)

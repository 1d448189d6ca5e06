"""waitress, set up for Arcadia.

The classes here reach past its public interface, so its version is pinned, and tests/hosting/ tries each of them.
"""

import select
import sys
from typing import Any, cast

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server
from waitress.task import ErrorTask
from waitress.utilities import BadRequest, Error

from arcadia.concurrency import PATIENCE, THREADS
from planner.api.errors import Code, error_response, is_for_api
from planner.formats.reading import MAX_FILE_BYTES

# Well above the file limit, so that a file that is somewhat too large gets the page's own message.
MAX_BODY = 2 * MAX_FILE_BYTES
MAX_BYTES_ARRIVING = 5 * MAX_BODY
_SMALL_BODY = 128 * 1024
# The address of 50 travellers and 50 stops can take 250 kB, and htmx sends the page's beside the one that it asks for.
MAX_HEADERS = 1024 * 1024
# Windows has only select(), which fails past 512 sockets. Connections past the limit wait to be accepted.
MAX_CONNECTIONS = 1000 if hasattr(select, "poll") else 500
# waitress looks over every open connection for each request, and macOS lets a process open only 256 files.
KEPT_OPEN = 64


def listen(host: str, port: int) -> BaseWSGIServer | MultiSocketServer:
    # After each query a thread waits this long for a busy one to give way, and a page makes dozens of queries.
    sys.setswitchinterval(0.001)
    proxy: dict[str, Any] = {
        "trusted_proxy": settings.PROXY_ADDRESS,
        "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
    }
    sockets: dict[int, Any] = {}
    server = create_server(
        get_wsgi_application(),
        map=sockets,
        host=host,
        port=port,
        threads=THREADS,
        connection_limit=MAX_CONNECTIONS,
        # Reading on while a request is served is how waitress learns that its client has hung up.
        channel_request_lookahead=1,
        # select() fails once a file's number passes 1023.
        asyncore_use_poll=True,
        max_request_header_size=MAX_HEADERS,
        max_request_body_size=MAX_BODY,
        inbuf_overflow=_SMALL_BODY,
        **(proxy if settings.SITE_URL else {}),
    )
    for listener in sockets.values():
        if isinstance(listener, BaseWSGIServer):
            listener.channel_class = _Channel
    return server


class _NoRoom(BadRequest):
    code, reason = 429, "Too Many Requests"

    def to_response(self, ident: str | None = None) -> Any:
        headers = [("Content-Type", "text/plain; charset=utf-8"), ("Retry-After", str(PATIENCE))]
        return f"{self.code} {self.reason}", headers, self.body.encode()


class _InJson(Error):
    def __init__(self, plain: Error) -> None:
        self._plain = plain

    def to_response(self, ident: str | None = None) -> Any:
        code = Code.of(self._plain.code)
        response = error_response(code, f"{self._plain.reason}: {self._plain.body}")
        headers = [pair for pair in self._plain.to_response(ident)[1] if pair[0] != "Content-Type"]
        return f"{code.status} {response.reason_phrase}", [*headers, *response.items()], response.content


class _ErrorTask(ErrorTask):
    """What waitress refuses never reaches Django, and the API's errors are all JSON."""

    def execute(self) -> None:
        request: Any = self.request
        if is_for_api(getattr(request, "path", "")):
            request.error = _InJson(request.error)
        super().execute()


class _Channel(HTTPChannel):
    error_task_class = _ErrorTask

    def service(self) -> None:
        """In a crowd, a connection is closed with its answer, so that open pages need not hold one each."""
        if len(self._all()) > KEPT_OPEN:
            request: Any = self.requests[0]
            request.headers["CONNECTION"] = "close"
        super().service()

    def received(self, data: bytes) -> bool:
        """waitress writes each body to disk before Django sees it, and sets no limit on all of them together."""
        request = self.request
        if request and request.body_rcv is not None:
            so_far = request.body_bytes_received
            is_time_to_look = (so_far + len(data)) // _SMALL_BODY > so_far // _SMALL_BODY
            if is_time_to_look and self._bytes_held() > MAX_BYTES_ARRIVING:
                request.body_rcv.error = _NoRoom("The server is taking in too many files just now. Try again soon.")
        return super().received(data)

    def _bytes_held(self) -> int:
        channels = list(self._all().values())
        return sum(one.body_bytes_received for each in channels for one in (each.request, *each.requests) if one)

    def _all(self) -> dict[int, HTTPChannel]:
        server: Any = self.server
        return cast("dict[int, HTTPChannel]", server.active_channels)

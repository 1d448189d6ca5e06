"""A member's browser tab, as a real server sees it."""

import gzip
import json
from collections.abc import Mapping
from contextlib import closing
from http.client import HTTPConnection
from time import perf_counter
from urllib.parse import urlencode

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from benchmarks.support.site import FRAGMENT, Member

_CSRF = "b" * 32


class Tab:
    """One connection, kept open. `ms` is how long the last answer took."""

    def __init__(self, port: int, member: Member) -> None:
        self._connection, self.ms = HTTPConnection("127.0.0.1", port, timeout=60), 0.0
        cookies = f"sessionid={member.cookies['sessionid'].value}; csrftoken={_CSRF}"
        self._headers = {"Cookie": cookies, "X-CSRFToken": _CSRF, "Accept-Encoding": "gzip"}

    def page(self, path: str) -> bytes:
        return self._ask("GET", path, None, {})

    def fragment(self, path: str, query: Mapping[str, object]) -> bytes:
        return self._ask("GET", f"{path}?{urlencode(query, doseq=True)}", None, FRAGMENT)

    def send(self, path: str, body: object) -> bytes:
        return self._ask("POST", path, json.dumps(body), {"Content-Type": "application/json"})

    def close(self) -> None:
        self._connection.close()

    def _ask(self, method: str, path: str, body: str | None, headers: dict[str, str]) -> bytes:
        began = perf_counter()
        self._connection.request(method, path, body, self._headers | headers)
        response = self._connection.getresponse()
        content = response.read()
        self.ms = 1000 * (perf_counter() - began)
        if response.status not in (200, 204):
            raise OSError(f"{path} answered {response.status}")
        return gzip.decompress(content) if response.getheader("Content-Encoding") else content


def upload_as_visitor(port: int, name: str, content: bytes) -> None:
    """Then open the page that it leads to."""
    body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile(name, content)})
    headers = {"Cookie": f"csrftoken={_CSRF}", "X-CSRFToken": _CSRF, "Content-Type": MULTIPART_CONTENT}
    with closing(HTTPConnection("127.0.0.1", port, timeout=300)) as connection:
        connection.request("POST", "/maps/", body, headers)
        (taken := connection.getresponse()).read()
        cookies = "; ".join(cookie.partition(";")[0] for cookie in taken.headers.get_all("Set-Cookie", []))
        connection.request("GET", taken.headers["Location"], headers={"Cookie": cookies})
        if (status := connection.getresponse().status) != 200:
            raise OSError(f"The page after the upload answered {status}")

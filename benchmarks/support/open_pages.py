"""Many pages that follow the change feed. They share the server's computer, so they use one thread and bare sockets."""

import gzip
import json
import socket
from collections import defaultdict
from heapq import heappop, heappush
from selectors import EVENT_READ, DefaultSelector
from time import perf_counter

from benchmarks.support.site import Member

Times = dict[str, list[float]]

FEED_SECONDS = 2
_PATIENCE = 30


class OpenPage:
    """It keeps its connection for as long as the server does, and fetches `part` when its digests change."""

    def __init__(self, port: int, member: Member, feed: str, part: str) -> None:
        self._port, self._feed, self._part = port, feed, part
        self._headers = (
            f"Host: localhost\r\nCookie: sessionid={member.cookies['sessionid'].value}\r\n"
            "Accept-Encoding: gzip\r\nHX-Request: true\r\nCan-Wait: true\r\n\r\n"
        )
        self._socket: socket.socket | None = None
        self._received, self._answer, self._digests = b"", b"", None
        self.is_behind = False
        self._waits = 0
        self.longest_wait = 0
        self.ask()
        while not self.read():
            pass

    def ask(self) -> socket.socket:
        if self._socket is None:
            self._socket = socket.socket()
            self._socket.connect(("127.0.0.1", self._port))
        self._socket.sendall(f"GET {self._part if self.is_behind else self._feed} HTTP/1.1\r\n{self._headers}".encode())
        return self._socket

    def read(self) -> str | None:
        """The kind of the request, once the whole of its answer is here."""
        assert self._socket
        if not (data := self._socket.recv(2**16)):
            raise OSError("The server hung up.")
        self._received += data
        head, ended, body = self._received.partition(b"\r\n\r\n")
        length = head.partition(b"Content-Length: ")[2].partition(b"\r")[0]
        if not ended or len(body) < int(length or 0):
            return None
        self._received = b""
        if b"Connection: close" in head:
            self.close()
        self._waits = self._waits + 1 if head[9:12] == b"204" else 0
        self.longest_wait = max(self.longest_wait, FEED_SECONDS * self._waits)
        if self._waits:
            return "polls told to wait"
        if head[9:12] != b"200":
            raise OSError(head.partition(b"\r")[0].decode())
        if self.is_behind:
            self.is_behind = False
            return "pages catching up"
        if body != self._answer:
            digests = json.loads(gzip.decompress(body) if b"Content-Encoding" in head else body)["digests"]
            self.is_behind = self._digests not in (None, digests)
            self._answer, self._digests = body, digests
        return "polls answered"

    def close(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket, self._received = None, b""


def keep_open(pages: list[OpenPage], seconds: float) -> tuple[Times, list[str]]:
    """The milliseconds that each kind of request took, from when it was due, and the errors."""
    times, errors, began = defaultdict[str, list[float]](list), list[str](), perf_counter()
    due = [(began + FEED_SECONDS * index / len(pages), index) for index in range(len(pages))]
    with DefaultSelector() as asking:
        while due or asking.get_map():
            while due and due[0][0] <= perf_counter():
                asked = heappop(due)
                asking.register(pages[asked[1]].ask().fileno(), EVENT_READ, asked)
            ready = asking.select(max(due[0][0] - perf_counter(), 0) if due else _PATIENCE)
            if not ready and not due:
                return times, [*errors, "The server stopped answering."]
            for key, _ in ready:
                at, index = key.data
                try:
                    if not (kind := pages[index].read()):
                        continue
                    times[kind].append(1000 * (perf_counter() - at))
                except OSError as error:
                    errors.append(repr(error))
                    pages[index].close()
                    asking.unregister(key.fd)
                    continue
                asking.unregister(key.fd)
                again = max(at + FEED_SECONDS * (not pages[index].is_behind), perf_counter())
                if again < began + seconds:
                    heappush(due, (again, index))
    return times, errors

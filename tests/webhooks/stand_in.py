"""A server on loopback that takes posts as Discord's webhooks are documented to, and misbehaves when it is told to."""

import json
import time
from collections import defaultdict
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from email import message_from_bytes
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread


@dataclass
class Received:
    path: str
    headers: Message
    body: bytes
    at: float

    @property
    def form(self):
        whole = message_from_bytes(f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode() + self.body)
        if not whole.is_multipart():
            return {"payload_json": self.body}
        parts = whole.get_payload()
        return {part.get_param("name", header="Content-Disposition"): part.get_payload(decode=True) for part in parts}

    @property
    def payload(self):
        return json.loads(self.form["payload_json"])


class StandIn(ThreadingHTTPServer):
    """A channel is known by the last part of its path. It answers as its `script` says, and then as is usual."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.script, self.tries, self.taken = defaultdict(list), defaultdict(list), defaultdict(list)
        self.wake = Event()

    def texts(self, channel):
        return [post.payload.get("content", post.payload.get("text")) for post in self.taken[channel]]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.post = Received(self.path, self.headers, body, time.monotonic())
        self.channel = self.path.partition("?")[0].rpartition("/")[2]
        self.server.tries[self.channel].append(self.post)
        script = self.server.script[self.channel]
        with suppress(OSError):
            (script.pop(0) if script else take)(self)

    def log_message(self, *args):
        pass


def answer(status, data=None, headers=None):
    def act(handler):
        handler.send_response(status)
        for name, value in (headers or {}).items():
            handler.send_header(name, value)
        handler.end_headers()
        handler.wfile.write(json.dumps(data).encode())

    return act


def take(handler, headers=None):
    if handler.path.startswith("/api/"):
        text = handler.post.payload["content"]
        if len(text) > 2000 or not (text or "files[0]" in handler.post.form):
            return answer(400, {"message": "Invalid Form Body", "code": 50035})(handler)
    handler.server.taken[handler.channel].append(handler.post)
    return answer(200, {"id": "1"}, headers)(handler)


def take_the_last_for(seconds):
    return lambda handler: take(handler, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": str(seconds)})


def limit(seconds):
    return answer(429, {"message": "You are being rate limited.", "retry_after": seconds, "global": False})


def deleted(handler):
    handler.server.script[handler.channel].append(deleted)
    answer(404, {"message": "Unknown Webhook", "code": 10015})(handler)


def hang(handler):
    handler.server.wake.wait()


def hang_up(handler):
    pass


def never_end(chunk, pause):
    def act(handler):
        answer(400)(handler)
        while not handler.server.wake.wait(pause):
            handler.wfile.write(chunk)

    return act


@contextmanager
def standing_in():
    with StandIn() as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.wake.set()
            server.shutdown()

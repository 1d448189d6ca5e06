"""Commands in processes of their own, on the tests' database. They are forked, which spares each start its imports."""

import multiprocessing
import os
import resource
import signal
import socket
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from itertools import count

from django.core.management import call_command
from django.db import connection
from django.db.backends.signals import connection_created
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.servers import free_port

TOKEN = "t" * 32


def is_write(sql):
    return sql.startswith(("INSERT", "UPDATE", "DELETE", "CREATE", "ALTER", "DROP"))


@contextmanager
def running(*command, dies_at=None, counting=is_write):
    """It gets SIGKILL just before the `dies_at`th statement that counts, and at the end of the block in any case."""
    statements = count(1)

    def watch(execute, sql, *rest):
        if counting(sql) and next(statements) == dies_at:
            os.kill(os.getpid(), signal.SIGKILL)
        return execute(sql, *rest)

    def on_connecting(connection, **_):
        connection.execute_wrappers = [watch]

    def run():
        connection_created.connect(on_connecting)
        call_command(*command)

    connection.close()
    process = multiprocessing.get_context("fork").Process(target=run)
    process.start()
    try:
        yield process
    finally:
        process.kill()
        process.join()


def is_killed(*command, **when):
    with running(*command, **when) as process:
        process.join(120)
        return process.exitcode == -signal.SIGKILL


@contextmanager
def server(**when):
    port = free_port()
    with running("serve", "--port", port, **when) as process:
        while True:
            assert process.is_alive()
            with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.01)
        yield process, port


@contextmanager
def full_disk(pid, room=0):
    """That process can write to no file past its first `room` bytes. Pid 0 is this one."""
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (room, usual[1]))
    try:
        yield
    finally:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)


def send(port, client, path, body=None, is_htmx=True):
    """As the user of a test client. The status and the content, or None if the server hung up."""
    cookies = f"csrftoken={TOKEN}; sessionid={client.cookies['sessionid'].value}"
    headers = {"Cookie": cookies, "X-CSRFToken": TOKEN, "HX-Request": "true" if is_htmx else ""}
    if isinstance(body, dict):
        body, headers["Content-Type"] = (
            encode_multipart(BOUNDARY, body | {"csrfmiddlewaretoken": TOKEN}),
            MULTIPART_CONTENT,
        )
    line = HTTPConnection("127.0.0.1", port, timeout=120)
    try:
        line.request("GET" if body is None else "POST", path, body, headers)
        answer = line.getresponse()
        return answer.status, answer.read()
    except (ConnectionError, HTTPException):
        return None
    finally:
        line.close()
